"""Rows of tiles as HTML: a table for each vendor's arches, or one with a column for each engine."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import TypeVar

from markupsafe import Markup, escape
from msgspec import Struct

from gatetables.answers.words import arch_spans
from gatetables.records.hardware import Arch
from gatetables.site.views import legend
from gatetables.site.views.addresses import address
from gatetables.site.views.page import Page
from gatetables.site.views.tiles import Tile

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)


class Row(Struct):
    label: str
    tiles: dict[str, Tile]  # by arch
    about: str = ""
    levels: Sequence[str] = ()  # of evidence
    group: str = ""


class Column(Struct, frozen=True):
    label: str
    about: str = ""
    href: str = ""


class WideRow(Struct):
    """A row whose cells have room for their kernels' names, and for several tiles."""

    label: str
    tiles: Sequence[Sequence[Tile]]  # for each column
    group: str = ""


def grouped(items: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    groups: dict[K, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


def by_arch(page: Page, rows: Sequence[Row], name: str) -> Markup:
    if page.plain:
        return page.render("matrix_plain", rows=rows, in_words=lambda row: _in_words(page, row))
    tables, gaps = [], False
    for vendor, arches in grouped(page.catalog.arches.values(), lambda arch: arch.vendor).items():
        if own := [row for row in rows if any(arch.name in row.tiles for arch in arches)]:
            tables.append((vendor, arches, grouped(own, lambda row: row.group)))
            gaps = gaps or any(arch.name not in row.tiles for row in own for arch in arches)
    levels = {level for row in rows for level in row.levels}
    shown = key(page, (tile for row in rows for tile in row.tiles.values()), levels, gaps)
    return page.render("matrix", tables=tables, name=name, head=_head, notes=_notes, cells=_cells, key=shown)


def by_column(
    page: Page, columns: Sequence[Column], rows: Sequence[WideRow], name: str, levels: Iterable[str] = ()
) -> Markup:
    cells = [tiles for row in rows for tiles in row.tiles]
    shown = key(page, (tile for tiles in cells for tile in tiles), {*levels}, not all(cells))
    return page.render(
        "wide_matrix", columns=columns, groups=grouped(rows, lambda row: row.group), name=name, key=shown
    )


def key(page: Page, tiles: Iterable[Tile], levels: set[str], gaps: bool = False) -> Markup:
    """The legend of what is shown."""
    marks = {(tile.colour, tile.colour in tile.details, tile.issue) for tile in tiles}
    colours = legend.only(legend.COLOURS, {colour for colour, _, _ in marks})
    return page.render_once(
        "legend",
        colours=(*colours.items(),),
        levels=(*legend.only(legend.EVIDENCE, levels).items(),),
        precision=any(has_precision for _, has_precision, _ in marks) and legend.PRECISION,
        issues=any(issue for _, _, issue in marks),
        gaps=gaps,
    )


def _head(page: Page, arches: list[Arch]) -> Markup:
    """The same for every page of a folder, so it is rendered once."""
    known = (page.url(address("index")), arches[0].vendor)
    if known not in page.site.rendered:
        families = [(family, len([*run])) for family, run in groupby(arch.family for arch in arches)]
        page.site.rendered[known] = page.render("matrix_head", arches=arches, families=families)
    return page.site.rendered[known]


def _cells(page: Page, row: Row, arches: list[Arch], numbers: Mapping[str, int]) -> Markup:
    """Each names its column, for screens on which a row wraps."""
    html = []
    for tile, run in groupby(arches, lambda arch: row.tiles.get(arch.name)):
        content = page.render_once("tile", tile=tile, marks=tile and tuple([numbers[note] for note in tile.notes]))
        html += [f'<td data-label="{_product(arch)}">{content}</td>' for arch in run]
    return Markup("".join(html))


@lru_cache(maxsize=256)
def _product(arch: Arch) -> str:
    return escape(arch.example or arch.name)


def _notes(row: Row, arches: list[Arch]) -> dict[str, int]:
    tiles = (row.tiles[arch.name] for arch in arches if arch.name in row.tiles)
    texts = dict.fromkeys(note for tile in tiles for note in tile.notes)
    return {text: number for number, text in enumerate(texts, 1)}


def _in_words(page: Page, row: Row) -> dict[str, str]:
    arches = [*page.catalog.arches.values()]
    alike = grouped((arch for arch in arches if arch.name in row.tiles), lambda a: row.tiles[a.name].hint)
    return {arch_spans(found, arches): hint for hint, found in alike.items()}

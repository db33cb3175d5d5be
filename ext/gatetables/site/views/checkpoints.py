"""Whole checkpoints as tiles: one verdict for each engine and arch."""

from collections.abc import Sequence

from msgspec.structs import replace

from gatetables.answers.routes import routed_engines
from gatetables.answers.words import LAYER_WORDS
from gatetables.records.checkpoint import Checkpoint
from gatetables.records.engine import Engine
from gatetables.records.hardware import Arch
from gatetables.site.views.addresses import address
from gatetables.site.views.page import Page
from gatetables.site.views.tables import Column, WideRow, by_column
from gatetables.site.views.tiles import Tile, deciding_url

WELL_KNOWN = ("sm75", "sm80", "sm89", "sm90", "sm100", "sm120", "gfx942")


def verdict_tile(page: Page, checkpoint: Checkpoint, engine: Engine, arch: Arch) -> Tile:
    """It takes its colour from the worst layers, and names them unless all run natively."""
    verdict, worst, kernels, issue = page.site.verdict_of(checkpoint, engine, arch)
    layers = () if worst[0].mode == "native" else dict.fromkeys(LAYER_WORDS[answer.case.layer] for answer in worst)
    details = (f"{worst[0].mode} " * (verdict == "starts") + f"in {', '.join(layers)}",) if layers else ()
    return Tile(
        worst[0].mode,
        verdict,
        deciding_url(page, worst[:1]) if worst[0].linked else page.url(address("engines", engine.id)),
        " ".join((f"{engine.title}: {verdict}", *details)),
        details,
        kernels if verdict == "starts" else (),
        issue,
        f"{engine.id} {engine.newest.name} {arch.name} model {checkpoint.id}",
    )


def engine_columns(page: Page, engines: Sequence[Engine]) -> list[Column]:
    return [Column(engine.title, engine.newest.name, page.url(address("engines", engine.id))) for engine in engines]


def checkpoint_label(page: Page, checkpoint: Checkpoint) -> str:
    formats = dict.fromkeys(page.catalog.formats[entry.format].title for entry in checkpoint.quantized)
    return page.render("label", link=page.link(address("checkpoints", checkpoint.id)), about=" and ".join(formats))


def by_engine(page: Page, rows: dict[tuple[str, str], dict[Engine, Tile]], name: str) -> str:
    """`rows` are by group and label. An engine that knows none of them gets no column."""
    engines = routed_engines(page.catalog)
    knowing = [engine for engine in engines if any(tiles[engine].word != "unknown" for tiles in rows.values())]
    shown = [WideRow(label, [[tiles[e]] for e in knowing or engines], group) for (group, label), tiles in rows.items()]
    silent = [engine.title for engine in engines if knowing and engine not in knowing]
    matrix = by_column(page, engine_columns(page, knowing or engines), shown, name)
    return page.render("by_engine", matrix=matrix, silent=silent)


def on_arch(page: Page, arch: Arch) -> str:
    """The quantized checkpoints, those that start in some engine first."""
    rows = {}
    for checkpoint in (each for each in page.catalog.records.checkpoints.values() if each.quantized):
        tiles = {e: replace(verdict_tile(page, checkpoint, e, arch), notes=()) for e in routed_engines(page.catalog)}
        starts = any(tile.word == "starts" for tile in tiles.values())
        rows["Start here" if starts else "Not known to start", checkpoint_label(page, checkpoint)] = tiles
    ordered = dict(sorted(rows.items(), key=lambda row: row[0][0] != "Start here"))
    return by_engine(page, ordered, f"Checkpoints on {arch.name}") if rows else ""


def featured(page: Page) -> str:
    """Well-known checkpoints by well-known GPUs, with a line of tiles for each engine that starts it on one of them."""
    catalog = page.catalog
    arches = [catalog.arches[name] for name in WELL_KNOWN if name in catalog.arches]

    def row(checkpoint: Checkpoint) -> WideRow:
        found = {e: [verdict_tile(page, checkpoint, e, arch) for arch in arches] for e in routed_engines(catalog)}
        lines = [
            [replace(tile, word=engine.title, details=(), notes=()) for tile in tiles]
            for engine, tiles in found.items()
            if any(tile.word == "starts" for tile in tiles)
        ]
        return WideRow(checkpoint_label(page, checkpoint), [[line[n] for line in lines] for n in range(len(arches))])

    rows = [row(checkpoint) for checkpoint in catalog.records.checkpoints.values() if checkpoint.featured]
    columns = [
        Column(arch.example or arch.family, arch.name, page.url(address("arches", arch.name))) for arch in arches
    ]
    return by_column(page, columns, rows, "Well-known checkpoints on well-known GPUs") if rows and arches else ""

"""Assertions that pin a truth table: on the official build, and on both sides of each input's thresholds."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise

from gatetables.records.hardware import Arch
from gatetables.rules.values import Value
from gatetables.upstream.draft.decisions import overlap
from gatetables.upstream.draft.table import Draft
from gatetables.upstream.draft.wording import literal

_MOST_SETTINGS = 16


def assertions(draft: Draft, release: str | None) -> str:
    """`release` is named in each assertion, unless it is the default."""
    space, table = draft.space, draft.table

    def cells(given: Mapping[str, Value]) -> dict[Arch, Value]:
        points = {arch: space.point(arch, checkpoint | dict(given)) for arch in space.arches}
        return {arch: next(v for box, v in table if overlap(box, point)) for arch, point in points.items()}

    def settings() -> Iterator[dict[str, Value]]:
        yield {}
        for name, values in list(space.axes.items())[1:]:
            columns = {value: cells({name: value}) for value in values}
            if space.kinds[name] in ("version", "number"):
                edges = [v for pair in pairwise(values) if columns[pair[0]] != columns[pair[1]] for v in pair]
            else:
                edges = [value for value in values if columns[value] != official]
            yield from ({name: value} for value in dict.fromkeys(edges))

    checkpoint = {name: space.axes[name][0] for name in ("format", "method") if name in space.axes}
    official, lines = cells({}), []
    for given in list(settings())[:_MOST_SETTINGS]:
        found = cells(given)
        named = checkpoint | given | ({"release": release} if release else {})
        keywords = [f"{name}={value if isinstance(value, bool) else literal(value)}" for name, value in named.items()]
        is_boolean = all(isinstance(value, bool) for value in found.values())
        for outcome in [True] if is_boolean else dict.fromkeys(found.values()):
            members = {arch for arch, value in found.items() if value == outcome}
            if is_boolean or not given or members != {a for a, value in official.items() if value == outcome}:
                call = f"archs({', '.join(keywords if is_boolean else [literal(outcome), *keywords])})"
                lines += [f">>> {call}", _spell(space.arches, members)] if members else [f">>> not {call}", "True"]
    return "\n".join(lines) + "\n"


def _spell(arches: Sequence[Arch], members: set[Arch]) -> str:
    runs = [list(run) for (inside, _), run in groupby(arches, lambda a: (a in members, a.vendor)) if inside]
    spans = [f"span({run[0].name}, {run[-1].name})" for run in runs if len(run) > 2]
    loose = [arch.name for run in runs if len(run) <= 2 for arch in run]
    return " | ".join(spans + [f"{{{', '.join(loose)}}}"] * bool(loose))

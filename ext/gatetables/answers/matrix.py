"""A gate across arches: each cell's value on the official build, and in words what that value depends on."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Literal

from msgspec import Struct

from gatetables.answers.words import arch_spans, value_word, values_in_words
from gatetables.catalog.catalog import Catalog
from gatetables.catalog.decision import Decision, value_of
from gatetables.catalog.inputs import CHECKPOINT_NAMES, Inputs, Setting, on_arch
from gatetables.catalog.linked import LinkedGate
from gatetables.records.gate import Rule
from gatetables.records.hardware import Arch
from gatetables.rules.diagram import Split, Variable, leaves, lift, restrict, variables, witness
from gatetables.rules.values import Value


class Condition(Struct, frozen=True):
    kind: Literal["version", "number", "choice", "flag", "release", "several"]
    text: str  # "CUDA 12.8+", "with ENABLE_NVFP4_SM120", "since 0.34.0"


class Cell(Struct, frozen=True):
    arch: Arch
    value: Value  # `None` where it depends on the checkpoint's format or method
    word: str  # "yes", "no", "unknown", an outcome, or "by format"
    rule: Rule | None
    kernel: str | None = None
    conditions: tuple[Condition, ...] = ()

    def __str__(self) -> str:
        return f"{self.word} ({'; '.join(c.text for c in self.conditions)})" if self.conditions else self.word


class Row(Struct, frozen=True):
    label: str
    cells: tuple[Cell, ...]


def plain_cells(linked: LinkedGate, setting: Setting) -> tuple[Cell, ...]:
    """A cell for each of the gate's arches, without conditions. The setting leaves the arch open."""
    decisions = linked.decide(setting)
    return tuple([_cell(arch, on_arch(decisions, arch)) for arch in linked.arches])


def cells(catalog: Catalog, linked: LinkedGate, given: Mapping[str, Value] = {}) -> tuple[Cell, ...]:
    """The gate's row in a matrix. Conditions are stated for the inputs that are not `given`."""
    setting = linked.setting(None, **given)
    fixed = {name: setting[name] for name in (*given, *CHECKPOINT_NAMES) if name in setting}
    opened = {name: linked.inputs.open[name] for name in linked.conditional_inputs}
    everywhere = linked.value({**setting, **opened, **fixed})
    history = _history(catalog, linked, given)
    row = []
    for cell in plain_cells(linked, setting):
        conditions = _release_conditions(history, linked.release.name, cell.arch)
        if isinstance(diagram := on_arch(everywhere, cell.arch), Split) and cell.value is not None:
            official = tuple((v.name, on_arch(setting[v.name], cell.arch)) for v in variables(diagram))
            conditions = _input_conditions(linked.inputs, diagram, official) + conditions
        row.append(Cell(cell.arch, cell.value, cell.word, cell.rule, cell.kernel, conditions) if conditions else cell)
    return tuple(row)


def variations(linked: LinkedGate, given: Mapping[str, Value] = {}) -> list[Row]:
    """Rows for each input that changes a cell, varied alone from the official build."""
    setting = linked.setting(None, **given)
    rows: list[Row] = []
    for name in linked.conditional_inputs:
        if name not in given and (name != "built" and not (linked.gate.route and name in CHECKPOINT_NAMES)):
            rows += _rows_of(linked, setting, linked.inputs.variables[name])
    return rows


def verdict(linked: LinkedGate, row: Sequence[Cell]) -> str:
    """One sentence, such as "In vLLM 0.36.0: yes on sm89 to sm121; no on sm60 to sm87."."""
    groups: dict[str, list[Arch]] = {}
    for cell in sorted(row, key=lambda cell: cell.value is not True):
        groups.setdefault(cell.word, []).append(cell.arch)
    claims = (f"{word} on {arch_spans(arches, linked.arches)}" for word, arches in groups.items())
    return f"In {linked.engine.title} {linked.release.name}: {'; '.join(claims)}."


@lru_cache(maxsize=1 << 14)
def _cell(arch: Arch, decided: Value) -> Cell:
    if isinstance(decided, Decision):
        return Cell(arch, decided.value, value_word(decided.value), next(iter(decided.rules), None), decided.kernel)
    if isinstance(value := lift(value_of, decided), Split):
        return Cell(arch, None, f"by {' and '.join(variable.name for variable in variables(value))}", None)
    return Cell(arch, value, value_word(value), None)


def _rows_of(linked: LinkedGate, setting: Setting, variable: Variable) -> Iterator[Row]:
    outcomes = linked.covered(lift(_outcome, linked.decide({**setting, variable.name: variable.open})))
    alike: dict[Value, list[Value]] = {}
    for value in variable.values if variable in variables(outcomes) else ():
        alike.setdefault(restrict(outcomes, {variable.name: value}), []).append(value)
    for values in alike.values() if len(alike) > 1 else ():
        if linked.inputs.kinds[variable.name] != "flag" or values != [setting[variable.name]]:
            label = values_in_words(linked.inputs, variable, values)
            yield Row(label, plain_cells(linked, {**setting, variable.name: values[-1]}))


def _outcome(decision: Decision) -> tuple[Value, str | None]:
    return decision.value, decision.kernel


@lru_cache(maxsize=4096)
def _input_conditions(inputs: Inputs, diagram: Split, official: tuple[tuple[str, Value], ...]) -> tuple[Condition, ...]:
    """Where the value holds as each input varies alone; for a no, what would make it a yes."""
    chosen = {name: value for name, value in official if name not in CHECKPOINT_NAMES}
    value, conditions = restrict(diagram, chosen), []
    free = [variable for variable in variables(diagram) if variable.name in chosen]
    for variable in free:
        results = [restrict(diagram, {**chosen, variable.name: v}) for v in variable.values]
        if any(result != value for result in results):
            opens = value is False and any(result is True for result in results)
            wanted = [v for v, r in zip(variable.values, results, strict=True) if r == (opens or value)]
            words = values_in_words(inputs, variable, wanted)
            kind: Value = inputs.kinds[variable.name]
            lead = "" if not opens else "yes " if kind == "flag" else "yes with "
            conditions.append(Condition(kind, lead + words))
    if conditions or not free:
        return tuple(conditions)
    if value is False and True in leaves(diagram):
        needed = witness(diagram, True)
        free = [
            variable for variable in free if needed.get(variable.name, chosen[variable.name]) != chosen[variable.name]
        ]
    return (Condition("several", f"depends on {' and '.join(inputs.label(variable.name) for variable in free)}"),)


def _history(catalog: Catalog, linked: LinkedGate, given: Mapping[str, Value]) -> dict[str, Value]:
    """The gate's row in each release, unless they are all alike."""
    others = (p for p in catalog.linked_gates[linked.id].values() if p is linked or not p.release.partial)
    rows = {other.release.name: other.value(other.setting(None, **given)) for other in others if "build" not in given}
    return rows if len(set(rows.values())) > 1 else {}


def _release_conditions(history: dict[str, Value], release: str, arch: Arch) -> tuple[Condition, ...]:
    runs = [[*run] for _, run in groupby(history, key=lambda name: on_arch(history[name], arch))]
    if len(runs) < 2:
        return ()
    own = next(run for run in runs if release in run)
    words = [f"since {own[0]}"] * (own is not runs[0]) + [f"until {own[-1]}"] * (own is not runs[-1])
    return (Condition("release", ", ".join(words)),)

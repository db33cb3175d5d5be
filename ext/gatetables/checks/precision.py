"""A route's modes and precisions, against what the format declares and what the hardware has."""

import re
from collections.abc import Iterator

from gatetables.catalog.catalog import Catalog, Due
from gatetables.catalog.decision import Decision
from gatetables.catalog.outline import cases_of
from gatetables.records.gate import RUNNING_MODES
from gatetables.records.hardware import Arch, Format
from gatetables.records.problems import Problem
from gatetables.rules.diagram import leaves

_PRECISION = re.compile(r"W(\d+|[nN])A(\d+)(?: \((.*)\))?")
_NEEDS_HARDWARE = ("FP8", "FP4")  # integers also run without matrix units


def precision_problems(catalog: Catalog, due: Due) -> Iterator[Problem]:
    """On the official builds."""
    stated_units = {unit for arch in catalog.arches.values() for unit in arch.matrix_formats}  # a catalog may list none
    for name in due & catalog.gates.keys():
        gate = catalog.gates[name]
        for case in (case for case in cases_of(gate) if case.layer != "kv"):
            entry, rows = catalog.formats[case.format], {}
            declared = (gate.route and gate.route.precision) or entry.precision
            for linked in catalog.linked_gates[name].values():
                rows[linked.decide(linked.setting(None, **case.inputs))] = linked
            cells = {(arch, found) for row, linked in rows.items() for arch, found in linked.by_arch(row).items()}
            wrong: dict[Problem, list[str]] = {}
            for arch, decision in ((arch, decision) for arch, found in cells for decision in leaves(found)):
                if decision.value in RUNNING_MODES and (
                    cause := _contradiction(decision, entry, declared, arch, stated_units)
                ):
                    at = next(rule.at for rule in reversed(decision.rules) if rule.runs)
                    wrong.setdefault(Problem(at, f"{case.format}: {cause}"), []).append(arch.name)
            for problem, arches in wrong.items():
                yield Problem(problem.at, f"{problem.message}, on {', '.join(sorted(set(arches)))}")


def _contradiction(decision: Decision, entry: Format, declared: str, arch: Arch, stated_units: set[str]) -> str | None:
    mode, runs = decision.value, decision.detail("runs") or ""
    if not (ran := _PRECISION.match(runs)):
        return None
    stated = _PRECISION.match(declared)
    agrees = {
        "native": not stated or (ran[2] == stated[2] and (ran[1] == stated[1] or not stated[1].isdigit())),
        "weight-only": ran[2] == "16" and ran[1] != "16" and not (stated and stated[2] == "16"),
        "converted": runs != declared,
        "dequantized": ran[1] in ("16", "32"),
    }
    if not agrees[mode]:
        return f"`{mode}` does not fit a checkpoint of {declared} that runs as {runs}"
    # A note in brackets names the activations' type. Without one, it is the format's own or else FP4.
    kind = ran[3] or ("FP4" if ran[2] == "4" else entry.group)
    needed = next((unit for unit in _NEEDS_HARDWARE if unit in kind and unit.endswith(ran[2])), None)
    if needed in stated_units and needed not in arch.matrix_formats:
        return f"{runs} needs {needed}, which is not among the arch's `matrix_formats`"
    return None

"""What upstream gives, as one of a gate's outcomes."""

import ast
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

from gatetables.records.gate import Gate
from gatetables.records.probe import Probe
from gatetables.records.problems import Location
from gatetables.rules.values import Value as Outcome
from gatetables.upstream.python.imports import Reference
from gatetables.upstream.python.instances import Instance
from gatetables.upstream.python.machine import expression
from gatetables.upstream.python.values import Fields, NotUnderstood, Opaque, Value, kind_of
from gatetables.upstream.reading import Called, Definition, Interpreter, Leaf, Raised, Unreadable
from gatetables.upstream.run import Run
from gatetables.upstream.varying import concrete

RAISES = "raises"  # the outcome of a raise, unless the probe names another


class Observation(NamedTuple):
    outcome: Outcome
    detail: str = ""  # what was raised, and where


def observe(interpreter: Interpreter, definition: Definition, gate: Gate | None, run: Run) -> Observation:
    probe = run.stage.probe
    try:
        result = interpreter.run(definition, probe, run)
    except Called as called:
        return Observation(_written(str(called)))
    except Raised as raised:
        place = f" at {raised.at}" if raised.at else ""
        return Observation(_written(probe.raises or RAISES), f"{raised}{place}")
    if probe.value is not None:
        leaf = Leaf("value", None, probe.value, probe.at)
        names = {node.id for node in ast.walk(expression(leaf)) if isinstance(node, ast.Name)}
        if "result" not in names and (names - {"true", "false"} or not probe.raises):
            raise Unreadable(probe.at, "a probe's `value` must read `result`, or it proves nothing")
        result = run.value(leaf, result=result)
    try:
        return Observation(_outcome(result, gate, probe))
    except NotUnderstood as error:
        raise Unreadable(Location(definition.path, definition.lines[0]), str(error)) from None


def _written(text: str) -> Outcome:
    return {"true": True, "false": False}.get(text.lower(), int(text) if text.isdecimal() else text)


def _outcome(result: Any, gate: Gate | None, probe: Probe) -> Outcome:
    if type(result) is tuple and len(result) == 2 and kind_of(result[0]) is bool:  # (ok, reason)
        result = result[0]
    is_boolean = gate is not None and not (gate.outcomes or gate.numeric or gate.route)
    if is_boolean and not probe.outcomes and kind_of(result) in (bool, int, type(None)):
        return bool(result)
    result = concrete(result)
    names = _names(result)
    for pattern, outcome in probe.outcomes.items():
        if any(fnmatchcase(name, pattern) for name in names):
            return _written(outcome)
    for outcome in gate.outcomes if gate else ():
        if _loose(outcome) in map(_loose, names):
            return outcome
    return result if isinstance(result, int) else names[0]


def _names(result: Any) -> list[str]:
    if isinstance(result, Reference):
        return [result.name.rpartition(".")[2]]
    if isinstance(result, Opaque | Fields):
        result.refuse("tell the outcome from")
    if isinstance(result, Instance) and result.cls.is_enum and isinstance(result.fields["value"], str):
        return [result.name, result.fields["value"]]
    if isinstance(result, Value):
        return [result.name]
    if isinstance(result, str | int | None):
        return [str(result)]
    raise NotUnderstood(f"the result is a {type(result).__name__}; give the probe a `value` that decides on it")


def _loose(name: str) -> str:
    return name.lower().replace("_", "-")

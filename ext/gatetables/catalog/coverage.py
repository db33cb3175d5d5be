"""What only enumerating a gate shows: inputs that no rule covers, dead rules and values of the wrong kind."""

from collections.abc import Iterable, Iterator
from functools import lru_cache, partial

from gatetables.catalog.decision import Decision
from gatetables.catalog.inputs import DEVICE, Setting
from gatetables.catalog.linked import LinkedGate, LinkedGates
from gatetables.records.gate import DECLINES, RUNS_OUT, Gate, Rule
from gatetables.records.hardware import Arch
from gatetables.records.problems import CatalogError, Problem, unknown
from gatetables.rules.diagram import leaves, lift, witness
from gatetables.rules.operators import truth
from gatetables.rules.values import UNKNOWN, Fault, Value, spell


def catalog_coverage(linked_gates: LinkedGates) -> Iterator[Problem]:
    """A gate's fault would show in its callers too, so theirs wait until it is mended."""
    found = {gate: [*coverage_problems(releases.values())] for gate, releases in linked_gates.items()}
    for gate, problems in found.items():
        callees = (callee.id for linked in linked_gates[gate].values() for callee in linked.called)
        if problems and not any(found.get(callee) for callee in callees):
            yield from problems


def coverage_problems(releases: Iterable[LinkedGate]) -> Iterator[Problem]:
    """For one gate, as it stands in each release."""
    unmatched: dict[Rule, bool] = {}
    reported: set[object] = set()
    examined: set[Value] = set()
    for linked in releases:
        try:
            decisions = _enumerated(linked.twin)
        except CatalogError as error:
            yield from error.problems
            return
        if decisions not in examined:
            for rule, must_match in _must_match(linked):
                unmatched[rule] = unmatched.get(rule, True) and must_match
        for decision in () if decisions in examined else _outcomes(linked.twin):
            unmatched.update(dict.fromkeys(decision.rules[:1], False))
            at = decision.rules[0].at if decision.rules else linked.rules[-1].at if linked.rules else linked.gate.at
            if (cause := _fault(linked.gate, decision)) and at not in reported:
                reported.add(at)
                yield Problem(at, f"{cause}: {_example(linked, decisions, decision)}")
        examined.add(decisions)
        yield from _report_problems(linked, reported)
    if not reported:
        cause = "this rule can never match: earlier rules take all its inputs, or no arch or input satisfies it"
        yield from (Problem(rule.at, cause) for rule, dead in unmatched.items() if dead)


@lru_cache(maxsize=1 << 13)
def _enumerated(linked: LinkedGate) -> Value:
    """Each kernel and order is enumerated alone, since together they read too many inputs."""
    if any(rule.target for rule in linked.rules):
        return linked.decide_alone(linked.open_setting(), partial(_stand_in, linked))
    return linked.decide(linked.open_setting())


@lru_cache(maxsize=1 << 13)
def _outcomes(linked: LinkedGate) -> list[Decision]:
    return leaves(*linked.by_arch(_enumerated(linked)).values())


def _stand_in(caller: LinkedGate, target: LinkedGate, setting: Setting) -> Value:
    """The worst that an entry can do to its order: let it go on."""
    gives = {decision.value for decision in _outcomes(target.twin)}
    if caller.gate.route and target.gate.order and DECLINES in gives:
        return Decision(Fault(f"{target.id} can give `{DECLINES}`, so only a kernel can include it"))
    going_on = DECLINES if target.kernel else RUNS_OUT
    return lift(_on_vendor, setting["vendor"], target, Decision(going_on if going_on in gives else UNKNOWN))


def _on_vendor(vendor: str, target: LinkedGate, decision: Decision) -> Decision:
    return decision if vendor in target.vendors else Decision(Fault(f"{target.id} does not cover {vendor} arches"))


def _must_match(linked: LinkedGate) -> Iterator[tuple[Rule, bool]]:
    """A default may stand for arches that the catalog lacks, and a complete order has kernels that never win.

    Past a test that the listed values cannot exhaust, such as `k % 128 != 0`, no rule is known to be dead.
    """
    default = next((rule for rule in linked.rules if rule.when is None and not rule.target), None)
    exhaustive = True
    for rule in linked.rules:
        kinds = {linked.inputs.kinds.get(name) for name in rule.when.names} if rule.when else set()
        calculated = rule.when is not None and rule.when.calculates and "number" in kinds
        exhaustive = exhaustive and not calculated and "kernels" not in kinds
        yield rule, exhaustive and rule is not default and not rule.target


def _fault(gate: Gate, decision: Decision) -> str | None:
    value = decision.value
    if isinstance(value, Fault):
        return value.message
    if value == UNKNOWN:
        return None
    if gate.named_outcomes:
        return None if value in gate.named_outcomes else unknown("outcome", str(value), gate.named_outcomes)
    if type(value) is not (int if gate.numeric else bool):
        return f"{spell(value)} is not {'a number' if gate.numeric else 'true or false; declare `outcomes`'}"
    return None


def _example(linked: LinkedGate, decisions: Value, decision: Decision) -> str:
    inputs = witness(linked.covered(decisions), decision)
    arch: Arch = inputs.pop(DEVICE, linked.arches[0])
    return ", ".join([arch.name, *(f"{k}={v}" for k, v in inputs.items()), f"release {linked.release.name}"])


def _report_problems(linked: LinkedGate, reported: set[object]) -> Iterator[Problem]:
    for entry in linked.reports:
        if entry.when and entry.at not in reported:
            holds = linked.covered(lift(truth, linked.test(entry.when, linked.open_setting())))
            if fault := next((leaf for leaf in leaves(holds) if isinstance(leaf, Fault)), None):
                reported.add(entry.at)
                yield Problem(entry.at, fault.message)

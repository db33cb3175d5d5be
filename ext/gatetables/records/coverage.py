"""What only enumerating a gate shows: inputs that no rule covers, dead rules and values of the wrong kind."""

from collections.abc import Iterable, Iterator

from gatetables.records.gate import Gate, Rule
from gatetables.records.hardware import Arch
from gatetables.records.inputs import DEVICE
from gatetables.records.linker import Programs
from gatetables.records.problems import CatalogError, Problem, unknown
from gatetables.records.program import Decision, Program
from gatetables.rules.diagram import leaves, lift, witness
from gatetables.rules.operators import truth
from gatetables.rules.values import UNKNOWN, Fault, Value, spell


def catalog_coverage(programs: Programs) -> Iterator[Problem]:
    """A gate's fault would show in its callers too, so theirs wait until it is mended."""
    found = {gate: [*coverage_problems(releases.values())] for gate, releases in programs.items()}
    for gate, problems in found.items():
        if problems and not any(found[callee.id] for program in programs[gate].values() for callee in program.called):
            yield from problems


def coverage_problems(programs: Iterable[Program]) -> Iterator[Problem]:
    """For one gate, given its program in each release."""
    unmatched: dict[Rule, bool] = {}
    reported: set[object] = set()
    examined: set[Value] = set()
    for program in programs:
        try:
            decisions = program.decide(program.open_setting())
        except CatalogError as error:
            yield from error.problems
            return
        default = next((rule for rule in program.rules if rule.when is None), None)
        for rule in program.rules:  # a default may stand for arches that the catalog lacks
            unmatched.setdefault(rule, rule is not default)
        for decision in () if decisions in examined else leaves(*program.by_arch(decisions).values()):
            unmatched.update(dict.fromkeys(decision.rules[:1], False))
            at = decision.rules[0].at if decision.rules else program.rules[-1].at if program.rules else program.gate.at
            if (cause := _fault(program.gate, decision)) and at not in reported:
                reported.add(at)
                yield Problem(at, f"{cause}: {_example(program, decisions, decision)}")
        examined.add(decisions)
        yield from _report_problems(program, reported)
    if not reported:
        cause = "this rule can never match: earlier rules take all its inputs, or no arch or input satisfies it"
        yield from (Problem(rule.at, cause) for rule, dead in unmatched.items() if dead)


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


def _example(program: Program, decisions: Value, decision: Decision) -> str:
    inputs = witness(program.covered(decisions), decision)
    arch: Arch = inputs.pop(DEVICE, program.arches[0])
    return ", ".join([arch.name, *(f"{k}={v}" for k, v in inputs.items()), f"release {program.release.name}"])


def _report_problems(program: Program, reported: set[object]) -> Iterator[Problem]:
    for entry in program.reports:
        if entry.when and entry.at not in reported:
            holds = program.covered(lift(truth, program.test(entry.when, program.open_setting())))
            if fault := next((leaf for leaf in leaves(holds) if isinstance(leaf, Fault)), None):
                reported.add(entry.at)
                yield Problem(entry.at, fault.message)

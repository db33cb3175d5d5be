"""Links each gate in each release: revisions completed, names resolved, calls linked and cycles refused."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from msgspec import structs

from gatetables.catalog.inputs import BUILT_IN, Inputs
from gatetables.catalog.linked import LinkedGate, LinkedGates
from gatetables.catalog.orders import OFFERED
from gatetables.records.files import Records
from gatetables.records.gate import Gate, Revision, Rule, Source, qualified
from gatetables.records.hardware import arch_name
from gatetables.records.problems import Location, Problem, UsageError, unknown
from gatetables.rules.expression import Call, Expression
from gatetables.rules.values import Version

MAX_CALL_DEPTH = 16


def releases_of(gate: Gate, inputs: Inputs, others: LinkedGates) -> dict[str, LinkedGate]:
    changes, releases = {revision.since: revision for revision in gate.revisions}, {}
    current = None
    for release in inputs.engine.releases:
        if change := changes.get(release.name):
            current = _completed(current, change) if current else change
        if current and not current.removed and (change or not release.partial):
            releases[release.name] = LinkedGate(gate, release, current, inputs, others)
    default_release(releases).messages = gate.messages
    return releases


def default_release(releases: dict[str, LinkedGate]) -> LinkedGate:
    """The gate in the newest complete release that has it."""
    return max(reversed(releases.values()), key=lambda linked: not linked.release.partial)


def _completed(earlier: Revision, change: Revision) -> Revision:
    restated = {key: value for key, value in structs.asdict(change.source or Source()).items() if value is not None}
    source = structs.replace(earlier.source or Source(), **restated) if change.source else earlier.source
    rules = earlier.rules if change.rules is None else change.rules
    return structs.replace(change, source=source, rules=rules, name=change.name or earlier.name)


class Linker:
    """Checks the links. A gate with a problem is dropped, and so, without a word, are its callers."""

    def __init__(self, records: Records, linked_gates: LinkedGates) -> None:
        self.records, self.linked_gates = records, linked_gates
        self.problems: list[Problem] = []
        self.broken: set[str] = set()
        self.calls: dict[str, set[str]] = {}  # by a gate's rules
        self.needs: dict[str, set[str]] = {}  # also by its messages and issues, which may close a circle
        self.domains = {key: {getattr(arch, key) for arch in records.arches} for key in ("vendor", "family")}
        self.domains["arch"] = {arch.name for arch in records.arches}

    def unsound_gates(self, gates: list[str]) -> set[str]:
        """Among these, and all that they call."""
        for gate in (pending := [*gates]):
            if gate in self.linked_gates and gate not in self.calls:
                self.calls[gate], self.needs[gate], checked = set(), {gate}, set[Expression]()
                for linked in self.linked_gates[gate].values():
                    self._link_gate(linked, checked)
                pending += sorted(self.needs[gate])
        depths: dict[str, int] = {}
        for gate in self._callees_first():
            if gate not in self.linked_gates or gate in self.broken or not self.calls[gate] <= depths.keys():
                continue
            if (depth := 1 + max((depths[callee] for callee in self.calls[gate]), default=0)) <= MAX_CALL_DEPTH:
                depths[gate] = depth
            else:
                at = self.records.gates[gate].revisions[0].at
                self._reject(gate, at, f"gates call gates at most {MAX_CALL_DEPTH} deep")
        return {gate for gate, needs in self.needs.items() if not needs <= depths.keys()}

    def _reject(self, gate: str, at: Location, cause: str) -> None:
        self.broken.add(gate)
        self.problems.append(Problem(at, cause))

    def _link_gate(self, linked: LinkedGate, checked: set[Expression]) -> None:
        located = [(rule.at, e) for rule, when, then in linked.clauses for e in (when, then) if e]
        targets = (call.target for _, expression in located for call in expression.calls if call.target)
        self.calls[linked.id].update(qualified(target, linked.engine.id) for target in targets)
        located += [(entry.at, entry.when) for entry in linked.reports if entry.when]
        for at, expression in located:
            causes = [cause for call in expression.calls if (cause := self._link_call(linked, call))]
            if expression not in checked and not causes:
                checked.add(expression)
                causes += self._name_problems(linked, expression)
            for cause in causes:
                self._reject(linked.id, at, cause)
        for rule in linked.rules:
            if cause := _entry_problem(linked, rule):
                self._reject(linked.id, rule.at, cause)

    def _link_call(self, linked: LinkedGate, call: Call) -> str | None:
        if call.function != "gate" or call.target is None or call.computed:
            return 'a rule can call only `gate("NAME")`, with a literal or a name for each input that it sets'
        target = qualified(call.target, linked.engine.id)
        engine = target.partition("/")[0]
        self.needs[linked.id].add(target)
        if target not in self.linked_gates:
            exists = target in self.records.gates or target in self.records.unreadable
            return None if exists else unknown("gate", target, self.records.gates)
        release = linked.release.name if engine == linked.engine.id else linked.release.pins.get(engine)
        if release is None:
            return f"release {linked.release.name} has no entry for {engine} in its `pins`"
        if (callee := self.linked_gates[target].get(release)) is None:
            return f"{target} does not exist in release {release}"
        for name, value in call.keywords.items():
            try:
                if value is not None or name not in callee.inputs.kinds:
                    callee.inputs.parse(name, value)
            except UsageError as error:
                return str(error)
        return None

    def _name_problems(self, linked: LinkedGate, expression: Expression) -> Iterator[str]:
        inputs, arches = linked.inputs, self.domains["arch"]
        for name in sorted(expression.names):
            if name not in (*BUILT_IN, OFFERED) and name not in inputs.kinds and arch_name(name) not in arches:
                yield unknown("name", name, [*BUILT_IN, *inputs.kinds, *sorted(arches), "true", "false"])
        for comparison in expression.comparisons:
            subject, constant = comparison.subject, comparison.constant
            if isinstance(subject, Call):
                callee = linked.callees.get(str(subject.target))
                subject, domain = "outcome", set(callee.gate.named_outcomes if callee else ())
            elif inputs.kinds.get(subject) == "choice":
                domain = set(inputs.variables[subject].values)
            else:
                domain = self.domains.get(subject, set())
            if domain and isinstance(constant, str) and constant not in domain:
                yield unknown(subject, constant, sorted(domain))
            elif subject == "arch" and isinstance(constant, Version):
                yield f"`{constant}` is a version in a rule; write the arch as `{arch_name(str(constant))}`"

    def _callees_first(self) -> list[str]:
        while True:
            try:
                return [*TopologicalSorter(self.calls).static_order()]
            except CycleError as error:
                cycle = error.args[1][::-1]
                rules = (c for linked in self.linked_gates[cycle[0]].values() for c in linked.clauses)
                short = cycle[1].partition("/")[2]
                at = next((r.at for r, w, t in rules if short in f"{w} {t}"), self.records.gates[cycle[0]].at)
                self._reject(cycle[0], at, f"gates call each other in a cycle: {' -> '.join(cycle)}")
                self.calls[cycle[0]] = set()


def _entry_problem(linked: LinkedGate, rule: Rule) -> str | None:
    if not (target := linked.find(rule.target) if rule.target else None):
        return None
    if rule.include and not target.gate.order:
        return f"{target.id} needs `order: true` to be included"
    return None if {*target.vendors} & {*linked.vendors} else f"{target.id} is for none of this record's `vendors`"

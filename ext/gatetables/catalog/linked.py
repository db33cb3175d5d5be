"""A gate as it stands in one release, linked to the gates that it calls and ready to evaluate."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache, cached_property, lru_cache, partial
from operator import itemgetter

from gatetables.catalog.decision import Selected, value_of
from gatetables.catalog.inputs import ARCH_NAMES, DEVICE, Inputs, Setting
from gatetables.catalog.matching import Decide, decided, first_match
from gatetables.catalog.memo import shared_evaluator
from gatetables.catalog.orders import OFFERED, asked_by, condition_of
from gatetables.records.engine import Release
from gatetables.records.gate import Gate, Issue, Kernel, Revision, Rule, Source, qualified
from gatetables.records.hardware import Arch, arch_name
from gatetables.records.message import Message
from gatetables.records.problems import CatalogError, Problem, UsageError, unknown
from gatetables.rules.diagram import Split, TooComplex, Variable, follow, lift, variables
from gatetables.rules.expression import Call, Evaluator, Expression, Scope
from gatetables.rules.values import UNKNOWN, Fault, Value

MAX_STEPS = 200_000

Clause = tuple[Rule, Expression | None, Expression]  # a rule, its condition and its conclusion
LinkedGates = Mapping[str, dict[str, "LinkedGate"]]  # by gate, then by release, oldest first


class LinkedGate:
    """Everything here is worked out on first use, so a question pays only for the gates that it reaches."""

    def __init__(self, gate: Gate, release: Release, revision: Revision, inputs: Inputs, others: LinkedGates) -> None:
        """`revision` is complete: it holds what earlier ones left unchanged."""
        self.gate, self.release, self.revision, self.inputs, self._others = gate, release, revision, inputs, others
        self.id, self.engine = gate.id, inputs.engine
        self.source: Source = revision.source or Source()
        self.vendors = gate.vendors or tuple(self.engine.encoding)[:1]
        self.messages: tuple[Message, ...] = ()  # in the gate's default release only
        self.decisions: dict[tuple[Value, ...], Value] = {}  # by question; only a twin has any
        self._found: dict[str, LinkedGate | None] = {}

    @property
    def arches(self) -> tuple[Arch, ...]:
        return _arches_of(self.vendors, self.inputs.device)

    @cached_property
    def kernel(self) -> Selected | None:
        """The kernel that this record describes, if it describes one."""
        if not self.gate.is_kernel:
            return None
        name = self.revision.name or str(self.source.symbol)
        return Selected(self.gate.name, name, (self.gate.kernel or Kernel()).symbols)

    @cached_property
    def rules(self) -> tuple[Rule, ...]:
        """Those in force in this release. A route starts with what holds for all of the engine's."""
        first = self.inputs.before_routes if self.gate.route else ()
        spanning = (r for r in (*first, *(self.revision.rules or ())) if self.inputs.spans(r, self.release))
        return tuple([rule for rule in spanning if not (rule.tries and self._is_absent(str(rule.target)))])

    def _is_absent(self, target: str) -> bool:
        releases = self._others.get(qualified(target, self.engine.id))
        return releases is not None and self.release.name not in releases

    @cached_property
    def tried(self) -> dict[Rule, "LinkedGate"]:
        """The kernel of each of its own `try` entries, in order."""
        return {rule: kernel for rule, kernel in self.targets.items() if rule.tries}

    @cached_property
    def targets(self) -> dict[Rule, "LinkedGate"]:
        """The kernel or order of each entry."""
        return {rule: found for rule in self.rules if (target := rule.target) and (found := self.find(target))}

    @cached_property
    def offered(self) -> frozenset[str]:
        """The values of the backend flag that ask for one of them."""
        return frozenset(value for kernel in self.tried.values() for value in asked_by(kernel))

    @cached_property
    def clauses(self) -> list[Clause]:
        return [(rule, condition_of(self, rule), self.gate.conclusion(rule)) for rule in self.rules]

    @cached_property
    def expressions(self) -> list[Expression]:
        return [e for _, when, then in self.clauses for e in (when, then) if e]

    def find(self, target: str) -> "LinkedGate | None":
        """The gate that a rule means by this name: of this release, or of another engine's pinned one."""
        if target not in self._found:
            name = qualified(target, self.engine.id)
            engine = name.partition("/")[0]
            release = self.release.name if engine == self.engine.id else self.release.pins.get(engine, "")
            self._found[target] = self._others[name].get(release) if name in self._others else None
        return self._found[target]

    def callee(self, call: Call) -> "LinkedGate":
        return self.find(target := str(call.target)) or self.callees[target]

    @cached_property
    def callees(self) -> dict[str, "LinkedGate"]:
        """By the text in `gate("...")`."""
        conditions = (entry.when for entry in self.reports if entry.when)
        targets = {str(call.target): None for e in (*self.expressions, *conditions) for call in e.calls}
        return {target: found for target in targets if (found := self.find(target))}

    @cached_property
    def twin(self) -> "LinkedGate":
        """Most gates outlive a release. All with the same rules and callees share one twin, and its decisions."""
        meaning = self.id, self.rules, self.kernel, *map(self.stand_in, self.called)
        twin: LinkedGate = self.inputs.twins.setdefault(meaning, self)
        return twin

    def stand_in(self, callee: "LinkedGate") -> "LinkedGate":
        """Another engine's gate runs on its release's own builds, so no twin can stand for it."""
        return callee.twin if callee.engine is self.engine else callee

    @cached_property
    def results(self) -> dict[object, dict[tuple[Value, ...], Value]]:
        """Of the functions that are remembered `per_question`."""
        return defaultdict(dict)

    @cached_property
    def evaluator(self) -> Callable[[Expression], Evaluator]:
        return cache(partial(shared_evaluator, self))

    @property
    def commit(self) -> str | None:
        commit = self.revision.commit or self.release.commit
        return None if commit == "none" else commit

    @property
    def is_pinned(self) -> bool:
        """A package's release fixes its source as a commit does."""
        return bool(self.commit or (self.engine.package and self.revision.commit is None))

    @cached_property
    def pinned_throughout(self) -> bool:
        return self.is_pinned and all(callee.pinned_throughout for callee in self.called)

    @cached_property
    def called(self) -> list["LinkedGate"]:
        """The gates that its rules call directly."""
        calls = (call for expression in self.expressions for call in expression.calls)
        return [*dict.fromkeys(map(self.callee, calls))]

    @cached_property
    def reached(self) -> list["LinkedGate"]:
        """The gates that its rules call, directly or not."""
        return [*dict.fromkeys([*self.called, *(further for callee in self.called for further in callee.reached)])]

    @cached_property
    def kernels(self) -> dict[str, str]:
        """The id of each kernel that it can select, by name."""
        own = {rule.kernel: rule.kernel for rule in self.rules if rule.kernel}
        own |= {self.kernel.name: self.kernel.id} if self.kernel else {}
        return own | {name: kernel for callee in self.called for name, kernel in callee.kernels.items()}

    @cached_property
    def reports(self) -> list[Message | Issue]:
        """Its messages, and the issues that are open in this release."""
        if not self.gate.issues:
            return [*self.messages]
        order = self.engine.release_names.index
        now = order(self.release.name)
        issues = [i for i in self.gate.issues if not i.since or order(i.since) <= now]
        return [*(i for i in issues if not i.fixed_in or now < order(i.fixed_in)), *self.messages]

    @cached_property
    def reads(self) -> tuple[str, ...]:
        """The names in a setting on which the gate can depend, through its callees too."""
        if self.twin is not self:
            return self.twin.reads
        return tuple(sorted({DEVICE, "vendor"}.union(*map(self.reads_of, self.expressions))))

    def reads_of(self, expression: Expression) -> set[str]:
        names = expression.names & self.inputs.names
        for call in expression.calls:
            callee = self.callee(call)
            names.update(callee.reads - call.keywords.keys() if callee.engine is self.engine else [DEVICE])
        return names

    @cached_property
    def question(self) -> Callable[[Setting], tuple[Value, ...]]:
        """Picks from a setting all that the gate's decision depends on."""
        return itemgetter(*self.reads)

    @cached_property
    def checkpoint(self) -> dict[str, Value]:
        """For a route, `format` and `method` as diagrams that take only its own values."""
        route, known = self.gate.route, self.inputs.variables
        own = {"format": route.formats, "method": route.methods or ("",)} if route else {}
        return {
            name: known[name].split(*[v if v in values else values[0] for v in known[name].values])
            for name, values in own.items()
        }

    def setting(self, arch: Arch | None = None, /, build: str | None = None, **given: Value) -> Setting:
        """The official build's inputs, except those given. Without an arch, the arch is open."""
        if arch and arch.vendor not in self.vendors:
            raise UsageError(f"{self.id} covers only {' and '.join(self.vendors)} arches, not {arch.name}")
        official = self.inputs.official(self.release, arch or self.inputs.device.open, build)
        values = self.inputs.given(given) if given else {}
        if route := self.gate.route:
            for name, own in (("format", route.formats), ("method", route.methods)):
                if name in values and values[name] not in own:
                    raise UsageError(unknown(f"{name} of {self.id}", values[name], own))
        return {**official, **self.checkpoint, **values}

    def setting_for(self, arch: Arch | None, computed: Mapping[str, Value], given: Mapping[str, Value]) -> Setting:
        """As `setting`, for a checkpoint's layers. What the user gives comes before what is computed from them."""
        setting = self.setting(arch, **given)
        return {**setting, **{name: v for name, v in computed.items() if name not in given}} if computed else setting

    def open_setting(self, arch: Arch | None = None) -> Setting:
        """Every input open: evaluating it enumerates the gate."""
        return {**self.setting(arch), **self.inputs.open, **self.checkpoint}

    @cached_property
    def conditional_inputs(self) -> list[str]:
        """Those that a cell states as its conditions. A choice of kernel reads too many others to open them all."""
        stated = self.inputs.circumstances
        return [name for name in self.free_inputs if name in stated or not self.picks_kernels]

    def value(self, setting: Setting) -> Value:
        return lift(value_of, self.decide(setting))

    def decide(self, setting: Setting) -> Value:
        """A `Decision`, or a diagram of them over whatever the setting leaves open."""
        twin = self.twin
        return twin.decisions.get(twin.question(setting)) or self._limited(partial(decided, twin), setting)

    def decide_alone(self, setting: Setting, entry: Decide) -> Value:
        """As `decide`, with `entry` in place of the decision of each kernel and order that it hands over to."""
        return self._limited(partial(first_match, self, decide_entry=entry), setting)

    def test(self, condition: Expression, setting: Setting) -> Value:
        """The value of one of this record's conditions."""
        return self._limited(self.evaluator(condition), setting)

    def covered(self, diagram: Value) -> Value:
        """A diagram over all arches, with `None` on those that the gate does not cover."""
        return follow(_if_covered, self.inputs.device.open, self.vendors, diagram)

    def by_arch(self, diagram: Value) -> dict[Arch, Value]:
        """A diagram over all arches, on each that the gate covers."""
        spread = self.inputs.device.spread(diagram)
        return {arch: spread[arch] for arch in self.arches}

    def _limited(self, evaluate: Callable[[Scope], Value], scope: Scope) -> Value:
        try:
            return self.inputs.budget.within(MAX_STEPS, evaluate, scope)
        except TooComplex:
            cause = f"the gate takes more than {MAX_STEPS:,} steps to enumerate; split it"
            raise CatalogError([Problem(self.revision.at, cause)]) from None

    def scope(self, setting: Setting, gate: Callable[..., Value] | None = None) -> Scope:
        """What this gate's expressions see. `gate` replaces the function of that name."""
        return _Scope(self, setting, gate or partial(self._call, setting))

    def enter(self, setting: Setting, target: str, /, **given: Value) -> tuple["LinkedGate", Setting]:
        """The gate that a call reaches, and the setting that it sees."""
        callee = self.find(target) or self.callees[target]
        if callee.engine is not self.engine:
            setting = callee.inputs.official(callee.release, setting[DEVICE])
        if given:
            setting = {**setting, **{name: lift(_typed, callee.inputs, name, v) for name, v in given.items()}}
        return callee, setting

    def hand_over(self, clause: Clause, setting: Setting) -> tuple["LinkedGate", Setting]:
        """As `enter`, for a rule whose conclusion is a call."""
        rule, _, then = clause
        if (target := self.targets.get(rule)) and not rule.given:
            return target, setting
        entered: tuple[LinkedGate, Setting] = then.evaluate(self.scope(setting, partial(self.enter, setting)))
        return entered

    def _call(self, setting: Setting, target: str, /, **given: Value) -> Value:
        return lift(value_of, decided(*self.enter(setting, target, **given)))

    @property
    def is_rare(self) -> bool:
        return bool(self.gate.route and self.gate.route.rare)

    @cached_property
    def picks_kernels(self) -> bool:
        """A route, a kernel, or an order that they share."""
        return bool(self.gate.route or self.kernel or self.gate.order) or any(rule.kernel for rule in self.rules)

    @property
    def free_inputs(self) -> list[str]:
        """The inputs that it reads, the arch aside."""
        return [name for name in self.reads if name not in (DEVICE, "cc", *ARCH_NAMES)]


class _Scope(dict[str, Value]):
    """A name that is no input is `offered`, or else an arch."""

    __slots__ = ("linked",)

    def __init__(self, linked: LinkedGate, setting: Setting, gate: Callable[..., Value]) -> None:
        super().__init__(setting, gate=gate)
        self.linked = linked

    def __missing__(self, name: str) -> Value:
        return self.linked.offered if name == OFFERED else arch_name(name)


def definite(linked: LinkedGate, value: Value) -> Value:
    """A single cell's value, which must be neither open nor a fault."""
    if isinstance(value, Split):
        names = " and ".join(variable.name for variable in variables(value))
        raise UsageError(f"{linked.id} depends on {names} here; say which")
    if isinstance(value, Fault):
        raise CatalogError([Problem(linked.revision.at, value.message)])
    return value


@lru_cache(maxsize=64)
def _arches_of(vendors: tuple[str, ...], device: Variable) -> tuple[Arch, ...]:
    return tuple(arch for arch in device.values if arch.vendor in vendors)


def _typed(inputs: Inputs, name: str, value: Value) -> Value:
    try:
        return value if value == UNKNOWN else inputs.parse(name, value)
    except UsageError as error:
        return Fault(str(error))


def _if_covered(arch: Arch, vendors: tuple[str, ...], value: Value) -> Value:
    return value if arch.vendor in vendors else None

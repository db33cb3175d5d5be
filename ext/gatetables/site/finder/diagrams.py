"""Conditions as the browser walks them: each is a decision diagram over an engine's inputs.

A whole route reads too many inputs for one diagram. So a gate that a condition calls is one more variable of that
condition's diagram, and the browser finds its value by walking that gate.
"""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache, lru_cache
from itertools import count
from operator import contains

from msgspec import Raw, json

from gatetables.answers.drivers import DriverNeed
from gatetables.catalog.inputs import CHECKPOINT_NAMES, Inputs, Setting
from gatetables.catalog.linked import LinkedGate
from gatetables.rules.diagram import Split, Variable, lift
from gatetables.rules.expression import Expression
from gatetables.rules.values import UNKNOWN, Fault, Value
from gatetables.site.finder.spelling import listed, spelt
from gatetables.site.finder.timelines import Condition, stated

_ANY_KERNELS = object()  # an open input of the type `kernels`


class Diagrams:
    def __init__(self, inputs: Inputs, unlisted: Mapping[str, Collection[Value]]) -> None:
        """`unlisted` holds the values that inputs take besides those of their domains."""
        self._inputs, self.domains = inputs, dict[str, list[str]]()
        opened = {name: self._opened(name, unlisted.get(name, ())) for name in inputs.variables}
        self.setting: Setting = {**inputs.official(inputs.engine.newest, inputs.device.open), **opened}
        self._ranks = count(1 + max(variable.rank for variable in inputs.variables.values()))
        self._chosen = inputs.kinds.keys() - inputs.circumstances | {*CHECKPOINT_NAMES, "vendor"}
        self.variable = cache(self._variable)
        self.written = lru_cache(maxsize=None, typed=True)(self._written)

    def _opened(self, name: str, unlisted: Collection[Value]) -> Value:
        variable = self._inputs.variables[name]
        if self._inputs.kinds[name] == "kernels":
            return _ANY_KERNELS
        values = dict.fromkeys((*variable.values, *unlisted))
        self.domains[name] = [*map(spelt, values)]
        if len(values) == len(variable.values):
            return variable.open
        return Variable(name, values, variable.rank, variable.budget).open

    def _variable(self, name: str, values: Iterable[Value]) -> Variable:
        """One that is no input: a key for the value of a record, and `INPUT KERNEL` for a set's holding a kernel."""
        return Variable(name, values, next(self._ranks), self._inputs.budget)

    def _written(self, node: Value) -> Raw:
        """A split is a list: its variable, its commonest branch, and then each other after the values that take it."""
        if type(node) is not Split:
            return Raw(json.encode(_leaf(node)))
        taking: list[list[Value]] = [[] for _ in node.distinct]
        for value, branch in zip(node.variable.values, node.partition.classes, strict=True):
            taking[branch].append(value)
        commonest = max(taking, key=len)
        split: list[Value] = [node.variable.name, self.written(node.distinct[taking.index(commonest)])]
        for values, branch in zip(taking, node.distinct, strict=True):
            split += () if values is commonest else (listed(values), self.written(branch))
        return Raw(json.encode(split))

    def among(self, setting: Setting, name: str, values: Collection[Value]) -> Raw:
        """Whether an input has one of these values."""
        if setting[name] is _ANY_KERNELS:
            return Raw(json.encode([name, False, listed(values), True]))
        return self.written(lift(contains, frozenset(values), setting[name]))

    def evaluate(
        self, linked: LinkedGate, setting: Setting, expression: Expression, gate: Callable[..., Value]
    ) -> Value:
        """Of a set of kernels' names, only those that the expression asks about matter."""
        members = {}
        for name in (name for name in expression.names if setting.get(name) is _ANY_KERNELS):
            texts = (text for text in expression.constants if isinstance(text, str))
            members[name] = lift(_members, *(self.variable(f"{name} {t}", (False, True)).split("", t) for t in texts))
        return expression.evaluate(linked.scope({**setting, **members} if members else setting, gate=gate))

    def condition(self, linked: LinkedGate, expression: Expression, value: Value) -> Condition:
        compared = (each.subject for each in expression.comparisons if not isinstance(each.subject, str))
        fields = stated(
            value=self.written(value),
            selects=any(linked.callees[str(call.target)].gate.outcomes for call in compared) or None,
            readsInputs=bool(expression.names - {*CHECKPOINT_NAMES, "built"}) or None,
            ofDeployment=self.is_of_deployment(expression) or None,
        )
        return Condition(json.encode(fields))

    def is_of_deployment(self, expression: Expression) -> bool:
        """It asks only what the checkpoint, the user's options and the GPU's vendor settle."""
        return not expression.calls and expression.names <= self._chosen

    def words(self, setting: Setting, expression: Expression) -> dict[str, Value]:
        """What an explanation says of a condition. `given` has the facts that a caller replaced."""
        facts = [name for name in sorted(expression.names - {expression.text}) if name in setting]
        facts = [name for name in facts if setting[name] is not _ANY_KERNELS]
        return stated(
            text=expression.text,
            facts=facts or None,
            given={name: self.written(value) for name, value in self.overrides(setting, facts).items()} or None,
            compared=[spelt(each.constant) for each in expression.comparisons] if expression.calls else None,
        )

    def overrides(self, setting: Setting, names: Iterable[str]) -> dict[str, Value]:
        """Those of the names that a call has given a value."""
        own = self.setting
        return {} if setting is own else {name: setting[name] for name in names if setting[name] is not own.get(name)}


def _leaf(value: Value) -> Value:
    if isinstance(value, DriverNeed):
        return value._asdict()
    return UNKNOWN if isinstance(value, Fault) else value if value is None or isinstance(value, bool) else spelt(value)


def _members(*names: str) -> frozenset[str]:
    return frozenset(filter(None, names))

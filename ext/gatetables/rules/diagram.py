"""Decision diagrams: the value of an expression over every combination of its open inputs.

An open input is a `Split` with one branch for each of its values, and `lift` applies a plain function across
splits. Equal diagrams are one object and a split that changes nothing vanishes, so the cost follows what the rules
distinguish, not the product of their inputs. With no input open, the same code computes a single cell.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache, partial
from itertools import count, repeat
from math import inf

from gatetables.rules.values import Value

_ranks = count()
_steps_left = inf


class TooComplex(Exception):
    """An evaluation passed its step limit."""


class Variable:
    """An input with a finite domain. Diagrams test variables in the order of their creation."""

    def __init__(self, name: str, values: Iterable[Value]) -> None:
        self.name, self.values, self.rank = name, tuple(values), next(_ranks)
        self._unique = lru_cache(maxsize=None, typed=True)(partial(Split, self))
        self.open = self.split(*self.values)

    def split(self, *branches: Value) -> Value:
        """The diagram that takes one of `branches` for each of this variable's values."""
        return branches[0] if branches.count(branches[0]) == len(branches) else self._unique(*branches)


class Split:
    __slots__ = ("branches", "variable")

    def __init__(self, variable: Variable, *branches: Value) -> None:
        self.variable, self.branches = variable, branches


@contextmanager
def step_limit(steps: int) -> Iterator[None]:
    global _steps_left
    _steps_left = steps
    try:
        yield
    finally:
        _steps_left = inf


def spend_step() -> None:
    global _steps_left
    _steps_left -= 1
    if _steps_left < 0:
        raise TooComplex


@lru_cache(maxsize=1 << 17, typed=True)
def lift(function: Callable[..., Value], *operands: Value) -> Value:
    """`function` of the operands, for each combination of the inputs that they leave open."""
    first = None
    for operand in operands:
        if type(operand) is Split and (first is None or operand.variable.rank < first.rank):
            first = operand.variable
    if first is None:
        return function(*operands)
    spend_step()
    columns = [o.branches if type(o) is Split and o.variable is first else repeat(o) for o in operands]
    return first.split(*map(lift, repeat(function), *columns))


def nodes(diagram: Value) -> dict[Value, None]:
    """Every split and leaf, once each, in a stable order."""
    seen, level = {diagram: None}, [diagram]
    for node in level:
        if type(node) is Split:
            fresh = dict.fromkeys(branch for branch in node.branches if branch not in seen)
            seen.update(fresh)
            level.extend(fresh)
    return seen


def leaves(diagram: Value) -> list[Value]:
    return [node for node in nodes(diagram) if type(node) is not Split]


def variables(diagram: Value) -> list[Variable]:
    """The inputs that matter."""
    return sorted({n.variable for n in nodes(diagram) if type(n) is Split}, key=lambda v: v.rank)


def witness(diagram: Value, leaf: Value) -> dict[str, Value]:
    """Inputs on which the diagram takes `leaf`, which must be one of its leaves."""
    paths: dict[Value, dict[str, Value]] = {diagram: {}}
    for node in nodes(diagram):
        if type(node) is Split:
            for value, branch in zip(node.variable.values, node.branches, strict=True):
                if branch not in paths:
                    paths[branch] = {**paths[node], node.variable.name: value}
    return paths[leaf]


def restrict(diagram: Value, chosen: Mapping[str, Value]) -> Value:
    """The diagram with some variables fixed, each at a value of its domain."""
    done: dict[Split, Value] = {}

    def walk(node: Value) -> Value:
        while type(node) is Split and node.variable.name in chosen:
            node = node.branches[node.variable.values.index(chosen[node.variable.name])]
        if type(node) is not Split:
            return node
        if node not in done:
            done[node] = node.variable.split(*map(walk, node.branches))
        return done[node]

    return walk(diagram)

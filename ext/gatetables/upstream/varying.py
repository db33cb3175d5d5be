"""Values that depend on an input, so that one run of upstream code covers many of its values at once.

A `Varying` computes like the plain value that it stands for. Only a decision on it (`if`, a hash, an index)
splits the run: this run goes on with the candidates that decide one way, and later runs take the others.
"""

import operator
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

Candidates = tuple[int, ...]  # positions in an input's domain


class Choices:
    """The candidates that one run has left for each input, and the decisions that led there."""

    def __init__(self, domains: Mapping[str, Sequence[Any]], script: Sequence[int] = ()) -> None:
        self.domains = domains
        self.live: dict[str, Candidates] = {}
        self.constants: set[tuple[str, int]] = set()  # numbers that an input was compared with
        self._script = script
        self._taken: list[int] = []
        self.untaken: list[tuple[int, ...]] = []  # scripts for the runs that decide otherwise

    def candidates(self, name: str) -> Candidates:
        if name not in self.live:
            self.live[name] = tuple(range(len(self.domains[name])))
        return self.live[name]

    def read(self, name: str, view: Callable[[Any], object] = lambda value: value) -> Any:
        """A view of an input, such as an arch's major version."""
        domain = self.domains[name]
        return _simplest(self, name, {i: view(domain[i]) for i in self.candidates(name)})

    def decide(self, name: str, key: Callable[[int], Hashable]) -> int:
        """Keep only candidates with one and the same key, and return the first of them."""
        groups: dict[Hashable, list[int]] = {}
        for i in self.candidates(name):
            groups.setdefault(key(i), []).append(i)
        if len(groups) > 1:
            depth = len(self._taken)
            if depth >= len(self._script):
                self.untaken += [(*self._taken, other) for other in range(len(groups) - 1, 0, -1)]
            self._taken.append(self._script[depth] if depth < len(self._script) else 0)
            self.live[name] = tuple(list(groups.values())[self._taken[-1]])
        return self.live[name][0]


def explore(domains: Mapping[str, Sequence[object]]) -> Iterator[Choices]:
    """One `Choices` for each path through the caller's loop body, which must be deterministic."""
    scripts: list[tuple[int, ...]] = [()]
    while scripts:
        choices = Choices(domains, scripts.pop())
        yield choices
        scripts += choices.untaken


def _forward(operation: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *operands: lift(operation, *operands)


def _reflected(operation: Callable[[Any, Any], Any]) -> Callable[..., Any]:
    return lambda self, other: lift(operation, other, self)


def _comparison(operation: Callable[[Any, Any], Any]) -> Callable[..., Any]:
    def compare(self: "Varying", other: object) -> Any:
        self.note(other)
        return lift(operation, self, other)

    return compare


class Varying:
    """A number, truth value or text for each candidate of one input."""

    __slots__ = ("choices", "name", "table")

    def __init__(self, choices: Choices, name: str, table: Mapping[int, Any]) -> None:
        self.choices, self.name, self.table = choices, name, table

    def note(self, *others: object) -> None:
        """Keep the numbers that this is compared with, so that a proof can try both sides of each."""
        self.choices.constants.update((self.name, other) for other in others if type(other) is int)

    def __bool__(self) -> bool:
        return bool(self.table[self.choices.decide(self.name, lambda i: bool(self.table[i]))])

    def __hash__(self) -> int:
        return hash(concrete(self))

    def __index__(self) -> int:
        return operator.index(concrete(self))

    def __repr__(self) -> str:
        return repr(concrete(self))

    def __str__(self) -> str:
        return str(concrete(self))

    __eq__, __ne__, __lt__, __le__, __gt__, __ge__ = map(
        _comparison, (operator.eq, operator.ne, operator.lt, operator.le, operator.gt, operator.ge)
    )
    __neg__, __pos__, __invert__ = _forward(operator.neg), _forward(operator.pos), _forward(operator.invert)
    __add__, __radd__ = _forward(operator.add), _reflected(operator.add)
    __sub__, __rsub__ = _forward(operator.sub), _reflected(operator.sub)
    __mul__, __rmul__ = _forward(operator.mul), _reflected(operator.mul)
    __floordiv__, __rfloordiv__ = _forward(operator.floordiv), _reflected(operator.floordiv)
    __mod__, __rmod__ = _forward(operator.mod), _reflected(operator.mod)
    __and__, __rand__ = _forward(operator.and_), _reflected(operator.and_)
    __or__, __ror__ = _forward(operator.or_), _reflected(operator.or_)
    __xor__, __rxor__ = _forward(operator.xor), _reflected(operator.xor)
    __lshift__, __rlshift__ = _forward(operator.lshift), _reflected(operator.lshift)
    __rshift__, __rrshift__ = _forward(operator.rshift), _reflected(operator.rshift)


def concrete(value: Any) -> Any:
    """The plain value, at the price of one run for each value that it can have."""
    if not isinstance(value, Varying):
        return value
    return value.table[value.choices.decide(value.name, lambda i: repr(value.table[i]))]


def lift(function: Callable[..., Any], *arguments: Any) -> Any:
    """Apply a pure function of plain values to arguments that may vary."""
    first = next((argument for argument in arguments if isinstance(argument, Varying)), None)
    if first is None:
        return function(*arguments)
    own = [isinstance(argument, Varying) and argument.name == first.name for argument in arguments]
    plain = [argument if mine else concrete(argument) for argument, mine in zip(arguments, own, strict=True)]
    live = first.choices.live[first.name]
    columns = [
        [argument.table[i] for i in live] if mine else [argument] * len(live)
        for argument, mine in zip(plain, own, strict=True)
    ]
    try:
        table = dict(zip(live, map(function, *columns), strict=True))
    except (ArithmeticError, LookupError, TypeError, ValueError):  # perhaps for some candidates only
        return function(*map(concrete, plain))
    return _simplest(first.choices, first.name, table)


def compare_whole(operation: Callable[[Any, Any], Any], left: Any, right: Any) -> Any:
    """Compare plain data that holds varying items. Python would split the run at each item."""
    items = [*_items(left), *_items(right)]
    varying = [item for item in items if isinstance(item, Varying)]
    for one in varying:
        one.note(*items)

    def filled(value: Any, values: Iterator[Any]) -> Any:
        if type(value) is tuple:
            return tuple([filled(item, values) for item in value])
        return next(values) if isinstance(value, Varying) else value

    @cache
    def apply(*values: Any) -> Any:
        return operation(*filled((left, right), iter(values)))

    return lift(apply, *varying)


def _items(value: Any) -> list[Any]:
    if isinstance(value, tuple | list | set | frozenset):
        return [inner for item in value for inner in _items(item)]
    return [value]


def _simplest(choices: Choices, name: str, table: Mapping[int, Any]) -> Any:
    """A plain value if all candidates agree. Only scalars vary; a sequence holds varying items."""
    values = list(table.values())
    first, kinds = values[0], set(map(type, values))
    if len(kinds) == 1 and values.count(first) == len(values):
        return first
    if kinds in ({bool}, {int}, {str}):
        return Varying(choices, name, table)
    if kinds in ({tuple}, {list}) and len(set(map(len, values))) == 1:
        columns = zip(*values, strict=True)
        return type(first)(_simplest(choices, name, dict(zip(table, c, strict=True))) for c in columns)
    return concrete(Varying(choices, name, table))

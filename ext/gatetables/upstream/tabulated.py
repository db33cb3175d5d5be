"""A value worked out once for all inputs, so that the paths which compute it do not multiply those that use it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import product
from typing import Any

from gatetables.records.inputs import DEVICE
from gatetables.upstream.varying import Choices, Varying, concrete, explore


class Table:
    """A column of values by arch, for each combination of the other inputs that the computation tells apart."""

    def __init__(self, domains: Mapping[str, Sequence[Any]], compute: Callable[[Choices], Any]) -> None:
        paths = []
        for choices in explore(domains):
            value = compute(choices)
            if not (isinstance(value, Varying) and value.name == DEVICE):
                value = concrete(value)
            paths.append((choices, value))
        self._constants = {constant for choices, _ in paths for constant in choices.constants}
        names = dict.fromkeys(name for choices, _ in paths for name in choices.live if name != DEVICE)
        self._stand_ins = {name: _stand_ins([choices.candidates(name) for choices, _ in paths]) for name in names}
        self._columns: dict[tuple[int, ...], dict[int, Any]] = {}
        for choices, value in paths:
            column = {i: value.table[i] if isinstance(value, Varying) else value for i in choices.candidates(DEVICE)}
            for key in self._keys(choices):
                self._columns.setdefault(key, {}).update(column)

    def _keys(self, choices: Choices) -> list[tuple[int, ...]]:
        return [*product(*({own[i]: 0 for i in choices.candidates(name)} for name, own in self._stand_ins.items()))]

    def read(self, choices: Choices) -> Any:
        """Splits the run only where the value differs on the arches that it has left."""
        choices.constants |= self._constants
        arches = choices.candidates(DEVICE)
        for position, (name, stand_ins) in enumerate(self._stand_ins.items()):
            columns: dict[int, list[Any]] = {}
            for key in self._keys(choices):
                columns.setdefault(key[position], []).extend(map(self._columns[key].__getitem__, arches))
            alike = [*columns.values()]
            groups = {stand_in: alike.index(column) for stand_in, column in columns.items()}
            choices.decide(name, partial(_group, groups, stand_ins))
        return choices.vary(DEVICE, self._columns[self._keys(choices)[0]])


def _group(groups: Mapping[int, int], stand_ins: Mapping[int, int], candidate: int) -> int:
    return groups[stand_ins[candidate]]


def _stand_ins(subsets: Sequence[Sequence[int]]) -> dict[int, int]:
    """For each candidate, the first that lies in just the same subsets."""
    sets = [frozenset(subset) for subset in dict.fromkeys(map(tuple, subsets))]
    first: dict[tuple[bool, ...], int] = {}
    return {i: first.setdefault(tuple(i in one for one in sets), i) for i in sorted(frozenset().union(*sets))}

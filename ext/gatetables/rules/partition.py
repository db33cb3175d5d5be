"""Which of an input's values a diagram treats alike. An input has dozens of values, and a rule tells few apart."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from itertools import count
from operator import itemgetter
from typing import Any
from weakref import WeakValueDictionary

Pick = Callable[[Sequence[Any]], Sequence[Any]]


class Partition:
    """The number of each value's class, counted in order of appearance. Equal partitions are one object."""

    def __init__(self, classes: tuple[int, ...]) -> None:
        self.classes = classes


_KNOWN: WeakValueDictionary[tuple[int, ...], Partition] = WeakValueDictionary()


def partition_by(keys: Sequence[Hashable]) -> Partition:
    numbers = dict(zip(dict.fromkeys(keys), count(), strict=False))
    classes = tuple(map(numbers.__getitem__, keys))
    return _KNOWN.get(classes) or _KNOWN.setdefault(classes, Partition(classes))


@lru_cache(maxsize=1 << 14)
def joined(*partitions: Partition | None) -> tuple[Partition, list[Pick | None]]:
    """The coarsest that refines them all; and for each, how to spread its classes over those. `None` stays."""
    rows = [*zip(*(partition.classes for partition in partitions if partition), strict=True)]
    columns = zip(*dict.fromkeys(rows), strict=True)
    return partition_by(rows), [itemgetter(*next(columns)) if partition else None for partition in partitions]


@lru_cache(maxsize=1 << 14)
def merged(partition: Partition, alike: tuple[int, ...]) -> Partition:
    """With the classes that have the same number in `alike` as one."""
    return partition_by(itemgetter(*partition.classes)(alike))

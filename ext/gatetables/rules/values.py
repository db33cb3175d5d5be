"""The values that expressions work on, besides booleans, whole numbers, names and frozen sets."""

import re
from typing import Any, Self, TypeAlias

from msgspec import Struct

Value: TypeAlias = Any  # the language is dynamically typed; `operators` checks kinds

UNKNOWN = "unknown"


class Version(tuple[int, ...]):
    """A dotted version. `12.10` is later than `12.9`, and `13` equals `13.0`."""

    __slots__ = ()

    @classmethod
    def parse(cls, text: str) -> Self:
        if not (found := re.fullmatch(r"[vV]?([0-9]{1,3}(?:\.[0-9]{1,6}){0,3})", text.strip())):
            raise ValueError(f'{text!r} is not a version such as "12.8"')
        parts = [*map(int, found[1].split(".")), 0]
        while len(parts) > 2 and parts[-1] == 0:
            parts.pop()
        return cls(parts)

    def __str__(self) -> str:
        return ".".join(map(str, self))

    __repr__ = __str__


class Fault(Struct, frozen=True):
    """An error as a value, so that it counts only on the inputs that reach it."""

    message: str


class OpenSet(Struct, frozen=True):
    """A set of which some members are unknown."""

    sure: frozenset[Value]
    possible: frozenset[Value]


def set_between(sure: frozenset[Value], possible: frozenset[Value]) -> frozenset[Value] | OpenSet:
    return sure if sure == possible else OpenSet(sure, possible)


def spell(value: Value) -> str:
    """A value as a message shows it."""
    if isinstance(value, OpenSet):
        return f"{spell(value.sure)}, and unknown on {spell(value.possible - value.sure)}"
    if isinstance(value, frozenset):
        return "{" + ", ".join(sorted(map(str, value), key=lambda text: (len(text), text))) + "}"
    return value.message if isinstance(value, Fault) else repr(value)

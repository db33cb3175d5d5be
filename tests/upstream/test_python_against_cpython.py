"""Generated predicates of our own give the same table in the interpreter as in CPython."""

import random
from itertools import product
from textwrap import indent

import pytest

from python_runs import DOMAINS, paths

PRELUDE = """
import enum
from dataclasses import dataclass
from functools import cache, partial
from typing import NamedTuple

FLOORS = {0: 75, 1: 89, 2: 100}
LISTED = [80, 86]
LISTED.append(90)
LISTED += [121]

class Pair(NamedTuple):
    major: int
    minor: int = 0
    def number(self):
        return 10 * self.major + self.minor
    def __ge__(self, other):
        return self.major >= other.major if isinstance(other, Pair) else NotImplemented

class Kind(enum.Enum):
    OLD = enum.auto()
    NEW = enum.auto()
    LATEST = NEW
    def is_new(self):
        return self is Kind.NEW

class Level(enum.IntEnum):
    LOW = 80
    HIGH = 100

@dataclass(frozen=True)
class Window:
    low: int
    high: int = 120
    @property
    def width(self):
        return self.high - self.low
    def __contains__(self, n):
        return self.low <= n < self.high

class Base:
    floor = 80
    @classmethod
    def takes(cls, n):
        return n >= cls.floor
class Left(Base):
    floor = 89
    @classmethod
    def takes(cls, n):
        return super().takes(n) and n != 110
class Right(Base):
    @classmethod
    def takes(cls, n):
        return n == 75 or super().takes(n)
class Both(Left, Right):
    floor = 100

class Refusal(ValueError):
    pass

@cache
def family(n, majors, *, exact=False):
    return n // 10 in majors and (not exact or n % 10 == 0)

hopper = partial(family, majors=(9,))

def checked(n, floor):
    if n < floor:
        raise Refusal(f"{n} is too old")
    return n
"""


class Writer:
    def __init__(self, seed):
        self.pick = random.Random(seed).choice

    def fill(self, templates, depth):
        """In a template, N is a number, B a truth value, C a constant, O a comparison and S a block."""
        parts = self.pick(templates).split("$")
        makers = {"N": self.number, "B": self.truth, "S": self.block, "C": self.constant, "O": self.sign}
        return parts[0] + "".join(makers[part[0]](depth - 1) + part[1:] for part in parts[1:])

    def constant(self, _):
        return str(self.pick([75, 80, 86, 89, 90, 100, 103, 110, 120, 121]))

    def sign(self, _):
        return self.pick(["<", "<=", "==", "!=", ">=", ">"])

    def number(self, depth):
        if depth <= 0:
            return self.pick(["n", "n", "x", "90"])
        return self.fill(
            [
                "n",
                "($N + k)",
                "($N // 10 * 10)",
                "($N - $N % 10)",
                "($N | 1)",
                "($N // k)",
                "($N if $B else $C)",
                "max($N, $C)",
                "FLOORS[k]",
                "FLOORS.get(k, $N)",
                "{90: 1, 100: 120}.get($N, n)",
                "checked($N, $C)",
                "Pair(*divmod($N, 10)).number()",
                "Window(low=$N).width",
                "int(f'{x}.{k}'.split('.')[0])",
                "sum(one for one in LISTED if one $O $N)",
                "len([1 for a in range(k) for b in (1, 2) if a != b]) * 40",
            ],
            depth,
        )

    def truth(self, depth):
        if depth <= 0:
            return self.fill(["on", "n $O $C", "k == 1"], 0)
        return self.fill(
            [
                "($N $O $C)",
                "($C $O $N $O $C)",
                "($B and $B)",
                "($B or $B)",
                "(not $B)",
                "($B == $B)",
                "(($B) is True)",
                "($N in {$C, $C})",
                "($N not in LISTED)",
                "($N in range(86, $C))",
                "($N in Window($C))",
                "(Window($N) == Window($C))",
                "((n // 10, n % 10) $O (9, k))",
                "(Pair(n // 10, n % 10) $O Pair(10))",
                "((8, 9) $O Pair(n // 10, minor=n % 10))",
                "((n // 10, n % 10) in {(9, 0), (12, 1)})",
                "(Pair(n // 10, n % 10) $O (9, 0))",
                "(Level.HIGH $O $N)",
                "Kind(k).is_new()",
                "((Kind.OLD if $B else Kind.LATEST) == Kind.NEW)",
                "Left.takes($N)",
                "Both().takes($N)",
                "hopper($N)",
                "family($N, (8, 12), exact=$B)",
                "any(n $O one for one in ($C, $C))",
                "str($N).startswith('1')",
                "('2' in str($N))",
                "isinstance($N if $B else (9, 0), tuple)",
                "(lambda a, b=$C: a $O b)($N)",
            ],
            depth,
        )

    def block(self, depth):
        return indent("\n".join(self.statement(depth) for _ in range(self.pick([1, 2]))), "    ")

    def statement(self, depth):
        simple = ["x = $N", "x += k", "x, *_ = $N, 1, 2", "if $B:\n    return $B", "assert $B or n > 70"]
        compound = [
            "if $B:\n$S\nelif $B:\n$S\nelse:\n$S",
            "if (y := $N) > $C:\n    x = y",
            "for one in LISTED:\n    if one $O $N:\n        break\n    if $B:\n        continue\n$S\nelse:\n$S",
            "while x < $C:\n    x += 25",
            "try:\n$S\nexcept ValueError:\n$S\nexcept (KeyError, AssertionError):\n    return $B\nelse:\n$S",
            "try:\n$S\nexcept Refusal:\n    raise\nexcept Exception:\n$S\nfinally:\n$S",
            "match k:\n  case 0 | 1 if $B:\n$S\n  case _:\n$S",
        ]
        return self.fill(simple if depth <= 0 else compound + simple[:1], max(depth, 1) + (depth <= 0))

    def module(self):
        return f"{PRELUDE}\ndef gate(n, k, on):\n    x = n\n{self.block(2)}\n    return {self.truth(3)}\n"


@pytest.mark.parametrize("seed", range(80))
def test_a_generated_predicate(seed):
    source, module = Writer(seed).module(), {}
    exec(compile(source, "generated", "exec", dont_inherit=True), module)

    def cpython(cell):
        try:
            return module["gate"](*cell)
        except (ValueError, KeyError, ZeroDivisionError, AssertionError):
            return "raises"

    table = [(cell, outcome) for where, outcome in paths(source) for cell in product(*where.values())]
    assert sorted(table) == sorted((cell, cpython(cell)) for cell in product(*DOMAINS.values())), source

"""Turns a truth table into a short list of rules in which the first match wins.

The table is a list of disjoint boxes. A box has one bit mask for each input: the values that it spans.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from math import prod
from operator import and_
from typing import NamedTuple

from gatetables.rules.values import Value

Box = tuple[int, ...]
Row = tuple[Box, Value]
# Given an input, the values that a test must hold and those that it may: its words, and what it does hold.
Phrase = Callable[[int, int, int], tuple[str, int]]

ANY = -1  # the mask of an input that does not matter
_SEEDS = 4  # boxes of each outcome that are tried for a rule, largest first


class Step(NamedTuple):
    tests: tuple[str, ...]  # all must hold
    outcome: Value
    taken: list[Box]  # what it decides, given the steps before it


Rank = Callable[[Step, Sequence[Row]], tuple[float, float]]  # the lowest step is taken next


def shortest(step: Step, table: Sequence[Row]) -> tuple[float, float]:
    return length(step), -sum(map(_size, step.taken))


def fullest(step: Step, table: Sequence[Row]) -> tuple[float, float]:
    """By the share of its outcome that a step settles, which finds the rungs of a ladder."""
    whole = sum(_size(box) for box, outcome in table if outcome == step.outcome)
    return -sum(map(_size, step.taken)) / whole, length(step)


def attempts(table: Sequence[Row], phrase: Phrase) -> list[list[Step]]:
    """Several greedy solutions: with each of a few outcomes kept for last, and with none."""
    outcomes = sorted(dict.fromkeys(outcome for _, outcome in table), key=bool)
    lasts = outcomes if len(outcomes) <= 3 else []
    return [list(steps(table, phrase, last, rank)) for rank in (fullest, shortest) for last in (*lasts, None)]


def steps(table: Sequence[Row], phrase: Phrase, last: Value, rank: Rank) -> Iterator[Step]:
    """The final step has no test. It alone gives the outcome `last`."""
    while len({outcome for _, outcome in table}) > 1:
        grown: list[tuple[Step, Box]] = []
        tried = Counter({last: _SEEDS})
        for seed, outcome in sorted(table, key=lambda row: -_size(row[0])):
            if tried[outcome] < _SEEDS and not any(overlap(seed, box) == seed for _, box in grown):
                tried[outcome] += 1
                grown.append(_grow(seed, outcome, table, phrase))
        step, box = min(grown, key=lambda pair: rank(pair[0], table))
        yield step
        table = [(part, outcome) for other, outcome in table for part in _without(other, box)]
    yield Step((), table[0][1], [box for box, _ in table])


def length(step: Step) -> int:
    return sum(1 + test.count(" or ") + test.count(" and ") for test in step.tests)


def overlap(one: Box, other: Box) -> Box | None:
    return tuple(map(and_, one, other)) if all(map(and_, one, other)) else None


def remainder(frame: Box, holes: Sequence[Box]) -> list[Box]:
    left = [frame]
    for hole in holes:
        left = [part for box in left for part in _without(box, hole)]
    return left


def _without(box: Box, hole: Box) -> list[Box]:
    if (common := overlap(box, hole)) is None:
        return [box]
    return [(*common[:i], rest, *box[i + 1 :]) for i in range(len(box)) if (rest := box[i] & ~hole[i])]


def _grow(seed: Box, outcome: Value, table: Sequence[Row], phrase: Phrase) -> tuple[Step, Box]:
    """Widen a box as far as it meets no other outcome. What earlier steps decided is free to take."""
    foes = [box for box, other in table if other != outcome]
    friends = [box for box, other in table if other == outcome]
    box, tests = list(seed), []
    for i in reversed(range(len(box))):
        if not _reach(box, i, foes):
            box[i] = ANY
    for i in range(len(box)):
        if box[i] != ANY:
            allowed = ~_reach(box, i, foes)
            test, box[i] = phrase(i, _reach(box, i, friends) & allowed, allowed)
            tests.append(test)
    taken = [common for friend in friends if (common := overlap(friend, tuple(box)))]
    return Step(tuple(tests), outcome, taken), tuple(box)


def _reach(box: Sequence[int], i: int, others: Sequence[Box]) -> int:
    """The values of one input at which a box, set free in that input, meets the others."""
    free, values = (*box[:i], ANY, *box[i + 1 :]), 0
    for other in others:
        if all(map(and_, free, other)):
            values |= other[i]
    return values


def _size(box: Box) -> int:
    return prod(mask.bit_count() for mask in box)

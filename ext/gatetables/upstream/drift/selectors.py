"""Where a selector picks other kernels in two trees, or asks them otherwise."""

import ast
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Set
from dataclasses import dataclass, replace
from itertools import chain, product

from msgspec import structs

from gatetables.catalog.linked import LinkedGate
from gatetables.records.probe import Probe
from gatetables.upstream.drift.findings import Change
from gatetables.upstream.proof.claimed import Order, kernels_of
from gatetables.upstream.proof.comparison import Disagreement
from gatetables.upstream.proof.exploration import all_cases
from gatetables.upstream.proof.outcomes import Observation
from gatetables.upstream.proof.prover import Prover
from gatetables.upstream.proof.selection import Candidates, Pick, Picks, picks
from gatetables.upstream.symbolic.reading import Definition, Unreadable
from gatetables.upstream.symbolic.varying import Choices


@dataclass(frozen=True)
class Divergence:
    """`rules` and `source` of each region are the old and the new `Picks`."""

    change: Change
    regions: tuple[Disagreement, ...]
    asked_otherwise: frozenset[str]  # the kernels that the two versions ask other methods, or about other layers
    opened: Mapping[str, str]  # the values of the backend flag that picked nothing, and now always pick one kernel

    @property
    def orders(self) -> list[Disagreement]:
        """The regions, with the kernels' names alone."""
        return [replace(one, rules=_order(one.rules), source=_order(one.source)) for one in self.regions]

    def remains(self, absent: Collection[str], moved: Collection[str], asking: Mapping[str, set[str]]) -> bool:
        """Whether more differs than that these kernels are on one side only, or in another place.

        `asking` has the values of the backend flag that ask only for `absent` ones. They follow from their records.
        """

        def without(order: Picks) -> Picks:
            return tuple(
                sorted((one for one in order if one.kernel not in absent), key=lambda one: one.kernel in moved)
            )

        others = (r for r in self.regions if not any({*r.where.get(n, [None])} <= asking[n] for n in asking))
        return any(not _alike(without(region.rules), without(region.source)) for region in others)


def divergence(
    linked: LinkedGate,
    probe: Probe,
    old: Prover,
    was: Definition,
    new: Prover,
    now: Definition,
    former: Mapping[str, str],
) -> Divergence:
    """A method that only one version asks is interpreted. `former` has each renamed kernel's old name."""
    sides = [
        (prover.harness(linked.gate, _fitted(probe, symbol), linked), symbol)
        for prover, symbol in ((old, was), (new, now))
    ]

    def run(methods: Set[str]) -> list[Disagreement]:
        candidates = Candidates(methods, kernels_of(linked).values(), former)

        def both(choices: Choices) -> Observation:
            return Observation(tuple(picks(harness, symbol, candidates, choices) for harness, symbol in sides))

        domains, cases = all_cases(old.domain(linked.gate, probe), both, set(), was.at)
        return [Disagreement(domains, case.where, case.outcome[0], case.outcome[1], probe.at) for case in cases]

    cases = run({*new.bindings.asks})
    if not any(case.rules for case in cases):
        raise Unreadable(was.at, "the selector picks no kernel on any input")
    before, after = _methods(case.rules for case in cases), _methods(case.source for case in cases)
    if before != after and before & after:
        cases = run(before & after)
    differing = tuple(case for case in cases if not _alike(case.rules, case.source))
    asked_otherwise = frozenset(kernel for case in cases for kernel in _asked_otherwise(case.rules, case.source))
    change = Change(now.path, now.symbol, "picks", now.lines[0])
    return Divergence(change, differing, asked_otherwise, _opened(linked.gate.chosen_by, cases))


def _asked_otherwise(was: Picks, now: Picks) -> Iterator[str]:
    """Of the kernels that both ask. The arguments describe the layer, and so decide which of its rules apply."""
    for kernel in {pick.kernel for pick in was}:
        old, new = ([pick for pick in order if pick.kernel == kernel and pick.questions] for order in (was, now))
        alike = [(a, b) for a, b in product(old, new) if a.methods == b.methods and _same_pick(a, b)]
        if old and new and {*old, *new} != {*chain(*alike)}:
            yield kernel


def _opened(flag: str | None, cases: Iterable[Disagreement]) -> dict[str, str]:
    outcomes: dict[str, set[tuple[Order, Order]]] = defaultdict(set)
    for case in cases:
        for value in case.where.get(flag, case.domains.get(flag, ())) if flag else ():
            outcomes[value].add((_order(case.rules), _order(case.source)))
    steady = ((value, *found.pop()) for value, found in outcomes.items() if len(found) == 1)
    return {value: now[0] for value, was, now in steady if not was and len(now) == 1}


def _methods(orders: Iterable[Picks]) -> set[str]:
    return {method for order in orders for pick in order for method in pick.methods}


def _fitted(probe: Probe, selector: Definition) -> Probe:
    """One probe serves every release, and so may name parameters that this one lacks."""
    parameters = {node.arg for node in ast.walk(selector.node) if isinstance(node, ast.arg)}
    return structs.replace(probe, loop=None, args={name: probe.args[name] for name in probe.args.keys() & parameters})


def _order(order: Picks) -> Order:
    return Order(dict.fromkeys(pick.kernel for pick in order))


def _alike(was: Picks, now: Picks) -> bool:
    return len(was) == len(now) and all(map(_same_pick, was, now))


def _same_pick(was: Pick, now: Pick) -> bool:
    """A field that only one side has does not count: a kernel that reads it differs itself."""
    old, new = ({((q.method, way), value) for q in pick.questions for way, value in q.facts} for pick in (was, now))
    shared = {way for way, _ in old} & {way for way, _ in new}
    outlines = [(pick.kernel, bool(pick.questions)) for pick in (was, now)]
    return outlines[0] == outlines[1] and all(way not in shared for way, _ in old ^ new)

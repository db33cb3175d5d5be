"""The inputs that a proof tries: far more than the catalog lists, and both sides of every constant."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product
from string import digits

from gatetables.records.hardware import Arch
from gatetables.records.inputs import ARCH_NAMES, DEVICE, Inputs
from gatetables.rules.values import Value, Version

Domains = dict[str, tuple[Value, ...]]
Constants = set[tuple[str, int]]  # an input, and a number that it is compared with
Place = tuple[int, int, int]  # major, minor and step

MAJORS = range(1, 20)
FAR = 99  # a major version beyond them, for bounds that lie further out


class Domain:
    def __init__(self, inputs: Inputs, vendors: Iterable[str]) -> None:
        self._inputs = inputs
        self._known: dict[str, dict[Place, Arch]] = {
            vendor: {_place(arch): arch for arch in inputs.device.values if arch.vendor == vendor} for vendor in vendors
        }
        self.cc = cache(self._encode)
        self.constants: Constants = set()  # met in earlier proofs: with them, most need only one round
        self._arch = cache(self._make_arch)
        self._around = cache(self._places_around)
        self._arches = cache(self._list_arches)
        self._fixed = {name: self._values(name) for name in inputs.variables}

    def including(self, constants: Constants) -> Domains:
        """Each input's values, in order."""
        domains, places = dict(self._fixed), set()
        for name, number in constants:
            if name == DEVICE:
                places |= {place for vendor in self._known for place in self._around(vendor, number)}
            elif self._inputs.kinds.get(name) == "number":
                sides = {side for side in (number - 1, number, number + 1) if side >= min(1, domains[name][0])}
                domains[name] = tuple(sorted(sides.union(domains[name])))
        return {DEVICE: self._arches(frozenset(places)), **domains}

    def _encode(self, arch: Arch) -> int:
        facts = {name: getattr(arch, "name" if name == "arch" else name) for name in ARCH_NAMES}
        return int(self._inputs.engine.encoding[arch.vendor].evaluate(facts))

    def _values(self, name: str) -> tuple[Value, ...]:
        listed = self._inputs.variables[name].values
        match self._inputs.kinds[name]:
            case "version":
                majors = range(max(listed[0][0] - 3, 0), min(listed[-1][0], FAR) + 6)
                minors = range(min(max(10, *(version[1] for version in listed)), FAR) + 3)
                return tuple(sorted({*listed, *map(Version, product(majors, minors)), Version((FAR, 0))}))
            case "number":
                return tuple(sorted({*listed, *range(listed[0], listed[0] + 130)}))
        return listed

    def _steps(self, vendor: str) -> int:
        return 16 if any(step for _, _, step in self._known[vendor]) else 1

    def _grid(self, vendor: str) -> Iterator[Place]:
        """Arches with a stepping are too many for the whole range: take the majors around the known ones."""
        known = self._known[vendor]
        yield from known
        if self._steps(vendor) == 1:
            yield from product(MAJORS, range(10), [0])
            yield FAR, 9, 0
        else:
            yield from product(range(min(known)[0], max(known)[0] + 2), range(10), range(3))

    def _places_around(self, vendor: str, cc: int) -> set[tuple[str, Place]]:
        """The arches at and next to a value of `cc`, besides those that are always tried."""
        steps = self._steps(vendor)

        def place(position: int) -> Place:
            return position // steps // 10, position // steps % 10, position % steps

        def encoded(position: int) -> int:
            return self.cc(self._arch(vendor, place(position)))

        oldest = min((major for major, _, _ in self._known[vendor]), default=2) - 1
        span = range(oldest * 10 * steps, 1000 * 10 * steps)
        start, end = bisect_left(span, cc, key=encoded), bisect_right(span, cc, key=encoded)
        if end == 0 or start == len(span):
            return set()
        near = {place(span[i]) for i in (start - 1, start, end) if 0 <= i < len(span)}
        return {(vendor, one) for one in near - set(self._grid(vendor))}

    def _list_arches(self, extra: frozenset[tuple[str, Place]]) -> tuple[Arch, ...]:
        return tuple(
            self._arch(vendor, place)
            for vendor in self._known
            for place in sorted({*self._grid(vendor), *(place for own, place in extra if own == vendor)})
        )

    def _make_arch(self, vendor: str, place: Place) -> Arch:
        if place in self._known[vendor]:
            return self._known[vendor][place]
        major, minor, step = place
        example = next((arch.name for arch in self._known[vendor].values()), vendor)
        prefix = example[: next((i for i, letter in enumerate(example) if letter in digits), None)]
        name = f"{prefix}{major}{minor}" + f"{step:x}" * (self._steps(vendor) > 1)
        return Arch(name=name, vendor=vendor, family="", major=major, minor=minor, step=step)


def _place(arch: Arch) -> Place:
    return arch.major, arch.minor, arch.step

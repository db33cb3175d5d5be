"""A tabulated value equals the computed one everywhere, in fewer runs."""

import random
from itertools import product

import pytest

from gatetables.records.inputs import DEVICE
from gatetables.upstream.tabulated import Table
from gatetables.upstream.varying import explore

DOMAINS = {DEVICE: range(12), "toolkit": range(8), "native": range(2)}


def highest_target(targets, arch, toolkit, native):
    if native and toolkit > 2:
        return arch
    return max([target for target, since in targets if target <= arch and toolkit >= since], default=-1)


def decisions(read, floor):
    paths = [(choices, bool(read(choices) >= floor)) for choices in explore(DOMAINS)]
    return len(paths), sorted((cell, yes) for c, yes in paths for cell in product(*map(c.candidates, DOMAINS)))


@pytest.mark.parametrize("seed", range(25))
def test_a_table_decides_as_its_computation_does(seed):
    draw = random.Random(seed).randrange
    targets, floor = [(draw(12), draw(8)) for _ in range(5)], draw(12)

    def compute(choices):
        return highest_target(targets, *map(choices.read, DOMAINS))

    runs, cells = decisions(Table(DOMAINS, compute).read, floor)
    assert cells == [(cell, highest_target(targets, *cell) >= floor) for cell in product(*DOMAINS.values())]
    assert runs <= decisions(compute, floor)[0]

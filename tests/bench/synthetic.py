"""Seeded records, with an evaluator of their own that supplies the assertions and sphinx-needs' cells."""

from itertools import count, groupby
from random import Random
from typing import NamedTuple

CAPABILITIES = (60, 61, 70, 72, 75, 80, 86, 87, 89, 90, 100, 103, 107, 110, 120, 121)
CUDAS = ("12.0", "12.4", "12.8", "13.0")  # the rows of a matrix; official builds use the last
RECORDS_PER_ENGINE = 50
WORDS = "block scaled grouped sparse fused packed tensor dense expert cache tile warp kernel matrix epilogue".split()  # noqa: SIM905


class Rule(NamedTuple):
    """On capabilities from `low` to below `high`, true from the version `cuda` on."""

    low: int
    high: int | None
    cuda: str | None


class Record:
    """Each edition of a record has other rules, and another summary."""

    def __init__(self, number, edition=0):
        self.number, self.edition = number, edition
        self.engine, self.name = f"engine-{number // RECORDS_PER_ENGINE}", f"gate-{number}"
        self.title = f"{' '.join(Random(number).sample(WORDS, 3)).capitalize()} GEMM {number}"
        random = Random(f"{number} {edition}")
        self.summary = f"Whether the {' '.join(random.sample(WORDS, 4))} path takes this GPU, in edition {edition}."
        lows = sorted(random.sample(CAPABILITIES[1:], random.randint(1, 4)), reverse=True)
        self.rules = [
            Rule(low, random.choice([None, low + random.randint(1, 30)]), random.choice([None, *CUDAS[1:]]))
            for low in lows
        ]
        self.quote = f"capability >= {lows[0]}"
        self.history = [
            (f"2026-{month}-{random.randint(10, 28)}", kind, f"Read the {' '.join(random.sample(WORDS, 3))} again.")
            for month, kind in ((10, "confirmed"), (11, "refined"), (12, "corrected"))
        ]
        probes = [(cuda, random.choice(CAPABILITIES)) for cuda in CUDAS]
        self.assertions = [(cuda, cc, self.cell(cc, cuda)) for cuda, cc in probes]

    def cell(self, cc, cuda):
        rule = next((r for r in self.rules if r.low <= cc and (r.high is None or cc < r.high)), None)
        return rule is not None and (rule.cuda is None or CUDAS.index(cuda) >= CUDAS.index(rule.cuda))

    def row(self, cuda=CUDAS[-1]):
        return {f"sm{cc}": self.cell(cc, cuda) for cc in CAPABILITIES}

    def edited(self):
        """The next edition in which a cell of the official build flips."""
        editions = (Record(self.number, edition) for edition in count(self.edition + 1))
        return next(record for record in editions if record.row() != self.row())

    def falsified(self):
        record = Record(self.number, self.edition)
        cuda, cc, value = record.assertions[0]
        record.assertions[0] = cuda, cc, not value
        return record


def by_engine(records):
    return {engine: [*group] for engine, group in groupby(records, key=lambda record: record.engine)}

"""What is left for a person to read: each upstream change once, with the records that rest on it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from gatetables.upstream.drift.findings import Change, Finding

_WIDESPREAD = 3  # files that gain or lose one member


@dataclass(frozen=True)
class Reading:
    """The changes in one file, or else one member that the classes of several files gain or lose."""

    subject: str  # the path, or the member's name
    changes: list[Change]
    gates: list[str]

    @property
    def is_file(self) -> bool:
        return self.subject == self.changes[0].path


def readings(findings: Sequence[Finding]) -> list[Reading]:
    """Files come first, in the order of their paths."""
    needs = [(change, finding.gate) for finding in findings for change in finding.to_read]
    files: dict[tuple[str, str], set[str]] = defaultdict(set)
    for change, _ in needs:
        files[change.what, _member(change)].add(change.path)
    places: dict[tuple[str, str], dict[tuple[str, str | None], Change]] = defaultdict(dict)
    gates: dict[tuple[str, str], set[str]] = defaultdict(set)
    for change, gate in sorted(needs, key=lambda need: (need[0].path, need[0].line or 0)):
        member = _member(change)
        key = (change.what, member) if member and len(files[change.what, member]) >= _WIDESPREAD else ("", change.path)
        places[key].setdefault((change.path, change.symbol), change)
        gates[key].add(gate)
    return [Reading(key[1], [*places[key].values()], sorted(gates[key])) for key in sorted(places)]


def _member(change: Change) -> str:
    """The name of one that is new or gone."""
    return (change.symbol or "").partition(".")[2] if change.what in ("new", "gone") else ""

"""Values by release. Each is written once, for the release in which it changed.

A timeline is a list of pairs: the number of a release, and the value from then on.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping
from functools import cache

from msgspec import Raw, json

from gatetables.rules.diagram import restrict
from gatetables.rules.values import Value

IN_A_FILE = {"notes": 8, "words": 2}  # an answer needs those of few records, and an explanation those of dozens
Need = tuple[int, tuple[Value, ...]]  # another entry, and the diagrams that must not be false for a walk to get there


def stated(**fields: Value) -> dict[str, Value]:
    """The fields that have a value."""
    return {name: value for name, value in fields.items() if value is not None}


def extend(timeline: list[tuple[int, Value]], release: int, value: Value) -> None:
    if not timeline or timeline[-1][1] != value:
        timeline.append((release, value))


class Condition(bytes):
    """As JSON."""


class _Numbers(dict[bytes, int]):
    def once(self, text: bytes, value: Value) -> Value:
        """The value at first, and from then on its number."""
        if text in self:
            return self[text]
        self[text] = len(self)
        return value


class Timelines:
    """Entries under numbers that are the same in every release. An entry has a part to walk, and words to show."""

    def __init__(self) -> None:
        self._keys: dict[Hashable, int] = {}
        self._entries: dict[int, list[tuple[int, Value]]] = defaultdict(list)
        self._needs: dict[int, set[Need]] = defaultdict(set)
        self._notes: dict[str, int] = {}
        self._shortened = cache(self._shorten)

    def key(self, *subject: Hashable) -> int:
        return self._keys.setdefault(subject, len(self._keys))

    def note(self, text: str) -> int:
        return self._notes.setdefault(text, len(self._notes))

    def put(self, key: int, release: int, walked: Value, words: Value = None, needs: Iterable[Need] = ()) -> None:
        """Releases come oldest first."""
        extend(self._entries[key], release, (walked, words))
        self._needs[key].update(needs)

    def reached(self, keys: Iterable[int], fixed: Mapping[str, Value]) -> frozenset[int]:
        """These entries, and all that a walk from them can come to where some inputs are fixed."""
        can_hold = cache(lambda guard: restrict(guard, fixed) is not False)
        found, pending = set[int](), {*keys}
        while pending:
            found |= pending
            needs = (need for key in pending for need in self._needs[key])
            pending = {key for key, guards in needs if key not in found and all(map(can_hold, guards))}
        return frozenset(found)

    def walked(self, keys: Iterable[int]) -> Raw:
        """A condition that has stood before in this text is given by its number."""
        timelines, conditions = {key: self._shortened(key) for key in sorted(keys)}, _Numbers()
        return Raw(json.encode(timelines, enc_hook=lambda text: conditions.once(text, Raw(text))))

    def _shorten(self, key: int) -> list[tuple[int, Value]]:
        """So is a clause that has stood before in its timeline."""
        clauses = _Numbers()

        def shortened(entry: Value) -> Value:
            own = [clauses.once(json.encode(clause, enc_hook=Raw), clause) for clause in entry.get("clauses", ())]
            return entry | {"clauses": own} if own else entry

        return [(release, shortened(entry)) for release, (entry, _) in self._entries[key]]

    def notes(self) -> Iterator[list[Value]]:
        return _in_files([*self._notes], IN_A_FILE["notes"])

    def words(self) -> Iterator[list[Value]]:
        """For each entry, the words of each value in its timeline."""
        every = [[words for _, (_, words) in self._entries[key]] for key in self._keys.values()]
        return _in_files(every, IN_A_FILE["words"])


def _in_files(items: list[Value], size: int) -> Iterator[list[Value]]:
    return (items[first : first + size] for first in range(0, len(items), size))

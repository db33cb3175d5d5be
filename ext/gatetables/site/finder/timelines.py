"""Values by release. Each is written once, for the release in which it changed.

A timeline is a list of pairs: the number of a release, and the value from then on.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping
from functools import cache

from msgspec import Raw, json

from gatetables.rules.diagram import restrict
from gatetables.rules.values import Value

KEYS_IN_A_FILE = 4  # of words. An answer needs those of few records, and an explanation those of dozens
Need = tuple[int, tuple[Value, ...]]  # another entry, and the diagrams that must not be false for a walk to get there


def stated(**fields: Value) -> dict[str, Value]:
    """The fields that have a value."""
    return {name: value for name, value in fields.items() if value is not None}


def extend(timeline: list[tuple[int, Value]], release: int, value: Value) -> None:
    if not timeline or timeline[-1][1] != value:
        timeline.append((release, value))


class Timelines:
    """Entries under numbers that are the same in every release. An entry has a part to walk, and words to show."""

    def __init__(self) -> None:
        self._keys: dict[Hashable, int] = {}
        self._entries: dict[int, list[tuple[int, Value]]] = defaultdict(list)
        self._needs: dict[int, set[Need]] = defaultdict(set)
        self._written = cache(self._write)

    def key(self, *subject: Hashable) -> int:
        return self._keys.setdefault(subject, len(self._keys))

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

    def walked(self, keys: Iterable[int]) -> dict[int, Raw]:
        return {key: self._written(key) for key in sorted(keys)}

    def _write(self, key: int) -> Raw:
        """A clause that has stood before in the same timeline is given by its number."""
        numbers: dict[bytes, int] = {}

        def once(clause: Value) -> Value:
            if (text := json.encode(clause)) in numbers:
                return numbers[text]
            numbers[text] = len(numbers)
            return clause

        def shortened(entry: Value) -> Value:
            return entry | {"clauses": [*map(once, entry["clauses"])]} if "clauses" in entry else entry

        return Raw(json.encode([(release, shortened(entry)) for release, (entry, _) in self._entries[key]]))

    def words(self) -> Iterator[list[list[Value]]]:
        """File by file: for each entry, the words of each value in its timeline."""
        every = [[words for _, (_, words) in self._entries[key]] for key in self._keys.values()]
        return (every[first : first + KEYS_IN_A_FILE] for first in range(0, len(every), KEYS_IN_A_FILE))

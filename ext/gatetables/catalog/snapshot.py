"""A large catalog as it was last read, so that a command decodes only the records that it reaches or that changed.

Each engine is stored under a digest of every file that its soundness rests on, so it can never be stale.
"""

import pickle
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import fields, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from gatetables.catalog.cache import Shelf
from gatetables.catalog.fingerprints import digest, fingerprint
from gatetables.catalog.lazy import OnDemand
from gatetables.catalog.outline import Outline
from gatetables.records.files import Records, read_records
from gatetables.records.folder import files_in

SMALLEST = 100  # files; fewer are read as fast as their snapshot
SHARED = ""  # the part that is no engine's
_MAPPINGS = [field.name for field in fields(Records) if field.default_factory is dict and field.name != "contents"]


class _Stored(NamedTuple):
    records: Records  # each value of its mappings is a pickle
    outline: Outline | None
    pinned: dict[str, str]  # the digests of the engines that it calls


class Snapshot:
    def __init__(self, root: Path, contents: dict[str, bytes]) -> None:
        self.shelf, self._root, self._contents = Shelf(root), root, contents
        self.fingerprints = {name: fingerprint(data) for name, data in contents.items()}
        self._parts: dict[str, dict[str, str]] = {SHARED: {}}
        for name, found in self.fingerprints.items():
            folder, slash, _ = name.partition("/")
            self._parts.setdefault(folder if slash and folder[0] != "_" else SHARED, {})[name] = found
        shared = digest(self._parts[SHARED])
        self._digests = {part: shared + digest(files) for part, files in self._parts.items()}
        self.everything = digest(self._digests)
        self._fresh: dict[str, Records] = {}

    @classmethod
    def of(cls, root: Path) -> "Snapshot | None":
        """None for a small catalog, and for one with a file that cannot be read."""
        with suppress(OSError, ValueError):
            if len(files := [*files_in(root)]) >= SMALLEST:
                return cls(root, {name: read() for name, read in files})
        return None

    def read(self) -> tuple[Records, dict[str, Outline]]:
        """All records, and the outlines of the engines that are known to be sound."""
        parts, outlines = [], dict[str, Outline]()
        for part, names in self._parts.items():
            if stored := self._recall(part):
                parts.append(_with_mappings(stored.records, _unpacked))
                outlines |= {part: stored.outline} if stored.outline else {}
            else:
                files = ((name, partial(self._contents.__getitem__, name)) for name in names)
                parts.append(self._fresh.setdefault(part, read_records(self._root, files)))
        return replace(_joined(parts), contents=self._contents), outlines

    def store(self, records: Records, outlines: Mapping[str, Outline]) -> None:
        """The parts that had to be read, once the whole catalog has proved sound."""
        for part, own in self._fresh.items():
            pinned = [part] if part else []
            for engine in pinned:
                pinned += {name for release in records.engines[engine].releases for name in release.pins} - {*pinned}
            packed = replace(_with_mappings(own, _packed), contents={})
            stored = _Stored(packed, outlines.get(part), {engine: self._digests[engine] for engine in pinned})
            self.shelf.put(("records", part), self._digests[part], stored)

    def _recall(self, part: str) -> _Stored | None:
        found: list[_Stored] = self.shelf.get(("records", part), self._digests[part])
        return next((stored for stored in found if stored.pinned.items() <= self._digests.items()), None)


def _with_mappings(records: Records, convert: Any) -> Records:
    return replace(records, **{field: convert(getattr(records, field)) for field in _MAPPINGS})


def _packed(values: Mapping[Any, Any]) -> dict[Any, bytes]:
    return {key: pickle.dumps(value) for key, value in values.items()}


def _unpacked(packed: Mapping[Any, bytes]) -> OnDemand[Any, Any]:
    return OnDemand(packed, lambda key: pickle.loads(packed[key]))


def _joined(parts: list[Records]) -> Records:
    """The shared part comes first."""

    def mapping(field: str) -> Any:
        holders = {key: values for part in parts for values in [getattr(part, field)] for key in values}
        return OnDemand(holders, lambda key: holders[key][key])

    return replace(
        parts[0],
        unreadable={name for part in parts for name in part.unreadable},
        problems=[problem for part in parts for problem in part.problems],
        **{field: mapping(field) for field in _MAPPINGS},
    )

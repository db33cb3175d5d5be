"""The two versions that drift compares, and the way from a record's place to each."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path

from gatetables.catalog.catalog import Catalog
from gatetables.catalog.linked import LinkedGate
from gatetables.records.engine import Engine
from gatetables.records.gate import Watched
from gatetables.upstream.drift.findings import Change
from gatetables.upstream.drift.fingerprint import Renaming, renaming
from gatetables.upstream.drift.follow import Follower, Place, Trail
from gatetables.upstream.drift.live import Live
from gatetables.upstream.drift.names import words_in
from gatetables.upstream.drift.watching import changed_where_watched
from gatetables.upstream.proof.prover import Prover
from gatetables.upstream.python.definitions import Defined, resolved
from gatetables.upstream.sources import Tree, Unavailable, as_version, find_release, open_source
from gatetables.upstream.symbolic.reading import Definition, Unreadable


@dataclass(frozen=True)
class Ends:
    """One cited place at both versions."""

    place: Place  # where it was
    old: Prover | Unavailable
    was: Definition | None
    trail: Trail

    @property
    def baseline(self) -> Prover:
        if isinstance(self.old, Unavailable):
            raise Unavailable(f"Only its text can be compared, and the old text is not to be had: {self.old}")
        return self.old


def place_of(linked: LinkedGate) -> Place:
    source = linked.source
    return Place(source.path or "", source.symbol, source.quote or (), source.probe.arity if source.probe else None)


class Span:
    """From a release of the catalog, whose records are the baseline, or from a ref, whose source is."""

    def __init__(self, catalog: Catalog, engine: Engine, start: str | None, to: str, source: Path | None) -> None:
        self.catalog, self.engine, self.to = catalog, engine, to
        self.target = find_release(engine, to)  # if the catalog has it
        known = find_release(engine, start) if start else engine.newest
        self.release = known or engine.newest  # whose records are read
        self.builds = self.target or self.release  # whose builds count as official
        self.start, self.from_ref = known.name if known else str(start), known is None
        self.new = Prover(catalog, engine.id, open_source(engine, to, source), self.builds.name)
        self._source = source
        self.ends = cache(self._ends)
        self.live = cache(Live)
        self.watched = cache(self._watched)
        self._prover = cache(self._attempt)
        self._follower = cache(self._make_follower)
        if self.from_ref and isinstance(failure := self._prover(self.start), Unavailable):
            raise failure

    def _ends(self, place: Place, commit: str | None) -> Ends:
        """`commit` is the record's own, if it was not read at the release's."""
        old = self._prover(commit if commit and commit != "none" else self.release.name)
        if self.from_ref:
            pinned, old = old, self._prover(self.start)
            was = self._follower(old, pinned).follow(place).found
            place = replace(place, path=was.path, symbol=was.symbol or None) if was else place
        else:
            was = place.in_(old) if isinstance(old, Prover) else None
        return Ends(place, old, was, self._follower(self.new, old).follow(place))

    def _watched(self, old: Prover, vendor: str, watched: Watched) -> list[Change]:
        was, now = (self.live(prover, vendor, watched.never) for prover in (old, self.new))
        return [*changed_where_watched(was, now, watched, self.renamed)]

    @cached_property
    def records(self) -> list[LinkedGate]:
        """The engine's, in the baseline release."""
        own = (
            self.catalog.linked_gates[name]
            for name, gate in self.catalog.gates.items()
            if gate.engine == self.engine.id
        )
        return [releases[self.release.name] for releases in own if self.release.name in releases]

    @cached_property
    def kernels(self) -> dict[str, str | None]:
        """The new name of each kernel that is named by its symbol, or None if it is not found."""
        found = {str(ends.place.symbol): ends.trail.found for ends in self._kernel_ends}
        return {name: now.symbol if now else None for name, now in found.items()}

    @cached_property
    def _kernel_ends(self) -> list[Ends]:
        found = []
        for linked in (linked for linked in self.records if linked.kernel and not linked.revision.name):
            with suppress(Unreadable):  # the kernel's own verdict says so
                found.append(self.ends(place_of(linked), linked.revision.commit))
        return found

    @cached_property
    def renamed(self) -> Renaming:
        return renaming(self.classes | self.kernels)

    @cached_property
    def classes(self) -> dict[str, str]:
        """The new names of those that the kernels' files no longer name, such as bases and the types of arguments."""
        lost = {cls for ends in self._kernel_ends for cls in self._no_longer_named(ends) if cls.is_class}
        found = {cls.symbol: self.ends(Place(cls.file.path, cls.symbol), None).trail.found for cls in lost}
        return {name: now.symbol for name, now in found.items() if now}

    def _no_longer_named(self, ends: Ends) -> Iterator[Defined]:
        old, was, now = ends.old, ends.was, ends.trail.found
        if isinstance(old, Prover) and was and now and isinstance(was.node, ast.stmt):
            modules, kept = old.python.modules, words_in(self.new.tree.read(now.path) or "")
            if file := modules.file(was.path):
                yield from filter(None, (resolved(modules, file, name) for name in words_in(file.text) - kept))

    @cached_property
    def former_names(self) -> dict[str, str]:
        return {now: was for was, now in self.kernels.items() if now and now != was}

    def _make_follower(self, new: Prover, old: Prover | Unavailable) -> Follower:
        cited = {linked.source.symbol for linked in self.records if linked.source.symbol}
        return Follower(new, old if isinstance(old, Prover) else None, cited)

    def _attempt(self, ref: str) -> Prover | Unavailable:
        if self.target and ref == self.target.name and (self._source is None or self.new.tree.root is None):
            return self.new
        try:
            return Prover(self.catalog, self.engine.id, self._open(ref), self.release.name)
        except Unavailable as error:
            return error

    def _open(self, ref: str) -> Tree:
        """A git directory holds every version. Beside a source that lacks one, no remote repository is asked."""
        if self._source is None:
            return open_source(self.engine, ref)
        from_package = self.engine.package is not None and as_version(ref) is not None
        if self.new.tree.root is None:
            try:
                return open_source(self.engine, ref, self._source)
            except Unavailable:
                if not from_package:
                    raise
        elif not from_package:
            raise Unavailable(f"a folder holds one version; to read {ref} too, give --source a git directory")
        return open_source(self.engine, ref)

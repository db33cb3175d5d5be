"""Where in an engine's source a message is written: from the index, or from the log's own frames."""

from collections.abc import Iterator
from typing import NamedTuple

from gatetables.answers.why.kinds import Kind, kind_of
from gatetables.answers.why.tracing import Trace
from gatetables.catalog.catalog import Catalog
from gatetables.questions.logs.dialects import dialect_of, own_path, plans_of
from gatetables.questions.logs.entries import Entry, Frame
from gatetables.questions.logs.patterns import LIMITS, compiled, pattern
from gatetables.questions.logs.words import version_key
from gatetables.records.gate import Gate
from gatetables.records.hardware import Layer
from gatetables.records.logs import MessageIndex, Site

TAGGED = r"\d+\.\d+\.\d+(?:rc\d+|\.post\d+)?"  # a version that was released, unlike a nightly build


class Place(NamedTuple):
    engine: str
    path: str  # as records cite it, inside the package
    line: int | None
    scope: str
    release: str | None  # that the line is of
    since: str | None = None  # the first indexed release with the message
    gone_since: str | None = None
    raises: bool = True
    removed: bool = False  # it is gone, and was not merely reworded

    @property
    def kind(self) -> Kind:
        return kind_of(self.path, self.scope)


def framed(catalog: Catalog, frames: list[Frame], engines: list[str], versions: dict[str, str]) -> list[Place]:
    """The frames that lie in these engines, innermost first."""
    dialects = {engine: dialect_of(catalog, engine) for engine in reversed(engines)}  # a library's paths are narrower
    found = []
    for frame in reversed(frames):
        paths = ((engine, own_path(dialect, frame.path)) for engine, dialect in dialects.items())
        if own := next(((engine, path) for engine, path in paths if path), None):
            found.append(Place(*own, frame.line, frame.function, versions.get(own[0])))
    return found


def layered(frames: list[Place]) -> Place | None:
    """The frame that shows the kind of layer. Experts use the helpers of dense layers too."""
    own = [frame for frame in frames if frame.kind.layer]
    sure = next((f for f in own if f.kind.layer != "dense" or not pattern("helper").search(f.path)), None)
    return sure if sure and sure.kind.layer == "moe" else next(iter(own), None)


def layer_of(entry: Entry, frames: list[Place]) -> Layer | None:
    """By the engine's frames, or else by those of a kernel library or with a path that is cut short."""
    others = (
        f for f in reversed(entry.frames) if pattern("telling").search(f.path) and not pattern("relay").search(f.path)
    )
    guesses = (kind_of(frame.path, frame.function).layer for frame in others)
    return frame.kind.layer if (frame := layered(frames)) else next(filter(None, guesses), None)


def indexed(index: MessageIndex, trace: Trace, version: str | None, frame: Place | None) -> list[Place]:
    """One for each file that has the message in the release nearest to the log's."""
    wanted = _position(index.releases, version)
    present = sorted({site.first + n for site in trace.sites for n, line in enumerate(site.lines) if line})

    def distance(found: tuple[Site, int, int]) -> tuple[int, ...]:
        site, release, line = found
        off = abs(line - frame.line) if frame and frame.line and frame.path == index.files[site.file] else 0
        return not version and off > 0, abs(release - wanted), off, site.file, line

    every = ((site, site.first + n, line) for site in trace.sites for n, line in enumerate(site.lines) if line)
    ordered = sorted(every, key=distance)
    since, gone = index.releases[present[0]], next(iter(index.releases[present[-1] + 1 :]), None)
    if wanted > present[-1] and len(version_key(version or "")) > 1:  # the log shows that it was only reworded
        gone = None
    places: dict[str, Place] = {}
    for site, release, line in (found for found in ordered if found[1] == ordered[0][1]):
        path, scope, name = index.files[site.file], index.scopes[site.scope], index.releases[release]
        if frame and frame.line and frame.release and frame.path == path:  # the log knows its own release best
            line, name = frame.line, frame.release
        place = Place(trace.engine, path, line, scope, name, since, gone, site.kind != "warning", trace.removed)
        places.setdefault(path, place)
    return [*places.values()][: LIMITS["places"]]


def _position(releases: list[str], version: str | None) -> int:
    """The latest release of the version's series or before it. A build number says nothing about dates."""
    if not version or len(key := version_key(version)) < 2:
        return len(releases) - 1
    keys = [*map(version_key, releases)]
    series = [position for position, other in enumerate(keys) if other[:2] == key[:2]] or [*range(len(keys))]
    return max((position for position in series if keys[position] <= key), default=series[0])


class Repository(NamedTuple):
    """Plain data, which the site gets too."""

    url: str
    directory: str  # where it keeps the package
    moved: dict[str, str]
    refs: dict[str, str]  # by release
    tag: str | None

    def path(self, place: Place) -> str:
        old = next((folder for folder in self.moved if place.path.startswith(folder)), None)
        return self.moved[old] + place.path.removeprefix(old) if old else self.directory + place.path

    def permalink(self, place: Place) -> str | None:
        release = place.release or ""
        tagged = self.tag and compiled(TAGGED).fullmatch(release) and self.tag.replace("{}", release)
        if not (ref := self.refs.get(release) or tagged) or not compiled(r"[\w./+-]+").fullmatch(place.path):
            return None
        return f"{self.url}/blob/{ref}/{self.path(place)}" + (f"#L{place.line}" if place.line else "")


def repository_of(catalog: Catalog, name: str) -> Repository:
    engine, plan = catalog.engines[name], plans_of(catalog)[name]
    directory = f"{engine.package.directory}/" if engine.package and engine.package.directory else ""
    return Repository(
        engine.repository.rstrip("/").removesuffix(".git"), directory, plan.moved, plan.refs(engine), plan.tag
    )


def cited_by(gate: Gate) -> Iterator[tuple[str, str]]:
    """The path and symbol of each of its revisions."""
    path = symbol = ""
    for source in filter(None, (revision.source for revision in gate.revisions)):
        yield (path := source.path or path), (symbol := source.symbol or symbol)


def gates_naming(catalog: Catalog, engine: str, text: str) -> Iterator[Gate]:
    """Those whose file holds the text, kernels first. No other is decoded."""
    wanted = text.encode()
    names = (
        name.rpartition(".")[0]
        for name, data in catalog.records.contents.items()
        if name.startswith(f"{engine}/") and "/_" not in name and wanted in data
    )
    return (
        catalog.gates[name]
        for name in sorted(names, key=lambda name: ("/kernels/" not in name, name))
        if name in catalog.gates
    )


def covering_gate(catalog: Catalog, place: Place) -> str | None:
    """The record that cites the class or function around the place."""
    scopes = {place.scope, place.scope.partition(".")[0]}
    gates = gates_naming(catalog, place.engine, place.path)
    return next(
        (g.id for g in gates if any(path == place.path and symbol in scopes for path, symbol in cited_by(g))), None
    )

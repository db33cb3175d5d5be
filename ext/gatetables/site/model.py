"""The catalog as a site: its pages, what links to what, and digests of what a page can depend on."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from pathlib import Path

from markupsafe import Markup

from gatetables.answers.routes import Answer, answers
from gatetables.records.catalog import Catalog
from gatetables.records.engine import Engine, Release
from gatetables.records.links import links_of
from gatetables.site.addresses import address
from gatetables.site.digests import code_digest, digest, fingerprint

CALLS, MENTIONS = "calls", "mentions"
Edge = tuple[str, str, str]  # source, relation and target; each end is a gate's id or a docname


class Site:
    def __init__(self, catalog: Catalog, *, bundled: bool) -> None:
        self.catalog, self.bundled = catalog, bundled
        self.file_digests = {name: fingerprint(data) for name, data in catalog.records.contents.items()}
        self.digest = digest(self.file_digests)
        self.files = {name.rpartition(".")[0]: name for name in self.file_digests}  # by name without suffix
        self.callees = {
            gate: sorted({callee.id for program in releases.values() for callee in program.called})
            for gate, releases in catalog.programs.items()
        }
        self.gates_of: dict[str, list[str]] = {engine: [] for engine in catalog.engines}
        for gate in catalog.gates.values():
            self.gates_of[gate.engine].append(gate.id)
        self.routes = [gate.id for gate in catalog.gates.values() if gate.route]
        self.titles: dict[str, str] = {}
        self.outgoing: dict[str, list[Edge]] = {}
        self.incoming: dict[str, list[Edge]] = {}
        self.shape = ""
        self.heads: dict[tuple[str, str], Markup] = {}  # rendered table heads, by folder and vendor
        self.gate_digest = cache(self._gate_digest)
        self.answers = cache(self._answers)

    def connect(self, titles: Mapping[str, str], mentions: Iterable[tuple[str, str]]) -> None:
        """Takes in the pages, once all are read. `shape` then covers everything but the gates' own files."""
        catalog = self.catalog
        self.titles = {**titles, **{gate.id: gate.title for gate in catalog.gates.values()}}
        edges = {(source, MENTIONS, target) for source, target in mentions}
        edges.update((gate, CALLS, callee) for gate, callees in self.callees.items() for callee in callees)
        holders = {**catalog.gates, **{address("engines", name): e for name, e in catalog.engines.items()}}
        for source, record in holders.items():
            edges.update((source, link.relation, link.target) for link in links_of(record))
        self.outgoing, self.incoming = defaultdict(list), defaultdict(list)
        for edge in (ordered := sorted(edges)):
            if edge[0] != edge[2]:
                self.outgoing[edge[0]].append(edge)
                self.incoming[edge[2]].append(edge)
        shared = [self.file_digests[name] for stem, name in self.files.items() if stem not in catalog.gates]
        self.shape = digest(code_digest(), shared, sorted(self.titles.items()), ordered)

    def docname(self, target: str) -> str:
        """The page that a link names."""
        return address("gates", target) if target in self.catalog.gates else target

    def source_file(self, stem: str) -> tuple[str, Path]:
        """A record's file: its name in the output folder, and where it is."""
        return f"_gates/{self.files[stem]}", self.catalog.root / self.files[stem]

    def digest_of(self, gates: Iterable[str]) -> str:
        """Changes with the files of these gates, and of all that they call."""
        return digest([self.gate_digest(gate) for gate in gates])

    @cached_property
    def routes_digest(self) -> str:
        return self.digest_of(self.routes)

    def _gate_digest(self, gate: str) -> str:
        own = self.file_digests[self.files[gate]]
        return own + self.digest_of(self.callees[gate]) if self.callees[gate] else own

    def _answers(self, engine: Engine, release: Release) -> list[Answer]:
        return [a for arch in self.catalog.arches.values() for a in answers(self.catalog, engine, release, arch)]

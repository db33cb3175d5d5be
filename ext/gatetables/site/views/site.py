"""The catalog as a site: its pages and what links to what."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from functools import cache, cached_property, partial
from typing import NamedTuple

from markupsafe import Markup

from gatetables.answers.deployment import Deployment
from gatetables.answers.parts import Part
from gatetables.answers.routes import Answer
from gatetables.catalog.catalog import Catalog
from gatetables.catalog.dependencies import Dependencies
from gatetables.catalog.linked import LinkedGate
from gatetables.catalog.outline import cases_of
from gatetables.questions.checkpoint.known import model_of
from gatetables.records.checkpoint import Checkpoint
from gatetables.records.engine import Engine, Release
from gatetables.records.gate import RUNNING_MODES, Rule
from gatetables.records.hardware import Arch
from gatetables.records.links import links_of
from gatetables.site.views.addresses import address, rule_anchors
from gatetables.site.views.repository import Repository
from gatetables.site.views.revisions import changes_by_release

CALLS, MENTIONS = "calls", "mentions"
Edge = tuple[str, str, str]  # source, relation and target; each end is a gate's id or a docname


class Verdict(NamedTuple):
    word: str
    worst: list[Answer]  # those with the mode that the verdict rests on
    kernels: tuple[str, ...]
    issue: bool


class Site:
    def __init__(self, catalog: Catalog, repository: Repository, *, bundled: bool) -> None:
        self.catalog, self.repository, self.bundled = catalog, repository, bundled
        self.digests = Dependencies(catalog, repository)
        self.gates_of = {engine: outline.gates for engine, outline in catalog.outlines.items()}
        self.routes = [gate for gate, sketch in catalog.sketches.items() if sketch.is_route]
        self.titles: dict[str, str] = {}
        self.outgoing: dict[str, list[Edge]] = defaultdict(list)
        self.incoming: dict[str, list[Edge]] = defaultdict(list)
        self.rendered: dict[Hashable, Markup] = {}  # the pieces that many pages share
        self.answers_of = cache(self._answers_of)
        self.model_of = cache(partial(model_of, catalog, brief=True))
        self._parts: dict[Checkpoint, dict[tuple[str, int], tuple[Part, ...]]] = defaultdict(dict)
        self.verdict_of = cache(self._verdict_of)
        self.revised = cache(partial(changes_by_release, catalog))

    def connect(self, titles: Mapping[str, str], mentions: Iterable[tuple[str, str]]) -> None:
        """Takes in the pages, once all are read."""
        catalog = self.catalog
        self.titles = {**titles, **{gate: sketch.title for gate, sketch in catalog.sketches.items()}}
        edges = {(source, MENTIONS, target) for source, target in mentions}
        for gate, sketch in catalog.sketches.items():
            edges.update((gate, CALLS, callee) for callee in sketch.callees)
            edges.update((gate, link.relation, link.target) for link in sketch.links)
        for name, engine in catalog.engines.items():
            edges.update((address("engines", name), link.relation, link.target) for link in links_of(engine))
        self.outgoing.clear()
        self.incoming.clear()
        for edge in sorted(edges):
            if edge[0] != edge[2]:
                self.outgoing[edge[0]].append(edge)
                self.incoming[edge[2]].append(edge)

    def docname(self, target: str) -> str:
        """The page that a link names."""
        return address("gates", target) if target in self.catalog.gates else target

    @cached_property
    def rule_places(self) -> dict[Rule | None, tuple[str, str]]:
        """Each rule's gate, and its anchor on that gate's page."""
        return {
            rule: (gate.id, anchor)
            for gate in self.catalog.gates.values()
            for rule, anchor in rule_anchors(gate, self.catalog.linked(gate.id).revision.rules)
        }

    @cached_property
    def answers_digest(self) -> str:
        """Of all the gates that answers rest on."""
        caches = (
            f"{engine.id}/{engine.cache_format}" for engine in self.catalog.engines.values() if engine.cache_format
        )
        return self.digests.of_gates((*self.routes, *caches))

    def routes_in(self, engine: Engine, release: Release) -> list[LinkedGate]:
        found = (self.catalog.linked_gates[gate].get(release.name) for gate in self.gates_of[engine.id])
        return [linked for linked in found if linked and linked.gate.route]

    @cached_property
    def newest_routes(self) -> list[LinkedGate]:
        """Engine by engine, the one with the most routes first. Rare ones stand only on their own pages."""
        by_engine = (self.routes_in(engine, engine.newest) for engine in self.catalog.engines.values())
        return [route for routes in sorted(by_engine, key=len, reverse=True) for route in routes if not route.is_rare]

    def _answers_of(self, route: LinkedGate, arch: Arch | None = None) -> list[Answer]:
        """On one arch, or on all."""
        if arch is None:
            return [answer for each in route.arches for answer in self.answers_of(route, each)]
        cases = cases_of(route.gate) if arch.vendor in route.vendors else []
        return [Answer(self.catalog, route.engine, route.release, arch, case, every_arch=True) for case in cases]

    def _verdict_of(self, checkpoint: Checkpoint, engine: Engine, arch: Arch) -> Verdict:
        where, parts = (self.catalog, engine, engine.newest, arch), self._parts[checkpoint]
        deployment = Deployment(*where, self.model_of(checkpoint), every_arch=True, known_parts=parts)
        answers, mode = deployment.answers, str(deployment.verdict)
        if mode == "starts":
            mode = max((answer.mode for answer in answers), key=RUNNING_MODES.index)
        kernels = tuple(dict.fromkeys(answer.kernel for answer in answers if answer.kernel))
        worst = [answer for answer in answers if answer.mode == mode]
        return Verdict(deployment.verdict, worst, kernels, any(answer.issues for answer in answers))

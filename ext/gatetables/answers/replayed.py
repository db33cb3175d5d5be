"""What the stored replays vouch for."""

from __future__ import annotations

import json
from collections.abc import Container, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from msgspec import Struct

from gatetables.answers.parts import Part, parts_of
from gatetables.answers.proved import current_proofs
from gatetables.catalog.catalog import Catalog
from gatetables.catalog.decision import Decision
from gatetables.catalog.digest import digest
from gatetables.catalog.inputs import DEVICE, Setting
from gatetables.catalog.linked import LinkedGate
from gatetables.catalog.outline import Case
from gatetables.records.gate import FAILING_MODES
from gatetables.records.replays import REFUSED, CheckpointStarts, Replay, Selection, Start
from gatetables.rules.values import UNKNOWN

if TYPE_CHECKING:
    from gatetables.questions.checkpoint.model import ConfiguredModel


class ReplayedCell(Struct, frozen=True):
    """One replayed cell of an ideal model, for which a route has a mode or a kernel."""

    linked: LinkedGate
    case: Case
    arch: str
    inputs: dict[str, str]
    decision: Decision
    selected: str

    @property
    def routed(self) -> str | None:
        return _as_replayed(self.decision)

    @property
    def agrees(self) -> bool:
        return self.routed == self.selected


def is_replayed(
    catalog: Catalog, linked: LinkedGate, case: Case, part: Part, setting: Setting, decision: Decision
) -> bool:
    """Whether a replay asked the same family with the same value of every input that the route reads, and agreed."""
    if (replay := vouching_replay(catalog, linked.engine.id, linked.release.name)) is None:
        return False
    routed, arch = _as_replayed(decision), setting[DEVICE]
    if part.model_type is None:
        ideal = _selections(catalog, linked.engine.id, replay.release).get(case, ())
        agreeing = (selection for selection in ideal if selection.kernels.get(arch.name, "") == routed)
        question = linked.question(setting)
        return any(linked.question(linked.setting(arch, **s.inputs, **case.inputs)) == question for s in agreeing)
    picks_route = linked.find(linked.engine.cache_format or "") if case.layer == "kv" else None
    gates = [linked, picks_route or linked]
    for stored in replay.checkpoints:
        if stored.model_type == part.model_type and _shows(stored.arches.get(arch.name), case, routed):
            for other in replayed_parts(catalog, linked.engine.id, stored):
                if other.case == part.case and not other.unmodelled:
                    asked = linked.setting_for(arch, other.computed, case.inputs)
                    if all(gate.question(asked) == gate.question(setting) for gate in gates):
                        return True
    return False


@lru_cache(maxsize=64)
def _selections(catalog: Catalog, engine: str, release: str) -> dict[Case, list[Selection]]:
    by_case: dict[Case, list[Selection]] = {}
    for selection in catalog.replays[engine, release].selections:
        by_case.setdefault(Case(selection.layer, selection.format, selection.method), []).append(selection)
    return by_case


def _as_replayed(decision: Decision) -> str | None:
    """A replay cannot tell a refusal from a crash that comes before any kernel is chosen."""
    return REFUSED if decision.value in FAILING_MODES and not decision.kernel else decision.kernel


def _shows(start: Start | None, case: Case, routed: str | None) -> bool:
    if start and routed == REFUSED:
        return start.refused == case.layer
    return start is not None and routed in start.kernels.get(case.layer, ())


def current_replay(catalog: Catalog, engine: str, release: str) -> Replay | None:
    """The release's stored replay, unless the release has been pinned to another commit since."""
    replay = catalog.replays.get((engine, release))
    return replay if replay and replay.commit in (None, catalog.release(engine, release).commit) else None


@lru_cache(maxsize=64)
def vouching_replay(catalog: Catalog, engine: str, release: str) -> Replay | None:
    """A file without a commit ran the package of that version. A proof shows that the pin is still that package."""
    replay = current_replay(catalog, engine, release)
    if replay is None or replay.commit or catalog.release(engine, release).commit == "none":
        return replay
    proved = (catalog.linked(gate, release) for gate in current_proofs(catalog, engine, release))
    return replay if any(not linked.revision.commit for linked in proved) else None


def config_digest(model: ConfiguredModel) -> str:
    return digest(json.dumps(model.configs.files, sort_keys=True))


def current_model(catalog: Catalog, stored: CheckpointStarts) -> ConfiguredModel | None:
    """The checkpoint that was replayed, unless it has been edited or removed since."""
    from gatetables.questions.checkpoint.known import model_of  # a question by format reads no checkpoint

    checkpoint = catalog.records.checkpoints.get(stored.checkpoint)
    model = model_of(catalog, checkpoint) if checkpoint else None
    return model if model and config_digest(model) == stored.digest else None


def replayed_parts(catalog: Catalog, engine: str, stored: CheckpointStarts) -> tuple[Part, ...]:
    """None, if the checkpoint is no longer the one that was replayed."""

    def parts() -> tuple[Part, ...]:
        model = current_model(catalog, stored)
        return parts_of(catalog.engines[engine], model) if model else ()

    return catalog.remembered_across_edits(("replayed parts", engine, stored.checkpoint, stored.digest), parts)


def compare(
    catalog: Catalog, engine: str, replay: Replay, release: str | None = None, only: Container[Case] | None = None
) -> Iterator[ReplayedCell]:
    """The ideal models of a replay against the routes of its own release, or of another."""
    routes = catalog.routes.get((engine, release or replay.release), {})
    for selection in replay.selections:
        case = Case(selection.layer, selection.format, selection.method)
        if only is not None and case not in only:
            continue
        arches = [catalog.arch(name) for name in selection.kernels]
        for vendor, linked in routes.get(case, {}).items():
            decisions = linked.by_arch(linked.decide(linked.setting(None, **{**selection.inputs, **case.inputs})))
            for arch, selected in zip(arches, selection.kernels.values(), strict=True):
                if arch.vendor == vendor and ((found := decisions[arch]).value != UNKNOWN or found.kernel):
                    yield ReplayedCell(linked, case, arch.name, selection.inputs, found, selected)

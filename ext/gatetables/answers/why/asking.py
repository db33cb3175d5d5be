"""Asks the routes about the deployment that a log tells of."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from gatetables.answers.builds import build_for_processor
from gatetables.answers.deployment import Deployment
from gatetables.answers.fixes import ways_to_start
from gatetables.answers.routes import cases
from gatetables.answers.why import decisions
from gatetables.answers.why.findings import WORDS, Finding
from gatetables.catalog.computed import PARALLEL_SIZES
from gatetables.catalog.outline import Case
from gatetables.questions.checkpoint.groups import Model
from gatetables.questions.logs.facts import Facts
from gatetables.questions.logs.patterns import PATTERNS, by_prefix, first_group, pattern
from gatetables.questions.logs.signs import CACHES
from gatetables.questions.logs.words import is_before, version_key
from gatetables.questions.versions import Nearest, nearest_release
from gatetables.records.checkpoint import Checkpoint
from gatetables.records.engine import Engine
from gatetables.records.gate import FAILING_MODES
from gatetables.records.hardware import Layer
from gatetables.records.links import plain
from gatetables.records.problems import UsageError


def deployments_of(facts: Facts, layer: Layer | None, since: str = "", driver: int | None = None) -> list[Deployment]:
    """One for a checkpoint that is known. Else one for each format that the log allows, in the ideal model."""
    if not facts.engine or len(facts.arches) != 1:
        return []
    catalog = facts.catalog
    engine, arch = catalog.engines[facts.engine], catalog.arches[facts.arches[0]]
    version = facts.versions.get(engine.id)
    release, note, _ = _nearest(engine, since if is_before(version, since) else version)
    given: dict[str, str | int] = {}
    for name, text in facts.inputs.items():
        with suppress(UsageError):  # a log may hold anything
            value = catalog.inputs[engine.id].parse(name, text)
            given[name] = max(value, 1) if name in PARALLEL_SIZES else text
    if build := build_for_processor(catalog, engine, release, arch, facts.processor):
        given["build"] = build
    subjects: list[Model | Case]
    if model := facts.checkpoint or _model(facts):
        subjects = [model]
    elif layer == "kv" and facts.attention:  # the ideal model's is the ordinary kind
        subjects = []
    else:
        given = {name: value for name, value in given.items() if name not in PARALLEL_SIZES}  # its sizes are not known
        layers = decisions.layers(failed=layer, has_experts=bool(pattern("experts").search(facts.model or "")))
        cache = by_prefix(CACHES, facts.inputs.get("kv_cache_dtype", "auto"))
        formats, method = ((cache,), None) if layer == "kv" else (facts.formats, facts.method)
        subjects = [
            case
            for case in cases(catalog, engine, release)
            if case.layer in layers and case.format in formats and method in (None, case.method)
        ]
    return [Deployment(catalog, engine, release, arch, s, given, driver, release_note=note) for s in subjects]


def _nearest(engine: Engine, version: str | None) -> Nearest:
    with suppress(UsageError):
        return nearest_release(engine, version)
    return Nearest(engine.newest)


def _model(facts: Facts) -> Model | None:
    """By its hub name, or by a folder named after it. Neither the disk nor the hub is read for a log.

    Several people publish a model under one name, each in their own format.
    """
    parts = (facts.model or "").replace("--", "/").split("/")
    owner = first_group((PATTERNS["owner"],), facts.model or "")

    def fits(checkpoint: Checkpoint) -> bool:
        its_owner, _, name = checkpoint.hub.lower().rpartition("/")
        return name in parts and owner in (None, its_owner) and facts.method in (None, checkpoint.method)

    if not (found := next((c for c in facts.catalog.records.checkpoints.values() if c.method and fits(c)), None)):
        return None
    from gatetables.questions.checkpoint.known import model_of

    return model_of(facts.catalog, found)


def with_ways_out(finding: Finding, deployments: list[Deployment], facts: Facts) -> Finding:
    """Puts what `ask` would advise before the written fix, if the failure is one that the routes model."""
    if not finding.selects or not deployments or finding.engine != facts.engine:
        return finding
    failing = {a.case.layer for d in deployments for a in d.answers if a.mode in FAILING_MODES}
    if failing and finding.layer not in (None, *failing):  # the routes tell of another failure than the log
        return finding
    each = [_ways_out(deployment, facts.versions.get(deployment.engine.id), finding.fix) for deployment in deployments]
    shared = [text for text in each[0] if all(text in others for others in each)]
    fix = " ".join([*shared, finding.fix])
    if not all(deployment.fails for deployment in deployments):
        return replace(finding, fix=fix)
    newest = [deployment.across_releases[-1] for deployment in deployments]
    is_whole = version_key(newest[0].release.name)  # of an engine that is read only in part, options are missing
    if is_whole and not any(each) and all(d.fails and not any(ways_to_start(d)) for d in newest):
        fix += " " + WORDS["no_way"].format(f"{newest[0].engine.title} {newest[0].release.name}")
    reasons = {next(a.reason for a in d.answers if a.mode == d.verdict) for d in deployments}
    expected = "" if finding.message or len(reasons) > 1 else f" {WORDS['expected'].format(*reasons)}"
    return replace(finding, cause=finding.cause + expected, fix=fix)


def _ways_out(deployment: Deployment, version: str | None, fix: str) -> list[str]:
    release, key = deployment.release.name, version_key(version or "")
    ways = decisions.ways_out(
        fails=deployment.fails,
        is_older=len(key) > 1 and key[:2] < version_key(release)[:2],
        has_model=bool(deployment.model),
        starts=deployment.verdict == "starts",
        upgrades=bool(pattern("upgrade").search(fix)),
    )
    if ways in ("starts", "runs"):
        return [WORDS[ways].format(f"{deployment.engine.title} {release}")]
    return (
        [way["text"] for way in ways_to_start(deployment) if ways == "all" or way["kind"] == "release"] if ways else []
    )


def known_issues(deployments: list[Deployment], facts: Facts) -> Iterator[Finding]:
    """Public reports about this deployment, such as a compiler that spoils its kernels without any message."""
    for answer in (answer for d in deployments if d.model or facts.has_every_format for answer in d.answers):
        for issue in answer.issues:
            gate = answer.linked.id if answer.linked else None
            yield Finding(
                answer.engine.id, "warning", WORDS["issue"], plain(issue.summary), plain(issue.fix), gate, issue.url
            )

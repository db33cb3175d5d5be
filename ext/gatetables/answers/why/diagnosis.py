"""A whole log's findings, the failure first."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import get_args

from gatetables.answers.deployment import Deployment
from gatetables.answers.why import decisions
from gatetables.answers.why.asking import deployments_of, known_issues, with_ways_out
from gatetables.answers.why.causes import Cause, causes_of, excerpts_of, mentions_in
from gatetables.answers.why.explaining import Explanation
from gatetables.answers.why.findings import Finding
from gatetables.answers.why.notes import with_notes
from gatetables.catalog.catalog import Catalog
from gatetables.questions.logs.cleaning import cleaned
from gatetables.questions.logs.entries import Entry, entries_of, pasted_in
from gatetables.questions.logs.facts import NOTHING_STATED, Facts, Stated, read_facts
from gatetables.questions.logs.patterns import LIMITS
from gatetables.records.logs import MessageIndex, stored_index
from gatetables.records.problems import UsageError


@dataclass(frozen=True)
class Diagnosis:
    facts: Facts
    findings: list[Finding]
    deployments: list[Deployment]
    unfitting: list[Cause]  # of a message that the log holds, if none of its causes fits the deployment


def diagnose(catalog: Catalog, log: str, stated: Stated = NOTHING_STATED) -> Diagnosis:
    if len(log) > LIMITS["log"]:
        raise UsageError(f"a log has at most {LIMITS['log']:,} characters; paste the part around the error")
    log, only = cleaned(log), catalog.engine(stated.engine).id if stated.engine else None
    entries = entries_of(log)
    facts = read_facts(catalog, log, entries, stated._replace(engine=only))
    pasted = pasted_in(entries)
    causes = [cause for cause in causes_of(catalog) if only in (None, cause.engine)]
    mentions = mentions_in(causes, entries)
    first = pasted or next((entry for entry in entries if entry.head and not entry.frames), None)
    if first and first not in mentions and (excerpts := excerpts_of(causes, first, first is pasted)):
        mentions[first] = excerpts
    indexes, traced = partial(_index_of, catalog), set(_worth_tracing(entries, mentions))
    explained = [
        Explanation(
            facts, entry, mentions.get(entry, []), indexes if entry in traced else lambda _: None, entry is pasted
        )
        for entry in entries
        if entry in traced or entry in mentions
    ]
    findings = _ranked(facts, explained)
    failure = next((finding for finding in findings if finding.severity == "error"), None)
    driver = None if failure and failure.selects else facts.driver  # one that got as far as a kernel runs the build
    deployments = deployments_of(facts, failure.layer if failure else None, driver=driver)
    findings[:1] = [with_ways_out(failure, deployments, facts)] if failure else findings[:1]
    findings = [with_notes(facts, finding) for finding in findings]
    findings += {(issue.cause, issue.fix): issue for issue in known_issues(deployments, facts)}.values()
    is_explained = failure and failure.standing == "known"
    unfitting = [m.cause for each in explained if not (each.mentions or is_explained) for m in each.known]
    return Diagnosis(facts, findings, deployments, unfitting)


def why(catalog: Catalog, log: str, arches: Collection[str] = (), engine: str | None = None) -> list[Finding]:
    return diagnose(catalog, log, Stated(arches, engine)).findings


@lru_cache(maxsize=8)
def _index_of(catalog: Catalog, engine: str) -> MessageIndex | None:
    return stored_index(catalog.records, engine)


def _worth_tracing(entries: list[Entry], mentioned: Collection[Entry]) -> Iterator[Entry]:
    """As many as the limit allows: errors from the first on, and then the other entries from the last back."""
    errors = [entry for entry in entries if entry.level == "error" and not entry.survived]
    others = [entry for entry in reversed(entries) if entry.level != "info"]
    room = LIMITS["traced"]
    for entry in dict.fromkeys([*errors[:1], *errors[-1:], *mentioned, *errors, *others]):
        if room > 0:
            room -= min(max(len(entry.words), LIMITS["least"]), LIMITS["passage"])
            yield entry


def _ranked(facts: Facts, explained: list[Explanation]) -> list[Finding]:
    catalog = facts.catalog

    def rank(found: tuple[int, Explanation, Finding]) -> list[int]:
        position, explanation, finding = found
        letters = min(sum(map(str.isalnum, text)) for text in (finding.wording, explanation.entry.text))
        cause = next((m.cause for m in explanation.mentions if m.cause.message is finding.message), None)
        measures = {
            "is_warning": finding.severity == "warning",
            "is_cut": explanation.entry.is_cut and finding.standing != "known",
            "standing": get_args(decisions.Standing).index(finding.standing),
            "is_only_logged": not (cause or explanation.entry.fatal),
            "is_unstated": explanation.entry.level != "error",
            "position": position,
            "vagueness": -letters if cause else 0,
            "engine": [*catalog.engines].index(finding.engine) if finding.engine else 0,
            "rarity": -len(cause.arches or catalog.arches) if cause and not facts.arches else 0,
        }
        return [measures[name] for name in decisions.ORDER]

    every = [(position, each, finding) for position, each in enumerate(explained) for finding in each.findings()]
    distinct: dict[str, Finding] = {}
    for _, _, finding in sorted(every, key=rank):
        distinct.setdefault(finding.identity, finding)
    findings = [*_without_noise([*distinct.values()])]
    first = [*dict.fromkeys(finding.wording for finding in findings)][: LIMITS["messages"]]
    return [finding for finding in findings if finding.wording in first]


def _without_noise(findings: list[Finding]) -> Iterator[Finding]:
    errors = {finding.standing for finding in findings if finding.severity == "error"} - {"consequence"}
    any_known = any(finding.standing != "unknown" for finding in findings)
    for finding in findings:
        if decisions.is_shown(
            standing=finding.standing,
            fails=finding.severity == "error",
            any_known=any_known,
            any_error=bool(errors),
            known_error=bool(errors - {"unknown"}),
        ):
            yield finding

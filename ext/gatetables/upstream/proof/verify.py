"""Checks each record of a release against the source that it is pinned to."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from gatetables.catalog.catalog import Catalog
from gatetables.catalog.linked import LinkedGate
from gatetables.catalog.proved import proof_digest
from gatetables.records.gate import Citation
from gatetables.records.problems import Problem
from gatetables.records.results import Proof
from gatetables.upstream.extract.messages.causes import claims, lost_causes
from gatetables.upstream.proof.passed import Passed
from gatetables.upstream.proof.prover import Attempt, Prover, holds_name, lost_quotes
from gatetables.upstream.proof.result import Result, Status
from gatetables.upstream.proof.watched import unmatched
from gatetables.upstream.sources import Unavailable, open_source
from gatetables.upstream.symbolic.reading import Unreadable

SHOWN_ARCHES = 8


@dataclass(frozen=True)
class Job:
    """One release to verify."""

    engine: str
    release: str
    source: Path | None = None  # in place of the engine's package or repository
    patterns: tuple[str, ...] = ()  # of the records to verify, if not all

    def records(self, catalog: Catalog) -> list[LinkedGate]:
        own = (name for name, gate in catalog.gates.items() if gate.engine == self.engine)
        chosen = (name for name in own if not self.patterns or any(is_named(name, p) for p in self.patterns))
        return [linked for name in chosen if (linked := catalog.linked_gates[name].get(self.release))]


def is_named(gate: str, pattern: str) -> bool:
    """With or without its engine."""
    return fnmatchcase(gate, pattern) or fnmatchcase(gate.partition("/")[2], pattern)


def verify(catalog: Catalog, job: Job) -> list[Result]:
    engine = catalog.engines[job.engine]

    @cache
    def attempt(ref: str) -> Prover | Unavailable:
        """A source is sought once, even if it cannot be had."""
        try:
            return Prover(catalog, engine.id, open_source(engine, ref, job.source), job.release)
        except Unavailable as error:
            return error

    def prover_at(ref: str) -> Prover:
        if isinstance(prover := attempt(ref), Unavailable):
            raise prover
        return prover

    def result(linked: LinkedGate) -> Result:
        try:
            return _verify(linked, prover_at)
        except Unavailable as error:
            return Result(linked.id, job.release, "not checked", (Problem(engine.at, f"not checked: {error}"),))

    records, passed = job.records(catalog), None
    if records and engine.package and job.source is None and isinstance(own := attempt(job.release), Prover):
        passed = Passed(catalog, engine.id, job.release, own.tree)
    found = {linked: (passed and passed.result(linked)) or result(linked) for linked in records}
    if passed:
        passed.keep(found)
    results = [*found.values()]
    if not job.patterns and claims(catalog, engine.id, job.release) and isinstance(own := attempt(job.release), Prover):
        lost = tuple(lost_causes(catalog, engine.id, job.release, own.tree))
        results += [Result(f"{engine.id}/_causes", job.release, "missing", lost)] if lost else []
    return results


def _pin(linked: LinkedGate, commit: str | None) -> str | None:
    """What names the source: a commit of the record's own, else the release if that can be had."""
    if commit:
        return None if commit == "none" else commit
    return linked.release.name if linked.engine.package or linked.release.commit != "none" else None


def _verify(linked: LinkedGate, prover_at: Callable[[str], Prover]) -> Result:
    if (ref := _pin(linked, linked.revision.commit)) is None:
        return Result(linked.id, linked.release.name, "reported")
    attempt = prover_at(ref).compare(linked)
    faults, files = [*_own_faults(linked, attempt)], [prover_at(ref).tree.read(str(linked.source.path))]
    for citation in linked.source.also or ():
        if (own := _pin(linked, citation.commit or linked.revision.commit)) is not None:
            faults += ((status, Problem(citation.at, reason)) for status, reason in _faults(citation, prover_at(own)))
            files.append(prover_at(own).tree.read(citation.path))
    name = linked.revision.name
    if name and not faults and not holds_name(files, name):
        faults.append(("missing", Problem(linked.revision.at, f"no file that it cites holds the name `{name}`")))
    if linked.release.name == linked.engine.newest.name:  # a pattern need not reach back
        idle = ((one, pattern) for one in linked.gate.watches for pattern in unmatched(prover_at(ref), one))
        faults += (("missing", Problem(one.at, f"`{pattern}` matches no code to watch")) for one, pattern in idle)
    lines = attempt.definition.lines if attempt.definition and attempt.definition.symbol else None
    key = linked.id, linked.release.name
    if faults:
        example = next(iter(attempt.counterexamples), None)
        return Result(*key, faults[0][0], tuple(problem for _, problem in faults), lines, example)
    proof = Proof(*key, proof_digest(linked, attempt.reads), lines, attempt.reads)
    return Result(*key, "proved" if attempt.status == "same" else "cited", (), lines, proof=proof)


def _own_faults(linked: LinkedGate, attempt: Attempt) -> Iterator[tuple[Status, Problem]]:
    source = linked.source
    match attempt.status:
        case "missing" | "unreadable" as status:
            yield status, Problem(source.at, attempt.reason)
        case "changed":
            first, *others = attempt.counterexamples
            arches = [name for name in dict.fromkeys(other.arch for other in others) if name != first.arch]
            listed = ", ".join(arches[:SHOWN_ARCHES]) + ", ..." * (len(arches) > SHOWN_ARCHES)
            place = attempt.definition and attempt.definition.at
            yield "wrong", Problem(first.at, f"{first} ({place})" + f"; they also differ on {listed}" * bool(arches))
    for quote in attempt.lost_quotes:
        yield "misquoted", Problem(source.at, _misquote(quote, source.symbol or source.path))


def _faults(citation: Citation, prover: Prover) -> Iterator[tuple[Status, str]]:
    try:
        definition = prover.locate(citation.path, citation.symbol)
    except Unreadable as error:
        yield "unreadable", str(error)
        return
    if definition is None:
        yield "missing", prover.absence(citation.path, citation.symbol)
        return
    for quote in lost_quotes(citation.quote, definition.text):
        yield "misquoted", _misquote(quote, citation.symbol or citation.path)


def _misquote(quote: str, place: str | None) -> str:
    return f"`{quote}` does not stand in `{place}`"

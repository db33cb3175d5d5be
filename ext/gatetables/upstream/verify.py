"""Checks each record of a release against the source that it is pinned to."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from gatetables.records.catalog import Catalog
from gatetables.records.gate import Citation
from gatetables.records.problems import Problem
from gatetables.records.program import Program
from gatetables.records.results import Proof
from gatetables.upstream.comparison import Difference
from gatetables.upstream.prover import Comparison, Prover, lost_quotes
from gatetables.upstream.reading import Unreadable
from gatetables.upstream.sources import Tree, Unavailable

Status = Literal["proved", "cited", "reported", "wrong", "missing", "misquoted", "unreadable", "not checked"]
SHOWN_ARCHES = 8


@dataclass(frozen=True)
class Result:
    program: Program
    status: Status
    problems: tuple[Problem, ...] = ()
    lines: tuple[int, int] | None = None
    counterexample: Difference | None = None

    @property
    def name(self) -> str:
        return f"{self.program.id} at {self.program.release.name}"

    @property
    def proof(self) -> Proof | None:
        if self.status != "proved" and self.status != "cited":
            return None
        return Proof(self.program.id, self.program.release.name, self.status, self.program.digest, self.lines)


def verify(catalog: Catalog, engine: str, release: str, open_tree: Callable[[str], Tree]) -> Iterator[Result]:
    """`open_tree` takes a release's name or a commit. It is asked once for each, even if it fails."""

    @cache
    def attempt(ref: str) -> Prover | Unavailable:
        try:
            return Prover(catalog, engine, open_tree(ref))
        except Unavailable as error:
            return error

    def prover_at(ref: str) -> Prover:
        if isinstance(prover := attempt(ref), Unavailable):
            raise prover
        return prover

    for releases in catalog.programs.values():
        if (program := releases.get(release)) and program.engine.id == engine:
            try:
                yield _verify(program, prover_at)
            except Unavailable as error:
                yield Result(program, "not checked", (Problem(program.engine.at, f"not checked: {error}"),))


def _pin(program: Program, commit: str | None) -> str | None:
    """What names the source: a commit of the record's own, else the release if that can be had."""
    if commit:
        return None if commit == "none" else commit
    return program.release.name if program.engine.package or program.release.commit != "none" else None


def _verify(program: Program, prover_at: Callable[[str], Prover]) -> Result:
    if (ref := _pin(program, program.revision.commit)) is None:
        return Result(program, "reported")
    result = _result(program, prover_at(ref).compare(program.id, program.release.name))
    for citation in program.source.also or ():
        if (own := _pin(program, citation.commit or program.revision.commit)) is not None:
            for status, reason in _faults(citation, prover_at(own)):
                problems = (*result.problems, Problem(citation.at, reason))
                result = replace(result, status=result.status if result.problems else status, problems=problems)
    return result


def _result(program: Program, comparison: Comparison) -> Result:
    source, definition = program.source, comparison.definition
    lines = definition.lines if definition and definition.symbol else None
    quotes = tuple(Problem(source.at, _misquote(q, source.symbol or source.path)) for q in comparison.lost_quotes)
    match comparison.status:
        case "missing" | "unreadable" as status:
            return Result(program, status, (Problem(source.at, comparison.reason), *quotes), lines)
        case "changed":
            first, *others = comparison.differences
            arches = [name for name in dict.fromkeys(other.arch for other in others) if name != first.arch]
            listed = ", ".join(arches[:SHOWN_ARCHES]) + ", ..." * (len(arches) > SHOWN_ARCHES)
            message = f"{first} ({source.path}:{lines and lines[0]})" + f"; they also differ on {listed}" * bool(arches)
            return Result(program, "wrong", (Problem(first.at, message), *quotes), lines, first)
    return Result(
        program,
        "misquoted" if quotes else "proved" if comparison.status == "same" else "cited",
        quotes,
        lines,
    )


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

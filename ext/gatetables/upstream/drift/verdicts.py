"""Judges one gate across a span: by its rules where they can be proved, else by its text."""

from collections.abc import Callable
from dataclasses import dataclass, field

from msgspec.structs import replace

from gatetables.catalog.claims import claim_of
from gatetables.catalog.linked import LinkedGate
from gatetables.records.gate import Citation
from gatetables.records.probe import Probe
from gatetables.records.problems import Location
from gatetables.upstream.drift.findings import Change, Finding
from gatetables.upstream.drift.flips import flips
from gatetables.upstream.drift.follow import Place, suffixes_like
from gatetables.upstream.drift.orders import reorderings
from gatetables.upstream.drift.probes import probe_after_renaming
from gatetables.upstream.drift.selecting import Selection
from gatetables.upstream.drift.selectors import Divergence
from gatetables.upstream.drift.span import Ends, Span, place_of
from gatetables.upstream.drift.unproved import Unproved
from gatetables.upstream.proof.comparison import Disagreement
from gatetables.upstream.proof.prover import Prover, holds_name, lost_quotes
from gatetables.upstream.sources import Unavailable
from gatetables.upstream.symbolic.reading import Definition, Unreadable

Regions = tuple[Disagreement, ...]


@dataclass(frozen=True)
class Verdict:
    """A gate's own finding, before the gates that it calls are counted, and where its source is now."""

    linked: LinkedGate
    finding: Finding
    definition: Definition | None = None
    also: dict[Citation, Definition | None] = field(default_factory=dict)
    probe: Probe | None = None  # if it needs another than the record's
    changes: tuple[Change, ...] = ()  # in places that no proof covers
    refuted: frozenset[Location] = frozenset()  # the rules that say no where upstream does not
    divergences: tuple[Divergence, ...] = ()  # of its selectors
    is_refuted: bool = False  # the source no longer answers as the record does


def judge(span: Span, linked: LinkedGate, selection_of: Callable[[LinkedGate], Selection]) -> Verdict | None:
    """None for a gate that neither of two refs has."""
    gate, place = linked.gate, place_of(linked)
    finding = Finding(
        gate=linked.id,
        kind="route" if gate.route else "order" if gate.order else "kernel" if gate.is_kernel else "gate",
        status="same",
        path=place.path,
        symbol=place.symbol,
        was_path=place.path,
        was_symbol=place.symbol,
    )
    now = None
    try:
        ends = span.ends(place, linked.revision.commit)
        if span.from_ref and ends.was is None and ends.trail.found is None:
            return None
        finding = _located(finding, ends)
        if (now := ends.trail.found) is None:
            return Verdict(linked, finding)
        also = {} if span.from_ref else _follow_also(span, linked)
        if not span.from_ref:
            finding = replace(finding, lost_quotes=lost_quotes(place.quotes, now.text))
        if probe := probe_after_renaming(span, linked, ends, now):
            finding = _noted(finding, "A name that its probe uses is renamed.")
        finding, regions = _by_claim(span, linked, ends, now, probe, finding)
        is_refuted = finding.status == "changed"
        selected = selection_of(linked)
        changes = Unproved(span, linked, finding.compared, ends, [*also.values()], selected).changes
        divergences = tuple(selected.divergences)
        picked = (one for found in divergences for one in reorderings(linked, span.builds, found.orders))
        opened = {kernel for found in divergences for kernel in found.opened.values()}
        further = (one for one in picked if not finding.reorderings or one.kernel in opened)
        finding = replace(finding, reorderings=(*dict.fromkeys((*finding.reorderings, *further)),))
        if lost := _lost_names(span, linked, ends, [now, *(end.trail.found for end in also.values())]):
            changes += (Change(now.path, now.symbol or None, "answers", now.lines[0]),)
        notes = (*lost, *selected.notes, *(_news(citation, end) for citation, end in also.items()))
        finding = _noted(
            replace(finding, status="changed" if changes or divergences else finding.status), *filter(None, notes)
        )
        found = {citation: end.trail.found for citation, end in also.items()}
        refuted = frozenset(region.at for region in regions if region.rules is False)
        return Verdict(linked, finding, now, found, probe, changes, refuted, divergences, is_refuted)
    except (Unreadable, Unavailable) as error:
        return Verdict(linked, _noted(replace(finding, status="unreadable"), str(error)), now)


def _noted(finding: Finding, *notes: str) -> Finding:
    return replace(finding, notes=(*dict.fromkeys((*finding.notes, *notes)),))


def _located(finding: Finding, ends: Ends) -> Finding:
    place, trail = ends.place, ends.trail
    finding = replace(finding, was_path=place.path, was_symbol=place.symbol)
    if trail.abandoned:
        finding = _noted(finding, f"{place.path} still defines `{place.symbol}`, but nothing uses it any more.")
    if trail.found is None:
        suggestions = tuple(f"{other.path}: {other.symbol}" for other in trail.suggestions)
        return replace(finding, status="missing", path=None, symbol=None, suggestions=suggestions)
    path, symbol = trail.found.path, trail.found.symbol or place.symbol
    status = "same" if (path, symbol) == (place.path, place.symbol) else "moved"
    return replace(finding, status=status, path=path, symbol=symbol)


def _follow_also(span: Span, linked: LinkedGate) -> dict[Citation, Ends]:
    """A citation with a commit of its own is of files that the package does not hold, so it stays."""
    return {
        citation: span.ends(
            Place(citation.path, citation.symbol, citation.quote), citation.commit or linked.revision.commit
        )
        for citation in linked.source.also or ()
        if not (citation.commit == "none" or (citation.commit and span.engine.package))
    }


def _by_claim(
    span: Span, linked: LinkedGate, ends: Ends, now: Definition, probe: Probe | None, finding: Finding
) -> tuple[Finding, Regions]:
    if span.from_ref and ends.was is None:
        return _noted(replace(finding, status="changed"), f"It is new: {span.start} does not have it."), ()
    if (claim := claim_of(linked)) is None:
        return replace(finding, compared="text"), ()
    renamed = span.former_names if claim == "order" else {}
    if span.from_ref and isinstance(ends.old, Prover) and ends.was:
        regions = ends.old.contrast(linked, ends.was, span.new, now, renamed)
    else:
        attempt = span.new.compare(linked, now.path, now.symbol, probe, renamed)
        if attempt.status == "unreadable":
            return _noted(replace(finding, status="unreadable"), attempt.reason), ()
        regions = attempt.regions
    compared = "source" if span.from_ref and claim == "rules" else claim
    finding = replace(finding, status="changed" if regions else finding.status, compared=compared)
    if claim == "order":
        return replace(finding, reorderings=reorderings(linked, span.builds, regions)), regions
    cells, beyond = flips(linked, span.builds, regions)
    return replace(finding, flips=cells, beyond=beyond), regions


def _lost_names(span: Span, linked: LinkedGate, ends: Ends, cited: list[Definition | None]) -> list[str]:
    """An answer changes with its kernel's name, also where that is no symbol which drift follows."""
    old, new, suffixes = ends.old, span.new.tree, suffixes_like(ends.place.path)
    if not isinstance(old, Prover) or old.tree is new:
        return []
    if (own := linked.revision.name) and not holds_name((new.read(one.path) for one in cited if one), own):
        return [f"No file that it cites holds the name `{own}`."]
    kernels = sorted({rule.kernel for rule in linked.rules if rule.kernel and rule.kernel.isidentifier()})
    near = "/".join(ends.place.path.split("/")[:2])  # a kernel that is still there is mostly found at once
    paths = sorted((p for p in new.paths if kernels and p.endswith(suffixes)), key=lambda p: not p.startswith(near))
    gone = [f"`{name}`" for name in kernels if not any(new.holding(name, paths)) and old.tree.find(name, suffixes)]
    return [f"Kernels that are gone: {', '.join(gone)}."] * bool(gone)


def _news(citation: Citation, ends: Ends) -> str | None:
    name, now = citation.symbol or citation.path, ends.trail.found
    if now is None:
        return f"`{name}`, which it also cites, is missing."
    if lost := lost_quotes(citation.quote, now.text):
        return f"`{name}`, which it also cites, no longer holds `{lost[0]}`."
    if now.symbol and now.symbol != citation.symbol:
        return f"`{name}`, which it also cites, is now `{now.symbol}` in `{now.path}`."
    return f"`{name}`, which it also cites, moved to `{now.path}`." if now.path != citation.path else None

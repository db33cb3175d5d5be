"""What differs in the code on which a record rests, and which its proof does not cover."""

from collections.abc import Iterator, Sequence

from gatetables.catalog.linked import LinkedGate
from gatetables.records.probe import Probe
from gatetables.upstream.drift.checks import changed_checks, raising_checks
from gatetables.upstream.drift.code import changed_code, in_python
from gatetables.upstream.drift.findings import Change
from gatetables.upstream.drift.span import Ends, Span
from gatetables.upstream.proof.prover import Prover, lost_quotes
from gatetables.upstream.proof.watched import is_like
from gatetables.upstream.sources import Unavailable


def unproved_changes(
    span: Span, linked: LinkedGate, compared: str, own: Ends, also: Sequence[Ends]
) -> tuple[Change, ...]:
    """`compared` is what the proof covers."""
    changes = dict.fromkeys(_changes(span, linked, compared, own, also))
    return tuple(change for change in changes if not is_like(change.symbol or "", span.engine.unwatched))


def _changes(span: Span, linked: LinkedGate, compared: str, own: Ends, also: Sequence[Ends]) -> Iterator[Change]:
    """A proof that holds inputs at `given` values covers no code in full, and one of an order covers no refusal."""
    probe = linked.source.probe or Probe()
    if compared in ("text", "acceptance") or (compared == "rules" and probe.given):
        yield from _in_code(span, own, probe.accepts if compared == "acceptance" and not probe.given else ())
    elif compared == "order" and isinstance(own.old, Prover) and own.was and own.trail.found:
        selectors = in_python(own.old, own.was), in_python(span.new, own.trail.found)
        yield from changed_checks(*selectors, span.renamed, raising_checks)
    for ends in also if compared in ("text", "order", "acceptance") else ():
        place, now = ends.place, ends.trail.found
        if now and lost_quotes(place.quotes, now.text):
            yield Change(now.path, now.symbol or None, "code", now.lines[0])
        elif now and now.node is not None:  # of a whole file, only the quotes count
            yield from _in_code(span, ends)
    yield from (Change(ends.place.path, ends.place.symbol, "gone") for ends in also if ends.trail.found is None)
    for watched in linked.gate.watches:
        yield from span.watched(_old(own), watched)


def _in_code(span: Span, ends: Ends, proved: Sequence[str] = ()) -> Iterator[Change]:
    old = _old(ends)
    if ends.was is None:
        raise Unavailable(f"At {span.start}, {old.absence(ends.place.path, ends.place.symbol)}")
    if now := ends.trail.found:
        yield from changed_code(old, ends.was, span.new, now, span.kernels, proved)


def _old(ends: Ends) -> Prover:
    if isinstance(ends.old, Unavailable):
        raise Unavailable(f"Only its text can be compared, and the old text is not to be had: {ends.old}")
    return ends.old

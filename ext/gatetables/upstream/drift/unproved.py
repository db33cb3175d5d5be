"""What differs in the code on which a record rests, and which its proof does not cover."""

import ast
from collections.abc import Iterator, Sequence

from gatetables.catalog.linked import LinkedGate
from gatetables.records.probe import Probe
from gatetables.upstream.drift.checks import changed_checks, raising_checks
from gatetables.upstream.drift.code import changed_code, in_python
from gatetables.upstream.drift.findings import Change
from gatetables.upstream.drift.names import words_in
from gatetables.upstream.drift.selecting import Selection
from gatetables.upstream.drift.span import Ends, Span
from gatetables.upstream.proof.prover import Prover, lost_quotes
from gatetables.upstream.proof.watched import is_like
from gatetables.upstream.python.definitions import Defined, everything
from gatetables.upstream.sources import Unavailable
from gatetables.upstream.symbolic.reading import Definition


class Unproved:
    """It is compared as it can run on each of the record's vendors."""

    def __init__(
        self, span: Span, linked: LinkedGate, compared: str, own: Ends, also: Sequence[Ends], selected: Selection
    ) -> None:
        """`compared` is what the proof covers."""
        self._span, self._linked, self._compared, self._own, self._also = span, linked, compared, own, also
        self._probe, self._selected = linked.source.probe or Probe(), selected
        found = [*selected.changes, *(change for vendor in linked.vendors for change in self._on(vendor))]
        self.changes = tuple(
            one for one in dict.fromkeys(found) if not is_like(one.symbol or "", span.engine.unwatched)
        )

    def _on(self, vendor: str) -> Iterator[Change]:
        if not self._selected.has_symbol:
            yield from self._in_symbol(vendor)
        for ends in self._also if self._compared in ("text", "order", "acceptance") else ():
            now = ends.trail.found
            if now and lost_quotes(ends.place.quotes, now.text):
                yield Change(now.path, now.symbol or None, "code", now.lines[0])
            elif now and now.node is not None:  # of a whole file, only the quotes count
                yield from self._in_code(vendor, ends)
        yield from (Change(one.place.path, one.place.symbol, "gone") for one in self._also if one.trail.found is None)
        for watched in self._linked.gate.watches:
            yield from self._span.watched(self._own.baseline, vendor, watched)

    def _in_symbol(self, vendor: str) -> Iterator[Change]:
        """A proof that holds inputs at `given` values covers no code in full, and one of an order covers no refusal."""
        span, own, compared, probe = self._span, self._own, self._compared, self._probe
        if compared in ("text", "acceptance") or (compared == "rules" and probe.given):
            yield from self._in_code(vendor, own, probe.accepts if compared == "acceptance" and not probe.given else ())
        elif compared == "order" and isinstance(own.old, Prover) and own.was and own.trail.found:
            was = _deciders(span.live(own.old, vendor, ()), own.was)
            now = _deciders(span.live(span.new, vendor, ()), own.trail.found)
            yield from changed_checks(was, now, span.renamed, raising_checks)

    def _in_code(self, vendor: str, ends: Ends, proved: Sequence[str] = ()) -> Iterator[Change]:
        span = self._span
        old, new = span.live(ends.baseline, vendor, ()), span.live(span.new, vendor, ())
        if ends.was is None:
            raise Unavailable(f"At {span.start}, {old.absence(ends.place.path, ends.place.symbol)}")
        if now := ends.trail.found:
            yield from changed_code(old, old.again(ends.was), new, new.again(now), span.kernels, span.classes, proved)


def _deciders(prover: Prover, order: Definition) -> list[Defined]:
    """The symbol of an order. A constant refuses nothing, so the functions of its file that read it stand for it."""
    found = in_python(prover, order)
    if found and isinstance(order.node, ast.Assign | ast.AnnAssign):
        return [one for one in everything(found[0].file) if order.symbol in words_in(one.text)]
    return found

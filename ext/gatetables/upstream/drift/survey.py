"""Judges every gate of an engine, follows changes into their callers, and says what is left to read."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from graphlib import TopologicalSorter
from itertools import product
from typing import Final

from msgspec.structs import replace

from gatetables.catalog.linked import LinkedGate
from gatetables.records.gate import Rule, qualified
from gatetables.upstream.drift.findings import Change, Finding
from gatetables.upstream.drift.flips import knock_on
from gatetables.upstream.drift.redrafting import Redrafting
from gatetables.upstream.drift.reordering import Entries, Reorderer
from gatetables.upstream.drift.selecting import effort, selections
from gatetables.upstream.drift.span import Span
from gatetables.upstream.drift.verdicts import Verdict, judge
from gatetables.upstream.proof.claimed import kernels_of
from gatetables.upstream.symbolic.reading import Definition


class Survey:
    def __init__(self, span: Span, only: Sequence[str] = (), edits_orders: bool = True) -> None:
        """`only` names the gates to judge, besides those on which their verdicts rest."""
        self.span, self._edits_orders = span, edits_orders
        calls = {linked: linked.called for linked in span.records}
        chosen = [span.catalog.linked(qualified(gate, span.engine.id), span.release.name) for gate in only]
        wanted, judged = sorted(chosen or calls, key=effort), {}  # other processes start with the last
        with selections(span, wanted) as selection_of:
            for linked in wanted:
                if linked in calls and linked not in judged:
                    judged[linked] = verdict = judge(span, linked, selection_of)
                    wanted += self._rests_on(verdict) if verdict else ()
        ordered = map(judged.get, TopologicalSorter(calls).static_order())
        self.verdicts = {verdict.linked.id: verdict for verdict in ordered if verdict}  # callees first
        self.redrafting = Redrafting(span, self.verdicts)

    @cached_property
    def findings(self) -> list[Finding]:
        new = (_unread(gate, one.definition) for gate, one in self.reorderer.newcomers.items())
        return sorted((*map(self._with_callees, self.verdicts.values()), *new), key=lambda finding: finding.gate)

    @cached_property
    def reorderer(self) -> Reorderer:
        gone = [verdict.linked for verdict in self.verdicts.values() if verdict.linked.kernel and self.is_gone(verdict)]
        reorderer = Reorderer(self.span, self.redrafting, gone, self.verdicts, self._edits_orders)
        for verdict in () if self.span.from_ref else self.verdicts.values():
            is_opened = any(one.opened for one in verdict.divergences)
            if verdict.finding.compared == "order" and (verdict.is_refuted or is_opened):
                reorderer.settle(verdict)
        return reorderer

    def is_gone(self, verdict: Verdict) -> bool:
        """Whether the record can simply end: its symbol has no likely successor, and at most orders try it."""
        finding = verdict.finding
        return finding.status == "missing" and not finding.suggestions and verdict.linked not in self._indispensable

    def to_read(self, verdict: Verdict) -> tuple[Change, ...]:
        """Where a person must read the source again, since drift cannot write what the record should now say."""
        handed_on = self._handed_on(verdict.linked)
        own = (one for one in verdict.changes if one not in handed_on)
        if changes := (*own, *self._other_picks(verdict), *self._other_questions[verdict.linked]):
            return (*dict.fromkeys(changes),)
        if not self._is_settled(verdict):
            return (_own_place(verdict),)
        return self._blamed.get(verdict.linked, ())

    def _handed_on(self, linked: LinkedGate) -> tuple[Change, ...]:
        """A route that only includes an order has no rule to read again, once the order is read for the same place."""
        match linked.revision.rules:
            case [Rule(include=str(order), when=None)] if callee := self.verdicts.get(
                qualified(order, linked.engine.id)
            ):
                return callee.changes
        return ()

    def _other_picks(self, verdict: Verdict) -> Iterator[Change]:
        """The selectors that differ in more than the order's new entries account for."""
        entries, flag = self.reorderer.entries.get(verdict.linked.id, Entries()), verdict.linked.gate.chosen_by
        asking = {flag: entries.asking} if flag else {}
        return (one.change for one in verdict.divergences if one.remains(entries.absent, entries.moved, asking))

    @cached_property
    def _other_questions(self) -> dict[LinkedGate, list[Change]]:
        """Which of a kernel's methods decide, and for which layers, is a fact of its record and not of the order's."""
        found = defaultdict(list)
        for gate, entries in self.reorderer.entries.items():
            for kernel in entries.borrowed:
                found[kernel].append(replace(_own_place(self.verdicts[gate]), what="asks"))
        for verdict in self.verdicts.values():
            for one, kernel in product(verdict.divergences, kernels_of(verdict.linked).values()):
                if kernel.kernel and kernel.kernel.name in one.asked_otherwise:
                    found[kernel].append(replace(one.change, what="asks"))
        return found

    def _is_settled(self, verdict: Verdict) -> bool:
        finding = verdict.finding
        tried = (self.verdicts.get(kernel.id) for kernel in verdict.linked.tried.values())
        if finding.compared == "text" and any(v and self.is_gone(v) for v in tried):
            return False
        if finding.status in ("same", "moved") or finding.gate in self.redrafting.proved or self.is_gone(verdict):
            return True
        return finding.status == "changed" and (not verdict.is_refuted or self._holds_after_drafts(verdict))

    @cached_property
    def _blamed(self) -> dict[LinkedGate, tuple[Change, ...]]:
        """An order that kernels include is read with them, if it declines wrongly or the proofs of all of them fail."""
        users, blamed = defaultdict(list), {}
        for verdict in (verdict for verdict in self.verdicts.values() if verdict.linked.kernel):
            fails = verdict.is_refuted and not self._is_settled(verdict)
            for rule in (rule for rule in verdict.linked.rules if rule.include):
                order = verdict.linked.callees[str(rule.include)]
                users[order].append(verdict if fails else None)
                if fails and rule.at in verdict.refuted:
                    blamed[order] = verdict
        blamed |= {order: found[0] for order, found in users.items() if found[0] and len(found) > 1 and all(found)}
        return {order: verdict.changes or (_own_place(verdict),) for order, verdict in blamed.items()}

    @cached_property
    def _indispensable(self) -> set[LinkedGate]:
        """The records that some rule calls or includes."""
        clauses = ((linked, *clause) for linked in self.span.records for clause in linked.clauses)
        calls = ((linked, e) for linked, rule, when, then in clauses for e in (when, None if rule.tries else then) if e)
        return {linked.callees[str(call.target)] for linked, expression in calls for call in expression.calls}

    def _holds_after_drafts(self, verdict: Verdict) -> bool:
        finding = verdict.finding
        if finding.compared == "acceptance" and not self.span.from_ref:
            return self.redrafting.compare_again(finding).status == "same"
        return finding.gate in self.reorderer.entries

    def _rests_on(self, verdict: Verdict) -> list[LinkedGate]:
        """The gates whose source was not read for this one: those that its bindings call, or else all."""
        if verdict.finding.compared in ("text", "order", "acceptance"):
            return verdict.linked.reached
        trusted = [*self.span.new.stand_ins[verdict.linked]]
        for linked in trusted:
            trusted += self.span.new.stand_ins[linked]
        return [linked for linked in verdict.linked.reached if linked in trusted]

    def _with_callees(self, verdict: Verdict) -> Finding:
        """A gate is only as sure as the gates on which its verdict rests."""
        finding, linked = verdict.finding, verdict.linked
        callees = [self.verdicts[callee.id].finding for callee in self._rests_on(verdict) if callee.id in self.verdicts]
        changed = [callee.gate for callee in callees if callee.status == "changed"]
        unsure = [callee.gate for callee in callees if callee.status in ("missing", "unreadable")]
        to_read, status = self.to_read(verdict), finding.status
        if changed or (to_read and status in ("same", "moved")):
            status = "changed"
        elif unsure and status != "changed":
            status = "unreadable"
        finding = replace(
            finding, status=status, through=(*changed, *unsure), read_again=bool(to_read), to_read=to_read
        )
        can_flip = not finding.flips and any(gate in self.redrafting.drafts for gate in changed)
        if can_flip and (after := self.redrafting.after(linked.id)):
            cells = knock_on(linked, after, self.span.builds)
            finding = replace(finding, flips=tuple(cells))
        return finding


def _unread(gate: str, kernel: Definition) -> Finding:
    path, symbol, change = kernel.path, kernel.symbol, Change(kernel.path, kernel.symbol, "new", kernel.lines[0])
    finding = Finding(
        gate=gate, kind="kernel", status="changed", path=path, symbol=symbol, was_path=path, was_symbol=symbol
    )
    return replace(finding, read_again=True, to_read=(change,), notes=("It is new, and has no record yet.",))


def _own_place(verdict: Verdict) -> Change:
    finding, now = verdict.finding, verdict.definition
    if finding.status == "missing":
        return Change(finding.was_path, finding.was_symbol, "gone")
    what: Final = "unreadable" if finding.status == "unreadable" else "answers"
    return Change(finding.path or finding.was_path, finding.symbol, what, now.lines[0] if now else None)

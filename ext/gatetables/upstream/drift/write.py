"""Takes a surveyed version into the catalog: its release, and a revision wherever a record no longer holds."""

from datetime import date
from functools import partial
from operator import itemgetter
from typing import Any

from msgspec.structs import replace

from gatetables.catalog.catalog import Catalog
from gatetables.catalog.linked import LinkedGate
from gatetables.records.gate import Citation, Source
from gatetables.upstream.draft.assertions import assertions
from gatetables.upstream.draft.changes import Changes
from gatetables.upstream.draft.quotes import quotes_for
from gatetables.upstream.draft.yaml_text import as_data
from gatetables.upstream.drift.placement import Placement, release_name
from gatetables.upstream.drift.reordering import Entries
from gatetables.upstream.drift.revising import (
    COMMIT,
    NOTE,
    REMOVED,
    RULES,
    Keys,
    keys_of,
    revise_backward,
    revise_forward,
)
from gatetables.upstream.drift.survey import Survey
from gatetables.upstream.drift.verdicts import Verdict
from gatetables.upstream.proof.prover import lost_quotes
from gatetables.upstream.symbolic.reading import Definition


class Intake:
    def __init__(self, survey: Survey, place: Placement, today: date) -> None:
        self.survey, self.span, self.place, self.today = survey, survey.span, place, today
        self.name = release_name(self.span)
        self._drafts = survey.redrafting.proved
        self.to_read: list[str] = []  # gates whose rules are carried over unchecked
        self.changes = Changes(self.span.catalog)
        for verdict in survey.verdicts.values():
            if self._is_open(verdict.linked):
                self._take(verdict)
        for gate, entries in survey.reorderer.entries.items():
            self._reorder(survey.verdicts[gate].linked, entries)
        for gate, newcomer in survey.reorderer.newcomers.items():
            self.changes.create(gate, as_data(newcomer.record(self.name)))
        if self.span.target is None:
            self._stretch_bindings()
            # Written last: should the process be killed, the records name an unknown release, and do not load.
            self.changes.edit(f"{self.span.engine.id}/_engine").insert("releases", self._release(), len(place.earlier))

    def write(self) -> Catalog:
        proved = [gate for gate in (*self._drafts, *self.survey.reorderer.entries) if gate in self.changes.records]
        return self.changes.commit(self.span.new.tree, self.name, proved)

    def _is_open(self, linked: LinkedGate) -> bool:
        """Whether the record says nothing yet about a release that the catalog has."""
        revisions = linked.gate.revisions
        if self.place.goes_back:
            return revisions[0].since == linked.release.name
        return self.span.target is None or revisions[-1].since in (release.name for release in self.place.earlier)

    def _release(self) -> dict[str, Any]:
        baseline = self.span.release
        carried = "Builds and pins" if baseline.pins else "Builds"
        release = {
            "name": self.name,
            "commit": self.span.new.tree.commit or "none",
            "note": f"{carried} are carried over from {baseline.name}.",
            "pins": baseline.pins,
            "builds": self.place.goes_back
            and as_data(self.span.catalog.inputs[self.span.engine.id].builds[baseline.name]),
        }
        return {key: value for key, value in release.items() if value}

    def _stretch_bindings(self) -> None:
        bindings = self.span.catalog.bindings.get(self.span.engine.id)
        bound = "since" if self.place.goes_back else "until"
        if bindings and any(getattr(leaves, bound) == self.span.start for leaves in bindings.by_release):
            for record in self.changes.named(f"{self.span.engine.id}/_bindings"):
                self._stretch(record, bound, "by_release")

    def _stretch(self, record: str, bound: str, under: str) -> None:
        """What reached as far as the baseline was compared with the new release, and so reaches that too."""
        file = self.changes.edit(record)
        for path in file.find(bound, self.span.start, (under,)):
            file.set(path, self.name)

    def _take(self, verdict: Verdict) -> None:
        linked = verdict.linked
        file = partial(self.changes.edit, linked.id)
        is_gone = self.survey.is_gone(verdict)
        if self.place.goes_back and is_gone:
            return
        inherited = self._inherited(linked)
        wanted = keys_of(inherited.revision) | {REMOVED: True} if is_gone else self._wanted(verdict)
        if self.place.goes_back:
            revise_backward(file(), linked.gate.revisions[0], self.name, wanted)
        else:
            revise_forward(file, linked, inherited, self.name, wanted, self.place, self.span.target is None)
            if any(rule.until == self.span.start for rule in linked.rules) and self.span.target is None:
                self._stretch(linked.id, "until", "revisions")
        finding = verdict.finding
        was, now = (finding.was_symbol, finding.was_path), (finding.symbol, finding.path)
        if is_gone:
            self._note(linked, "refined", f"`{finding.was_symbol or finding.was_path}` is gone in {self.name}.")
        elif verdict.definition and was != now and not self.place.goes_back:
            self._note(linked, "moved", f"In {self.name} it is {_place(*now)}.", was=f"It is {_place(*was)}.")
        if draft := self._drafts.get(linked.id):
            for name in (name for name in draft.named_outcomes if name not in linked.gate.outcomes):
                file().insert("outcomes", name)
            drafted = f"The rules for {self.name} are drafted from its source."
            self._note(linked, "refined", drafted, check=assertions(draft, self.name))

    def _reorder(self, linked: LinkedGate, entries: Entries) -> None:
        file = self.changes.edit(linked.id)
        holder = "revisions", [one.rules for one in linked.gate.revisions].index(linked.revision.rules)
        for position in entries.ended:
            file.set((*holder, "rules", position, "until"), self.span.start)
        for earlier, (position, entry) in enumerate(sorted(entries.added.values(), key=itemgetter(0))):
            keys = {"try": entry.tries, "when": entry.when and str(entry.when), "since": self.name}
            file.insert("rules", {key: value for key, value in keys.items() if value}, position + earlier, holder)

    def _wanted(self, verdict: Verdict) -> Keys:
        """All that the record should say in the new release."""
        finding, linked = verdict.finding, verdict.linked
        wanted = keys_of(replace(linked.revision, commit=None, source=self._source(verdict)))
        if self.survey.to_read(verdict):
            self.to_read.append(linked.id)
            note = f"Carried over from {self.span.start} and not yet read again: drift found it {finding.status}."
            wanted |= {COMMIT: "none", NOTE: note}
        elif finding.compared != "rules" and linked.revision.commit == "none":
            wanted[COMMIT] = "none"  # what was not compared in full does not turn a reported rule into a read one
        draft = self._drafts.get(linked.id)
        return wanted | ({RULES: draft.rules} if draft else {})

    def _source(self, verdict: Verdict) -> Source:
        source, now = verdict.linked.source, verdict.definition
        if now is None:
            return source
        fresh = lost_quotes(source.quote or (), now.text) or self._drafts.get(verdict.linked.id)
        quote = tuple(quotes_for(now.text, source.quote or ())) if fresh else source.quote
        also = tuple(_followed(citation, verdict.also.get(citation)) for citation in source.also or ())
        probe = verdict.probe or source.probe
        return replace(source, path=now.path, symbol=now.symbol or None, quote=quote, also=also, probe=probe)

    def _inherited(self, linked: LinkedGate) -> LinkedGate:
        """What the new release would get unless it says otherwise: a partial release may lie in between."""
        releases = self.span.catalog.linked_gates[linked.id]
        return next((releases[r.name] for r in reversed(self.place.earlier) if r.name in releases), linked)

    def _note(self, linked: LinkedGate, kind: str, now: str, was: str | None = None, check: str | None = None) -> None:
        entry = {"date": self.today, "kind": kind, "release": self.name, "was": was, "now": now, "check": check}
        self.changes.edit(linked.id).insert("history", {key: value for key, value in entry.items() if value})


def _followed(citation: Citation, now: Definition | None) -> Citation:
    if now is None:
        return citation
    quote = tuple(quote for quote in citation.quote if not lost_quotes([quote], now.text))
    return replace(citation, path=now.path, symbol=now.symbol or citation.symbol, quote=quote)


def _place(symbol: str | None, path: str | None) -> str:
    return f"`{symbol}` in `{path}`" if symbol else f"`{path}`"

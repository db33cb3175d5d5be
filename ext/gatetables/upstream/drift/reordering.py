"""New entries for the proved orders whose lists changed, and first records for the kernels that are new in them."""

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from gatetables.catalog.linked import LinkedGate
from gatetables.catalog.orders import asked_by
from gatetables.records.fields import Prose
from gatetables.records.gate import KERNELS_FOLDER, Gate, Kernel, Revision, Rule, Source
from gatetables.records.probe import PYTHON_SUFFIXES
from gatetables.rules.expression import parse
from gatetables.rules.values import UNKNOWN
from gatetables.upstream.drift.findings import Reordering
from gatetables.upstream.drift.names import words_in
from gatetables.upstream.drift.orders import changes
from gatetables.upstream.drift.redrafting import Redrafting
from gatetables.upstream.drift.span import Span
from gatetables.upstream.drift.verdicts import Verdict
from gatetables.upstream.proof.claimed import Order
from gatetables.upstream.proof.comparison import Disagreement
from gatetables.upstream.proof.search import definitions
from gatetables.upstream.symbolic.reading import Definition


@dataclass
class Entries:
    """By their positions in the rules of the record's file."""

    ended: set[int] = field(default_factory=set)
    added: dict[str, tuple[int, Rule]] = field(default_factory=dict)  # by name: before which rule, and the entry
    borrowed: set[LinkedGate] = field(default_factory=set)  # the kernels that so far served only other orders
    absent: set[str] = field(default_factory=set)  # the names of the kernels that enter or leave
    moved: set[str] = field(default_factory=set)
    asking: set[str] = field(default_factory=set)  # the values of the backend flag that ask only for absent ones


@dataclass(frozen=True)
class Newcomer:
    """A kernel without a record."""

    definition: Definition
    vendors: tuple[str, ...]
    asked_by: tuple[str, ...]

    @property
    def name(self) -> str:
        return re.sub(r"(?<=[a-z\d])(?=[A-Z])|_", "-", self.definition.symbol).strip("-").lower()

    def record(self, release: str) -> Gate:
        """Its answers are unknown until somebody has read it."""
        path, symbol = self.definition.path, self.definition.symbol
        rule = Rule(then=UNKNOWN, note=Prose("This kernel is new, and not yet read."))
        return Gate(
            title=symbol,
            summary=Prose(f"The kernel `{symbol}`."),
            vendors=self.vendors,
            kernel=Kernel(asked_by=self.asked_by),
            revisions=(Revision(since=release, source=Source(path=path, symbol=symbol), rules=(rule,)),),
        )


class Reorderer:
    """A draft stands only if the order is proved with it."""

    def __init__(
        self, span: Span, redrafting: Redrafting, gone: Sequence[LinkedGate], judged: Container[str], may_edit: bool
    ) -> None:
        """Unless it `may_edit`, it settles only the orders that need no other entries."""
        self._span, self._redrafting, self._judged, self._may_edit = span, redrafting, judged, may_edit
        self._gone = {kernel.gate.name for kernel in gone}
        self.records: dict[str, Gate] = {}  # as if the baseline release had the drafts
        self.entries: dict[str, Entries] = {}
        self.newcomers: dict[str, Newcomer] = {}  # by record

    def settle(self, verdict: Verdict) -> None:
        """An order comes after those that it includes."""
        linked, finding = verdict.linked, verdict.finding
        regions = self._redrafting.compare_again(finding, self.records).regions
        if not all(type(region.rules) is type(region.source) is Order for region in regions):
            return
        entries, newcomers = Entries(), dict[str, Newcomer]()
        found = [
            *dict.fromkeys(one for r in regions if self._is_default(linked, r) for one in changes(r.rules, r.source))
        ]
        for name in dict.fromkeys(one.kernel for one in found):
            asking = self._asking(linked, name, [*regions, *(r for one in verdict.divergences for r in one.orders)])
            kernel = _tried(linked, name) or self._entrant(linked, name, asking, entries, newcomers)
            if kernel is None:
                return
            self._place(linked, entries, kernel, [one for one in found if one.kernel == name])
        for name, asking in _only_asked_for(verdict).items():
            if name not in entries.absent and (kernel := self._entrant(linked, name, asking, entries, newcomers)):
                flag = str(linked.gate.chosen_by)
                rule = Rule(tries=kernel, when=parse(f'{flag} != "{linked.engine.inputs[flag].default}"'))
                entries.added[name] = 1 + max(_positions(linked), default=-1), rule
                entries.absent.add(name)
        if (entries.ended or entries.added) and not self._may_edit:
            return
        release = self._span.release.name
        records = {name: replace(one.record(release), id=name) for name, one in newcomers.items()}
        records[linked.id] = self._with(linked, entries)
        if self._redrafting.compare_again(finding, self.records | records).status == "same":
            kernels = [*linked.tried.values(), *entries.borrowed]
            kept = (one for one in kernels if one.kernel and one.kernel.name not in entries.absent)
            entries.asking.update(*map(asked_by, kernels), *(one.asked_by for one in newcomers.values()))
            entries.asking.difference_update(*map(asked_by, kept))
            self.records |= records
            self.newcomers |= newcomers
            self.entries[linked.id] = entries

    def _is_default(self, linked: LinkedGate, region: Disagreement) -> bool:
        flag = linked.gate.chosen_by
        return not flag or flag not in region.where or linked.engine.inputs[flag].default in region.where[flag]

    def _entrant(
        self, linked: LinkedGate, name: str, asking: tuple[str, ...], entries: Entries, newcomers: dict[str, Newcomer]
    ) -> str | None:
        """The id of a kernel that is new to the order. One that has a record must answer to the same flags here."""
        match [one for one in self._span.records if one.kernel and one.kernel.name == name]:
            case []:
                return self._newcomer(linked, name, asking, newcomers)
            case [one] if one.kernel and one.id in self._judged and {*asked_by(one)} == {*asking}:
                entries.borrowed.add(one)
                return one.kernel.id
        return None

    def _newcomer(
        self, linked: LinkedGate, name: str, asking: tuple[str, ...], newcomers: dict[str, Newcomer]
    ) -> str | None:
        new = self._span.new
        found = definitions(new, name, new.tree.find(name, PYTHON_SUFFIXES))
        if len(found) != 1:
            return None
        newcomer = Newcomer(found[0], linked.vendors, asking)
        record = f"{linked.engine.id}/{KERNELS_FOLDER}{newcomer.name}"
        if earlier := self.newcomers.get(record):
            vendors, values = (*earlier.vendors, *newcomer.vendors), {*earlier.asked_by, *newcomer.asked_by}
            newcomer = Newcomer(found[0], (*dict.fromkeys(vendors),), (*sorted(values),))
        newcomers[record] = newcomer
        return None if record in self._span.catalog.gates else newcomer.name

    def _asking(self, linked: LinkedGate, name: str, regions: Sequence[Disagreement]) -> tuple[str, ...]:
        """The values of the backend flag that narrow the order, and keep the kernel."""
        holding = [region for region in regions if name in region.source]
        whole = min((len(region.source) for region in holding if self._is_default(linked, region)), default=0)
        narrowed = (region for region in holding if len(region.source) < whole and not self._is_default(linked, region))
        return tuple(sorted({value for region in narrowed for value in region.where[str(linked.gate.chosen_by)]}))

    def _place(self, linked: LinkedGate, entries: Entries, kernel: str, found: Sequence[Reordering]) -> None:
        rules, tried = linked.revision.rules or (), _positions(linked)
        own = [position for position in tried if rules[position].tries == kernel]
        name, kinds = found[0].kernel, {one.change for one in found}
        (entries.moved if kinds == {"moves"} else entries.absent).add(name)
        if kernel not in self._gone:
            entries.ended.update(own if "leaves" in kinds else own[-1:])
        if "leaves" not in kinds:
            after = {one.after for one in found}
            places = [position + 1 for position in tried if tried[position] in after]
            places += [position for other, (position, _) in entries.added.items() if other in after]
            entries.added[name] = max(places, default=min(tried, default=0)), Rule(tries=kernel)

    def _with(self, linked: LinkedGate, entries: Entries) -> Gate:
        rules: list[Rule] = []
        for position, rule in enumerate((*(linked.revision.rules or ()), None)):
            rules += [entry for place, entry in entries.added.values() if place == position]
            rules += [rule] if rule and position not in entries.ended and rule.tries not in self._gone else []
        return self._redrafting.with_rules(linked, tuple(rules))


def _tried(linked: LinkedGate, name: str) -> str | None:
    """The id of the order's one kernel of this name."""
    ids = {one.kernel.id for one in linked.tried.values() if one.kernel and one.kernel.name == name}
    return ids.pop() if len(ids) == 1 else None


def _positions(linked: LinkedGate) -> dict[int, str]:
    """The kernels' names, by where the rules of the record's file try them."""
    rules = linked.revision.rules or ()
    return {rules.index(rule): one.kernel.name for rule, one in linked.tried.items() if one.kernel and rule in rules}


def _only_asked_for(verdict: Verdict) -> dict[str, tuple[str, ...]]:
    """The kernels that a selector now picks for values of the flag that picked nothing, with those values.

    The order must not try the kernel yet, nor know the value: a rule that names it may refuse it.
    """
    linked, asking = verdict.linked, dict[str, tuple[str, ...]]()
    known = linked.offered.union(*(words_in(str(rule.when)) for rule in linked.rules))
    for value, name in sorted({pair for one in verdict.divergences for pair in one.opened.items()}):
        if value not in known and not _tried(linked, name):
            asking[name] = (*asking.get(name, ()), value)
    return asking

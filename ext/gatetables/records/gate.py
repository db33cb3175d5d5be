"""`ENGINE/NAME.yaml`: a gate. Routes, shared orders and `ENGINE/kernels/NAME.yaml` are kinds of gate."""

from collections.abc import Iterator
from datetime import date as Date
from typing import Literal, get_args

from msgspec import field

from gatetables.records.fields import (
    Commit,
    Examples,
    Identifier,
    Label,
    Line,
    Name,
    Prose,
    Record,
    RelativePath,
    ReleaseName,
    Url,
)
from gatetables.records.hardware import Layer
from gatetables.records.message import Message
from gatetables.records.probe import Probe
from gatetables.rules.expression import Expression, expression

Mode = Literal["native", "weight-only", "converted", "dequantized", "refused", "crashes", "unknown"]
MODES: tuple[Mode, ...] = get_args(Mode)
RUNNING_MODES, FAILING_MODES = MODES[:4], MODES[4:6]
DECLINES = "declines"  # of a kernel that does not take the layer
RUNS_OUT = "none"  # of a shared order in which nothing decided
KERNELS_FOLDER = "kernels/"
RELATIONS = ("refines", "corrects", "contrasts")


class Rule(Record, frozen=True):
    """The first rule whose `when` holds decides the gate."""

    when: Expression | None = None
    tries: Name | None = field(default=None, name="try")  # a kernel, which decides unless it declines
    include: Name | None = None  # a shared order, which decides unless it runs out
    given: dict[Identifier, Line] = field(default={}, name="with")  # inputs that either sees in place of the real ones
    then: str = ""  # an outcome's name, or an expression
    since: ReleaseName | None = None
    until: ReleaseName | None = None  # the last release that has the rule
    kernel: Line | None = None  # a kernel that has no record, under the name that the engine logs
    selected: bool = False  # in a kernel's `unknown` rule: it takes the layer, and only its mode is not known
    runs: Line | None = None  # the precision that really runs
    symbols: tuple[Line, ...] | None = None  # in place of the kernel's
    note: Prose | None = None
    switch: Prose | None = None  # the flag that changes this choice

    @property
    def target(self) -> str | None:
        """The record that an entry of an order hands over to."""
        return KERNELS_FOLDER + self.tries if self.tries else self.include


class Citation(Record, frozen=True, kw_only=True):
    """A further place that the rules rest on."""

    path: RelativePath
    symbol: Line | None = None
    quote: tuple[Line, ...] = ()
    commit: Commit | None = None


class Watched(Record, frozen=True, kw_only=True):
    """Code in which a change may call for other rules. All are patterns, so that they outlast moves and renames."""

    path: Line
    code: tuple[Line, ...] = ()  # Python symbols in which any change counts
    checks: tuple[Line, ...] = ()  # those in which it counts only when they raise
    never: tuple[Line, ...] = ()  # tests in those two that are false for all of the record's layers
    lines: tuple[Line, ...] = ()  # of any file, such as a list of requirements
    selects: tuple[Line, ...] = ()  # selectors, in which it counts only if they then pick other kernels
    probe: Probe | None = None  # how those are called


class Source(Record, frozen=True):
    """Where upstream decides. A later revision restates only the keys that changed."""

    path: RelativePath | None = None
    symbol: Line | None = None
    quote: tuple[Line, ...] | None = None
    also: tuple[Citation, ...] | None = None
    probe: Probe | None = None
    unproved: str | None = None  # why the rules cannot be compared with the symbol


class Revision(Record, frozen=True, kw_only=True):
    """What upstream changed, from a release on."""

    since: ReleaseName
    commit: Commit | None = None  # in place of the release's commit
    removed: bool = False
    name: Line | None = None  # a kernel's, as the engine logs it, if that is not its symbol
    note: Prose | None = None
    source: Source | None = None
    rules: tuple[Rule, ...] | None = None


class Entry(Record, frozen=True, kw_only=True):
    """What we got wrong or read again. A correction needs `was` and `check`."""

    date: Date
    kind: Literal["corrected", "confirmed", "refined", "moved"]
    release: ReleaseName | None = None  # the one that it speaks of
    was: Prose | None = None
    now: Prose
    check: Examples | None = None


class Route(Record, frozen=True, kw_only=True):
    """The checkpoints that a gate answers for: each of its formats, by each of its methods."""

    layer: Layer
    formats: tuple[Name, ...]
    methods: tuple[Name, ...] = ()
    precision: Line | None = None  # what these checkpoints declare, if not what their format does
    rare: bool = False  # it answers for a checkpoint, or where its method is named, and stays out of the matrices
    assumes: tuple[Prose, ...] = ()
    switch: Prose | None = None  # for rules that name none


class Kernel(Record, frozen=True):
    """What holds for a kernel in every release."""

    asked_by: tuple[Line, ...] = ()  # the values of the backend flag that ask for it
    symbols: tuple[Line, ...] = ()  # patterns of the compiled code that it needs


class Issue(Record, frozen=True, kw_only=True):
    """A public report that overlays a route's cells without changing them."""

    url: Url
    summary: Prose
    fix: Prose
    when: Expression | None = None
    since: ReleaseName | None = None
    fixed_in: ReleaseName | None = None


class Gate(Record, frozen=True, kw_only=True):
    title: Line
    summary: Prose
    details: Prose | None = None
    vendors: tuple[Name, ...] = ()  # left out: the engine's first
    outcomes: tuple[Label, ...] = ()  # left out: true or false
    numeric: bool = False
    route: Route | None = None
    kernel: Kernel | None = None
    order: bool = False  # rules that routes or kernels include
    chosen_by: Identifier | None = None  # the backend flag that narrows the kernels that it tries
    skipped_by: Identifier | None = None  # the input that names kernels to leave out
    refines: tuple[Prose, ...] = ()
    corrects: tuple[Prose, ...] = ()
    contrasts: tuple[Prose, ...] = ()
    watches: tuple[Watched, ...] = ()  # what drift compares, besides the code that it cites
    revisions: tuple[Revision, ...]
    messages: tuple[Message, ...] = ()
    issues: tuple[Issue, ...] = ()
    expect: Examples | None = None
    history: tuple[Entry, ...] = ()
    id: str = ""

    @property
    def engine(self) -> str:
        return self.id.partition("/")[0]

    @property
    def name(self) -> str:
        return self.id.rpartition("/")[2]

    @property
    def is_kernel(self) -> bool:
        return f"/{KERNELS_FOLDER}" in self.id

    @property
    def corrections(self) -> list[Entry]:
        return [entry for entry in self.history if entry.kind == "corrected"]

    @property
    def named_outcomes(self) -> tuple[str, ...]:
        if self.order or self.is_kernel:
            return (*MODES, DECLINES, RUNS_OUT) if self.order else (*MODES, DECLINES)
        return MODES if self.route else self.outcomes

    def conclusion(self, rule: Rule) -> Expression:
        """A rule's `then`, in which an outcome's name needs no quotes. For an entry, the call of its target."""
        if target := rule.target:
            given = (f", {name}={text if text == 'format' else repr(text)}" for name, text in rule.given.items())
            return expression(f'gate("{target}"{"".join(given)})')
        return expression(repr(rule.then) if rule.then in self.named_outcomes else rule.then)

    def expressions(self) -> Iterator[Expression]:
        """The conditions and conclusions of every revision."""
        for rule in (rule for revision in self.revisions for rule in revision.rules or ()):
            yield from filter(None, (rule.when, self.conclusion(rule)))


def qualified(target: str, engine: str) -> str:
    """The id of a record that one of `engine` names."""
    return target if "/" in target.removeprefix(KERNELS_FOLDER) else f"{engine}/{target}"

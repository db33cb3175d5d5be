"""The findings of one entry: its written causes, each with its place, or else its symptom and its place."""

from collections.abc import Callable, Iterator
from functools import cache, cached_property, partial
from posixpath import basename
from typing import Any

from gatetables.answers.why import decisions
from gatetables.answers.why.causes import Mention, fitting
from gatetables.answers.why.findings import WORDS, Finding
from gatetables.answers.why.kinds import layer_in
from gatetables.answers.why.places import Place, covering_gate, framed, indexed, layer_of
from gatetables.answers.why.reading import Reading
from gatetables.answers.why.reasons import Reason, kernel_named, split_reasons
from gatetables.answers.why.tracing import THRESHOLDS, Passage, Score, Trace, traces_in
from gatetables.questions.logs.entries import Entry
from gatetables.questions.logs.facts import Facts
from gatetables.questions.logs.patterns import LIMITS, pattern
from gatetables.questions.logs.words import overlap, words_of
from gatetables.records.hardware import Layer
from gatetables.records.links import plain
from gatetables.records.logs import MessageIndex

Indexes = Callable[[str], MessageIndex | None]


class Explanation:
    """`indexes` gives nothing for an entry that is not worth tracing. A `pasted` entry is all of the output."""

    def __init__(self, facts: Facts, entry: Entry, mentions: list[Mention], indexes: Indexes, pasted: bool) -> None:
        self.facts, self.entry, self.indexes, self.pasted = facts, entry, indexes, pasted
        self.catalog = catalog = facts.catalog
        self.engines = [*(facts.related or catalog.engines)]
        self.frames = framed(catalog, entry.places, self.engines, facts.versions)
        self.frame = next(iter(self.frames), None)
        self.raised_here = bool(self.frame and entry.places[-1].path.endswith(self.frame.path))
        if self.frame and (module := pattern("module").search(entry.head)):  # such as `triton.errors.Error:`
            self.raised_here &= self.frame.path.startswith(module[1])
        self.layer = layer_of(entry, self.frames)
        callers = self.frames + framed(catalog, entry.context, self.engines, facts.versions)
        self.lead, self.listed = split_reasons(entry.text)
        self.known = [
            m
            for m in mentions
            if decisions.is_heeded(level=entry.level, pasted=pasted, written=m.cause.message.severity)
        ]
        nearest = " ".join(reason.text for reason in self.listed if reason.nearest)
        outside_list = [m for m in self.known if not self.listed or m.span.start < len(words_of(self.lead))]
        self.mentions = fitting(outside_list, entry, facts, self.likely_layer, nearest) if outside_list else []
        ruled_out = [] if self.mentions else [m.cause.arches for m in self.known if m.cause.engine in self.engines]
        by_gpu = all(own is not None and set(own).isdisjoint(facts.arches) for own in ruled_out)
        unfitting = ("gpu" if by_gpu and facts.arches else "log") if ruled_out else ""
        self.symptomatic = decisions.may_have_symptom(
            level=entry.level, pasted=pasted, survived=entry.survived, fatal=entry.fatal
        )
        self._reading = cache(partial(Reading, facts, entry, callers, unfitting, self.symptomatic))  # by place

    @cached_property
    def likely_layer(self) -> Layer | None:
        return self.layer or layer_in(self.entry.says[: LIMITS["opening"]])

    @cached_property
    def traces(self) -> list[Trace]:
        """In the order of the text. Engines that have copied a message from each other all count."""
        entry, start = self.entry, len(words_of(self.entry.head))
        length = len(entry.words if self.pasted else words_of(next(iter(entry.lines), ""))) - start
        if condition := pattern("condition").search(entry.says):
            length = len(words_of(condition[1]))
        bare_name = named.path if (named := entry.named) and "/" not in named.path else None
        path = self.frame.path if self.frame and self.raised_here else bare_name
        passage = Passage(
            words_of(self.lead)[: LIMITS["passage"]],
            start,
            length,
            decisions.is_whole_message(level=entry.level, pasted=self.pasted, survived=entry.survived),
            path,
        )
        every = [t for name in self.engines if (index := self.indexes(name)) for t in traces_in(name, index, passage)]

        def rank(trace: Trace) -> tuple[Score, bool]:
            return trace.score, trace.engine == self.facts.engine

        best = [t for t in every if not any(overlap(t.span, o.span) and rank(o) > rank(t) for o in every)]
        return sorted(filter(self._agrees_with_log, best), key=lambda trace: trace.span.start)

    @cached_property
    def _named_file(self) -> str | None:
        return basename(named.path) if (named := self.entry.named) else None

    def _agrees_with_log(self, trace: Trace) -> bool:
        entry, engine = self.entry, self.facts.engine
        files = [basename(place.path) for place in self._places(trace)]
        caller = next((frame.path for frame in reversed(entry.frames) if not pattern("relay").search(frame.path)), "")
        has_frames = bool(entry.frames) and not pattern("validator").search(caller)
        shown = self.facts.text if trace.is_sure or not entry.frames else f"{entry.stack} {entry.text}".lower()
        return decisions.agrees(
            named=trace.score.named,
            possible=decisions.may_be_source(
                in_log=engine in (None, trace.engine) or trace.engine in shown,
                sure=trace.is_sure,
                has_frames=bool(entry.frames),
                engine_indexed=bool(engine and self.indexes(engine)),
                is_borrowed=bool(pattern("borrowed").search(entry.says))
                or (files[0].endswith(".py") and bool(pattern("compiled_check").search(next(iter(entry.lines), "")))),
            ),
            stated=("same" if self._named_file in files else "other") if self._named_file else None,
            has_frames=has_frames,
            is_message=bool(entry.level or self.pasted),
            whole=trace.score.share == 1,
            sure=trace.is_sure,
            python=files[0].endswith(".py"),
            called_directly=trace.score.words >= THRESHOLDS["direct"] and not pattern("unindexed").search(caller),
        )

    def _places(self, trace: Trace) -> list[Place]:
        """An engine may copy a message for each vendor's GPUs, or for each kind of layer. The log's own leads."""
        index = self.indexes(trace.engine)
        places = indexed(index, trace, self.facts.versions.get(trace.engine), self.frame) if index else []
        places = [place for place in places if basename(place.path) == self._named_file] or places
        on_amd = self.facts.vendor == "amd"

        def distance(place: Place) -> tuple[bool, ...]:
            is_other = bool(self.likely_layer and place.kind.layer) and place.kind.layer != self.likely_layer
            is_apart, is_amd = (bool(pattern(name).search(place.path)) for name in ("other_device", "amd_file"))
            return is_apart, is_amd != on_amd, is_other

        return sorted(places, key=distance)

    @cached_property
    def reasons(self) -> tuple[Reason, ...]:
        engine = self.facts.engine or next((trace.engine for trace in self.traces), None)
        index = self.indexes(engine) if engine else None

        def completed(reason: Reason, engine: str) -> Reason:
            words = words_of(reason.text)
            traces = traces_in(engine, index, Passage(words, 0, len(words), True, None)) if index else []
            places = [place for trace in traces[:1] for place in self._places(trace)]
            place = next((p for p in places if p.scope.startswith(reason.kernel)), next(iter(places), None))
            return reason._replace(gate=kernel_named(self.catalog, engine, reason.kernel), place=place)

        return tuple(completed(reason, engine) if engine else reason for reason in self.listed)

    def findings(self) -> Iterator[Finding]:
        """Another engine's causes count only where the log's own engine has none, and no symptom names the cause."""
        entry, own = self.entry, [mention for mention in self.mentions if mention.cause.engine in self.engines]
        yield from map(self._written, own)
        severities = {mention.cause.message.severity for mention in own}
        written = next((one for one in decisions.GRAVEST_FIRST if one in severities), None)
        free = [trace for trace in self.traces if not any(overlap(trace.span, mention.span) for mention in own)]
        is_settled = decisions.is_settled(written=written, fatal=entry.fatal)
        if entry.level and free:  # one message, which may quote others
            free = [] if is_settled else [trace for trace in free if overlap(trace.span, free[0].span)]
        for trace in free:
            for place in self._places(trace):
                is_error = place.raises or bool(entry.head or entry.places)
                yield self._read(place, "sure" if trace.is_sure else "unsure", is_error, trace.span)
        if is_settled:
            return
        family = self._reading(self.frame).family if self.symptomatic else None
        if not free and decisions.is_read(
            level=entry.level, pasted=self.pasted, written=written, family=family, announces=entry.announces
        ):
            yield self._read(self.frame, self.frame and ("sure" if self.raised_here else "called"), True)
        if not own and family != "specific":
            yield from (self._written(m) for m in self.mentions if m.cause.message.severity == "error")

    def _severity(self, is_error: bool) -> decisions.Severity:
        return decisions.severity(is_error=is_error, level=self.entry.level, survived=self.entry.survived)

    def _standing(self, written: decisions.Written, engine: str | None, **known: Any) -> decisions.Standing:
        return decisions.standing(
            written=written,
            foreign=engine not in self.engines,
            fatal=self.entry.fatal or self.pasted,
            **known,
        )

    def _written(self, mention: Mention) -> Finding:
        cause, message = mention.cause, mention.cause.message
        title = self.catalog.engines[cause.engine].title
        printed = (t for t in self.traces if self.catalog.engines[t.engine].title == (message.printed_by or title))
        trace = next((t for t in printed if overlap(t.span, mention.span)), None)
        place = self._places(trace)[0] if trace else self.frame if cause.engine in self.engines else None
        place = place._replace(gone_since=None) if place and not message.until else place  # it was only reworded
        upgrade = WORDS["upgrade" if cause.engine in self.facts.versions else "upgrade_if"]
        fix = (
            upgrade.format(f"{title} {message.fixed_in}") if message.fixed_in else "",
            self._reading(place).fitted(plain(message.fix), message.detour),
        )
        return Finding(
            engine=cause.engine,
            severity=self._severity(message.severity != "warning"),
            wording=mention.wording,
            cause=plain(message.cause),
            fix=" ".join(filter(None, fix)),
            gate=cause.gate,
            url=message.url,
            place=place,
            reasons=self.reasons,
            message=message,
            standing=self._standing(message.severity, cause.engine, family=None, placed=False),
            identity=f"{cause.engine} {message.cause} {message.fix}",
            selects=bool(cause.gate),
            layer=self.layer or message.layer,
        )

    def _read(self, place: Place | None, origin: decisions.Origin, is_error: bool, span: range = range(0)) -> Finding:
        entry, reading = self.entry, self._reading(place)
        is_specific = reading.family == "specific"
        is_note = bool(span and entry.mark and not pattern("admission").search(entry.text))
        severity = self._severity(
            decisions.is_failure(
                raises=is_error, family=reading.family, is_note=is_note, level=entry.level, fatal=entry.fatal
            )
        )
        text = self.lead if self.listed else entry.quoted(reading.seen, span)
        wording = " ".join(text.split())[: LIMITS["quote"]]
        gate = covering_gate(self.catalog, place) if place else None
        cause, fix = reading.worded(severity == "error", origin)
        where = f"{place.engine} {place.path} {place.line}" if place else wording
        return Finding(
            engine=reading.engine,
            severity=severity,
            wording=wording,
            cause=cause,
            fix=fix,
            gate=gate,
            url=reading.symptom.url if reading.symptom else None,
            place=place,
            reasons=self.reasons,
            standing=self._standing(
                "consequence" if entry.is_cut and not is_specific else None,
                reading.engine,
                family=reading.family,
                placed=bool(place),
            ),
            identity=reading.symptom.cause + (where if span else "") if reading.symptom and is_specific else where,
            selects=reading.is_routed and bool(gate or (place and place.kind.selects)),
            layer=self.layer or (place.kind.layer if place else None),
        )

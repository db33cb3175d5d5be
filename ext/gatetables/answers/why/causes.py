"""The written causes of an entry's message, and those among them that fit the deployment."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import NamedTuple

from gatetables.answers.why import decisions
from gatetables.answers.why.symptoms import Test, passing
from gatetables.catalog.catalog import Catalog
from gatetables.catalog.inputs import DEVICE
from gatetables.catalog.linked import LinkedGate
from gatetables.questions.logs.entries import Entry
from gatetables.questions.logs.facts import Facts, setting_words
from gatetables.questions.logs.patterns import COMMON_WORDS, LIMITS
from gatetables.questions.logs.words import letters_of, overlap, spaced, version_key, words_of
from gatetables.records.message import Message
from gatetables.rules.diagram import restrict


@dataclass(frozen=True, eq=False)
class Cause:
    catalog: Catalog
    engine: str
    message: Message

    @property
    def gate(self) -> str | None:
        return self.message.gate and f"{self.engine}/{self.message.gate}"

    @cached_property
    def arches(self) -> list[str] | None:
        """Those on which it is possible; `None` if the record does not say."""
        if (when := self.message.when) is None:
            return None
        if self.gate:
            return possible_on(self.catalog.linked(self.gate), self.message)
        inputs, names = self.catalog.inputs[self.engine], {name: name for name in when.names}
        settings = (inputs.official(inputs.engine.newest, arch) for arch in self.catalog.arches.values())
        return [setting["arch"] for setting in settings if when.evaluate({**names, **setting}) is True]

    @property
    def tests(self) -> list[Test]:
        """What the log must allow. Phrases are sought as whole words, and an unknown layer or GPU allows all."""
        says = self.message
        phrases = (("words", says.needs, True), ("words", says.without, False), ("reasons", says.reasons, True))
        among = (("layer", [says.layer] if says.layer else None), ("arches", self.arches))
        return [
            *((name, "|".join(map(spaced, own)), wanted) for name, own, wanted in phrases if own),
            *((name, "|".join(["^$", *(rf"\b{x}\b" for x in own)]), True) for name, own in among if own is not None),
            *(("setting", text, True) for text in says.setting),
        ]


class Mention(NamedTuple):
    cause: Cause
    wording: str
    span: range  # of the entry's words; empty if the traceback holds it


@lru_cache(maxsize=1)
def causes_of(catalog: Catalog) -> list[Cause]:
    every = (Cause(catalog, name, m) for name in catalog.engines for m in catalog.records.causes.get(name, ()))
    return [cause for cause in every if cause.gate is None or cause.gate in catalog.gates]


def possible_on(linked: LinkedGate, message: Message) -> list[str] | None:
    """The arches on which an official build can bring this cause about; `None` if the record does not say."""
    if (when := message.when) is None:
        return None
    free = (name for name, declared in linked.engine.inputs.items() if declared.set_by != "build")
    holds = linked.test(when, {**linked.setting(), **{name: linked.inputs.variables[name].open for name in free}})
    return [arch.name for arch in linked.arches if restrict(holds, {DEVICE: arch}) is not False]


def pieces_of(wording: str) -> list[str]:
    """Its fixed parts, each as one run of letters, so that a line may break even inside a word."""
    return [*filter(None, map(letters_of, wording.split("...")))]


def mentions_in(causes: list[Cause], entries: list[Entry]) -> dict[Entry, list[Mention]]:
    letters = {entry: letters_of("".join([*entry.trace, *entry.lines])) for entry in entries}
    whole = " ".join(letters.values())
    holding = lru_cache(maxsize=None)(
        lambda piece: [e for e in entries if piece in letters[e]] if piece in whole else []
    )
    found: dict[Entry, dict[Cause, Mention]] = {}
    for cause in causes:
        for wording in cause.message.text:
            pieces = pieces_of(wording)
            for entry in holding(max(pieces, key=len))[-LIMITS["repeats"] :]:
                span = _span(pieces, entry.words)
                if span or _span(pieces, words_of(" ".join(entry.trace))):
                    found.setdefault(entry, {}).setdefault(cause, Mention(cause, wording, span))
    return {entry: [*own.values()] for entry, own in found.items()}


def _span(pieces: list[str], words: list[str]) -> range:
    """The words over which the pieces follow each other closely, each starting and ending with a word."""
    letters = "".join(words)
    boundaries = {offset: index for index, offset in enumerate(accumulate(map(len, words), initial=0))}

    def starts(piece: str, low: int, high: int) -> Iterator[int]:
        while (low := letters.find(piece, low, high + len(piece))) >= 0:
            if low in boundaries and low + len(piece) in boundaries:
                yield low
            low += 1

    for first in starts(pieces[0], 0, len(letters)):
        ends = {first + len(pieces[0])}
        for piece in pieces[1:]:
            ends = {start + len(piece) for end in ends for start in starts(piece, end, end + LIMITS["gap"])}
        if ends:
            return range(boundaries[first], boundaries[min(ends)])
    return range(0)


def excerpts_of(causes: list[Cause], entry: Entry, pasted: bool) -> list[Mention]:
    """The causes of which a short paste is itself a part, or which start with all that is left of an exception."""
    words = words_of(entry.text.rpartition(": ")[2])  # after a label such as `CUDA error:`
    if len("".join(words)) < LIMITS["excerpt"] or len(set(words) - COMMON_WORDS) < 2:
        return []
    excerpt = "^" * (not pasted) + f" {' '.join(words)}"  # whose last word may be cut short
    wordings = ((c, next((text for text in c.message.text if excerpt in f"^{spaced(text)}"), "")) for c in causes)
    return [Mention(cause, wording, range(len(entry.words))) for cause, wording in wordings if wording]


def fitting(mentions: list[Mention], entry: Entry, facts: Facts, layer: str | None, reasons: str) -> list[Mention]:
    """Those that the log allows. One that the log bears out displaces its engine's general causes of the same text."""
    of_vendor = (name for name, arch in facts.catalog.arches.items() if arch.vendor == facts.vendor)
    scene = {
        "words": facts.text + spaced(" ".join([*entry.trace, entry.text, "format", *facts.formats])),
        "reasons": spaced(reasons),
        "layer": layer or "",
        "setting": setting_words(facts.setting.items()),
        "arches": " ".join(facts.arches or of_vendor),
    }

    def is_older(cause: Cause) -> bool | None:
        """Than the fix, if both are known."""
        version, fixed_in = facts.versions.get(cause.engine), cause.message.fixed_in
        return version_key(version) < version_key(fixed_in) if version and fixed_in else None

    def is_borne_out(mention: Mention) -> bool:
        message = mention.cause.message
        return decisions.is_borne_out(
            has_phrases=message.has_clues,
            same_layer=bool(message.layer and layer),
            too_old=bool(is_older(mention.cause)),
            gpu_in_doubt=bool(message.when and not facts.arches),
        )

    kept = [m for m in mentions if is_older(m.cause) is not False and passing(m.cause.tests, scene) is not None]
    special = [*filter(is_borne_out, kept)]
    return [
        mention
        for mention in kept
        if mention in special
        or not any(s.cause.engine == mention.cause.engine and overlap(s.span, mention.span) for s in special)
    ]

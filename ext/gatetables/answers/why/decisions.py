"""The choices of a diagnosis, each a function of a few facts. The site looks them up in tables of their results."""

from typing import Literal

from gatetables.questions.logs.patterns import Level
from gatetables.records.hardware import Layer

Severity = Literal["error", "warning"]
Written = Literal["error", "warning", "consequence"] | None  # the severity of the written cause, if there is one
Family = Literal["specific", "general"] | None  # of the symptom that fits
Standing = Literal["known", "placed", "read", "foreign", "unknown", "consequence"]  # what is known, the most first
Origin = Literal["sure", "unsure", "called"] | None  # how the place is known
Suspicion = Literal["shown", "on"] | None  # of features: the failure shows them at work, or they are merely on
Sentences = tuple[str, ...]

UNWRITTEN = "No cause is written for this message."
GRAVEST_FIRST: tuple[Written, ...] = ("error", "consequence", "warning")
# Findings are sorted by these, each from low to high. Within one entry, the closest cause leads.
ORDER = (
    "is_warning",
    "is_cut",
    "standing",
    "is_only_logged",
    "is_unstated",
    "position",
    "vagueness",
    "engine",
    "rarity",
)


def is_borne_out(*, has_phrases: bool, same_layer: bool, too_old: bool, gpu_in_doubt: bool) -> bool:
    """Whether the log speaks for a written cause, which then displaces the general causes of its message."""
    return has_phrases or same_layer or (too_old and not gpu_in_doubt)


def is_heeded(*, level: Level, pasted: bool, written: Written) -> bool:
    """A line of mere information may quote an error, as when it says why a kernel was passed over."""
    return pasted or level != "info" or written == "warning"


def is_whole_message(*, level: Level, pasted: bool, survived: bool) -> bool:
    """Whether a short indexed message may be all of an entry."""
    return pasted or (level == "error" and not survived)


def may_have_symptom(*, level: Level, pasted: bool, survived: bool, fatal: bool) -> bool:
    """Symptoms tell of failures. A line that was only logged, and that the engine outlived, may name anything."""
    return pasted or (level != "info" if fatal else level in (None, "error") and not survived)


def is_found(*, whole: bool, long: bool, telling: bool, rich: bool, most: bool, named: bool, alone: bool) -> bool:
    """Whether a text holds an indexed message. One uncommon word is `telling`, and several are `rich`."""
    return (long and rich) or (whole and (named or (alone and most and telling)))


def may_be_source(*, in_log: bool, sure: bool, has_frames: bool, engine_indexed: bool, is_borrowed: bool) -> bool:
    """A library that the log does not name counts only for a long message that the engine is known to lack."""
    return not is_borrowed and (in_log or (sure and not has_frames and engine_indexed))


def agrees(
    *,
    named: bool,
    possible: bool,
    stated: Literal["same", "other"] | None,
    has_frames: bool,
    is_message: bool,
    whole: bool,
    sure: bool,
    python: bool,
    called_directly: bool,
) -> bool:
    """Whether the log points to no other place than a message's. Projects copy each other's messages."""
    if named or not possible:
        return named
    if stated:  # the message names a compiled file
        return stated == "same"
    if not has_frames:  # a line with no level may be a command or prose, of which a message quotes a part
        return is_message or whole
    return sure and whole if python else called_directly  # a traceback would show a Python file


def is_settled(*, written: Written, fatal: bool) -> bool:
    """Whether its written causes say all that there is to say of an entry."""
    return written == "error" or (written == "warning" and not fatal)


def is_read(*, level: Level, pasted: bool, written: Written, family: Family, announces: bool) -> bool:
    """Whether an entry that is not settled, and holds no indexed message, gets a finding of its own.

    A line that `announces` a traceback seldom says more than that does.
    """
    if written == "consequence":  # it may quote the first error
        return family is not None
    return (level == "error" and (family is not None or not announces)) or pasted or family == "specific"


def severity(*, is_error: bool, level: Level, survived: bool) -> Severity:
    return "error" if is_error and level in (None, "error") and not survived else "warning"


def is_failure(*, raises: bool, family: Family, is_note: bool, level: Level, fatal: bool) -> bool:
    """Of a message with no written cause. One that `is_note` is indexed, has a time stamp and admits no failure."""
    if is_note and not (level or fatal):  # SGLang's lines have no level
        return False
    return raises or family == "specific"


def upgrade(*, fails: bool, removed: bool, behind: bool, advised: bool, remedied: bool) -> str:
    """The step that leads a fix if the message was `removed`, or if it is `advised` and the release is far `behind`.

    A message that is `remedied` says itself what to do.
    """
    if not fails or remedied:
        return ""
    if removed:
        return "upgrade to {source} {gone} or later (which no longer has this message)"
    return "upgrade {engine} ({version} is far behind {newest})" if behind and advised else ""


def suspicion(*, any_shown: bool, any_possible: bool, is_bug: bool, is_general: bool) -> Suspicion:
    """A feature that is merely on is named only for what may be a bug. A specific symptom otherwise says it all."""
    return "shown" if any_shown and (is_bug or is_general) else "on" if any_possible and is_bug else None


def wording(
    *, fails: bool, family: Family, origin: Origin, upgrades: bool, has_it: bool, remedied: bool, suspicion: Suspicion
) -> tuple[Sentences, Sentences]:
    """The cause and the fix of a finding with no written cause. An upgrade leads, unless the fix `has_it` already."""
    first = "First, {upgrade}." if upgrades and not has_it else ""
    features, before, after = {
        "shown": ("The message or its traceback points to {features}.", "Try without {options}.", ""),
        "on": ("The log shows {features} in use, which may bring it out.", "", "Also try without {options}."),
        None: ("", "", ""),
    }[suspicion]
    if family == "specific":
        return ("{cause}", features), (first, before, "{fix}", after)
    place = {
        "sure": "It comes from {about}.",
        "unsure": "It is too short to place surely, but may come from {about}.",
        "called": "Another library raised it, under {about}.",
        None: "",
    }[origin]
    if not fails:
        return (UNWRITTEN, place), ("It is a warning, and by itself does not stop the engine.",)
    gone = "" if upgrades else "This wording is gone since {source} {gone}, so an upgrade may change the outcome."
    first = 'The message itself advises: "{remedy}".' if remedied else first
    if remedied and not family:
        return ("The engine checks for this, and the message states the cause.", place), (first, gone)
    cause = ("{cause}" if family else UNWRITTEN, place, "It happened while {phase}.", features)
    fix = "{fix}" if family or origin else "Paste the whole traceback, which shows where it was raised."
    return cause, (first, before, fix, after, "{phase_fix}", gone)


def standing(*, written: Written, foreign: bool, family: Family, fatal: bool, placed: bool) -> Standing:
    """An error that was only logged may be harmless, so its family does not put it before one that was raised."""
    if written:
        return "consequence" if written == "consequence" else "foreign" if foreign else "known"
    if family == "specific":
        return "known" if fatal else "read"
    return "placed" if placed else "read" if family else "unknown"


def ways_out(
    *, fails: bool, is_older: bool, has_model: bool, starts: bool, upgrades: bool
) -> Literal["all", "releases", "starts", "runs"] | None:
    """What the routes advise. A release that `is_older` than the catalog's may lack the options.

    The last two name a sentence. That a format `runs` is only worth saying if no fix `upgrades` already.
    """
    if fails:
        return "releases" if is_older else "all"
    if not (is_older and starts):
        return None
    return "starts" if has_model else None if upgrades else "runs"


def layers(*, failed: Layer | None, has_experts: bool) -> tuple[Layer, ...]:
    """Those that the routes are asked about, for a checkpoint that the catalog lacks."""
    return (failed,) if failed else ("dense", "moe") if has_experts else ("dense",)


def is_shown(*, standing: Standing, fails: bool, any_known: bool, any_error: bool, known_error: bool) -> bool:
    """An unknown error is shown only to keep something lesser from passing for it. Consequences count as no errors."""
    if standing == "unknown":
        return fails and any_known and not known_error
    if standing == "consequence":
        return fails and not any_error
    return fails or not any_error or standing == "known"


def is_other_kernel(*, is_heeded: bool, is_routed: bool, any_shown: bool) -> bool:
    """Whether a value that runs leads away from the failure. The traceback knows better than the routes what ran."""
    return is_heeded and (any_shown or not is_routed)


def choice(*, unset: bool, first: bool, second: bool) -> str:
    """The step that asks for another kernel."""
    asks = "pass `{option} {first}`" + " (or `{second}`)" * second if first else ""
    return ", or ".join(filter(None, ("leave `{option}` unset" * unset, asks)))

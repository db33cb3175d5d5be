"""The choices of a diagnosis, each a function of a few facts. The site looks them up in tables of their results."""

from typing import Literal

from gatetables.questions.logs.patterns import Level

Severity = Literal["error", "warning"]
Written = Literal["error", "warning", "consequence"] | None  # the severity of the written cause, if there is one
Family = Literal["specific", "general"] | None  # of the symptom that fits
Standing = Literal["known", "placed", "read", "foreign", "unknown", "consequence"]  # what is known, the most first
Origin = Literal["sure", "unsure", "called"] | None  # how the place is known

GRAVEST_FIRST: tuple[Written, ...] = ("error", "consequence", "warning")
# Findings are sorted by these, each from low to high. Within one entry, the closest cause leads.
ORDER = ("is_warning", "standing", "is_only_logged", "is_unstated", "position", "vagueness", "engine", "rarity")


def is_borne_out(*, has_phrases: bool, same_layer: bool, too_old: bool) -> bool:
    """Whether the log speaks for a written cause, which then displaces the general causes of its message."""
    return has_phrases or same_layer or too_old


def is_found(*, whole: bool, long: bool, telling: bool, rich: bool, most: bool, named: bool, alone: bool) -> bool:
    """Whether a text holds an indexed message. One uncommon word is `telling`, and several are `rich`."""
    return (long and rich) or (whole and (named or (alone and most and telling)))


def may_be_source(*, in_log: bool, sure: bool, has_frames: bool, engine_indexed: bool) -> bool:
    """A library that the log does not name counts only for a long message that the engine is known to lack."""
    return in_log or (sure and not has_frames and engine_indexed)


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


def is_read(*, level: Level, pasted: bool, written: Written, family: Family) -> bool:
    """Whether an entry that is not settled, and holds no indexed message, gets a finding of its own."""
    if written == "consequence":  # it may quote the first error
        return family is not None
    return level == "error" or pasted or family == "specific"


def severity(*, is_error: bool, level: Level, survived: bool) -> Severity:
    return "error" if is_error and level in (None, "error") and not survived else "warning"


def wording(*, fails: bool, family: Family, origin: Origin) -> tuple[str, str]:
    """The cause and the fix of a finding with no written cause."""
    if family == "specific":
        return "{cause}", "{fix}"
    place = {
        "sure": "It comes from {about}.",
        "unsure": "It is too short to place surely, but may come from {about}.",
        "called": "Another library raised it, under {about}.",
        None: "",
    }[origin]
    cause = "{cause}" if fails and family else "No cause is written for this message."
    fix = "{fix}" if family else "{advice}" if origin else "Paste the whole traceback, which shows where it was raised."
    fix = fix if fails else "It is a warning, and by itself does not stop the engine."
    return f"{cause} {place}", fix + " This wording is gone since {gone}, so an upgrade may change the outcome."


def standing(
    *, written: Written, foreign: bool, family: Family, fatal: bool, placed: bool, unfitting: bool
) -> Standing:
    """An error that was only logged may be harmless, so its family does not put it before one that was raised."""
    if written:
        return "consequence" if written == "consequence" else "foreign" if foreign else "known"
    if family == "specific":
        return "known" if fatal else "read"
    return "placed" if placed else "read" if family and not unfitting else "unknown"


def is_shown(*, standing: Standing, fails: bool, any_known: bool, any_error: bool, known_error: bool) -> bool:
    """An unknown error is shown only to keep something lesser from passing for it. Consequences count as no errors."""
    if standing == "unknown":
        return fails and any_known and not known_error
    if standing == "consequence":
        return fails and not any_error
    return fails or not any_error or standing == "known"

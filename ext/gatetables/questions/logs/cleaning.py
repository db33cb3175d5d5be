"""A log without what saving, copying and the programs around the engine have added to it."""

import re
from collections import Counter

from gatetables.questions.logs.patterns import CLEANING, LIMITS, PATTERNS, compiled, pattern
from gatetables.questions.logs.words import without_digits


def cleaned(log: str) -> str:
    log = pattern("windows_path").sub(lambda path: compiled(r"\\+").sub("/", path[0]), log) if ":\\" in log else log
    for text, replacement in CLEANING:
        log = compiled(text).sub(replacement, log)
    return _unwrapped(_without_margins(log))


def ends_of(text: str) -> str:
    return text if len(text) <= 2 * LIMITS["ends"] else f"{text[: LIMITS['ends']]}\n{text[-LIMITS['ends'] :]}"


def _without_margins(log: str) -> str:
    """Any launcher may put its text before each line. That is learnt from lines that are surely the engine's."""
    every = pattern("margin").findall(ends_of(log))
    unknown = [text for text in every if not (pattern("prefix").fullmatch(text) or pattern("exception").search(text))]
    shapes = Counter(pattern("margin_part").sub(_as_pattern, text) for text in unknown)
    margins = [shape for shape, count in shapes.items() if count > 1][: LIMITS["margins"]]
    if not margins or len(unknown) <= len(every) / 2:
        return log
    return re.sub(PATTERNS["margins"].format("|".join(sorted(margins, key=len, reverse=True))), "\n", log)


def _as_pattern(part: re.Match[str]) -> str:
    return r"\d+" if part[1] else "[ \t]+" if part[2] else f"\\{part[0]}"


def _unwrapped(log: str) -> str:
    """Joins the lines that a terminal broke at its last column, even inside a word.

    That column shows in three lines on end with one length and unlike starts, or else in the longest lines.
    """
    lines = log.split("\n")
    threes = zip(lines, lines[1:], lines[2:], strict=False)
    alike = ((a, b, c) for a, b, c in threes if len(a) == len(b) == len(c) >= LIMITS["narrowest"])
    width = next((len(a) for a, b, c in alike if len({a[:2], b[:2], c[:2]}) == 3), 0) or max(map(len, lines))
    rests = {at: _as_rest(line) for at, line in enumerate(lines[1:]) if len(lines[at]) == width}
    full = {without_digits(lines[at]) for at in rests if rests[at] and not pattern("drawn").search(lines[at])}
    if width < LIMITS["narrowest"] or len(full) < LIMITS["wrapped"]:
        return log
    return lines[0] + "".join(rests.get(at) or f"\n{line}" for at, line in enumerate(lines[1:]))


def _as_rest(line: str) -> str:
    """Nothing, if the line starts a message of its own."""
    rest = pattern("service").sub("", line)
    return "" if pattern("prefix").findall(rest)[0] or pattern("own_start").search(rest) else rest

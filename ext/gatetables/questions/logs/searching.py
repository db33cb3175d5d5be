"""Searches with patterns that are rarely there, and so are mostly not worth compiling."""

import re
from functools import cache, lru_cache

from gatetables.questions.logs.patterns import compiled

_ATOM = re.compile(r"\\(?:x..|u....|\d+|.)|\[\^?(?:\\.|.)(?:\\.|[^\]])*\]")  # an escape or a class
_GROUP = re.compile(r"\([^()]*\)")
_OPTIONAL = re.compile(r".(?:[?*]|\{[\d,]*\})")
_PLAIN = re.compile(r"[a-z0-9_ ]*")
_lowered = lru_cache(maxsize=8)(str.lower)  # hundreds of patterns meet the same few texts


def search(text: str, subject: str) -> re.Match[str] | None:
    """Case does not count."""
    lowered = _lowered(subject)
    return compiled(text, re.IGNORECASE).search(subject) if any(one in lowered for one in literals_of(text)) else None


@cache
def literals_of(text: str) -> list[str]:
    """Texts in lower case, of which every match holds one: the longest that each alternative cannot do without."""
    flat, groups = _ATOM.sub(".", text), 1
    while groups:
        flat, groups = _GROUP.subn(".", flat)
    return [max(_PLAIN.findall(alternative), key=len) for alternative in _OPTIONAL.sub(".", flat).lower().split("|")]

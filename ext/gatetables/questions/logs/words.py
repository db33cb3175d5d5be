"""Text as words, and the fingerprints by which the index knows a message without holding it."""

import re
import string
from collections.abc import Iterable, Iterator
from zlib import crc32

WORD = r"[a-z]+|[0-9]+"  # so `SM120` is two words, of which a message may hold only the first
RUN = 3  # words in a fingerprint
MOST_FINGERPRINTS = 16  # of one message

_words = re.compile(WORD).findall
_DIGITS = dict.fromkeys(map(ord, string.digits))
_PUNCTUATION = bytes(code for code in range(128) if not chr(code).isalnum())


def words_of(text: str) -> list[str]:
    """Case, punctuation and spacing do not count."""
    return _words(text.lower())


def letters_of(text: str) -> str:
    """Its words run together."""
    return text.lower().encode("ascii", "ignore").translate(None, _PUNCTUATION).decode()


def without_digits(text: str) -> str:
    return text.translate(_DIGITS)


def fingerprint(words: Iterable[str]) -> str:
    return f"{crc32(' '.join(words).encode()):08x}"


def fingerprints_of(pieces: Iterable[str]) -> tuple[str, ...]:
    """For a message's fixed pieces of text: runs that cover each from end to end. A lone word says too little."""
    found = (
        fingerprint(words[start : start + RUN])
        for words in map(words_of, pieces)
        if len(words) > 1
        for start in (*range(0, len(words) - RUN, RUN), max(len(words) - RUN, 0))
    )
    return tuple(dict.fromkeys(found))[:MOST_FINGERPRINTS]


def runs_in(words: list[str]) -> Iterator[tuple[str, range]]:
    """For a log's text: the fingerprint of every run that a message can have, and where it stands."""
    for length in (RUN - 1, RUN):
        for start in range(len(words) - length + 1):
            yield fingerprint(words[start : start + length]), range(start, start + length)


def overlap(one: range, other: range) -> bool:
    return one.start < other.stop and other.start < one.stop


def spaced(text: str) -> str:
    """A form in which one text holds another only as whole words."""
    return f" {' '.join(words_of(text))} "


def is_before(version: str | None, release: str) -> bool:
    """A build number says nothing about a release's name."""
    key, other = version_key(version or ""), version_key(release)
    return len(key) > 1 and key < other


def version_key(version: str) -> tuple[int, ...]:
    """Its leading numbers, so that a release candidate counts as its release."""
    return tuple(map(int, re.findall(r"\d{1,9}", re.split(r"(?<=\d)\.?[a-z+]", version)[0])))

"""A file as an editor or a merge left it: its records, text or JSON, or else the line and the cause."""

import json
import re
from typing import Any

from gatetables.records.problems import CatalogError, Location, Problem

EMPTY = "the file is empty"
NOT_TEXT = "the file is not UTF-8 or UTF-16 text; save it as UTF-8"
_CONFLICT = "a merge-conflict marker is left here"
_MARKER = re.compile(r"<{7}|>{7}|={7}|\|{7}")


def refusal(file: str, line: int, cause: str) -> CatalogError:
    return CatalogError([Problem(Location(file, line), cause)])


def text_of(data: bytes, file: str) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise refusal(file, line, NOT_TEXT) from None


def refuse_conflicts(text: str, file: str) -> None:
    if marker := re.search(rf"\n({_MARKER.pattern})(\s|$)", f"\n{text}"):
        raise refusal(file, text.count("\n", 0, marker.start()) + 1, _CONFLICT)


def decode(data: bytes, name: str, kind: Any) -> Any:
    """A YAML file's bytes as a `kind`. Raises `CatalogError`."""
    from gatetables.records.decoders import decode_file  # most commands read a snapshot, and PyYAML is slow to import

    return decode_file(data, name, kind)


def json_of(text: str, file: str, **options: Any) -> Any:
    if not text.strip():
        raise refusal(file, 1, EMPTY)
    try:
        return json.loads(text, **options)
    except json.JSONDecodeError as error:
        cause = _CONFLICT if _MARKER.match(text, error.pos) else f"not JSON ({error.msg})"
        raise refusal(file, error.lineno, cause) from None

"""The files that a serving command names. No error quotes a line of one, since it may hold a key."""

import re
from collections.abc import Mapping
from os.path import normpath
from pathlib import Path
from typing import Any

from gatetables.records.problems import UsageError

MAX_FILE_BYTES = 1 << 20


def read_mapping(name: str, written: Mapping[str, str] = {}) -> dict[str, Any]:
    match read_documents(name, written):
        case [dict(values)]:
            return {str(key): value for key, value in values.items()}
    raise UsageError(f"{name}:1: expected `name: value` pairs")


def read_documents(name: str, written: Mapping[str, str] = {}) -> list[Any]:
    """`written` has the files that the script itself writes, which replace those on the disk."""
    import yaml

    content = written[normpath(name)] if normpath(name) in written else _read(name)
    try:
        return [*yaml.safe_load_all(content)]
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        line = getattr(getattr(error, "problem_mark", None), "line", 0) + 1
        cause = re.sub(r" (['\"]).{3,}\1", "", getattr(error, "problem", None) or "it cannot be decoded")
        raise UsageError(f"{name}:{line}: not valid YAML ({cause})") from None


def read_variables(name: str) -> list[str]:
    """The `NAME=VALUE` and `NAME` lines of an environment file, without a value's quotes or comment."""
    lines = re.finditer(
        r"""(?m)^[ \t]*(?:export +)?([A-Za-z_]\w*=?)(?:"(.*)"|'(.*)'|(.*?))(?: +#.*)?\r?$""",
        _read(name).decode("utf-8-sig", "replace"),
    )
    return ["".join(line.groups("")).rstrip() for line in lines]


def _read(name: str) -> bytes:
    try:
        with Path(name).expanduser().open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise UsageError(f"{name}: {error.strerror}") from None
    if len(content) > MAX_FILE_BYTES:
        raise UsageError(f"{name}: a file of options has at most {MAX_FILE_BYTES >> 20} MiB")
    return content

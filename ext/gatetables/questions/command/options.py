"""The words that follow an engine's name, as its options by their long names. Keys and tokens are dropped."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from gatetables.records.command import Command, matches
from gatetables.records.problems import UsageError

Options = dict[str, str | None]  # a switch has no value

SECRET = re.compile(r"(?:key|token|password|secret)$", re.IGNORECASE)
_OPTION = re.compile(r"--?[A-Za-z][\w.+-]*")
_GARBLED_OPTION = re.compile(r"\s*[-\u2010-\u2015]+[A-Za-z]")  # as copied from a web page
_UNEXPANDED = re.compile(r"\$(?:\((?=\w+\))|\{)?(\w+|[@*(])")


def read_options(command: Command, words: list[str]) -> tuple[Options, str | None]:
    """Also gives the model, if a bare word names it. No error quotes a word, since it may be a key."""
    options: Options = {}
    bare: list[str] = []
    name, values = "", 0  # the last option, and how many values it has had
    for word in words:
        written, equals, value = word.partition("=")
        is_secret = bool(SECRET.search(name))
        may_be_key = is_secret and not values and not word.startswith("--") and written not in command.aliases
        if _OPTION.fullmatch(written) and not may_be_key:
            written = written.replace("_", "-") if command.underscores else written
            name, values = _long_name(command, written), len(equals)
            options.pop(name, None)  # the last mention counts, also against `--no-...`
            options |= {} if SECRET.search(name) else {name: value if equals else None}
            continue
        if name and not values and not matches(name, command.switches):
            options |= {} if is_secret else {name: word}
        elif variable := _UNEXPANDED.match(word):
            raise UsageError(f"`${variable[1]}` may stand for a model or options, but has no value here; write it out")
        elif _GARBLED_OPTION.match(word) and not is_secret:
            raise UsageError("an option is garbled: look for a typographic dash, or a space or quote that is astray")
        elif name and not values and word.lower() in ("true", "false", "0", "1"):
            raise UsageError(f"`{name}` takes no value")
        elif bare and not name:
            raise UsageError("a word after the model belongs to no option: look for missing dashes or quotes")
        elif not is_secret:
            bare.append(word)
        values += 1
    is_named = any(name in options for name in command.model)  # so a later bare word is one more value of an option
    flat = dict(pair for name, value in options.items() for pair in _by_key(command, name, value))
    return flat, bare[0] if bare and (not is_named or words[0] == bare[0]) else None


def _long_name(command: Command, written: str) -> str:
    """An alias also stands for its option before a key, as in `-cc.mode`."""
    option, dot, key = written.partition(".")
    dotted = command.aliases.get(option, option) + dot + key
    return command.aliases.get(written) or command.aliases.get(dotted, dotted)


def options_in(command: Command, settings: dict[str, Any]) -> Options:
    """Of a YAML file."""
    return read_options(command, [*_as_words(settings)])[0]


def _as_words(settings: dict[str, Any]) -> Iterator[str]:
    for written, value in settings.items():
        name = written.replace("_", "-")
        if isinstance(value, dict):
            yield f"--{name}={json.dumps({str(key): _text(entry) for key, entry in value.items()})}"
        elif value is not None and value is not False:
            yield f"--{name}" if value is True and not SECRET.search(name) else f"--{name}={_text(value)}"


def _by_key(command: Command, name: str, value: str | None) -> Iterator[tuple[str, str | None]]:
    """`--config '{"some_key": 1}'` is `--config.some-key=1`."""
    entries = None
    with suppress(ValueError, RecursionError):
        entries = json.loads(value) if value else None
    if not isinstance(entries, dict):
        yield name, value
        return
    for key, entry in entries.items():
        yield _long_name(command, f"{name}.{key.replace('_', '-')}"), None if SECRET.search(key) else _text(entry)


def _text(value: Any) -> str:
    return "..." if isinstance(value, dict | list) else str(value)

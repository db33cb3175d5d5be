"""A serving command's words, as its engine, its model, its options and its variables."""

import json
import re
import shlex
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path, PurePath
from typing import Any
from urllib.parse import quote

from gatetables.questions.command.container import TOOLS, Container, read_small_file
from gatetables.records.command import Command
from gatetables.records.problems import UsageError

_SECRET = re.compile(r"(?:key|token|password|secret)$", re.IGNORECASE)
_OPTION = re.compile(r"--?[A-Za-z][\w.+-]*")
_ASSIGNMENT = re.compile(r"([A-Za-z_]\w*)=(.*)", re.DOTALL)
_GARBLED_OPTION = re.compile(r"\s*[-\u2010-\u2015]+[A-Za-z]")  # as copied from a web page
_HUB_NAME = re.compile(r"\w[\w.-]{0,95}/\w[\w.-]{0,95}")
_SHELL_OPERATORS = ("#", "|", "||", "&&", "&", ";", ">", ">>", "2>&1", "&>")


@dataclass(frozen=True)
class Words:
    """Holds no key or token."""

    engine: str
    program: str  # the command's own program, whose environment holds the engine's package
    image: str | None  # the container's image, where one runs it
    model: str | None
    options: dict[str, str | None]  # by long name. A switch has no value
    variables: dict[str, str]  # those that the engine would see


def matches(text: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(text, pattern) for pattern in patterns)


def read_words(commands: Mapping[str, Command], given: Sequence[str], environment: Mapping[str, str] = {}) -> Words:
    """Whatever stands before the engine, such as `env`, `uv run` or `docker run`, is passed over."""
    words = _split(given)
    engine, first, end = _find_start(commands, words)
    command, before = commands[engine], words[:first]
    tool = next((i for i, word in enumerate(before) if PurePath(word).name in TOOLS), first)
    container, variables = Container(before[tool:]), {**environment, **_assignments(before[:tool])}
    image = next((word for word in words[:end] if matches(word, command.images)), "" if tool < first else None)
    if image is not None:
        variables = container.variables(variables) | _assignments(before[tool:])
    options, bare = _options(command, words[end:])
    if command.config_file in options:
        if not (file := options.pop(command.config_file)):
            raise UsageError(f"the command gives `{command.config_file}` no value")
        options = _options(command, [*_from_file(container.host_path(file))])[0] | options
    named = [options.pop(name) for name in command.model if name in options]
    model, revision = next(iter([*bare, *named]), None), options.pop(command.revision or "", None)
    return Words(
        engine,
        words[first - 2] if before[-1:] == ["-m"] and first > 1 else words[first],
        image,
        model and _at_revision(container.host_path(model), revision),
        options,
        {
            name: value
            for name, value in variables.items()
            if matches(name, command.variables) or not _SECRET.search(name)
        },
    )


def _at_revision(model: str, revision: str | None) -> str:
    """As an address, if the model is one on the hub."""
    if not revision or revision == "main" or not _HUB_NAME.fullmatch(model) or Path(model).exists():
        return model
    return f"hf.co/{model}/tree/{quote(revision, safe='')}"


def _assignments(words: list[str]) -> dict[str, str]:
    return {found[1]: found[2] for word in words if (found := _ASSIGNMENT.fullmatch(word))}


def _split(given: Sequence[str]) -> list[str]:
    """A command may come as one quoted word, also after `bash -c`."""
    words = [*given]
    if words and (len(words) == 1 or words[-2] in ("-c", "-lc")) and " " in words[-1].strip():
        lexer = shlex.shlex(re.sub(r"(?m)^\s*#.*|\\\r?\n", " ", words[-1]), posix=True, punctuation_chars=";|")
        lexer.whitespace_split, lexer.commenters = True, ""  # a `#` within a word starts no comment
        try:
            words[-1:] = [*lexer]
        except ValueError as error:
            raise UsageError(f"the command cannot be split into words: {error}") from None
    return words


def _find_start(commands: Mapping[str, Command], words: list[str]) -> tuple[str, int, int]:
    """The engine, and where the words that start it begin and end. Words before an image are the container's."""
    names = [PurePath(word).name.removesuffix(".exe") for word in words]
    images = [(i, e) for i, word in enumerate(words) for e in commands if i and matches(word, commands[e].images)]
    for engine, command in commands.items():
        for start in map(str.split, command.starts):
            if found := [
                i for i in range(images[0][0] if images else 0, len(words)) if names[i:][: len(start)] == start
            ]:
                return engine, found[0], found[0] + len(start)
    for i, engine in images:
        return engine, i, i + 1
    known = ", ".join(f"`{command.starts[0]}`" for command in commands.values() if command.starts)
    raise UsageError(f"after `--`, give a command that starts a server: {known}")


def _options(command: Command, words: list[str]) -> tuple[dict[str, str | None], list[str]]:
    """The options, and the bare words that can only be the model."""
    options: dict[str, str | None] = {}
    bare, pending, hidden = [], None, 0
    for word in words:
        if word in _SHELL_OPERATORS:
            break
        written, equals, value = word.partition("=")
        is_option = _OPTION.fullmatch(written)
        if hidden == 1:  # a secret's first value may start with one dash
            is_option = is_option if word.startswith("--") or written in command.aliases else None
        if hidden and not is_option:
            hidden = 2
        elif is_option:
            name = command.aliases.get(written := written.replace("_", "-"), written)
            hidden = (2 if equals else 1) if _SECRET.search(name) else 0
            pending = None if equals or hidden or matches(name, command.switches) else name
            options |= {} if hidden else {name: value if equals else None}
        elif pending:
            options[pending], pending = word, None
        elif _GARBLED_OPTION.match(word):  # not quoted, since it may hold a key
            raise UsageError("an option is garbled: look for a typographic dash, or a space or quote that is astray")
        else:
            bare.append(word)
    is_named = any(name in options for name in command.model)  # so a later bare word is one more value of an option
    flat = dict(pair for name, value in options.items() for pair in _by_key(command, name, value))
    return flat, [] if is_named and words[:1] != bare[:1] else bare


def _by_key(command: Command, name: str, value: str | None) -> Iterator[tuple[str, str | None]]:
    """`--config '{"some_key": 1}'` is `--config.some-key=1`."""
    entries = None
    with suppress(ValueError, RecursionError):
        entries = json.loads(value) if value else None
    if not isinstance(entries, dict):
        yield name, value
        return
    for key, entry in entries.items():
        dotted = f"{name}.{key.replace('_', '-')}"
        yield command.aliases.get(dotted, dotted), None if _SECRET.search(key) else _text(entry)


def _text(value: Any) -> str:
    return "..." if isinstance(value, dict | list) else str(value)


def _from_file(path: str) -> Iterator[str]:
    import yaml

    try:
        values = yaml.load(read_small_file(path), yaml.CBaseLoader)
    except yaml.YAMLError as error:  # its own text would quote the line, which may hold a key
        line = getattr(getattr(error, "problem_mark", None), "line", 0) + 1
        raise UsageError(f"{path}:{line}: not valid YAML") from None
    if not isinstance(values, dict):
        raise UsageError(f"{path}:1: expected `option: value` pairs")
    for name, value in values.items():
        if isinstance(value, dict):
            yield f"--{name}={json.dumps({key: _text(entry) for key, entry in value.items()})}"
        elif (text := _text(value)).lower() != "false":
            yield f"--{name}" if text.lower() == "true" and not _SECRET.search(name) else f"--{name}={text}"

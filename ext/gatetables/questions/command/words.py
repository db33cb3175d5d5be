"""A serving command's words, as its engine, its model, its options and its variables."""

import re
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path, PurePath
from urllib.parse import quote

from gatetables.questions.command.container import TOOLS, Container
from gatetables.questions.command.dockerfile import dockerfile_run, is_dockerfile
from gatetables.questions.command.documents import written_files
from gatetables.questions.command.files import read_mapping
from gatetables.questions.command.images import Image, find_image
from gatetables.questions.command.options import SECRET, Options, options_in, read_options
from gatetables.questions.command.shell import as_text, assignments, simple_commands
from gatetables.questions.command.starts import find_start
from gatetables.records.command import Command, matches
from gatetables.records.problems import UsageError

_HUB_NAME = re.compile(r"\w[\w.-]{0,95}/\w[\w.-]{0,95}")


@dataclass(frozen=True)
class Words:
    """Holds no key or token."""

    engine: str
    program: str | None  # the program on this machine whose environment holds the engine's package
    image: Image | None  # if one that is known runs it
    version: str | None  # as the command itself states it
    model: str | None
    options: Options
    variables: dict[str, str]  # those that the engine would see
    is_remote: bool  # it runs on another machine


def read_words(commands: Mapping[str, Command], given: Sequence[str], environment: Mapping[str, str] = {}) -> Words:
    if is_dockerfile(text := as_text(given)):
        text, environment = shlex.join(dockerfile_run(text)), {}
    engine, before, program, after, is_remote = find_start(commands, text, environment)
    command, script = commands[engine], [*simple_commands(text, environment)]
    tool = next((i for i, word in enumerate(before) if PurePath(word).name in TOOLS), len(before))
    container, variables = (
        Container(before[tool:]),
        {**({} if is_remote else environment), **assignments(before[:tool])},
    )
    if container.words:
        variables = container.variables(variables) | assignments(container.words)
    options, bare = read_options(command, after)
    if command.config_file in options:
        if not (file := options.pop(command.config_file)):
            raise UsageError(f"the command gives `{command.config_file}` no value")
        options = options_in(command, read_mapping(container.host_path(file), written_files(script))) | options
    by_variable = {option: value for name, option in command.aliases.items() if (value := variables.pop(name, ""))}
    options = {**by_variable, **options}
    named = [options.pop(name) for name in command.model if name in options]
    model, revision = bare or next(iter(named), None), options.pop(command.revision or "", None)
    image = find_image(command, before)
    inside, anywhere = (
        _pinned_version(engine, " ".join(words))
        for words in (container.words, chain(*(simple.words for simple in script)))
    )
    return Words(
        engine,
        None if container.words or image or is_remote else program,
        image,
        inside or (image and image.version) or anywhere,
        model and _at_revision(container.host_path(model), revision),
        options,
        {key: value for key, value in variables.items() if matches(key, command.variables) or not SECRET.search(key)},
        is_remote,
    )


def _pinned_version(engine: str, text: str) -> str | None:
    """As in `pip install vllm==0.30.0`, `uvx vllm@0.30.0` or AMD's image `rocm/vllm:rocm7.0_vllm_0.30.0`."""
    found = re.search(rf"(?:\b{engine}(?:\[\w*\])?(?:==|@)|:rocm[\w.-]*_{engine}_)(\d+(?:\.\d+)+(?:\+cu\d+)?)", text)
    return found[1] if found else None


def _at_revision(model: str, revision: str | None) -> str:
    """As an address, if the model is one on the hub."""
    if not revision or revision == "main" or not _HUB_NAME.fullmatch(model) or Path(model).exists():
        return model
    return f"hf.co/{model}/tree/{quote(revision, safe='')}"

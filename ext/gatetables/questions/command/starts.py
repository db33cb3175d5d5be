"""Which command of a text starts a server, and which of its words do so."""

import re
from collections.abc import Iterator, Mapping
from pathlib import PurePath
from typing import NamedTuple

from gatetables.questions.command.container import TOOLS, values_of
from gatetables.questions.command.documents import is_script
from gatetables.questions.command.shell import assignments, simple_commands
from gatetables.records.command import Command, matches
from gatetables.records.problems import UsageError

_INTERPRETER = re.compile(r"(?:ba)?sh|python[\d.]*")
_BEFORE_SSH = ("exec", "env", "sudo", "nohup")
_MENTIONING = ("echo", "printf", "pkill", "pgrep", "grep", "which", "type")  # they run none of their words
_SSH_OPTION_WITH_VALUE = re.compile(r"-[46AaCfGgKkMNnqsTtVvXxYy]*[BbcDEeFIiJLlmOoPpQRSWw]")


class Start(NamedTuple):
    engine: str
    before: list[str]  # such as `env`, `uv run` or `docker run`, with their options
    program: str  # the engine's own, or the Python that runs its module; empty where an image starts it
    after: list[str]  # the model and the options
    is_remote: bool = False  # `ssh` runs it, and `before` has only the other machine's words


def find_start(commands: Mapping[str, Command], text: str, environment: Mapping[str, str]) -> Start:
    try:
        starts = [*_starts(commands, text, environment)]
    except RecursionError:
        raise UsageError("the command nests too many others") from None
    match starts:
        case [start]:
            return start
        case []:
            known = ", ".join(f"`{command.starts[0]}`" for command in commands.values() if command.starts)
            hint = ". A branch whose condition fails is not read" if re.search(r"\bthen\b|\] *&&", text) else ""
            raise UsageError(
                f"after `--`, give a command that starts a server: {known}, or an official GPU image{hint}"
            )
        case several:
            raise UsageError(
                f"this starts {len(several)} servers; give one command or manifest, or one service after `up`"
            )


def _starts(commands: Mapping[str, Command], text: str, environment: Mapping[str, str]) -> Iterator[Start]:
    for simple in simple_commands(text, environment):
        words, document = simple.words, simple.document or ""
        first = next((i for i, word in enumerate(words) if "=" not in word), 0)  # the program, after the variables
        if (script := _remote_script(words)) is not None:
            yield from (start._replace(is_remote=True) for start in _starts(commands, f"{script}\n{document}", {}))
        elif document and is_script(simple):
            yield from _in_script(commands, words, document, environment)
        elif words[first] == "eval":
            yield from _in_script(commands, words[:first], " ".join(words[first + 1 :]), environment)
        elif (runs := _container_runs(words, environment)) is not None:
            yield from (start for run in runs for start in _in_words(commands, run, {}))
        elif words[first] not in _MENTIONING:
            yield from _in_words(commands, words, environment)


def _remote_script(words: list[str]) -> str | None:
    """`ssh` joins the words after the host, and a shell there reads them anew."""
    names = [*map(_name, words)]
    if "ssh" not in names or not all(word in _BEFORE_SSH or "=" in word for word in words[: names.index("ssh")]):
        return None
    rest, has_host = iter(words[names.index("ssh") + 1 :]), False
    for word in rest:
        if _SSH_OPTION_WITH_VALUE.fullmatch(word):
            next(rest, None)
        elif not word.startswith("-"):
            if has_host:
                return " ".join((word, *rest))
            has_host = True
    return ""


def _container_runs(words: list[str], environment: Mapping[str, str]) -> Iterator[list[str]] | None:
    """For a command that starts containers by another tool, the `docker run` of each."""
    names = [*map(_name, words)]
    if "up" in words and any({tool, "compose"} <= {*names} or f"{tool}-compose" in names for tool in TOOLS):
        from gatetables.questions.command.compose import composed_runs

        return composed_runs(words, environment)
    if "kubectl" in names and "exec" not in words:
        from gatetables.questions.command.kubernetes import kubernetes_runs

        return kubernetes_runs(words[names.index("kubectl") :])
    return None


def _in_words(commands: Mapping[str, Command], words: list[str], environment: Mapping[str, str]) -> list[Start]:
    """Words before an image are the container's, so no program is sought among them."""
    images = ((i, e) for i, word in enumerate(words) for e in commands if matches(word, commands[e].images))
    image, image_engine = next(images, (-1, "")) if "run" in words else (-1, "")
    if image_engine:
        entrypoint = [*values_of(words[:image], "--entrypoint")]
        if not entrypoint and "run" in words[:image]:
            _refuse_a_second_program(commands[image_engine], words[image + 1 :])
        words = [*words[: image + 1], *filter(None, entrypoint), *words[image + 1 :]]
    if start := _by_program(commands, words, image + 1):
        return [start]
    *outer, script = words
    if outer and re.fullmatch(r"-[a-z]*c", outer[-1]) and " " in script:  # as in `bash -c`
        return _in_script(commands, outer, script, environment)
    return [Start(image_engine, words[: image + 1], "", words[image + 1 :])] if image_engine else []


def _in_script(
    commands: Mapping[str, Command], outer: list[str], script: str, environment: Mapping[str, str]
) -> list[Start]:
    variables = {**environment, **assignments(word.removeprefix("--env=") for word in outer)}
    return [inner._replace(before=[*outer, *inner.before]) for inner in _starts(commands, script, variables)]


def _refuse_a_second_program(command: Command, arguments: list[str]) -> None:
    program = _name(arguments[0]) if arguments else ""
    if command.image_has_entrypoint and (_INTERPRETER.fullmatch(program) or program == command.starts[0].split()[0]):
        raise UsageError(
            f"this image runs `{command.starts[0]}` itself, and would take `{arguments[0]}` for its argument; "
            "give only the model and the options, or replace the entrypoint"
        )


def _by_program(commands: Mapping[str, Command], words: list[str], earliest: int) -> Start | None:
    names = [*map(_name, words)]
    for engine, command in commands.items():
        for start in sorted(map(str.split, command.starts), key=len, reverse=True):
            for first in range(earliest, len(words)):
                if names[first : (end := first + len(start))] == start and words[first - 1 : first] != ["--name"]:
                    is_module = first > 1 and words[first - 1] == "-m"
                    return Start(engine, words[:first], words[first - 2 if is_module else first], words[end:])
    return None


def _name(word: str) -> str:
    """A program without its folder, a notebook's `!`, and the version that `uvx` takes."""
    return PurePath(word.removeprefix("!")).name.removesuffix(".exe").partition("@")[0]

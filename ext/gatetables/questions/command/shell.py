"""Shell text as its simple commands, with quotes, variables and line breaks resolved. Nothing is run."""

import re
import shlex
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from gatetables.questions.command.branches import KEYWORDS, Branches
from gatetables.questions.command.syntax import Written, pieces, written_commands
from gatetables.records.problems import UsageError

MAX_COMMAND = 1 << 20  # characters, once its variables are replaced
_ASSIGNMENT = re.compile(r"([A-Za-z_]\w*)=(.*)", re.DOTALL)
_ARRAY = re.compile(r"(\w+)(\+?)=\(")  # as it is written, before the elements
_APPENDING = re.compile(r"([A-Za-z_]\w*)\+=")
_ELEMENT = re.compile(r"(\w+)\[.*\]\+?=")
_ALL_ELEMENTS = re.compile(r'"\$\{(\w+)\[@\]\}"|\$\{(\w+)\[[@*]\]\}')
_OPERATOR = re.compile(r"#|[;&|]+|\d?&?>+(?:&\d)?")
_VARIABLE = re.compile(r"\$(?:(?P<bare>\w+)|\{(?P<braced>\w+)(?::?[-=](?P<default>[^}]*)|:?\?[^}]*)?\})")
_WITH_ALTERNATIVE = re.compile(r"\$\{(\w+)(?:\[@\])?:?([-=+])(.*)\}", re.DOTALL)
_PWD = re.compile(r"\$\(pwd(?: -P)?\)|`pwd`")
_DEFAULT_ASSIGNED = re.compile(r'"?\$\{(\w+):?=')


class Simple(NamedTuple):
    words: list[str]  # led by a `NAME=VALUE` for each variable that the text has exported so far
    document: str | None = None  # the here-document that it reads
    outputs: Mapping[str, str] = {}  # the file after `>` or `>>`


def as_text(given: Sequence[str]) -> str:
    """A command comes as one quoted text, or as words that a shell has already split."""
    if len(given) == 1:
        return given[0]
    words = (word for word in given if word.strip() != "\\" and not word.isspace())
    return " ".join(word if _OPERATOR.fullmatch(word) else shlex.quote(word) for word in words)


def simple_commands(text: str, environment: Mapping[str, str]) -> Iterator[Simple]:
    own: dict[str, str] = {}
    arrays: dict[str, list[str]] = {}
    exported, branches = {*environment}, Branches()
    for written in written_commands(text):
        variables = {**environment, **own}
        keywords, rest = _keywords_and_rest(written.words)
        if rest[:1] == ["[["]:  # in which a variable's value stays one word
            words = [_unquoted(each, variables) for each in rest]
        else:
            words = [word for each in rest for word in _resolve(each, variables, arrays)]
        if sum(map(len, words)) + len(words) > MAX_COMMAND:
            raise UsageError(f"a command has at most {MAX_COMMAND:,} characters, once its variables are replaced")
        if not branches.runs(written.joint, keywords, words):
            continue
        match words:
            case [_, *elements] if array := _ARRAY.fullmatch(rest[0]):
                arrays[array[1]] = [*(arrays.get(array[1], ()) if array[2] else ()), *elements]
            case [first] if appending := _APPENDING.match(first):
                own[appending[1]] = variables.get(appending[1], "") + first[appending.end() :]
            case [first] if element := _ELEMENT.match(first):
                arrays[element[1]] = [f"${element[1]}"]  # not followed, so that an error names the array
            case ["export" | "local" | "readonly" | "declare" as builtin, *names]:
                own |= assignments(names)
                exported |= {name.partition("=")[0] for name in names if builtin == "export" or "-x" in names}
            case ["unset", *names]:
                own |= dict.fromkeys(names, "")
                arrays |= {name: [] for name in names}
            case ["for", name, *_] | ["read", *_, name]:
                own[name] = _untold(f"${{{name}}}")
            case [":", *_]:
                defaults = filter(None, map(_DEFAULT_ASSIGNED.match, written.words))
                own |= {found[1]: _unquoted(found.string, variables) for found in defaults}
            case _ if all(map(_ASSIGNMENT.fullmatch, words)):
                own |= assignments(words)
            case _:
                handed = (f"{name}={value}" for name, value in own.items() if name in exported)
                outputs = {sign: _unquoted(file, variables) for sign, file in written.redirections.items()}
                yield Simple([*handed, *words], _document(written, variables), outputs)


def split_words(text: str, variables: Mapping[str, str]) -> list[str]:
    """Of a text that is no command, and in which a variable's value stays one word."""
    return [_unquoted(word, variables) for word in _written_words(text)]


def assignments(words: Iterable[str]) -> dict[str, str]:
    return {found[1]: found[2] for word in words if (found := _ASSIGNMENT.fullmatch(word))}


def expand(text: str, variables: Mapping[str, str]) -> str:
    """A variable that has no value stays as it is written, so that an error can name it."""

    def value(found: re.Match[str]) -> str:
        name, default = found["bare"] or found["braced"], found["default"]
        return variables.get(name, found[0]) if default is None else variables.get(name) or default

    return _VARIABLE.sub(value, _PWD.sub(lambda _: str(Path.cwd()), text))


def _keywords_and_rest(words: list[str]) -> tuple[list[str], list[str]]:
    words = words[2:] if words[0] == "function" else words
    keywords = [*takewhile(KEYWORDS.__contains__, words)]
    return keywords, words[len(keywords) :]


def _written_words(text: str) -> list[str]:
    return [word for written in written_commands(text) for word in written.words]


def _document(written: Written, variables: Mapping[str, str]) -> str | None:
    if written.document is None or written.is_literal:
        return written.document
    return _in_quotes(written.document, variables)


def _resolve(word: str, variables: Mapping[str, str], arrays: Mapping[str, list[str]]) -> list[str]:
    """Without quotes, a variable's value may be several words or none."""
    if (found := _ALL_ELEMENTS.fullmatch(word)) and (elements := arrays.get(found[1] or found[2])) is not None:
        return elements if found[1] else " ".join(elements).split()
    if (found := _WITH_ALTERNATIVE.fullmatch(word)) and [*pieces(word)] == [word]:
        value = variables.get(found[1]) or " ".join(arrays.get(found[1], ()))
        if bool(value) == (found[2] == "+"):
            return [each for written in _written_words(found[3]) for each in _resolve(written, variables, arrays)]
        return value.split()
    return expand(word, variables).split() if _VARIABLE.fullmatch(word) else [_unquoted(word, variables)]


def _unquoted(word: str, variables: Mapping[str, str]) -> str:
    return "".join(_unquote(piece, variables) for piece in pieces(word))


def _unquote(piece: str, variables: Mapping[str, str]) -> str:
    if piece.startswith(("'", "$'")):
        return piece.removeprefix("$")[1:-1]
    if piece.startswith('"'):
        return _in_quotes(piece[1:-1], variables)
    return piece[1:] if piece.startswith("\\") else _substituted(piece, variables, in_quotes=False)


def _in_quotes(text: str, variables: Mapping[str, str]) -> str:
    escapes = {"\\\n": "", '\\"': '"', "\\\\": "\\", "\\$": "$", "\\`": "`"}
    return "".join(
        escapes[piece] if piece in escapes else _substituted(piece, variables, in_quotes=True)
        for piece in pieces(text, in_quotes=True)
    )


def _substituted(piece: str, variables: Mapping[str, str], *, in_quotes: bool) -> str:
    """`${NAME:-text}` is the text if the variable has no value, and `${NAME:+text}` if it has one."""
    if not (found := _WITH_ALTERNATIVE.fullmatch(piece)):
        is_untold = piece.startswith(("$(", "${")) and not _VARIABLE.fullmatch(piece) and not _PWD.fullmatch(piece)
        return _untold(piece) if is_untold else expand(piece, variables)
    if bool(value := variables.get(found[1], "")) != (found[2] == "+"):
        return value
    if in_quotes:
        return _in_quotes(re.sub(r'(\\.)|"', r"\1", found[3]), variables)
    return " ".join(split_words(found[3], variables))


def _untold(substitution: str) -> str:
    """Stands for a value that only running the script would tell. It is one word, also in YAML."""
    name = re.match(r"\$\{(\w+)", substitution)
    return f"$({name[1] if name else '...'})"

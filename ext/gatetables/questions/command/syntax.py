"""Shell text as commands and words, as they are written. Quotes and substitutions may nest."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from gatetables.records.problems import UsageError

_MAX_NESTING = 32
_SUBSTITUTION = r"\$\(\(|\$[({]"
_OPENING = rf"""{_SUBSTITUTION}|\$?'|\""""
_HEREDOC = r"""(?<!<)<<-?[ \t]*(?P<quote>['"\\]?)(?P<last_line>[A-Za-z_][\w.-]*)['"]?"""
_IN_COMMANDS = (
    rf"\\.|(?<=\s)#[^\n]*|{_HEREDOC}.*?(?:\n\t*(?P=last_line)\b|\Z)|(?P<opening>{_OPENING}|\()|(?P<closing>\))"
)
_INSIDE = {  # what counts after each opening
    "'": r"(?P<closing>')",
    "$'": r"\\.|(?P<closing>')",
    '"': rf'\\.|(?P<opening>{_SUBSTITUTION})|(?P<closing>")',
    "${": rf"\\.|(?P<opening>{_OPENING})|(?P<closing>\}})",
    "$((": r"\([^()]*\)|(?P<opening>\()|(?P<closing>\)\))",
    "$(": _IN_COMMANDS,
    "(": _IN_COMMANDS,
}
_PLACEHOLDER = r"<[\w-]+>"  # as in `--api-key <your-key>`
_PIECE = re.compile(rf"""(?P<opening>{_OPENING})|\\\S|\\ (?=[^\s#])|{_PLACEHOLDER}|\$?[^\s'"\\;&|<>()$]+|\$""")
_PIECE_IN_QUOTES = re.compile(rf"(?P<opening>{_SUBSTITUTION})|\\.?|\$?[^\\$]+|\$", re.DOTALL)
_COMMENT = r"`#[^`]*`|#.*"
_CONTINUATION = r"[\\`^][ \t]*(?:#.*)?\r?\n"  # also those of PowerShell and cmd
_BETWEEN_WORDS = re.compile(
    rf"{_COMMENT}|{_CONTINUATION}|{_HEREDOC}|(?!{_PLACEHOLDER})(?P<redirection>(?:\d|&)?[<>]+&?)[ \t]*"
    r"|(?P<array>[A-Za-z_]\w*\+?=\()|(?P<end>&&|\|\||[;&|()\n])"
)


@dataclass
class Written:
    joint: str = ""  # the operator that ends the command before it, such as `&&`
    words: list[str] = field(default_factory=list)
    redirections: dict[str, str] = field(default_factory=dict)  # such as `>`, each with its file
    document: str | None = None  # a here-document
    is_literal: bool = False  # its delimiter is quoted, so that no variable in it is replaced


def written_commands(text: str) -> list[Written]:
    """A line that starts with an option continues the command before it, even if its backslash was lost."""
    commands = [Written()]
    awaited: list[tuple[Written, str]] = []  # here-documents, which follow their command's line
    position, ending, in_array, in_test = 0, "", False, False
    while position < len(text):
        token = _BETWEEN_WORDS.match(text, position)
        word = (token["array"] or "") if token else _word_at(text, position)
        position = token.end() if token else position + (len(word) or 1)
        if word:
            if token or (ending and not word.startswith("-")):
                commands.append(Written(ending))
            commands[-1].words.append(word)
            ending, in_array, in_test = "", in_array or bool(token), word == "[[" or (in_test and word != "]]")
        elif token and in_test and token["end"] != "\n" and (sign := token["end"] or token["redirection"]):
            commands[-1].words.append(f"'{sign}'")
        elif token and token["redirection"]:
            commands[-1].redirections[token["redirection"]] = (file := _word_at(text, position))
            position += len(file)
        elif token and token["last_line"]:
            commands[-1].is_literal = bool(token["quote"])
            awaited.append((commands[-1], token["last_line"]))
        elif token and token["end"]:
            in_array = in_array and token["end"] != ")"
            ending = "" if in_array or in_test else ending or token["end"]
            while awaited and token["end"] == "\n":
                command, last_line = awaited.pop(0)
                command.document, position = _document_at(text, position, last_line)
    return [command for command in commands if command.words]


def pieces(text: str, start: int = 0, *, in_quotes: bool = False) -> Iterator[str]:
    """Of one word, or of all that double quotes hold: each quote, substitution, escape and run of other text."""
    while found := (_PIECE_IN_QUOTES if in_quotes else _PIECE).match(text, start):
        start = _closed_at(text, found) if found["opening"] else found.end()
        yield text[found.start() : start]


def _word_at(text: str, start: int) -> str:
    return "".join(pieces(text, start))


def _closed_at(text: str, opening: re.Match[str]) -> int:
    unclosed, position = [opening[0]], opening.end()
    while unclosed:
        if len(unclosed) > _MAX_NESTING:
            raise UsageError(f"the command nests more than {_MAX_NESTING} quotes and substitutions")
        if not (found := re.compile(_INSIDE[unclosed[-1]], re.DOTALL).search(text, position)):
            line = text.count("\n", 0, opening.start()) + 1
            raise UsageError(f"line {line} of the command has a {opening[0]} that is never closed")
        position = found.end()
        if found.lastgroup == "opening":
            unclosed.append(found[0])
        elif found.lastgroup == "closing":
            unclosed.pop()
    return position


def _document_at(text: str, start: int, last_line: str) -> tuple[str, int]:
    """Also gives where the commands go on. A pasted script may be indented throughout."""
    found = re.compile(rf"(?m)^[ \t]*{re.escape(last_line)}\r?$|\Z").search(text, start)
    assert found
    return text[start : found.start()], found.end()

"""Strict YAML: a file's bytes as texts, lists and mappings that know their lines."""

import re
from itertools import islice
from typing import Any, TypeAlias

import yaml
from yaml import ScalarEvent

from gatetables.records.problems import CatalogError
from gatetables.records.text import EMPTY, NOT_TEXT, refusal, refuse_conflicts

MAX_NESTING = 16
MAX_NODES = 200_000


class Items(list["Node"]):
    __slots__ = ("start_mark",)
    start_mark: Any


class Pairs(Items):
    """A mapping, as its keys and values in turn."""

    __slots__ = ()


Node: TypeAlias = ScalarEvent | Items
_COLLECTIONS = {yaml.MappingStartEvent: Pairs, yaml.SequenceStartEvent: Items}
_ENDS = {yaml.MappingEndEvent, yaml.SequenceEndEvent}


def line_of(node: Node) -> int:
    return int(getattr(node.start_mark, "line", 0)) + 1


def read_nodes(data: bytes, file: str) -> tuple[Node, list[str]]:
    """The file's one document, and its lines."""
    events: Any = iter(yaml.CBaseLoader(data).get_event, None)
    encoding = "utf-8"
    try:
        encoding = next(events).encoding
        refuse_conflicts(text := data.decode(encoding, "replace").removeprefix("\ufeff"), file)
        documents = _compose(events, file)
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, file) from None
    except yaml.reader.ReaderError as error:
        line = data[: error.position].decode(encoding, "replace").count("\n") + 1
        is_text = "UTF" not in error.reason and error.character != 0
        raise refusal(
            file, line, f"YAML does not allow this character: {error.reason}" if is_text else NOT_TEXT
        ) from None
    if not documents:
        raise refusal(file, 1, EMPTY)
    if len(documents) > 1:
        raise refusal(file, line_of(documents[1]), "a second YAML document starts here; a file holds one")
    return documents[0], text.splitlines()


def _compose(events: Any, file: str) -> Items:
    """Builds the tree from events, as the library's own composer recurses without limit."""
    parents: list[Items] = []
    current = Items()
    for event in islice(events, MAX_NODES):
        kind = type(event)
        if kind is ScalarEvent and not event.anchor and not event.tag:
            current.append(event)
        elif kind in _ENDS:
            current = parents.pop()
        elif kind in _COLLECTIONS and not event.anchor and not event.tag:
            parents.append(current)
            current = _COLLECTIONS[kind]()
            current.start_mark = event.start_mark
            parents[-1].append(current)
            if len(parents) > MAX_NESTING:
                break
        elif kind is yaml.StreamEndEvent:
            return current
        elif isinstance(event, yaml.NodeEvent):
            cause = "anchors, aliases and tags are not allowed; quote a value that starts with &, * or !"
            raise refusal(file, line_of(event), cause)  # type: ignore[arg-type]
    raise refusal(
        file, line_of(event), f"a file nests at most {MAX_NESTING} deep and holds at most {MAX_NODES:,} values"
    )


def _syntax_error(error: yaml.MarkedYAMLError, text: str, file: str) -> CatalogError:
    lines = text.split("\n")
    number = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    if re.match(r"[ -]*\t", lines[number]):
        return refusal(file, number + 1, "a tab indents this line; YAML needs spaces")
    for earlier, line in enumerate(lines[: number + 1], 1):  # as text copied from a web page has them
        if space := re.match(r"[ -]*(?:\w+:)?([\xa0\u2000-\u200b\u202f\u3000])", line):
            return refusal(file, earlier, f"U+{ord(space[1]):04X} only looks like a space; YAML needs a plain one")
    context = f" {error.context} from line {error.context_mark.line + 1}" if error.context_mark else ""
    hint = "Check the indentation, and quote a value that holds `: ` or starts with a backtick or bracket"
    if error.context == "while parsing a flow mapping":
        hint = "Inside {...}, put commas between entries, and quote a value that holds a comma or bracket"
    elif lines[number].lstrip().startswith(">>>"):
        hint = "Assertions need a `|` after their key, as in `expect: |`"
    return refusal(file, number + 1, f"not valid YAML: {error.problem}{context}. {hint}")

"""YAML nodes to record types, guided by their annotations. Collects every problem in the file."""

import re
from collections.abc import Callable, Iterator
from datetime import date
from functools import cache, partial
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from msgspec import Meta, structs
from yaml import ScalarEvent

from gatetables.records.fields import (
    Code,
    Commit,
    Examples,
    Prose,
    Record,
    ReleaseName,
    parse_flag,
    parse_number,
    release_name,
)
from gatetables.records.hardware import ArchName, arch_name
from gatetables.records.nodes import Items, Node, Pairs, line_of, read_nodes
from gatetables.records.probe import parse_code
from gatetables.records.problems import CatalogError, Location, Problem, unknown
from gatetables.rules.expression import Expression, parse
from gatetables.rules.values import Version

MAX_ENTRIES = 1000
DERIVED_FIELDS = ("at", "id")
_RESPELLINGS: dict[Any, Callable[[str], str]] = {
    ArchName: arch_name,
    ReleaseName: release_name,
    Commit: str.lower,
}
_ASSERTION = re.compile(r"(?<!\S)>>>\s*\S.{,60}")


class _File:
    def __init__(self, name: str, lines: list[str]) -> None:
        self.name, self.lines = name, lines
        self.problems: list[Problem] = []

    def at(self, node: Node) -> Location:
        return Location(self.name, line_of(node))

    def reject(self, node: Node, cause: str) -> None:
        self.problems.append(Problem(self.at(node), cause))


Decoder = Callable[[Node, _File], Any]


def decode_file(data: bytes, name: str, kind: Any) -> Any:
    node, lines = read_nodes(data, name)
    value = _decoder(kind)(node, file := _File(name, lines))
    if file.problems:
        raise CatalogError(file.problems)
    return value


def _parse_date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ValueError(f"expected a date such as 2027-01-31, not {text!r}") from None


def _one_of(choices: tuple[str, ...], text: str) -> str:
    if text not in choices:
        raise ValueError(unknown("value", text, choices))
    return text


def _matching(meta: Meta, respell: Callable[[str], str]) -> Callable[[str], str]:
    pattern = re.compile(meta.pattern or "")

    def check(text: str) -> str:
        if not pattern.fullmatch(spelt := respell(text)):
            raise ValueError(f"expected {meta.description}, not {text[:80]!r}")
        return spelt

    return check


_PARSERS: dict[Any, Callable[[str], Any]] = {
    str: str,
    bool: parse_flag,
    int: parse_number,
    date: _parse_date,
    Version: Version.parse,
    Expression: parse,
}


@cache
def _decoder(kind: Any) -> Decoder:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        (present,) = set(arguments) - {NoneType}
        return _decoder(present)
    if origin is Annotated:
        return partial(_scalar, _matching(arguments[1], _RESPELLINGS.get(kind, str.strip)))
    if origin is Literal:
        return partial(_scalar, partial(_one_of, arguments))
    if origin is tuple:
        return partial(_sequence, _decoder(arguments[0]))
    if origin is dict:
        return partial(_mapping, _decoder(arguments[0]), _decoder(arguments[1]))
    if kind in (Prose, Examples):
        return partial(_located_text, kind)
    if kind is Code:
        return _code
    if issubclass(kind, Record):
        fields = [field for field in structs.fields(kind) if field.name not in DERIVED_FIELDS]
        required = {field.name for field in fields if field.required}
        decoders = {field.encode_name: (field.name, _decoder(field.type)) for field in fields}
        return partial(_record, kind, decoders, required)
    return partial(_scalar, _PARSERS[kind])


def _scalar(convert: Callable[[str], Any], node: Node, file: _File) -> Any:
    if not isinstance(node, ScalarEvent):
        return file.reject(node, "expected text; quote a value that starts with [ or { or holds `: `")
    if not node.value and not node.style:
        return file.reject(node, "the value is missing; quote a value that starts with #")
    try:
        return convert(node.value)
    except ValueError as error:
        return file.reject(node, str(error))


def _located_text(kind: type[Prose | Examples], node: Node, file: _File) -> Any:
    text = _scalar(kind if kind is Examples else lambda words: kind(words.strip()), node, file)
    if text is None or not isinstance(node, ScalarEvent):
        return None
    end: Any = node.end_mark
    if not node.style and re.match(r"\s+#", file.lines[end.line][end.column :]):
        file.reject(node, "YAML ends this text at ` #`; quote the text, or give the comment its own line")
    if kind is Prose and ">>>" in text and (stray := _ASSERTION.search(re.sub(r"`[^`]*`", "", text))):
        cause = "is part of this text, so it is never run; give `check:` or `expect:` the indentation of the keys"
        file.reject(node, f"`{stray[0].strip()}` {cause}")
    text.at = Location(file.name, line_of(node) + (node.style in ("|", ">")))
    return text


def _code(node: Node, file: _File) -> Any:
    if (code := _scalar(parse_code, node, file)) is not None:
        code.at = file.at(node)
    return code


def _sequence(item: Decoder, node: Node, file: _File) -> Any:
    if isinstance(node, Pairs):
        return file.reject(node, "expected a list; start each entry with `- `")
    if isinstance(node, Items) and len(node) > MAX_ENTRIES:
        return file.reject(node, f"a list holds at most {MAX_ENTRIES:,} entries")
    return tuple([item(child, file) for child in (node if isinstance(node, Items) else [node])])


def _entries(node: Pairs, file: _File) -> Iterator[tuple[ScalarEvent, Node]]:
    seen: dict[str, Node] = {}
    for key in (items := iter(node)):
        value = next(items)
        if not isinstance(key, ScalarEvent):
            file.reject(key, "a key must be text")
        elif (first := seen.setdefault(key.value, key)) is not key:
            file.reject(key, f"duplicate key `{key.value}`, first given on line {line_of(first)}")
        else:
            yield key, value


def _mapping(key: Decoder, value: Decoder, node: Node, file: _File) -> Any:
    if not isinstance(node, Pairs):
        return file.reject(node, "expected `key: value` pairs")
    if len(node) > 2 * MAX_ENTRIES:
        return file.reject(node, f"a mapping holds at most {MAX_ENTRIES:,} entries")
    return {key(k, file): value(v, file) for k, v in _entries(node, file)}


def _record(kind: Any, fields: dict[str, tuple[str, Decoder]], required: set[str], node: Node, file: _File) -> Any:
    if not isinstance(node, Pairs):
        return file.reject(node, f"expected `key: value` pairs, such as `{next(iter(fields))}:`")
    values = {}
    for key, value in _entries(node, file):
        if key.value in fields:
            name, decoder = fields[key.value]
            values[name] = decoder(value, file)
        elif " " in key.value or not key.value.isidentifier():
            file.reject(key, f"unknown key `{key.value}`; inside {{...}}, quote a value that holds a comma")
        else:
            file.reject(key, unknown("key", key.value, fields))
    if not values.keys() >= required:
        missing = [name for name in fields if name in required - values.keys()]
        return file.reject(node, f"missing key `{'`, `'.join(missing)}`")
    return kind(at=file.at(node), **values)

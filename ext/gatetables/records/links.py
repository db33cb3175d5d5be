"""Prose as text, `code` and [[target|label]] links."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, Literal

from msgspec import Struct, structs

from gatetables.records.fields import Prose, Record
from gatetables.records.gate import RELATIONS, Gate
from gatetables.records.problems import Location, Problem

_MARK = re.compile(r"`([^`]+)`|\[\[([^\[\]|]*)(?:\|([^\[\]]*))?\]\]|\[\[")
_TARGET = re.compile(r"\w[\w.-]*(?:/\w[\w.-]*)*")


class Part(Struct, frozen=True):
    kind: Literal["text", "code", "link", "broken"]
    text: str  # for a link, its label, which may be empty
    target: str = ""
    line: int = 0  # from the first line of the prose


class Link(Struct, frozen=True):
    target: str
    at: Location
    relation: str = "mentions"


def parts(prose: str) -> list[Part]:
    found, position, line = [], 0, 0
    for mark in _MARK.finditer(prose):
        found.append(Part("text", prose[position : mark.start()], line=line))
        line += prose.count("\n", position, mark.start())
        code, target, label = mark.groups()
        if code is not None:
            found.append(Part("code", code, line=line))
        elif target is not None and _TARGET.fullmatch(target.strip()):
            found.append(Part("link", (label or "").strip(), target.strip(), line))
        else:
            found.append(Part("broken", mark[0], line=line))
        position, line = mark.end(), line + mark[0].count("\n")
    found.append(Part("text", prose[position:], line=line))
    return [part for part in found if part.text or part.target]


@lru_cache(maxsize=1 << 12)
def plain(prose: str) -> str:
    """Prose on one line for a terminal or JSON: a link becomes its label, and code keeps its backticks."""
    words = (f"`{part.text}`" if part.kind == "code" else part.text or part.target for part in parts(prose))
    return " ".join("".join(words).split())


@lru_cache(maxsize=1 << 14)
def prose_in(record: Record) -> list[Prose]:
    """All prose in a record that holds a `[[`, however deep."""
    pending: list[Any] = [record]
    found = []
    for item in pending:
        if (kind := type(item)) is Prose:
            found += [item] * ("[[" in item)
        elif kind is tuple or kind is dict:
            pending += item.values() if kind is dict else item
        elif kind is not str and isinstance(item, Record):
            pending += filter(None, structs.astuple(item))
    return found


def place(prose: Prose, part: Part) -> Location:
    return Location(prose.at.file, prose.at.line + part.line)


def malformed_links(records: tuple[Record, ...]) -> Iterator[Problem]:
    for prose in (prose for record in records for prose in prose_in(record)):
        for part in parts(prose):
            if part.kind == "broken":
                yield Problem(place(prose, part), f"`{part.text}` is not a link: write [[target]] or [[target|text]]")


def links_of(record: Record) -> list[Link]:
    """A gate's typed relations, then the links in a record's prose."""
    typed = [
        Link(target.removeprefix("[[").removesuffix("]]"), target.at, relation)
        for relation in (RELATIONS if isinstance(record, Gate) else ())
        for target in getattr(record, relation)
    ]
    mentions = [Link(p.target, place(prose, p)) for prose in prose_in(record) for p in parts(prose) if p.target]
    return typed + [link for link in mentions if link.at not in {relation.at for relation in typed}]

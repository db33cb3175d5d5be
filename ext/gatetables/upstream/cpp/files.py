"""What one source file defines, and under which preprocessor conditions."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import tree_sitter

from gatetables.upstream.cpp.macros import Macro
from gatetables.upstream.cpp.syntax import LANGUAGE, NUMBER, QUOTED, Token, tokenize

Guard = tuple[tuple[int, bool], ...]  # the line of each enclosing condition, and the value that it must have
Name = tuple[str, ...]  # with its namespaces and classes

MAX_ARGUMENTS = 256  # that a variadic function takes

_COMMENT = re.compile(rf"(?P<comment>//(?:\\\n|.)*|/\*(?s:.*?)\*/)|{QUOTED}|\b{NUMBER}")
_DIRECTIVE = re.compile(r"^[ \t]*#[ \t]*(\w*)[ \t]*((?:\\\n|.)*)", re.MULTILINE)
_INCLUDE_GUARD = re.compile(r"[\s\\]*(?:#\s*pragma once\s+)?#\s*ifndef\s+(\w+)\s+#\s*define\s+\1[ \t]*\n")
_TESTS = {"ifdef": "defined ", "ifndef": "!defined ", "elifdef": "defined ", "elifndef": "!defined "}
_SCOPES = ("namespace_definition", "struct_specifier", "class_specifier")
_PACKS = ("variadic_parameter_declaration", "...")


@dataclass(frozen=True, eq=False)
class Declaration:
    name: Name
    kind: Literal["function", "constant", "enum", "enumerator", "macro", "other"]
    lines: tuple[int, int]
    code: bytes = b""
    arity: range = range(0)  # how many arguments a function takes
    macro: Macro | None = None  # None for `#undef`


class File:
    def __init__(self, path: str, text: str) -> None:
        self.path = path
        self.lines = text.removeprefix("\ufeff").replace("\r\n", "\n").split("\n")
        self.conditions: dict[int, list[Token]] = {}
        self.guards: list[Guard] = []  # by line
        self.includes: list[tuple[int, str]] = []
        self.declarations: list[Declaration] = []
        bare = _COMMENT.sub(lambda m: _blank(m[0], "\\\n") if m["comment"] else m[0], "\n".join(self.lines))
        self._read_directives(bare)
        code = _DIRECTIVE.sub(lambda m: _blank(m[0], "\n"), bare)
        self.declarations += _declarations(tree_sitter.Parser(LANGUAGE).parse(code.encode()).root_node, ())

    def _read_directives(self, text: str) -> None:
        guard: Guard = ()
        outer: list[Guard] = []
        line, offset = 1, 0
        header = _INCLUDE_GUARD.match(text)
        for found in _DIRECTIVE.finditer(text, header.end() if header else 0):
            line, offset = line + text.count("\n", offset, found.start()), found.start()
            self.guards += [guard] * (line + 1 - len(self.guards))
            word, rest = found[1], found[2].replace("\\\n", " ")
            if word.startswith("if"):
                outer.append(guard)
            elif word.startswith("el") and outer:
                guard = (*guard[:-1], (guard[-1][0], False))
            elif word == "endif" and outer:
                guard = outer.pop()
            elif word == "include" and (name := re.match(r'"([^"]+)"', rest)):
                self.includes.append((line, name[1]))
            elif word in ("define", "undef") and (name := re.match(r"\w+", rest)):
                macro = Macro.after_name(rest[name.end() :]) if word == "define" else None
                lines = (line, line + found[0].count("\n"))
                self.declarations.append(Declaration((name[0],), "macro", lines, macro=macro))
            if word.startswith(("if", "elif")):
                self.conditions[line] = tokenize(_TESTS.get(word, "") + rest, line)
                guard = (*guard, (line, True))
        self.guards += [guard] * (len(self.lines) + 1 - len(self.guards))


def _blank(text: str, newline: str) -> str:
    return " " + newline * text.count("\n")


@lru_cache(maxsize=4096)
def split_name(spelling: str) -> Name:
    """`a::B<T>::f` as `("a", "B", "f")`."""
    while (shorter := re.sub(r"<[^<>]*>", "", spelling)) != spelling:
        spelling = shorter
    return tuple(re.findall(r"~?\w+", spelling))


def _name(node: tree_sitter.Node | None) -> Name:
    return split_name((node.text or b"").decode()) if node else ()


def _declare(
    name: Name,
    kind: Literal["function", "constant", "enum", "enumerator", "other"],
    node: tree_sitter.Node,
    arity: range = range(0),
) -> Declaration:
    while node.parent and node.parent.type == "template_declaration":
        node = node.parent
    return Declaration(name, kind, (node.start_point.row + 1, node.end_point.row + 1), node.text or b"", arity)


def _declarations(node: tree_sitter.Node, scope: Name) -> Iterator[Declaration]:
    body = node.child_by_field_name("body")
    if node.type == "function_definition":
        yield from _function(node, scope)
        return
    if node.type == "enum_specifier" and body:
        yield from _enum(node, body, scope)
    elif node.type in _SCOPES and body:
        scope += _name(node.child_by_field_name("name"))
        if node.type != "namespace_definition":
            yield _declare(scope, "other", node)
    elif node.type in ("declaration", "field_declaration"):
        yield from _variables(node, scope)
    for child in node.named_children:
        if child.type not in ("init_declarator", "function_declarator", "compound_statement"):
            yield from _declarations(child, scope)


def _function(node: tree_sitter.Node, scope: Name) -> Iterator[Declaration]:
    declarator = node.child_by_field_name("declarator")
    while declarator and declarator.type != "function_declarator":
        declarator = declarator.named_children[-1] if declarator.named_children else None
    if declarator and (parameters := declarator.child_by_field_name("parameters")):
        kinds = [child.type for child in parameters.children if child.text != b"void"]
        required = kinds.count("parameter_declaration")
        optional = MAX_ARGUMENTS if set(kinds) & set(_PACKS) else kinds.count("optional_parameter_declaration")
        name = scope + _name(declarator.child_by_field_name("declarator"))
        yield _declare(name, "function", node, range(required, required + optional + 1))


def _enum(node: tree_sitter.Node, body: tree_sitter.Node, scope: Name) -> Iterator[Declaration]:
    name = _name(node.child_by_field_name("name"))
    scoped = any(child.type in ("class", "struct") for child in node.children)
    if name:
        yield _declare(scope + name, "enum", node)
    for enumerator in body.named_children:
        for prefix in {name} if scoped else {name, ()}:
            yield _declare(scope + prefix + _name(enumerator.child_by_field_name("name")), "enumerator", node)


def _variables(node: tree_sitter.Node, scope: Name) -> Iterator[Declaration]:
    words = {child.text for child in node.children if not child.child_count or child.type.endswith("ifier")}
    member = node.type == "field_declaration"
    constant = bool(words & {b"const", b"constexpr"}) and (b"static" in words or not member)
    for declarator in node.children_by_field_name("declarator"):
        given = declarator.type == "init_declarator" or node.child_by_field_name("default_value")
        if given or (declarator.type.endswith("identifier") and b"extern" not in words):  # it hides outer names
            while inner := declarator.child_by_field_name("declarator"):
                declarator = inner
            yield _declare(scope + _name(declarator), "constant" if constant and given else "other", node)

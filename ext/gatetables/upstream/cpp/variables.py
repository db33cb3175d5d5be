"""Names, variables, members and conversions, within one call."""

import re
from collections import ChainMap
from dataclasses import dataclass, field, replace
from typing import Any

from gatetables.records.problems import Location
from gatetables.upstream.cpp.expressions import Expressions
from gatetables.upstream.cpp.files import Name, split_name
from gatetables.upstream.cpp.preprocessor import Preprocessor
from gatetables.upstream.cpp.syntax import Node
from gatetables.upstream.cpp.unit import Entry
from gatetables.upstream.cpp.values import INT, Number, Unknown, Value, Variable, from_binding, integer_kind
from gatetables.upstream.varying import Varying, concrete, lift


@dataclass
class Frame:
    scope: Name  # the namespaces and classes around the code
    variables: ChainMap[str, Variable] = field(default_factory=ChainMap)
    deduced: tuple[str, ...] = ()  # type parameters


def declared(declaration: Node, declarator: Node | None) -> tuple[str, str, bool]:
    """A declarator's name and type, and whether it is a reference."""
    spelling, reference = declaration["type"].text.removeprefix("enum "), False
    while declarator and declarator.kind not in ("identifier", "field_identifier"):
        reference |= "reference" in declarator.kind
        if "pointer" in declarator.kind or "array" in declarator.kind:
            spelling = "*"
        inner = declarator.children[-1] if declarator.children else None
        declarator = declarator.fields.get("declarator", inner)
    return declarator.text if declarator else "", spelling, reference


def has_word(declaration: Node, *words: str) -> bool:
    return any(child.text in words for child in declaration.children)


class Variables(Expressions):
    def __init__(self, preprocessor: Preprocessor) -> None:
        super().__init__(preprocessor.world)
        self.preprocessor, self.unit = preprocessor, preprocessor.unit
        self.frame = Frame(())
        self._globals: dict[tuple[Name, str], Value] = {}
        self._leaves: dict[str, Value] = {}

    def within(self, frame: Frame, action: Any, *arguments: Any) -> Any:
        outer, self.frame = self.frame, frame
        try:
            return action(*arguments)
        finally:
            self.frame = outer

    def new(self, value: Value, spelling: str, node: Node) -> Variable:
        constant = has_word(node, "const", "constexpr") and spelling != "*"
        return Variable(self.convert(value, spelling, node), spelling, constant, len(self.doubts))

    def store(self, variable: Variable, value: Value, node: Node) -> None:
        if variable.doubts < len(self.doubts):
            raise self.doubts[-1].unreadable()
        if isinstance(variable.value, Number) and isinstance(value, Number) and not value.name:
            value = value.to(variable.value.kind)
        variable.value = self.convert(value, variable.type, node)

    def convert(self, value: Value, spelling: str, node: Node) -> Value:
        if not isinstance(value, Number):
            return self.truth(value, node) if spelling == "bool" and isinstance(value, Unknown) else value
        if kind := integer_kind(spelling):
            return value.to(kind)
        if spelling in ("auto", "*", *self.frame.deduced) or value.name or self.is_enum(spelling):
            return value
        return Unknown(f"a value of type {spelling}", node.at, derived=True)

    def is_enum(self, spelling: str) -> bool:
        return any(e.declaration.kind == "enum" for e in self.unit.lookup(split_name(spelling), self.frame.scope))

    def bound(self, value: Any, at: Location) -> Value:
        """A binding's value. Text that names an enumerator or a constant stands for it."""
        if isinstance(value, Varying) and all(isinstance(text, str) for text in value.table.values()):
            named = {text: self.constant(text, at) for text in value.table.values()}
            numbers = {t: n.value for t, n in named.items() if isinstance(n, Number) and n.name and n.kind == INT}
            if lift(lambda text: type(numbers.get(text)) is int, value):  # one run serves many enumerators
                return Number(lift(numbers.get, value), INT, lift(lambda text: text.rpartition("::")[2], value))
        result = from_binding(value, at)
        if isinstance(result, Unknown) and isinstance(found := self.constant(result.path, at), Number):
            return found
        return result

    def resolve(self, unknown: Unknown) -> Value:
        """Ask for a binding of its path, in which `[]` stands for any index."""
        if not unknown.derived:
            leaf = self.world.leaf(unknown.path) or self.world.leaf(re.sub(r"\[\d+\]", "[]", unknown.path))
            if leaf and leaf.parameters is None:
                if leaf.name not in self._leaves:
                    self._leaves[leaf.name] = self.bound(self.world.value(leaf), unknown.at)
                return self._leaves[leaf.name]
        return unknown

    def constant(self, spelling: str, at: Location) -> Value:
        """An enumerator, or a constant outside any function."""
        key = (self.frame.scope, spelling)
        if key not in self._globals:
            entries = self.preprocessor.compiled(self.unit.lookup(split_name(spelling), self.frame.scope))
            if len(entries) != 1 or entries[0].declaration.kind not in ("constant", "enumerator"):
                return Unknown(spelling, at)
            self.world.step(at)
            self._globals[key] = self.within(Frame(entries[0].declaration.name[:-1]), self.define, entries[0])
        return self._globals[key]

    def define(self, entry: Entry) -> Value:
        node, name = self.preprocessor.definition(entry), entry.declaration.name[-1]
        if node.kind != "enum_specifier":
            self._declaration(node)
        elif node in self.unit.enums:
            self.frame.variables.maps.append(self.unit.enums[node])
        else:
            self._enumerate(node)
        return self.frame.variables[name].value if name in self.frame.variables else Unknown(name, node.at)

    def _enumerate(self, node: Node) -> None:
        kind = integer_kind(node["base"].text) if "base" in node.fields else INT
        value: Value = Number(-1, INT)
        for item in node["body"].children:
            given = item.fields.get("value")
            value = self.evaluate(given) if given else self.operate("+", value, Number(1, INT), item)
            if not isinstance(value, Number) or kind is None or value.to(kind).value != value.value:
                raise item.unsupported()
            name = item["name"].text
            self.frame.variables[name] = Variable(replace(value.to(kind), name=name), "auto", True, 0)
        if all(item.children[-1].kind == "number_literal" for item in node["body"].children if "value" in item.fields):
            self.unit.enums[node] = dict(self.frame.variables)

    def _declaration(self, node: Node) -> None:
        for declarator in node.children:
            if declarator.kind == "identifier" or declarator.kind.endswith("_declarator"):
                name, spelling, reference = declared(node, declarator)
                given = declarator.fields.get("value")
                shared = self.variable(given) if given and reference else None
                if given is None or (has_word(node, "static") and not has_word(node, "const", "constexpr")):
                    value: Value = Unknown(name, declarator.at)
                else:
                    value = shared.value if shared else self._initial(given, spelling, name)
                self.frame.variables[name] = shared or self.new(value, spelling, node)
                if given:
                    self.assigned(name)

    def _initial(self, given: Node, spelling: str, name: str) -> Value:
        if given.kind not in ("argument_list", "initializer_list"):
            return self.evaluate(given)
        items = self._initializer_list(given)
        if spelling == "*":
            return items
        if integer_kind(spelling) and len(items) <= 1:
            return items[0] if items else Number(0, INT)
        return Unknown(name, given.at)

    def assigned(self, name: str) -> None:
        """Told of each value that a variable is given by name."""

    def variable(self, node: Node) -> Variable | None:
        """The variable that an expression stands for, if any."""
        if node.kind == "parenthesized_expression":
            return self.variable(node.children[0])
        if node.kind == "pointer_expression" and node["operator"].kind == "*":
            target = self.evaluate(node["argument"])
            return target if isinstance(target, Variable) else None
        return self.frame.variables.get(node.text)

    def _identifier(self, node: Node) -> Value:
        variable = self.frame.variables.get(node.text)
        if variable and not isinstance(variable.value, Unknown):
            return variable.value
        if self.world.leaf(node.text):
            value = self.resolve(Unknown(node.text, node.at))
            return self.convert(value, variable.type, node) if variable else value
        return variable.value if variable else self.constant(node.text, node.at)

    _qualified_identifier = _this = _identifier

    def _assignment_expression(self, node: Node) -> Value:
        symbol, value = node["operator"].kind, self.evaluate(node["right"])
        if (variable := self.variable(node["left"])) is None:
            raise node.unsupported()
        self.store(variable, value if symbol == "=" else self.operate(symbol[:-1], variable.value, value, node), node)
        self.assigned(node["left"].text)
        return variable.value

    def _update_expression(self, node: Node) -> Value:
        if (variable := self.variable(node["argument"])) is None:
            raise node.unsupported()
        before, symbol = variable.value, node["operator"].kind
        self.store(variable, self.operate(symbol[0], before, Number(1, INT), node), node)
        return variable.value if node.text.startswith(symbol) else before

    def _pointer_expression(self, node: Node) -> Value:
        if node["operator"].kind == "&" and (variable := self.variable(node["argument"])):
            return variable
        value = self.evaluate(node["argument"])
        if isinstance(value, Variable):
            return value.value
        if isinstance(value, Unknown):
            return value
        raise node.unsupported()

    def _cast_expression(self, node: Node) -> Value:
        return self.cast(node["type"], self.evaluate(node["value"]), node)

    def cast(self, descriptor: Node, value: Value, node: Node) -> Value:
        spelling = declared(descriptor, descriptor.fields.get("declarator"))[1]
        if spelling in self.frame.variables or self.world.leaf(spelling):
            raise node.unsupported()  # `(a) & b` read as a cast
        return None if spelling == "void" else self.convert(value, spelling, node)

    def part(self, whole: Value, suffix: str, node: Node) -> Unknown:
        if not isinstance(whole, Unknown):
            raise node.unsupported()
        return replace(whole, path=whole.path + suffix, at=node.at, named=False)

    def _field_expression(self, node: Node) -> Value:
        whole, name = self.evaluate(node["argument"]), node["field"].text
        if isinstance(whole, dict) and name in whole:
            return whole[name]
        return self.resolve(self.part(whole, "." + name, node))

    def _subscript_expression(self, node: Node) -> Value:
        whole, index = self.evaluate(node["argument"]), self.evaluate(node["indices"].children[0])
        position = concrete(index.promoted.value) if isinstance(index, Number) else ""
        if isinstance(whole, tuple) and position in range(len(whole)):
            return whole[int(position)]
        return self.resolve(self.part(whole, f"[{position}]", node))

    def _initializer_list(self, node: Node) -> tuple[Value, ...]:
        return tuple(self.evaluate(child) for child in node.children)

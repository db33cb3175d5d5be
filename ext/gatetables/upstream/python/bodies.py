"""Which statements of a module, class or function give each name its value."""

import ast
from collections.abc import Iterator, Sequence

Function = ast.FunctionDef | ast.AsyncFunctionDef
Index = dict[str, list[int]]  # positions in a body, by name


def blocks(statement: ast.stmt) -> Iterator[list[ast.stmt]]:
    """The blocks of a compound statement that share its scope."""
    if isinstance(statement, Function | ast.ClassDef):
        return
    yield getattr(statement, "body", [])
    for part in (*getattr(statement, "handlers", ()), *getattr(statement, "cases", ())):
        yield part.body
    yield getattr(statement, "orelse", [])
    yield getattr(statement, "finalbody", [])


def flatten(body: Sequence[ast.stmt]) -> Iterator[ast.stmt]:
    for statement in body:
        yield statement
        for block in blocks(statement):
            yield from flatten(block)


def bound(statement: ast.stmt) -> list[str]:
    """The names that the statement itself binds, its blocks aside."""
    match statement:
        case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name) | ast.ClassDef(name=name):
            return [name]
        case ast.Import(names=aliases) | ast.ImportFrom(names=aliases):
            return [alias.asname or alias.name.partition(".")[0] for alias in aliases]
    return [
        node.id
        for target in _targets(statement)
        for node in ast.walk(target)
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load)
    ]


def changed(statement: ast.stmt) -> list[str]:
    """The names whose objects the statement may change, as in `a.append(x)` or `a[k] = x`."""
    nodes = [target for target in _targets(statement) if not isinstance(target, ast.Name)]
    if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call):
        nodes += [statement.value.func] if not isinstance(statement.value.func, ast.Name) else []
    names = []
    for node in nodes:
        while isinstance(node, ast.Attribute | ast.Subscript | ast.Call):
            node = node.func if isinstance(node, ast.Call) else node.value
        names += [node.id] if isinstance(node, ast.Name) else []
    return names


def _targets(statement: ast.stmt) -> list[ast.expr]:
    match statement:
        case ast.Assign(targets=targets) | ast.Delete(targets=targets):
            return targets
        case ast.AnnAssign(value=None):
            return []
        case ast.AnnAssign(target=target) | ast.AugAssign(target=target) | ast.For(target=target):
            return [target]
        case ast.With(items=items):
            return [item.optional_vars for item in items if item.optional_vars]
    return []


def index(body: Sequence[ast.stmt]) -> Index:
    """A bare call of one of the body's own functions counts for the globals that this function writes."""
    functions = {statement.name: statement for statement in body if isinstance(statement, Function)}
    imports = {name for s in flatten(body) if isinstance(s, ast.Import | ast.ImportFrom) for name in bound(s)}
    positions: Index = {}
    for position, outer in enumerate(body):
        names: set[str] = set()
        for statement in flatten([outer]):
            names.update(bound(statement), set(changed(statement)) - imports)
            match statement:
                case ast.Expr(value=ast.Call(func=ast.Name(id=callee))) if callee in functions:
                    names.update(_written(functions[callee]) - imports)
        for name in names:
            positions.setdefault(name, []).append(position)
    return positions


def _written(function: Function) -> set[str]:
    statements = list(flatten(function.body))
    declared = {name for s in statements if isinstance(s, ast.Global) for name in s.names}
    own = {name for statement in statements for name in bound(statement)}
    return declared | ({name for statement in statements for name in changed(statement)} - own)


def before(body: Sequence[ast.stmt], name: str) -> list[ast.stmt] | None:
    """The statements that lead to the first assignment of a name, and that assignment."""
    for position, statement in enumerate(body):
        if isinstance(statement, ast.Assign | ast.AnnAssign) and name in bound(statement):
            return list(body[: position + 1])
        for block in blocks(statement):
            if (inner := before(block, name)) is not None:
                return [*body[:position], *inner]
    return None


def absolute(node: ast.ImportFrom, path: str) -> str:
    """The module that the file at `path` imports from."""
    package = path.split("/")[: -node.level] if node.level else []
    return ".".join([*package, node.module] if node.module else package)


def imported(statement: ast.stmt, path: str) -> Iterator[tuple[str, str]]:
    """Each name that an import binds, with the dotted name that it stands for."""
    if isinstance(statement, ast.Import | ast.ImportFrom):
        for name, alias in zip(bound(statement), statement.names, strict=True):
            if isinstance(statement, ast.ImportFrom):
                yield name, f"{absolute(statement, path)}.{alias.name}"
            else:
                yield name, alias.name if alias.asname else name


def dotted(node: ast.expr) -> str:
    """`a.b.c` as text; any other expression gives something that no dotted name equals."""
    if isinstance(node, ast.Attribute):
        return f"{dotted(node.value)}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else "?"

"""What differs in the code that a record `watches`."""

import ast
from collections.abc import Iterator

from gatetables.records.gate import Watched
from gatetables.upstream.drift.checks import changed_checks
from gatetables.upstream.drift.findings import Change
from gatetables.upstream.drift.fingerprint import Renaming, tokens, without_new_attributes
from gatetables.upstream.drift.names import words_in
from gatetables.upstream.proof.prover import Prover
from gatetables.upstream.proof.watched import lines_like, symbols_like
from gatetables.upstream.python.definitions import Defined


def changed_where_watched(old: Prover, new: Prover, watched: Watched, renamed: Renaming) -> Iterator[Change]:
    for patterns, changed in ((watched.code, _changed_code), (watched.checks, changed_checks)):
        was, now = (symbols_like(prover, watched.path, patterns) for prover in (old, new))
        yield from (_or_its_class(one, old, new, watched.path, renamed) for one in changed(was, now, renamed))
    for pattern in watched.lines:
        before, after = (lines_like(prover, watched.path, pattern) for prover in (old, new))
        paths = (path for path in before | after if before.get(path) != after.get(path))
        yield from (Change(path, pattern, "code" if path in after else "gone") for path in paths)


def _or_its_class(change: Change, old: Prover, new: Prover, path: str, renamed: Renaming) -> Change:
    """A new class is read as a whole, and so stands for its members."""
    name, is_member, _ = str(change.symbol).partition(".")
    if not is_member or change.what == "gone":
        return change
    is_known = any(renamed(one.symbol).startswith(f"{name}.") for one in symbols_like(old, path, ["*"]))
    cls = None if is_known else new.locate(change.path, name)
    return Change(change.path, name, "new", cls.lines[0]) if cls else change


def _changed_code(was: list[Defined], now: list[Defined], renamed: Renaming) -> Iterator[Change]:
    known = set[str]().union(*(words_in(file.text) for file in {one.file for one in was}))
    before: dict[str, list[list[str]]] = {}  # several files may have a namesake
    for one in was:
        before.setdefault(renamed(one.symbol), []).append([*map(renamed, tokens(one.definition))])
    left = {one.symbol for one in now}
    yield from (Change(one.file.path, one.symbol, "gone") for one in was if renamed(one.symbol) not in left)
    for one in now:
        if one.symbol not in before and _only_calls_super(one.code):
            continue
        if without_new_attributes(tokens(one.definition), known) not in before.get(one.symbol, ()):
            yield Change(one.file.path, one.symbol, "code" if one.symbol in before else "new", one.lines[0])


def _only_calls_super(code: ast.stmt) -> bool:
    match code:
        case ast.FunctionDef(name, parameters, [ast.Return(ast.Call() as call)], []) if not parameters.defaults:
            return ast.unparse(call) == f"super().{name}({', '.join(one.arg for one in parameters.args[1:])})"
    return False

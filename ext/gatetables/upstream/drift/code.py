"""Which functions and constants differ between two trees, of those that a cited symbol consists of or uses."""

import ast
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field

from gatetables.upstream.drift.checks import called, changed_checks
from gatetables.upstream.drift.findings import Change
from gatetables.upstream.drift.fingerprint import renaming, tokens, without_new_attributes
from gatetables.upstream.drift.names import defined_in, words_in
from gatetables.upstream.proof.prover import Prover
from gatetables.upstream.python.definitions import Defined, defined, lineage, resolved
from gatetables.upstream.symbolic.reading import Definition

_MOST_HELPERS = 200


@dataclass
class Parts:
    own: dict[str, Definition]  # a class's members by name, or else the symbol under an empty name
    helpers: dict[str, Definition] = field(default_factory=dict)
    named: list[Defined] = field(default_factory=list)  # the members of the classes that those name


def changed_code(
    old: Prover,
    was: Definition,
    new: Prover,
    now: Definition,
    kernels: Mapping[str, str | None],
    classes: Mapping[str, str],
    proved: Collection[str] = (),
) -> Iterator[Change]:
    """`kernels` and `classes` have new names, since a rename is no difference. `proved` members are left out."""
    if old.tree.read(was.path) == new.tree.read(now.path) and was.text == now.text and was.symbol not in kernels:
        return
    own_names = zip(re.findall(r"\w+", was.symbol), re.findall(r"\w+", now.symbol), strict=False)
    renamed = renaming({**classes, **kernels, **dict(own_names)})
    before, after = _parts(old, was, proved, kernels.keys()), _parts(new, now, proved, {*kernels.values()})
    yield from (Change(now.path, f"{now.symbol}.{name}", "gone") for name in before.own if name not in after.own)
    earlier = {renamed(name): part for name, part in (before.helpers | before.own).items()}
    files = {was.path, *(part.path for part in earlier.values())}  # a base may stand in another
    known = set[str]().union(*(words_in(old.tree.read(path) or "") for path in files))
    for name, part in (after.helpers | after.own).items():
        if name not in earlier and name in after.own:  # a new helper shows in the code that uses it
            yield Change(part.path, part.symbol, "new", part.lines[0])
        elif name in earlier and [*map(renamed, tokens(earlier[name]))] != without_new_attributes(tokens(part), known):
            yield Change(part.path, part.symbol or None, "code", part.lines[0])
    yield from changed_checks(before.named, after.named, renamed)
    if was.symbol in kernels:
        yield from changed_checks(_imported(old, before), _imported(new, after), renamed)


def _parts(prover: Prover, definition: Definition, proved: Collection[str], kernels: Collection[str | None]) -> Parts:
    path, owner = definition.path, definition.symbol.rpartition(".")[0]
    members = _members(prover, definition, kernels)
    parts = Parts({name: one for name, one in members.items() if name not in proved} if members else {"": definition})
    unvisited = set(defined_in(prover.tree.read(path) or "")) - {*re.findall(r"\w+", definition.symbol), *members}
    queue = [part for part in parts.own.values() if part.node is not None]
    for part in queue:
        for word in sorted(unvisited.intersection(token.strip("'") for token in tokens(part))):
            unvisited.remove(word)
            helper = (owner and prover.locate(path, f"{owner}.{word}")) or prover.locate(path, word)
            if helper and (cls := _class(prover, helper)):
                parts.named += cls.members.values() if word not in kernels else ()
            elif helper and len(queue) < _MOST_HELPERS:
                parts.helpers[word] = helper
                queue.append(helper)
    return parts


def _imported(prover: Prover, parts: Parts) -> list[Defined]:
    """The functions of other files that a kernel calls, where it does much of its work."""
    own = (one for part in (parts.own | parts.helpers).values() for one in in_python(prover, part))
    calls = ((one.file, name) for one in own for name in sorted(called(one.code)))
    found = ((file, resolved(prover.python.modules, file, name)) for file, name in calls)
    return [*dict.fromkeys(one for file, one in found if one and one.file is not file and not one.is_class)]


def _members(prover: Prover, definition: Definition, kernels: Collection[str | None]) -> dict[str, Definition]:
    """With those of its bases that are kernels or stand in its file. An overridden one counts if it is still called."""
    members: dict[str, Definition] = {}
    if cls := _class(prover, definition):
        bases = lineage(prover.python.modules, cls)
        for base in (base for base in bases if base.file is cls.file or base.symbol in kernels):
            for name, member in base.members.items():
                key = name
                while key in members and _calls_overridden(members, base, name):
                    key = f"super().{key}"
                members.setdefault(key, member.definition)
    return members


def _calls_overridden(members: Mapping[str, Definition], base: Defined, name: str) -> bool:
    call = re.compile(rf"(super\(.*\)|\b{base.symbol})\.{name}\b")
    return any(call.search(member.text) for member in members.values())


def in_python(prover: Prover, definition: Definition) -> list[Defined]:
    """The symbol, if it is Python and stands in its own file."""
    file = prover.python.modules.file(definition.path) if isinstance(definition.node, ast.stmt) else None
    return [found] if file and (found := defined(file, definition.symbol)) else []


def _class(prover: Prover, definition: Definition) -> Defined | None:
    return next((found for found in in_python(prover, definition) if found.is_class), None)

"""What a record must satisfy beyond its schema, before any rule is evaluated."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sized
from typing import Any

from gatetables.catalog.computed import computed_problems
from gatetables.catalog.inputs import ARCH_NAMES, BUILT_IN, parse_input
from gatetables.records.checkpoint import checkpoint_problems
from gatetables.records.classes import class_problems
from gatetables.records.engine import Engine, SupportTable
from gatetables.records.family import family_problems
from gatetables.records.files import MODEL_FOLDERS, Records
from gatetables.records.gate import DECLINES, MODES, RUNNING_MODES, Gate, Rule
from gatetables.records.problems import Location, Problem, unknown
from gatetables.records.symptom import SYMPTOMS_FOLDER
from gatetables.rules.expression import parse
from gatetables.rules.syntax import KEYWORDS, ExpressionError
from gatetables.rules.values import UNKNOWN

MAX_CASES = 500
MAX_VALUES = 5000
_RESERVED = (*BUILT_IN, *KEYWORDS, "gate", "offered", "release", "build", "kernel", "outcome")


def _among(at: Location, kind: str, names: Iterable[str | None], known: Collection[str]) -> Iterator[Problem]:
    return (Problem(at, unknown(kind, name, known)) for name in names if name and name not in known)


def _repeated(kind: str, entries: Iterable[Any]) -> Iterator[Problem]:
    seen: dict[str, Any] = {}
    for entry in entries:
        if (first := seen.setdefault(entry.name, entry)) is not entry:
            yield Problem(entry.at, f"the {kind} `{entry.name}` is already on line {first.at.line}")


def missing_arches(records: Records) -> Iterator[Problem]:
    if not records.arches and "arches" not in records.unreadable:
        yield Problem(Location(str(records.root / "arches.yaml"), 1), "a catalog needs this file, with its arches")


def missing_engines(records: Records) -> Iterator[Problem]:
    folders = {name.partition("/")[0] for name in records.contents if "/" in name}
    for engine in folders - records.engines.keys() - {*MODEL_FOLDERS, SYMPTOMS_FOLDER}:
        if f"{engine}/_engine" not in records.unreadable:
            cause = f"this file is missing: {unknown('engine', engine, records.engines)}"
            yield Problem(Location(str(records.root / engine / "_engine.yaml"), 1), cause)


def shared_problems(records: Records) -> Iterator[Problem]:
    arches, formats = {arch.name for arch in records.arches}, {f.name for f in records.formats}
    yield from _repeated("arch", records.arches)
    yield from _repeated("GPU", records.gpus)
    yield from _repeated("format", records.formats)
    yield from family_problems(records.families)
    for classes in records.classes.values():
        yield from class_problems(classes, records.families)
    yield from checkpoint_problems(records.checkpoints, records.families)
    for gpu in records.gpus:
        yield from _among(gpu.at, "arch", [gpu.arch], arches)
    for entry in records.formats:
        yield from _among(entry.at, "format", entry.related, formats)
        for mix in entry.mixes:
            yield from _among(mix.at, "format", (*mix.dense, *mix.moe), formats)


def engine_problems(engine: Engine, records: Records) -> Iterator[Problem]:
    arches = {arch.name for arch in records.arches}
    if not engine.releases or not engine.encoding:
        yield Problem(engine.at, "an engine needs at least one release and one encoding")
    yield from _repeated("release", engine.releases)
    yield from _among(engine.at, "vendor", engine.encoding, {arch.vendor for arch in records.arches})
    for encoding in engine.encoding.values():
        yield from _among(engine.at, "name", encoding.names, {*ARCH_NAMES, *arches})
        if encoding.calls:
            yield Problem(engine.at, "an encoding cannot call anything")
    yield from computed_problems(engine)
    for entry in records.bindings[engine.id].by_release if engine.id in records.bindings else ():
        yield from _among(entry.at, "release", [entry.since, entry.until], engine.release_names)
    for declared in engine.inputs.values():
        yield from _among(declared.at, "input", [declared.stated], engine.inputs)
        yield from _among(declared.at, "value", declared.aliases.values(), declared.values)
    if (name := engine.cache_format) and f"{engine.id}/{name}" not in records.unreadable:
        yield from _among(engine.at, "gate", [f"{engine.id}/{name}"], records.gates)
    given = [(d.at, name, text) for name, d in engine.inputs.items() for text in (d.default, *d.values)]
    for release in engine.releases:
        for other, pin in release.pins.items():
            if other in records.engines:
                yield from _among(release.at, f"{other} release", [pin], records.engines[other].release_names)
            elif f"{other}/_engine" not in records.unreadable:
                yield Problem(release.at, unknown("engine", other, records.engines))
        for build in release.builds or ():
            yield from _among(build.at, "arch", build.arches, arches)
            yield from _among(build.at, "input", build.inputs, engine.inputs)
            given += [(build.at, name, text) for name, text in build.inputs.items() if name in engine.inputs]
    for at, name, text in given:
        declared = engine.inputs[name]
        if name in _RESERVED or name in arches:
            yield Problem(at, f"`{name}` already has a meaning in rules; name this input differently")
        if declared.type == "choice":
            yield from _among(at, f"value of {name}", [text], [v for v in declared.values if v != UNKNOWN])
        try:
            parse_input(declared.type, text)
        except ValueError as error:
            yield Problem(at, f"{name}: {error}")


def domain_problems(engine: Engine, domains: Mapping[str, Sized]) -> Iterator[Problem]:
    for name, declared in engine.inputs.items():
        if len(domains[name]) > MAX_VALUES:
            cause = f"with both sides of each threshold in the rules, `{name}` has more than {MAX_VALUES:,} values"
            yield Problem(declared.at, cause)


def support_table_problems(
    table: SupportTable, engine: Engine, gates: list[Gate], records: Records
) -> Iterator[Problem]:
    yield from _among(table.at, "release", [table.release], engine.release_names)
    methods = {method for gate in gates if gate.route for method in gate.route.methods}
    for claim in table.claims:
        yield from _among(claim.at, "format", claim.formats, {entry.name for entry in records.formats})
        yield from _among(claim.at, "method", claim.methods, methods)
        yield from _among(claim.at, "arch", claim.supported + claim.unsupported, {a.name for a in records.arches})


def gate_problems(gate: Gate, engine: Engine, records: Records) -> Iterator[Problem]:
    yield from _among(gate.at, "vendor", gate.vendors, engine.encoding)
    if sum(map(bool, (gate.route, gate.outcomes, gate.numeric, gate.order, gate.is_kernel))) > 1:
        yield Problem(gate.at, "give only one of `route`, `order`, `outcomes` and `numeric`, and none in a kernel")
    if gate.kernel and not gate.is_kernel:
        yield Problem(gate.kernel.at, f"a kernel's record goes in the folder {engine.id}/kernels")
    for kind, name in (("choice", gate.chosen_by), ("kernels", gate.skipped_by)):
        yield from _among(
            gate.at,
            f"input of type {kind}",
            [name],
            [n for n, d in engine.inputs.items() if d.type == kind] if name else (),
        )
    if route := gate.route:
        fitting = {entry.name for entry in records.formats if route.layer in entry.layers}
        yield from _among(route.at, f"{route.layer} format", route.formats, fitting)
        if not route.formats:
            yield Problem(route.at, "a route needs at least one format")
        if len(route.formats) * len(route.methods or [None]) > MAX_CASES:
            yield Problem(route.at, f"a route answers for at most {MAX_CASES} pairs of a format and a method")
    yield from _revision_problems(gate, engine)
    for issue in gate.issues:
        yield from _among(issue.at, "release", [issue.since, issue.fixed_in], engine.release_names)
    for entry in gate.history:
        yield from _among(entry.at, "release", [entry.release], engine.release_names)
        if entry.kind == "corrected" and not (entry.was and entry.check):
            yield Problem(entry.at, "a correction needs `was`, the retracted claim, and a `check` that refutes it")


def _revision_problems(gate: Gate, engine: Engine) -> Iterator[Problem]:
    first = gate.revisions[0] if gate.revisions else None
    if not (first and first.rules and first.source and first.source.path and first.source.symbol):
        yield Problem((first or gate).at, "the first revision needs `rules`, and a `source` with `path` and `symbol`")
    releases, previous = engine.release_names, -1
    for revision in gate.revisions:
        if revision.since not in releases:
            yield Problem(revision.at, unknown("release", revision.since, releases))
        elif previous >= (previous := releases.index(revision.since)):
            yield Problem(revision.at, "revisions go from oldest to newest, one for a release at most")
        if revision.removed and (revision is first or revision.rules or revision.source):
            yield Problem(revision.at, "a `removed` revision follows another, and has no rules or source")
        for rule in revision.rules or ():
            if rule.since or rule.until:
                yield from _span_problems(rule, releases)
            yield from _rule_problems(gate, rule, engine)


def _span_problems(rule: Rule, releases: list[str]) -> Iterator[Problem]:
    yield from _among(rule.at, "release", [rule.since, rule.until], releases)
    if rule.since in releases and rule.until in releases[: releases.index(rule.since)]:
        yield Problem(rule.at, f"no release has this rule: {rule.until} comes before {rule.since}")


def _rule_problems(gate: Gate, rule: Rule, engine: Engine) -> Iterator[Problem]:
    if cause := _shape_problem(gate, rule):
        yield Problem(rule.at, cause)
        return
    try:
        conclusion = parse(gate.conclusion(rule).text)
    except ExpressionError as error:
        yield Problem(rule.at, str(error))
        return
    outcomes = gate.named_outcomes
    if outcomes and not conclusion.is_call and rule.then not in outcomes and rule.then != UNKNOWN:
        if not conclusion.constants and not conclusion.calls and not conclusion.names <= {*engine.inputs, *BUILT_IN}:
            yield Problem(rule.at, unknown("outcome", rule.then, outcomes))
    elif not (gate.route or gate.order or gate.is_kernel):
        return
    elif rule.then in RUNNING_MODES and gate.route and not (rule.runs and (rule.kernel or rule.tries)):
        yield Problem(rule.at, f"a `{rule.then}` rule needs `kernel` and `runs`; or `try` a kernel's record")
    elif rule.then in RUNNING_MODES and not rule.runs:
        yield Problem(rule.at, f"a `{rule.then}` rule needs `runs`")
    elif rule.then in MODES[4:] and not rule.note:
        yield Problem(rule.at, f"a rule that gives `{rule.then}` needs a `note` that says why")


def _shape_problem(gate: Gate, rule: Rule) -> str | None:
    if not rule.target:
        return "`with` goes with `try` or `include`" if rule.given else None if rule.then else "missing key `then`"
    if rule.tries and not (gate.route or gate.order):
        return "only a route or an order can `try` a kernel"
    if not (gate.route or gate.order or gate.is_kernel):
        return "only a route, a kernel or an order can `include` an order"
    if (rule.tries and rule.include) or rule.kernel:
        return "give only one of `try`, `include` and `kernel`"
    if rule.then and rule.then not in MODES:
        return f"beside `try`, `then` is a mode; to pass the kernel over, give it a rule that `{DECLINES}`"
    return None

"""Written causes, symptoms and message indexes that cannot be right, as far as that shows without upstream's source."""

import re
from collections.abc import Iterable, Iterator

from gatetables.answers.why.causes import Cause, causes_of
from gatetables.answers.why.symptoms import NAMES, tests_of, written_symptoms
from gatetables.catalog.catalog import Catalog
from gatetables.catalog.inputs import ARCH_NAMES
from gatetables.questions.logs.patterns import pattern
from gatetables.records.logs import INDEX_FILE, LogPlan, log_plan, stored_index
from gatetables.records.problems import Location, Problem, unknown


def stale_index(catalog: Catalog, engine: str, why: str) -> Problem:
    at = Location(f"{catalog.root}/{engine}/{INDEX_FILE}", 1)
    return Problem(at, f"the message index is stale: {why}; run `gates messages {engine}`")


def message_problems(catalog: Catalog) -> Iterator[Problem]:
    for engine in catalog.engines:
        yield from _plan_problems(catalog, engine, log_plan(catalog.records, engine))
    for symptom in written_symptoms(catalog):
        yield from _pattern_problems(symptom.at, (text for _, text, _ in tests_of(symptom)))
        yield from _name_problems(symptom.at, pattern("placeholder").findall(f"{symptom.cause} {symptom.fix}"))
        if not (symptom.says or symptom.trace or symptom.stack):
            yield Problem(symptom.at, "a symptom needs `says`, `trace` or `stack`")
    for cause in causes_of(catalog):
        yield from _cause_problems(catalog, cause)


def _pattern_problems(at: Location, texts: Iterable[str]) -> Iterator[Problem]:
    for text in texts:
        try:
            re.compile(text)
        except re.error as error:
            yield Problem(at, f"`{text}` is no regular expression: {error}")


def _name_problems(at: Location, names: Iterable[str]) -> Iterator[Problem]:
    return (Problem(at, unknown("name", name, NAMES)) for name in names if name not in NAMES)


def _plan_problems(catalog: Catalog, engine: str, plan: LogPlan) -> Iterator[Problem]:
    patterns = (*plan.signs, *plan.versions, *plan.telling, plan.files, plan.unasked, plan.printed)
    yield from _pattern_problems(plan.at, filter(None, patterns))
    yield from _name_problems(plan.at, plan.steps)
    for clues in (*plan.detours, *plan.variants, *plan.choices):
        yield from _pattern_problems(clues.at, (text for _, text, _ in tests_of(clues)))
    for feature in plan.features.values():
        yield from _pattern_problems(feature.at, filter(None, (feature.prose, feature.code)))
    inputs = catalog.engines[engine].inputs
    for choice in plan.choices:
        yield from _pattern_problems(choice.at, choice.values.values())
        yield from _name_problems(choice.at, [choice.otherwise])
        if choice.input not in inputs:
            yield Problem(choice.at, unknown("input", choice.input, inputs))
        elif stray := [value for value in choice.values if value not in inputs[choice.input].values]:
            yield Problem(choice.at, unknown("value", stray[0], inputs[choice.input].values))
    for variant in plan.variants:
        yield from _name_problems(variant.at, variant.steps)
    yield from (
        Problem(plan.at, unknown("engine", n, catalog.engines)) for n in plan.libraries if n not in catalog.engines
    )
    index = stored_index(catalog.records, engine)
    if plan.folders and not index:
        yield stale_index(catalog, engine, "it is missing")
    elif index and index.digest != plan.digest:
        yield stale_index(catalog, engine, "it was made from other folders, or by another version of gatetables")


def _cause_problems(catalog: Catalog, cause: Cause) -> Iterator[Problem]:
    """The catalog itself checks the condition of a cause that has a gate."""
    message = cause.message
    yield from _pattern_problems(message.at, message.setting)
    if message.until and message.until not in (
        known := log_plan(catalog.records, cause.engine).refs(catalog.engines[cause.engine])
    ):
        yield Problem(message.at, unknown("release", message.until, known))
    if message.when and not cause.gate:
        names = [*ARCH_NAMES, "built", *catalog.arches]
        if message.when.calls:
            yield Problem(message.at, "a cause whose `when` calls a gate needs a `gate` of its own")
        elif stray := sorted(message.when.names - set(names)):
            yield Problem(message.at, unknown("name", stray[0], names))
        elif not cause.arches:
            yield Problem(message.at, "this `when` holds on no arch")

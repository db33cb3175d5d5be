"""What the log shows about a fix's own advice, said after the fix."""

from collections.abc import Iterator
from dataclasses import replace

from gatetables.answers.why.choosing import choosers_of
from gatetables.answers.why.findings import WORDS, Finding
from gatetables.answers.why.symptoms import filled
from gatetables.questions.logs.dialects import options_of, plans_of
from gatetables.questions.logs.facts import Facts, read_options
from gatetables.questions.logs.patterns import pattern
from gatetables.questions.logs.words import is_before


def with_notes(facts: Facts, finding: Finding) -> Finding:
    return replace(finding, fix=" ".join([finding.fix, *_notes(facts, finding)]))


def _notes(facts: Facts, finding: Finding) -> Iterator[str]:
    if not facts.engine:
        return
    catalog, engine = facts.catalog, facts.catalog.engines[facts.engine]
    asked = pattern("left_unset").sub("", finding.fix)
    options = options_of(catalog, engine) if facts.inputs else []
    used = (text for text in pattern("advised").findall(asked) if facts.inputs.items() & {*read_options(options, text)})
    if text := next(used, None):
        yield WORDS["in_use"].format(text)
    for chooser in choosers_of(catalog, engine.id) if finding.selects else ():
        if chooser.layer == finding.layer and chooser.input in facts.inputs and chooser.option not in finding.fix:
            yield WORDS["forced"].format(f"{chooser.option} {facts.inputs[chooser.input]}")
    for name, late in plans_of(catalog)[engine.id].late_options.items():
        if f"`{name}" in asked and is_before(facts.versions.get(engine.id), late.since):
            values = {"engine": engine.title, "option": name, "since": late.since, "before": late.before}
            yield filled(WORDS["late"], values)
    if f"upgrade {engine.title}".lower() in asked.lower() and facts.setting["age"] == "newest":
        yield WORDS["newest"].format(engine.title)

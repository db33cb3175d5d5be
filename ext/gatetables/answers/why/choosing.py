"""Words a step that asks for another kernel, with the values that the routes say run the log's deployment."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from gatetables.answers.deployment import Deployment
from gatetables.answers.why import decisions
from gatetables.answers.why.symptoms import Test, tests_of
from gatetables.catalog.catalog import Catalog
from gatetables.questions.logs.dialects import plans_of
from gatetables.questions.logs.patterns import PATTERNS, compiled
from gatetables.records.gate import RUNNING_MODES
from gatetables.records.hardware import Layer


class Chooser(NamedTuple):
    """Plain data, which the site gets too."""

    tests: list[Test]
    layer: Layer
    input: str
    option: str
    values: dict[str, str]
    otherwise: str  # the name of the step that avoids a kernel if no other runs
    since: str  # the release to ask about, if the log's lacks the option
    step: str  # a pattern for the part of a step that it words


def choosers_of(catalog: Catalog, engine: str) -> Iterator[Chooser]:
    plan = plans_of(catalog)[engine]
    for c in plan.choices:
        option = catalog.engines[engine].option_of(c.input) or ""
        since, step = late.since if (late := plan.late_options.get(option)) else "", PATTERNS["asks"].format(option)
        yield Chooser(tests_of(c), c.layer, c.input, option, c.values, c.otherwise, since, step)


def chosen(chooser: Chooser, deployments: list[Deployment], frames: str) -> str | None:
    """Empty if no other kernel runs, and `None` if the routes cannot tell. `frames` may show which one failed."""

    def kernels(value: str | None) -> str | None:
        """Their names, if every part runs."""
        changed = (
            d if value == given else replace(d, given={n: v for n, v in {**d.given, chooser.input: value}.items() if v})
            for d in deployments
        )
        answers = [answer for d in changed for answer in d.answers if answer.case.layer == chooser.layer]
        runs = answers and all(answer.mode in RUNNING_MODES for answer in answers)
        return " ".join(answer.kernel or "" for answer in answers).lower() if runs else None

    deployments = [d for d in deployments if d.verdict == "starts"] or deployments  # its run got as far as a kernel
    if all(d.verdict == "unknown" for d in deployments):
        return None
    given = next((str(d.given[chooser.input]) for d in deployments if chooser.input in d.given), None)
    now, usual = kernels(given), kernels(None)
    shown = [value for value, sign in chooser.values.items() if compiled(sign).search(frames.lower())]
    running = (
        value
        for value, sign in chooser.values.items()
        if value not in (given, *shown)
        and (names := kernels(value))
        and decisions.is_other_kernel(
            is_heeded=names != usual or bool(compiled(sign).search(names)),
            is_routed=names == now,
            any_shown=bool(shown),
        )
    )
    others = [*islice(running, 2)]
    unset = bool(given and usual and usual != now)
    if not (others or unset) and len(deployments) > 1 and any(chosen(chooser, [d], frames) for d in deployments):
        return None  # it depends on which of the formats the checkpoint has
    named = dict(zip(("first", "second"), others, strict=False)) | {"option": chooser.option}
    return decisions.choice(unset=unset, first=bool(others), second=len(others) > 1).format_map(named)

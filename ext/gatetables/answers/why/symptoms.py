"""Knows a failure by its family, and words the cause and the fix for the engine and the kernel that the log shows."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from gatetables.catalog.catalog import Catalog
from gatetables.questions.logs.dialects import plans_of
from gatetables.questions.logs.patterns import pattern
from gatetables.questions.logs.searching import search
from gatetables.records.links import plain
from gatetables.records.message import Message
from gatetables.records.symptom import SYMPTOMS_FOLDER, Clues, Symptom
from gatetables.records.text import decode

# What a symptom can name. An engine's `steps` put these in its own options, and the log fills in those that are empty.
NAMES = {
    "it": "",
    "gpu": "this GPU",
    "engine": "the engine",
    "kernel": "the kernel",
    "suspect": "",
    "upgrade": "upgrade the engine",
    "avoid": "leave the backend options unset, or ask for another kernel",
    "default_backends": "leave the backend options unset",
    "other_attention": "ask for another attention backend",
    "other_experts": "ask for another kernel for the experts",
    "own_experts": "",
    "other_vision": "ask for PyTorch's attention in the vision encoder",
    "other_format": "use a checkpoint in another format",
    "plain_cache": "keep the KV cache in 16 bits",
    "float16": "run the model in float16",
    "bfloat16": "run the model in bfloat16",
    "own_quantization": "leave the quantization option unset",
    "fewer_gpus": "lower the tensor-parallel size",
    "whole_experts": "keep each expert whole by expert parallelism",
    "eager": "run without CUDA graphs",
    "less_memory": "shorten the context, or lower the batch size",
    "smaller_steps": "lower the batch size or the context",
    "more_workspace": "",
    "no_autotune": "",
    "text_only": "",
    "fresh_cache": "delete the caches of compiled code",
    "no_speculation": "do without speculative decoding",
    "no_feature": "do without the feature that the message names",
    "no_deep_gemm": "turn DeepGEMM off",
    "reinstall": "install the engine into a fresh environment, and let it bring its own PyTorch and kernel packages",
}


Test = tuple[str, str, bool]  # a text of the scene, a pattern, and whether it must match


class Rule(NamedTuple):
    """Plain data, which the site gets too."""

    tests: list[Test]
    names: dict[str, str] = {}
    cause: str = ""
    fix: str = ""
    general: bool = False
    bug: bool = False
    url: str | None = None


def tests_of(clues: Clues) -> list[Test]:
    """The cheap ones come first, so that few patterns are ever compiled."""
    message = "opening" if isinstance(clues, Symptom) and clues.general else "says"
    says = ("|".join(clues.says), *clues.also)
    wanted = {"setting": clues.setting, message: says, "trace": clues.trace, "stack": clues.stack, "log": clues.log}
    unwanted = {"setting": clues.unless, "trace": clues.unless, "log": clues.unless_log}
    sides = ((wanted, True), (unwanted, False))
    return [(name, text, side) for own, side in sides for name, texts in own.items() for text in texts if text]


def written_symptoms(catalog: Catalog) -> list[Symptom]:
    files = sorted(name for name in catalog.records.contents if name.startswith(f"{SYMPTOMS_FOLDER}/"))
    read = (decode(catalog.records.contents[name], f"{catalog.root}/{name}", tuple[Symptom, ...]) for name in files)
    return sorted((symptom for file in read for symptom in file), key=lambda symptom: symptom.general)


@lru_cache(maxsize=1)
def symptoms_of(catalog: Catalog) -> list[Rule]:
    def rules() -> list[Rule]:
        every = written_symptoms(catalog)
        return [Rule(tests_of(s), {}, plain(s.cause), plain(s.fix), s.general, s.bug, s.url) for s in every]

    return catalog.remembered("symptoms", rules)


def detours_of(catalog: Catalog, engine: str) -> list[Rule]:
    detours = plans_of(catalog)[engine].detours
    named = ({"kernel": d.kernel, "suspect": d.kernel} if d.kernel else {} for d in detours)
    return [Rule(tests_of(d), {"avoid": d.avoid} | names) for d, names in zip(detours, named, strict=True)]


def variants_of(catalog: Catalog, engine: str) -> list[Rule]:
    return [Rule(tests_of(variant), variant.steps) for variant in plans_of(catalog)[engine].variants]


def steps_of(catalog: Catalog, engine: str | None) -> dict[str, str]:
    """Without an engine, or in a library's log, a step names the option of each Python engine that has just one."""
    plans = plans_of(catalog)
    if not engine or any(engine in plan.libraries for plan in plans.values()):
        return {name: text and text + _options_for(catalog, name) for name, text in NAMES.items()}
    title = catalog.engines[engine].title
    return NAMES | {"engine": title, "upgrade": f"upgrade {title}"} | plans[engine].steps


def _options_for(catalog: Catalog, step: str) -> str:
    plans, engines = plans_of(catalog), (engine for engine in catalog.engines.values() if engine.package)
    asked = ((engine, pattern("one_option").match(plans[engine.id].steps.get(step, ""))) for engine in engines)
    options = "; ".join(f"{engine.title}: {found[1]}" for engine, found in asked if found)
    return options and f" ({options})"


def with_steps(fix: str, steps: Mapping[str, str]) -> str:
    """A written fix may name steps as a symptom does. Other braces are its own text."""
    named = {name: steps.get(name, f"{{{name}}}") for name in pattern("placeholder").findall(fix)}
    return filled(fix, named) if named else fix


def general_fix(catalog: Catalog, engine: str, message: Message) -> str:
    """For a reader with no log."""
    return with_steps(message.fix, steps_of(catalog, engine))


def passing(tests: Iterable[Test], scene: Mapping[str, str]) -> list[re.Match[str]] | None:
    """The matches, if every test passes."""
    matches = []
    for name, text, wanted in tests:
        if bool(found := search(text, scene[name])) != wanted:
            return None
        matches += [found] if found else []
    return matches


def first_fitting(rules: Iterable[Rule], scene: Mapping[str, str]) -> tuple[Rule | None, dict[str, str]]:
    """The rule, and the values that it gives."""
    for rule in rules:
        if (matches := passing(rule.tests, scene)) is not None:
            groups = (group for found in matches for group in found.groups() if group)
            said = [found for found in matches if found.string in (scene["says"], scene["opening"])]
            seen = next((found[0] for found in (*said, *reversed(matches))), "")
            return rule, {"it": next(groups, ""), "seen": seen, **rule.names}
    return None, {}


def filled(text: str, values: Mapping[str, str | None]) -> str:
    """Without the clauses, or else the sentences, that name an empty value."""
    name, sentences = pattern("placeholder"), pattern("sentence_end").split(text.strip())

    def if_filled(clause: re.Match[str]) -> str:
        return clause[0] if values.get(clause[clause.lastindex or 0]) else ""

    cut = [pattern("clause").sub(if_filled, pattern("last_clause").sub(if_filled, one)) for one in sentences]
    kept = [one for one in cut if one and all(map(values.get, name.findall(one)))]
    if kept and kept[0] != cut[0]:
        kept[0] = pattern("alternative").sub("", kept[0])
    whole = (name.sub(lambda found: values[found[1]] or "", one) for one in kept)
    return " ".join(one if pattern("brand").match(one) else one[0].upper() + one[1:] for one in whole)

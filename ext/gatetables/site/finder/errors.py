"""What the error look-up needs: the patterns, limits and causes that `gates why` goes by, and each engine's index."""

from collections.abc import Callable
from functools import partial
from inspect import getmembers, isfunction
from itertools import product
from types import NoneType
from typing import Any, Literal, get_args, get_origin, get_type_hints

import msgspec

from gatetables.answers.why import decisions
from gatetables.answers.why.causes import Cause, causes_of, pieces_of
from gatetables.answers.why.choosing import choosers_of
from gatetables.answers.why.findings import WORDS
from gatetables.answers.why.kinds import KINDS, PHASES
from gatetables.answers.why.places import TAGGED, cited_by, gates_naming, repository_of
from gatetables.answers.why.reasons import names_of
from gatetables.answers.why.symptoms import detours_of, steps_of, symptoms_of, variants_of
from gatetables.answers.why.tracing import THRESHOLDS
from gatetables.catalog.catalog import Catalog
from gatetables.catalog.computed import PARALLEL_SIZES
from gatetables.questions.logs import entries, patterns, signs, sizes
from gatetables.questions.logs.dialects import dialect_of, options_of, plans_of
from gatetables.questions.logs.facts import gguf_types
from gatetables.questions.logs.features import uses_of
from gatetables.questions.logs.gpus import host_signs, mention_pattern, products_of
from gatetables.questions.logs.words import RUN, WORD
from gatetables.records.links import plain
from gatetables.records.logs import BUCKET, INDEX_FILE, stored_index


def messages_data(catalog: Catalog) -> dict[str, Any]:
    return {
        # Unlike a literal, `dict` refuses a name that is given twice.
        "patterns": dict(**patterns.PATTERNS, word=WORD, tagged=TAGGED, mention=mention_pattern(catalog)),
        "cleaning": patterns.CLEANING,
        "levels": patterns.LEVELS,
        "limits": {**patterns.LIMITS, "run": RUN, "bucket": BUCKET},
        "methods": signs.METHODS,
        "vendors": signs.VENDORS,
        "parallelSizes": PARALLEL_SIZES,
        "hosts": host_signs(catalog),
        "attentions": signs.ATTENTIONS,
        "formats": signs.FORMATS,
        "unnamed": patterns.UNNAMED,
        "spokenFrames": signs.SPOKEN_FRAMES,
        "mismatches": sizes.MISMATCHES,
        "caches": signs.CACHES,
        "common": sorted(patterns.COMMON_WORDS),
        "ggufTypes": gguf_types(catalog),
        "products": sorted(products_of(catalog)),
        "quantized": {one.id: one.method for one in catalog.records.checkpoints.values() if one.method},
        "thresholds": THRESHOLDS,
        "kinds": [kind._asdict() for kind in KINDS],
        "phases": [phase._asdict() for phase in PHASES],
        "symptoms": [rule._asdict() for rule in symptoms_of(catalog)],
        "steps": steps_of(catalog, None),
        "decisions": {decide.__name__: tabulated(decide) for decide in _decisions()},
        "standings": get_args(decisions.Standing),
        "gravestFirst": decisions.GRAVEST_FIRST,
        "order": decisions.ORDER,
        "words": WORDS,
        "engines": {name: _engine(catalog, name) for name in catalog.engines},
        "causes": [*map(partial(_cause, catalog), causes_of(catalog))],
    }


def _decisions() -> list[Callable[..., object]]:
    of_findings = (decide for _, decide in getmembers(decisions, isfunction))
    return [entries.starts_traceback, entries.role_of_line, entries.may_continue, entries.is_survived, *of_findings]


def tabulated(decide: Callable[..., object]) -> dict[str, Any]:
    """Its result for every set of arguments, the last of which varies fastest."""
    domains = {name: _values_of(kind) for name, kind in get_type_hints(decide).items() if name != "return"}
    results = [decide(**dict(zip(domains, values, strict=True))) for values in product(*domains.values())]
    distinct = [*dict.fromkeys(results)]
    return {"inputs": [*domains.items()], "results": distinct, "picks": [*map(distinct.index, results)]}


def _values_of(kind: Any) -> list[object]:
    if get_origin(kind) is Literal:
        return [*get_args(kind)]
    plain_values: dict[Any, list[object]] = {bool: [False, True], NoneType: [None]}
    return plain_values.get(kind) or [value for part in get_args(kind) for value in _values_of(part)]


def _engine(catalog: Catalog, name: str) -> dict[str, Any]:
    engine = catalog.engines[name]
    return {
        **msgspec.structs.asdict(dialect_of(catalog, name)),
        "title": engine.title,
        "options": msgspec.to_builtins(options_of(catalog, engine)),
        "steps": steps_of(catalog, name),
        "detours": [rule._asdict() for rule in detours_of(catalog, name)],
        "variants": [rule._asdict() for rule in variants_of(catalog, name)],
        "choosers": [chooser._asdict() for chooser in choosers_of(catalog, name)],
        "uses": [use._asdict() for use in uses_of(catalog, name)],
        "lateOptions": msgspec.to_builtins(plans_of(catalog)[name].late_options),
        "readsNvcc": not engine.package and "cuda" in engine.inputs,
        "readsParallel": "tensor_parallel_size" in engine.inputs,
        "repository": repository_of(catalog, name)._asdict(),
        "indexed": f"{name}/{INDEX_FILE}" in catalog.records.contents,
    }


def _cause(catalog: Catalog, cause: Cause) -> dict[str, Any]:
    message = cause.message
    kept = ("text", "severity", "layer", "detour", "fixed_in", "until", "printed_by", "url")
    return {
        **{key: getattr(message, key) for key in kept},
        "engine": cause.engine,
        "gate": cause.gate,
        "title": cause.gate and catalog.gates[cause.gate].title,
        "pieces": [*map(pieces_of, message.text)],
        "cause": plain(message.cause),
        "fix": plain(message.fix),
        "arches": cause.arches,
        "tests": cause.tests,
        "hasPhrases": message.has_clues,
    }


def index_data(catalog: Catalog, engine: str) -> Any:
    return msgspec.json.decode(msgspec.json.encode(stored_index(catalog.records, engine)))


def cited_data(catalog: Catalog, engine: str) -> list[Any]:
    """Each record's id, the places that it cites, and the names of its kernel."""
    gates = gates_naming(catalog, engine, "")
    return [[gate.id, sorted({*cited_by(gate)}), sorted({*names_of(gate)}) if gate.is_kernel else []] for gate in gates]

"""A checkpoint's layer groups, as the inputs of one engine's routes. No route is evaluated here."""

from collections.abc import Iterator, Mapping

from msgspec import Struct, structs

from gatetables.catalog.computed import TENSOR_PARALLEL, computed_inputs
from gatetables.catalog.outline import Case
from gatetables.questions.checkpoint.groups import LayerGroup, Model
from gatetables.records.engine import Engine
from gatetables.records.hardware import GGUF
from gatetables.rules.values import UNKNOWN, Value

UNQUANTIZED = "unquantized"


class Part(Struct, frozen=True, eq=False):
    """Modules that no rule of the engine can tell apart. A question by format has a part with no modules."""

    case: Case  # for attention, the format is the checkpoint's own, which the engine may override
    computed: Mapping[str, Value] = {}
    modules: tuple[str, ...] = ()
    unmodelled: tuple[str, ...] = ()
    model_type: str | None = None  # `None` for the ideal model


def parts_of(engine: Engine, model: Model, tensor_parallel_size: int = 1) -> tuple[Part, ...]:
    parts: dict[tuple[Value, ...], Part] = {}
    for group in model.groups(engine.id, tensor_parallel_size):
        own = (group.facts.get("cache_scheme") or UNQUANTIZED) if group.layer == "kv" else UNKNOWN
        case = Case(group.layer, group.format or own, group.method)
        facts = {**group.facts, **case._asdict(), "method": case.method or "", TENSOR_PARALLEL: tensor_parallel_size}
        computed = computed_inputs(engine, facts)
        unread = _unread(engine, group, computed, tensor_parallel_size)
        unmodelled = _other_container(engine, group) or (*group.unmodelled, *unread)
        part = Part(case, computed, (), unmodelled, group.facts.get("model_type", ""))
        known = parts.get(key := (case, *computed.values(), unmodelled), part)
        parts[key] = structs.replace(known, modules=tuple(dict.fromkeys((*known.modules, *group.modules))))
    return tuple(parts.values())


def _other_container(engine: Engine, group: LayerGroup) -> tuple[str, ...]:
    if (is_gguf := group.facts.get("quant_method") == GGUF) == engine.loads_gguf:
        return ()
    if is_gguf:
        return (f"GGUF files in {engine.title}",)
    return (f"a Hugging Face checkpoint, since {engine.title} loads only GGUF files. Ask about a GGUF of this model",)


def _unread(engine: Engine, group: LayerGroup, computed: Mapping[str, Value], tensor_parallel: int) -> Iterator[str]:
    """Routes that read nothing of a checkpoint speak only of the ideal model."""
    if tensor_parallel > 1 and TENSOR_PARALLEL not in engine.inputs:
        yield "tensor parallelism"
    if not computed and group.facts.get("ordinary") is False:
        yield "this variant of the format"
    if not computed and group.facts.get("attention", "standard") not in ("standard", ""):
        yield f"attention of the kind {group.facts['attention']}"

"""Modules that share a scheme and their facts become one group."""

from collections.abc import Iterable
from itertools import groupby

from gatetables.questions.checkpoint.groups import LayerGroup
from gatetables.questions.checkpoint.layout import Placed, Shape
from gatetables.questions.checkpoint.scheme import Scheme
from gatetables.rules.values import Value

LAYERS = ("dense", "moe", "kv")
_SHOWN_BY_ATTENTION = ("experts", "activation", "gated", "routing")


def gather(
    modules: Iterable[tuple[Placed, Placed, Scheme | None]],
    method: str,
    model_facts: dict[str, Value],
    unmodelled: tuple[str, ...],
) -> list[LayerGroup]:
    """Each module comes as it is on one GPU, as it is whole, and with its scheme."""
    layers: dict[str, dict[Scheme | None, list[int]]] = {}
    kinds: dict[tuple[Shape, Shape, Scheme | None], None] = {}
    for part, whole, scheme in modules:
        kinds[part.shape, whole.shape, scheme] = None
        layers.setdefault(part.shape.name, {}).setdefault(scheme, []).append(part.number or 0)
    of_attention = _facts_across([(shape, scheme) for shape, _, scheme in kinds])

    alike: dict[tuple[Value, ...], dict[str, None]] = {}
    for shape, whole_shape, scheme in kinds:
        label, facts = _label(shape, scheme, layers[shape.name]), shape.facts
        if scheme and "k" in facts:
            facts = facts | scheme.facts | _sizes(shape, whole_shape, scheme, method)
        elif scheme:
            facts, scheme = facts | scheme.facts, scheme.lacking(f"the sizes of a quantized {shape.name}")
        elif shape.layer == "kv":
            facts = facts | of_attention
        else:
            continue
        alike.setdefault((shape.layer, scheme, *facts.items()), {})[label] = None

    groups = [
        LayerGroup(
            layer,
            scheme and scheme.format,
            scheme and method,
            tuple(labels),
            model_facts | dict(items),
            unmodelled + (_traits(scheme) if scheme else ()),
        )
        for (layer, scheme, *items), labels in alike.items()
    ]
    return sorted(groups, key=lambda group: LAYERS.index(group.layer))


def _facts_across(kinds: list[tuple[Shape, Scheme | None]]) -> dict[str, Value]:
    """What attention's groups say of the model's other layers."""
    facts = {"mixed_head_sizes": len({shape.facts["head_size"] for shape, _ in kinds if shape.layer == "kv"}) > 1}
    facts["unquantized_shared_expert"] = any(not scheme and "shared_expert" in shape.name for shape, scheme in kinds)
    if experts := next((shape for shape, scheme in kinds if shape.layer == "moe" and scheme is None), None):
        facts |= {"unquantized_experts": True} | {name: experts.facts[name] for name in _SHOWN_BY_ATTENTION}
    return facts


def _traits(scheme: Scheme) -> tuple[str, ...]:
    if scheme.format or scheme.unmodelled:
        return scheme.unmodelled
    activations = f"{scheme.activation_type}{scheme.activation_bits}" if scheme.activation_type else "16-bit"
    weights = f"{scheme.weight_type}{scheme.weight_bits} weights by {scheme.weight_scales}"
    return (f"{weights[:80]} with {activations[:80]} activations",)


def _sizes(shape: Shape, whole: Shape, scheme: Scheme, method: str) -> dict[str, Value]:
    k, n, full_k, full_n = (each.facts[size] for each in (shape, whole) for size in "kn")
    sizes = {"full_k": full_k, "full_n": full_n}
    if scheme.block_rows and shape.layer == "dense":
        parts = [*shape.parts.values()] or [n]
        cut_rows = any(part % scheme.block_rows for part in (parts if n < full_n else parts[:-1]))
        excused = method == "fp8" and len(parts) > 1  # that method's loader copes with it
        sizes["whole_blocks"] = not (k < full_k and k % scheme.group_size) and (excused or not cut_rows)
        sizes["whole_part_blocks"] = not cut_rows
    return sizes


def _label(shape: Shape, scheme: Scheme | None, layers: dict[Scheme | None, list[int]]) -> str:
    """`mlp.down_proj`, or `layers.0-2,5.mlp.down_proj` if other layers give it another scheme."""
    if len(layers) > 1:
        return f"layers.{ranges(layers[scheme])}.{shape.name}"
    if shape.facts.get("attention") == "sparse":
        return f"{shape.name} (sparse)"
    local = next((name for name in ("sliding_window", "chunked") if shape.facts.get(name)), None)
    return f"{shape.name} ({local.replace('_', ' ')})" if local else shape.name


def ranges(numbers: Iterable[int]) -> str:
    runs = ([n for _, n in run] for _, run in groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0]))
    return ",".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)

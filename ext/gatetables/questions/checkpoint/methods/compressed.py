"""compressed-tensors, as llm-compressor writes it."""

from gatetables.questions.checkpoint.fields import Fields
from gatetables.questions.checkpoint.methods.quantization import (
    Quantization,
    block_scaled,
    cache_scheme,
    entries,
)
from gatetables.questions.checkpoint.scheme import Scheme


def read_compressed_tensors(block: Fields) -> Quantization:
    by_target: dict[str, Scheme] = {}
    for group in block.child("config_groups").children().values():
        names = group.texts("targets")
        if not (len(names) == 1 and names[0].endswith("Attention")):  # such a group quantizes attention itself
            by_target |= dict.fromkeys(names, _scheme(group, block))
    if not by_target and (traits := _traits(block)):
        sparse = Scheme().lacking(*traits)
        return Quantization(style="library", dense=sparse, experts=sparse)
    ignored = entries(block, "ignore")
    return Quantization(
        style="compressed-tensors",
        excluded=ignored,
        overridden=entries(block, "config_groups", by_target),
        overrides=tuple(by_target.values()),
        covers_towers=not ignored.names_a_tower,
        facts=cache_scheme(block, "kv_cache_scheme") | {"outer_packing": block.text("format")},
    )


def _traits(block: Fields) -> list[str]:
    sparsity = block.child("sparsity_config")
    sparse = sparsity.get("targets") or sparsity.get("format", "dense") != "dense" or block.get("format") == "marlin-24"
    found = {
        "sparse weights": sparse or block.get("moe_sparsity_config"),
        "transforms, such as rotations": block.child("transform_config").get("config_groups"),
    }
    return [trait for trait, present in found.items() if present]


def _scheme(group: Fields, block: Fields) -> Scheme:
    weights, inputs = group.child("weights"), group.child("input_activations")
    if not weights.values:
        raise group.error("weights", "a group must say how its weights are quantized")
    scheme = Scheme(
        weight_type=weights.text("type", "int").lower(),
        weight_bits=weights.number("num_bits", 8),
        weight_scales=_strategy(weights),
        symmetric=weights.flag("symmetric", True),
        act_order=weights.get("actorder") in (True, "group", "dynamic"),
        any_act_order=bool(weights.get("actorder")),
        packing=group.text("format", block.text("format")),
    )
    if scheme.weight_scales == "group":
        scheme = scheme.in_groups_of(weights.number("group_size", least=-1))
    if scheme.weight_scales == "block":
        scheme = block_scaled(scheme, weights, "block_structure")
    if inputs.values:
        scheme = scheme.but(
            activation_type=inputs.text("type", "int").lower(),
            activation_bits=inputs.number("num_bits", 8),
            activation_scales=_strategy(inputs),
            static_activations=not inputs.get("dynamic"),
            symmetric_activations=inputs.flag("symmetric", True),
        )
    if scheme.group_size == 16 and scheme.weight_type == "float" and weights.get("strategy") != "tensor_group":
        scheme = scheme.lacking("FP4 in groups of 16 without a global scale")
    if group.get("output_activations"):
        scheme = scheme.lacking("quantized outputs")
    return scheme.lacking(*_traits(block))


def _strategy(arguments: Fields) -> str:
    size = arguments.number("group_size", 0, least=-1)
    implied = "group" if size > 0 else "channel" if size else "tensor"
    return arguments.text("strategy", implied).lower().removeprefix("tensor_")

"""AMD's Quark."""

from gatetables.questions.checkpoint.fields import Fields
from gatetables.questions.checkpoint.methods.quantization import (
    Quantization,
    block_scaled,
    cache_scheme,
    entries,
)
from gatetables.questions.checkpoint.scheme import Scheme

DTYPES = {
    "fp8_e4m3": ("float", 8),
    "fp4": ("float", 4),
    "int8": ("int", 8),
    "int4": ("int", 4),
    "uint4": ("int", 4),
}


def read_quark(block: Fields) -> Quantization:
    if block.get("export") is None:
        raise block.error("export", "a Quark checkpoint must say how it was exported")
    if not block.child("global_quant_config").values:
        raise block.error("global_quant_config", "a Quark checkpoint must give its scheme")
    usual, layers = _scheme(block.child("global_quant_config"), block), block.child("layer_quant_config").children()
    excluded = entries(block, "exclude")
    # The cache has the type of the outputs of k_proj and v_proj.
    outputs = [layer.child("output_tensors") for layer in layers.values() if layer.get("output_tensors")]
    cached = block.child("export").get("kv_cache_group") and outputs
    return Quantization(
        style="quark",
        dense=usual,
        experts=usual,
        excluded=excluded,
        overridden=entries(block, "layer_quant_config", layers),
        overrides=tuple(_scheme(layer, block) for layer in layers.values()),
        covers_towers=not excluded.names_a_tower,
        facts=cache_scheme(outputs[0], "dtype") if cached else {},
    )


def _scheme(config: Fields, block: Fields) -> Scheme | None:
    if any(isinstance(config.get(key), list) for key in ("weight", "input_tensors")):
        return Scheme().lacking("Quark's quantization in two stages")
    weight, inputs = config.child("weight"), config.child("input_tensors")
    if not weight.values:
        return None
    for dtype in (fields.text("dtype") for fields in (weight, inputs) if fields.values):
        if dtype not in DTYPES:
            return Scheme().lacking(f"Quark's type {dtype[:80]}")
    kind, bits = DTYPES[weight.text("dtype")]
    scheme = Scheme(
        weight_type=kind,
        weight_bits=bits,
        weight_scales=weight.text("qscheme").removeprefix("per_"),
        symmetric=kind == "float" or weight.flag("symmetric", True),
    )
    if scheme.weight_scales == "group":
        scheme = scheme.in_groups_of(weight.number("group_size", least=-1))
    if scheme.weight_scales == "block":
        scheme = block_scaled(scheme, weight, "block_size")
    if inputs.values:
        kind, bits = DTYPES[inputs.text("dtype")]
        scheme = scheme.but(
            activation_type=kind,
            activation_bits=bits,
            activation_scales=inputs.text("qscheme").removeprefix("per_").replace("channel", "token"),
            static_activations=not inputs.flag("is_dynamic"),
            symmetric_activations=kind == "float" or inputs.flag("symmetric", True),
        )
    steps = block.get("algo_config", [])
    traits = {
        "Quark's rotations": any(
            isinstance(step, dict) and step.get("name") == "rotation"
            for step in (steps if isinstance(steps, list) else [steps])
        ),
        "Quark's FP8 blocks with E8M0 scales, or not declared symmetric": scheme.block_rows
        and (
            weight.get("scale_type") == "float8_e8m0fnu" or not weight.get("symmetric") or not inputs.get("symmetric")
        ),
        "MX scales other than E8M0": scheme.format == "mxfp4-w4a4" and weight.get("scale_format") != "e8m0",
        "static MXFP4 activations": scheme.format == "mxfp4-w4a4" and scheme.static_activations,
    }
    return scheme.lacking(*(trait for trait, present in traits.items() if present))

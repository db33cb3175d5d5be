"""NVIDIA's ModelOpt, in `config.json` or in `hf_quant_config.json`."""

from functools import cache
from typing import Any

from gatetables.questions.checkpoint.fields import Fields
from gatetables.questions.checkpoint.methods.quantization import (
    Quantization,
    cache_scheme,
    entries,
)
from gatetables.questions.checkpoint.scheme import USUAL, Scheme
from gatetables.records.classes import Style
from gatetables.rules.values import Value

MIXED = "MIXED_PRECISION"
ALGORITHMS = {
    "FP8": "fp8-tensor",
    "FP8_PER_CHANNEL_PER_TOKEN": "fp8-channel",
    "FP8_PB_WO": "fp8-block",
    "FP8_BLOCK_SCALES": "fp8-block",
    "W8A16_FP8": "fp8-w8a16",
    "MXFP8": "mxfp8",
    "NVFP4": "nvfp4",
    "W4A16_NVFP4": "nvfp4-w4a16",
    "W4A16_AWQ": "awq",
    "W4A8_AWQ": "w4a8-fp8",
    "W8A8_SQ_PER_CHANNEL": "int8",
    "INT8_PB_WO": "int8-w8a16",
}


def read_modelopt(outer: Fields) -> Quantization:
    block = outer.child("quantization") if outer.get("quantization") else outer
    algorithm = block.text("quant_algo").upper()
    facts = cache_scheme(block, block.first("kv_cache_scheme", "kv_cache_quant_algo"))
    groups = block.child("config_groups").children().values()
    if algorithm == MIXED:
        return _mixed(block, facts | {"mixed_precision": True})
    if algorithm == "NVFP4" and groups and not any(group.get("input_activations") for group in groups):
        algorithm = "W4A16_NVFP4"
    if not algorithm:
        raise block.error("quant_algo", "it must name the algorithm, such as FP8 or NVFP4")
    scheme = _scheme(algorithm, block.number("group_size", 0, least=-1))
    style: Style = "mxfp8" if algorithm == "MXFP8" else "modelopt-fp4" if "FP4" in algorithm else "modelopt-fp8"
    return _excluding(style, block, facts, dense=scheme, experts=scheme, head=scheme)


def read_mxfp8(block: Fields) -> Quantization:
    dense = USUAL["mxfp8"]
    if block.get("weight_block_size", [1, 32]) != [1, 32]:
        dense = dense.lacking("MXFP8 in blocks other than 1 by 32")
    experts = _scheme(algorithm.upper(), 0) if (algorithm := block.text("moe_quant_algo")) else dense
    return _excluding("mxfp8", block, cache_scheme(block, "kv_cache_quant_algo"), dense=dense, experts=experts)


@cache
def _scheme(algorithm: str, group_size: int) -> Scheme:
    if algorithm not in ALGORITHMS:
        return Scheme().lacking(f"ModelOpt's algorithm {algorithm[:80]}")
    scheme = USUAL[ALGORITHMS[algorithm]]
    if scheme.weight_scales == "block" and group_size > 0:
        return scheme.but(group_size=group_size, block_rows=group_size)
    return scheme.in_groups_of(group_size) if group_size and scheme.group_size and algorithm != "MXFP8" else scheme


def _mixed(block: Fields, facts: dict[str, Value]) -> Quantization:
    layers = block.child("quantized_layers").children()
    if not layers:
        raise block.error("quantized_layers", f"{MIXED} needs the algorithm of each layer")
    schemes = (_scheme(each.text("quant_algo").upper(), each.number("group_size", 0, -1)) for each in layers.values())
    named = entries(block, "quantized_layers", layers)
    return _excluding("modelopt-mixed", block, facts, overridden=named, overrides=tuple(schemes))


def _excluding(style: Style, block: Fields, facts: dict[str, Value], **schemes: Any) -> Quantization:
    excluded = entries(block, block.first("ignore", "exclude_modules", "ignored_layers", "modules_to_not_convert"))
    return Quantization(
        style=style, excluded=excluded, covers_towers=not excluded.names_a_tower, facts=facts, **schemes
    )

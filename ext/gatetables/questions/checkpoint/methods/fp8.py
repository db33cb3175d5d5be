"""The methods that models' own makers publish: `fp8`, its relatives, and `mxfp4`."""

from gatetables.questions.checkpoint.fields import Fields
from gatetables.questions.checkpoint.methods.quantization import (
    Quantization,
    block_scaled,
    entries,
)
from gatetables.questions.checkpoint.scheme import USUAL, Scheme
from gatetables.records.classes import Style


def read_fp8(block: Fields, model: Fields) -> Quantization:
    scaling = block.text("activation_scheme", "dynamic")
    dense = USUAL["fp8-tensor"]
    if block.get("weight_block_size") is not None:
        dense = block_scaled(USUAL["fp8-block"], block, "weight_block_size")
    dense = dense.but(static_activations=scaling == "static", power_of_two_scales=block.get("scale_fmt") == "ue8m0")
    if scaling != "dynamic" and (scaling != "static" or dense.block_rows):
        dense = dense.lacking(f"the activation scheme {scaling[:80]} with these weights")
    if "e4m3" not in (number_format := block.text("fmt", "e4m3").lower()):
        dense = dense.lacking(f"the FP8 format {number_format[:80]}")
    return _skipping("fp8", block, dense, _experts(block, model, dense))


def _experts(block: Fields, model: Fields, dense: Scheme) -> Scheme:
    """Some checkpoints store their experts in FP4. DeepSeek-V4's do unless they say otherwise."""
    stored = block.text(block.first("store_dtype", "expert_dtype"), "fp8")
    stored = model.text("expert_dtype", "fp4" if model.get("model_type") == "deepseek_v4" else stored).lower()
    if stored in ("fp4", "mxfp4"):
        return USUAL["nvfp4" if block.text("moe_quant_algo").upper() == "NVFP4" else "mxfp4"]
    return dense if stored.startswith("fp8") else dense.lacking(f"experts stored as {stored[:80]}")


def read_w4afp8(block: Fields) -> Quantization:
    experts = USUAL["w4a8-fp8"].in_groups_of(block.number("group_size", 128))
    return _skipping("w4afp8", block, USUAL["fp8-block"], experts)


def read_fbgemm(block: Fields) -> Quantization:
    return _skipping("fp8", block, USUAL["fp8-channel"], None)


def read_mxfp4(block: Fields) -> Quantization:
    return Quantization(style="library", experts=USUAL["mxfp4"])


def _skipping(style: Style, block: Fields, dense: Scheme, experts: Scheme | None) -> Quantization:
    skipped = entries(block, block.first("ignored_layers", "modules_to_not_convert"))
    return Quantization(
        style=style, dense=dense, experts=experts, excluded=skipped, covers_towers=not skipped.names_a_tower
    )

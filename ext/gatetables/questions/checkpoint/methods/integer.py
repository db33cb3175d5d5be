"""AWQ, GPTQ and AutoRound. Their quantizers leave vision towers alone."""

import re

from gatetables.questions.checkpoint.fields import Fields
from gatetables.questions.checkpoint.methods.quantization import (
    Quantization,
    entries,
)
from gatetables.questions.checkpoint.scheme import USUAL, Scheme


def _integers(fields: Fields, base: Scheme | None = None) -> Scheme:
    """An override takes from `base` what it leaves out."""
    bits = fields.number(fields.first("bits", "w_bit"), base.weight_bits if base else None)
    size = fields.number(fields.first("group_size", "q_group_size"), base.group_size if base else None, least=-1)
    scheme = (base or Scheme()).but(weight_type="int", weight_bits=bits).in_groups_of(size)
    reordered = fields.flag("desc_act", scheme.act_order) and size > 0
    return scheme.but(symmetric=fields.flag("sym", scheme.symmetric), act_order=reordered)


def _in_layout(scheme: Scheme, block: Fields, usual: tuple[str, ...], *keys: str) -> Scheme:
    """Different writers name the layout in different fields."""
    others = [layout for key in keys if (layout := block.text(key, usual[0]).lower()) not in usual]
    if block.flag("is_marlin_format"):
        others.append("marlin")
    if block.get("backend") == "llm-awq":
        others.append("llm-awq")
    return scheme.but(packing=others[0]).lacking(f"the layout {others[0][:80]}") if others else scheme


def read_awq(block: Fields) -> Quantization:
    scheme = _integers(block).but(symmetric=not block.flag("zero_point", True), act_order=False)
    scheme = _in_layout(scheme, block, ("gemm",), "version", "format", "checkpoint_format")
    if any(not pattern.startswith("-:") for pattern in block.child("dynamic").values):
        scheme = scheme.lacking("overrides in an AWQ checkpoint's `dynamic`")
    return Quantization(
        style="awq",
        dense=scheme,
        experts=scheme,
        head=scheme if block.flag("lm_head") else None,
        excluded=entries(block, "modules_to_not_convert"),
    )


def read_gptq(block: Fields) -> Quantization:
    base = _integers(block)
    usual = ("gptq", "gptq_v2") if base.symmetric else ("gptq",)  # the two differ only in their zero points
    base = _in_layout(base, block, usual, "format", "checkpoint_format")
    dynamic, key = block.child("dynamic").children(), "modules_in_block_to_quantize"
    lists = block.entries(key)
    names = [name for i, each in lists.values.items() for name in ([each] if isinstance(each, str) else lists.texts(i))]
    return Quantization(
        style="gptq",
        dense=base,
        experts=base,
        head=base if block.flag("lm_head") else None,
        overridden=entries(block, "dynamic", (re.sub(r"^[-+]:", "", pattern) for pattern in dynamic)),
        overrides=tuple(None if key.startswith("-:") else _integers(fields, base) for key, fields in dynamic.items()),
        only=entries(block, key, names),
    )


def read_auto_round(block: Fields) -> Quantization:
    base = _auto_round_numbers(block).but(packing=block.text("packing_format", "auto_round:auto_gptq"))
    if (backend := block.text(block.first("backend", "vllm_backend", "sglang_backend"), "auto")) != "auto":
        base = base.lacking(f"AutoRound's backend {backend[:80]}")
    extra, key = block.child("extra_config").children(), block.first("block_name_to_quantize", "to_quant_block_names")
    return Quantization(
        style="auto-round",
        dense=base,
        experts=base,
        overridden=entries(block, "extra_config", extra),
        overrides=tuple(_auto_round_override(fields, base) for fields in extra.values()),
        only=entries(block, key, names.split(",") if isinstance(names := block.get(key), str) else None),
    )


def _auto_round_numbers(block: Fields) -> Scheme:
    kind, activation_bits = block.text("data_type", "int"), block.number("act_bits", 16)
    if kind == "int" and activation_bits >= 16:
        return _integers(block)
    for usual in (USUAL["mxfp4-w4a4"], USUAL["mxfp8"]) if kind == "mx_fp" else ():
        if block.get("bits") == activation_bits == usual.weight_bits and block.get("group_size") == usual.group_size:
            return usual
    return Scheme().lacking(f"AutoRound's data type {kind[:80]} with {activation_bits}-bit activations")


def _auto_round_override(fields: Fields, base: Scheme) -> Scheme | None:
    if (bits := fields.number("bits", base.weight_bits, least=0)) >= 16:
        return None
    if base.weight_type == "int":
        return _integers(fields, base)
    return base if bits == base.weight_bits else base.lacking("AutoRound's floats of mixed widths")

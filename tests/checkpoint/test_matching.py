"""Which modules get a scheme."""

import json
import re
from fnmatch import fnmatchcase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gatetables.questions.checkpoint import patterns
from gatetables.questions.checkpoint.fields import Fields
from gatetables.records.problems import UsageError
from small_configs import (
    AUTO_ROUND,
    AWQ,
    BLOCK,
    DEEPSEEK,
    FP8_DYNAMIC,
    GPTQ,
    INT4,
    NVFP4,
    QUARK_FP4,
    QUARK_FP8,
    QWEN_MOE,
    QWEN_VL,
    compressed,
    facts_of,
    formats,
    group,
    modelopt,
    quark,
)

QKV, OUT, ROUTER, EXPERTS = "self_attn.qkv_proj", "self_attn.o_proj", "mlp.gate", "mlp.experts"
ALL = {QKV, OUT, ROUTER, EXPERTS}


def in_both_layers(*names):
    return [f"model.layers.{number}.{name}" for number in (0, 1) for name in names]


PARTS = in_both_layers("self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj")


@pytest.mark.parametrize(
    ("quantization", "modules"),
    [
        (BLOCK, ALL),
        (BLOCK | {"ignored_layers": PARTS}, ALL - {QKV}),
        (BLOCK | {"modules_to_not_convert": in_both_layers("mlp.experts.3.up_proj")}, ALL - {EXPERTS}),
        (BLOCK | {"ignored_layers": ["model.layers.0.mlp.gate"]}, ALL - {ROUTER} | {"layers.1.mlp.gate"}),
        (AWQ | {"modules_to_not_convert": ["mlp.gate", "attn"]}, {EXPERTS}),
        (AWQ | {"lm_head": True}, ALL | {"lm_head"}),
        (GPTQ | {"dynamic": {"-:.*attn.*": {}, "-:experts": {}}}, {ROUTER, EXPERTS}),
        (GPTQ | {"modules_in_block_to_quantize": [["self_attn.o_proj"], ["mlp.experts.0.up_proj"]]}, {OUT, EXPERTS}),
        (AUTO_ROUND | {"extra_config": {".*mlp.gate$": {"bits": 16}, "o_proj": {"bits": 16}}}, {QKV, EXPERTS}),
        (AUTO_ROUND | {"block_name_to_quantize": "model.layers.1"}, {f"layers.1.{name}" for name in ALL}),
        (modelopt("NVFP4", ignore=["*self_attn*"]), {ROUTER, EXPERTS, "lm_head"}),
        (modelopt("NVFP4", ignore=["lm_head", "*.[qkv]_proj", "gate"]), {OUT, EXPERTS}),
        (compressed(FP8_DYNAMIC, ignore=[r"re:.*mlp\.experts.*", "o_proj"]), ALL - {EXPERTS}),
        (compressed(group(INT4, targets=[r"re:.*\.experts\.\d+\."])), {EXPERTS}),
        (compressed(group(INT4, targets=[r"re:.*\.experts\.(gate_up|down)_proj"])), {EXPERTS}),
        (compressed(group(INT4, targets=[r"re:.*\.(q|k|v)_proj", "lm_head"])), {QKV, "lm_head"}),
        (quark(QUARK_FP8, QUARK_FP8, exclude=[*PARTS, "re:.*gate$"]), {OUT, EXPERTS}),
        ({"quant_method": "bitsandbytes", "llm_int8_skip_modules": ["mlp"]}, {QKV, OUT}),
    ],
)
def test_lists_as_vllm_matches_them(groups, quantization, modules):
    assert formats(groups(quantization, QWEN_MOE)).keys() == modules


@pytest.mark.parametrize(
    "quantization",
    [
        BLOCK | {"modules_to_not_convert": ["self_attn"]},
        GPTQ | {"dynamic": {r"-:.*\.[qkvo]_proj": {}}},
        compressed(FP8_DYNAMIC, ignore=["qkv_proj", "o_proj"]),
    ],
)
def test_engines_read_one_list_differently(groups, quantization):
    assert QKV in formats(groups(quantization, QWEN_MOE))
    assert formats(groups(quantization, QWEN_MOE, "sglang")).keys() == {EXPERTS}


MIXED = {name: {"quant_algo": "FP8"} for name in PARTS} | {
    name: {"quant_algo": "NVFP4"} for name in in_both_layers("mlp.experts.0.up_proj")
}
FP4_EXPERTS = {"*experts*": {"weight": QUARK_FP4, "input_tensors": QUARK_FP4 | {"is_dynamic": True}}}


@pytest.mark.parametrize(
    ("quantization", "attention", "experts"),
    [
        (modelopt("MIXED_PRECISION", quantized_layers=MIXED), "fp8-tensor", "nvfp4"),
        (compressed(FP8_DYNAMIC, group(NVFP4, NVFP4, ["re:.*experts"])), "fp8-channel", "nvfp4"),
        (GPTQ | {"dynamic": {"+:.*attn": {"bits": 8}}}, "int8-w8a16", "gptq"),
        (AUTO_ROUND | {"extra_config": {name: {"bits": 8} for name in PARTS}}, "int8-w8a16", "gptq"),
        (quark(QUARK_FP8, QUARK_FP8, layer_quant_config=FP4_EXPERTS), "fp8-tensor", "mxfp4-w4a4"),
    ],
)
def test_mixed_precision(groups, quantization, attention, experts):
    found = formats(groups(quantization, QWEN_MOE))
    assert (found[QKV], found[EXPERTS]) == (attention, experts)


@pytest.mark.parametrize(
    ("quantization", "module"),
    [
        (BLOCK | {"ignored_layers": in_both_layers("self_attn.k_proj")}, QKV),
        (AWQ | {"modules_to_not_convert": ["k_proj"]}, QKV),
        (compressed(FP8_DYNAMIC, ignore=["re:.*k_proj"]), QKV),
        (compressed(FP8_DYNAMIC, ignore=["re:.*down_proj"]), EXPERTS),
    ],
)
def test_fused_parts_that_differ(groups, quantization, module):
    found = groups(quantization, QWEN_MOE)
    assert facts_of(found, module)["fused_parts_differ"]
    assert not facts_of(found, OUT)["fused_parts_differ"]


@pytest.mark.parametrize(
    "quantization",
    [
        modelopt("FP8", ignore=["lm_head", "model.visual*", "model.language_model.layers.0*"]),
        compressed(FP8_DYNAMIC, ignore=["re:.*visual", r"re:^model\.language_model\.layers\.0\."]),
    ],
)
def test_a_checkpoints_names_become_the_engines(groups, quantization):
    assert {name.split(".")[1] for name in formats(groups(quantization, QWEN_VL))} == {"1"}


def test_a_tower_counts_only_where_the_config_quantizes_it(groups):
    assert facts_of(groups(BLOCK, QWEN_VL), "visual.blocks.0.mlp.linear_fc2")["k"] == 4304
    for quantization in (GPTQ, BLOCK | {"ignored_layers": ["model.visual"]}):
        assert not any(each.facts.get("role") for each in groups(quantization, QWEN_VL))


def test_the_index_of_the_weights_shows_what_is_unquantized(groups, tmp_path):
    weights = dict.fromkeys(in_both_layers("mlp.gate.weight", "self_attn.o_proj.qweight"), "a.safetensors")
    (tmp_path / "model.safetensors.index.json").write_text(json.dumps({"weight_map": weights}))
    assert formats(groups(GPTQ, QWEN_MOE)).keys() == ALL - {ROUTER}


def test_a_config_with_an_entry_for_each_expert(groups):
    names = [f"model.layers.{n}.mlp.experts.{e}.{p}_proj" for n in range(1, 60) for e in range(256) for p in "abc"]
    layers = {name: {"quant_algo": "NVFP4", "group_size": 16} for name in names}
    found = groups(modelopt("MIXED_PRECISION", quantized_layers=layers), DEEPSEEK | {"num_hidden_layers": 60})
    assert formats(found) == {EXPERTS: "nvfp4"}


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [
        (r"(.|..|.+)+\d\d\d", "runs away"),
        *((nested, "repeats a repeat") for nested in ("(.*)*X", r"^(\w+\.?)+X", "(([a-z.])+)+!")),
        ("((a{999}){999}){999}", "is too large"),
        ("(a", "is not valid"),
    ],
)
def test_bad_regular_expressions(groups, monkeypatch, pattern, cause):
    monkeypatch.setattr(patterns, "MAX_SECONDS", 0.05)
    with pytest.raises(UsageError, match=rf"quantization_config\.ignore.*the regular expression .* {cause}"):
        groups(compressed(FP8_DYNAMIC, ignore=[f"re:{pattern}"]))


def test_a_repeated_group_that_ends_in_text_is_ordinary(groups):
    found = formats(groups(compressed(FP8_DYNAMIC, ignore=[r"re:(\w+\.)+o_proj"])))
    assert QKV in found
    assert OUT not in found


def test_a_list_past_the_limit(groups):
    ignored = [f"*{number}x*" for number in range(patterns.MAX_FOR_A_LAYER + 1)]
    with pytest.raises(UsageError, match="ignore: more than 5,000 of its entries may apply to one layer"):
        groups(modelopt("FP8", ignore=ignored))


def texts(*pieces):
    return st.lists(st.sampled_from(pieces), min_size=1, max_size=5).map("".join)


NAMES = texts("a", ".", ".1.", ".12.", "1")


@given(st.lists(texts("a", ".", ".1.", ".12.", "*", "?", "[.1.]"), max_size=4), NAMES)
def test_the_quick_search_finds_the_first_glob(globs, name):
    expected = next((index for index, glob in enumerate(globs) if fnmatchcase(name, glob)), None)
    assert patterns.Patterns(Fields({}, ""), "", globs).index(name, patterns.glob) == expected


@given(st.lists(texts("a", ".", ".1.", r"\.1\.", r"\.1\.?", ".*", "|", "$"), max_size=4), NAMES)
def test_the_quick_search_finds_the_first_regular_expression(expressions, name):
    listed = patterns.Patterns(Fields({}, ""), "", [f"re:{each}" for each in expressions])
    expected = next((index for index, each in enumerate(expressions) if re.match(each, name)), None)
    assert listed.index(name, listed.equal_or_regex) == expected

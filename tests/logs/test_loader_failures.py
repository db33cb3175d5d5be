"""Checkpoints that fail as their config is read or their weights are loaded, in small made-up logs."""

import pytest

from gatetables.answers.why import why
from logs.findings import failure_of
from logs.sample_logs import raised


def loading(message, *paths, model="acme/Chat-8B"):
    frames = (f"vllm/model_executor/{path.replace(':', '.py:')}" for path in paths or ["models/acme:load_weights"])
    return f"vllm serve {model}\n{raised(message, *frames)}"


def missing(name, *paths, **command):
    return loading(f"KeyError: '{name}'", *paths, **command)


def unplaced(name, rest="", **command):
    return loading(f"ValueError: There is no module or parameter named '{name}' in {rest or 'Acme'}", **command)


def asked_by_trtllm(name):
    return raised(f"KeyError: '{name}'", "tensorrt_llm/_torch/models/modeling_acme.py:load_weights")


def invalid(detail):
    return f"vllm serve acme/Chat-8B\npydantic_core.ValidationError: 1 validation error for VllmConfig\n{detail}\n"


DOWN = "layers.2.mlp.down_proj"
EXPERTS = "layers.2.mlp.experts"
HEAD = "lm_head.weight_scale"
LINEAR = "layers/linear:weight_loader"
GATE_AND_UP = "layers/fused_moe/layer:_load_w13"
HALF = "RuntimeError: The size of tensor a (512) must match the size of tensor b (1024) at non-singleton dimension 1"
BEYOND = "RuntimeError: start (6) + length (2) exceeds dimension size (6)."
NO_ITEMS = "AttributeError: 'NoneType' object has no attribute 'items'"
NO_DEPTH = "AttributeError: 'AcmeConfig' object has no attribute 'depth'"
HEADER = "safetensors_rust.SafetensorError: Error while deserializing header: {}"
TWICE = "AssertionError: Overwriting existing tensor attribute: weight_loader"
PADDING = "kernels/linear/scaled_mm/cutlass:process_weights_after_loading"
ONE_NUMBER = "RuntimeError: shape '[]' is invalid for input of size 4"
NO_VIEW = "RuntimeError: shape '[4, 32, 8]' is invalid for input of size 900"
NO_ROW = "IndexError: index 8 is out of bounds for dimension 0 with size 8"
MOVED = "AttributeError: 'RoutedExperts' object has no attribute '{}'"
FUSED = "acme/Moe-MXFP4\nVLLM_ROCM_USE_AITER_FUSION_SHARED_EXPERTS={}"

# A log, words of its first finding, and a near miss that must not get them.
CONTRASTS = [
    (
        missing(f"{DOWN}.weight", model="acme/Chat-FP8 --pipeline-parallel-size 2"),
        "another stage",
        missing(f"{DOWN}.weight", model="acme/Chat-FP8 --pipeline-parallel-size 1"),
    ),
    (asked_by_trtllm(f"{DOWN}.bias"), "the checkpoint lacks it", missing(f"{DOWN}.bias")),
    (missing(f"{EXPERTS}.gate_up_proj"), "has no place for", asked_by_trtllm(f"{EXPERTS}.gate_up_proj")),
    (missing(f"{DOWN}.qzeros"), "The checkpoint holds", asked_by_trtllm(f"{DOWN}.qzeros")),
    (
        missing(f"language_model.language_model.{DOWN}.weight"),
        "repeat the prefix",
        missing(f"language_model.{DOWN}.weight"),
    ),
    (unplaced("embed_tokens.biases"), "MLX", unplaced("embed_tokens.bias")),
    (
        missing(f"{DOWN}.weight", "models/llama_eagle3:load_weights"),
        "an unquantized draft",
        missing(f"{DOWN}.weight", "models/acme_mtp:load_weights"),
    ),
    (loading(HEADER.format("unknown variant `F8_E8M0`")), "files are sound", loading(HEADER.format("HeaderTooLarge"))),
    (
        invalid("  Value error, Expecting ',' delimiter: line 9 column 2 (char 80) [type=value_error]"),
        "is malformed",
        loading("json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)", "layers/acme:forward"),
    ),
    (
        invalid("block_structure\n  Input should be a valid string"),
        "version of compressed-tensors",
        loading("ValueError: 1 validation error for CacheConfig\nblock_size\n  Input should be 16"),
    ),
    (
        loading(NO_ITEMS, "layers/quantization/acme:from_config"),
        "No weight has been read",
        loading(NO_ITEMS, "layers/quantization/acme:apply"),
    ),
    (
        unplaced(HEAD, "Qwen3_5ForCausalLM", model="acme/Chat-8B\nvLLM version 0.22.0"),
        "0.23.0 or later",
        unplaced(HEAD, "Qwen3_5ForCausalLM", model="acme/Chat-8B\nvLLM version 0.30.0"),
    ),
    (missing("layers.2.indexer.weights_proj.weight_scale"), "whatever the config", missing(f"{DOWN}.weight_scale")),
    (missing(f"{EXPERTS}.w2_bias"), "experts have biases", missing(f"{EXPERTS}.w2_weight")),
    (
        loading(f"AttributeError: Layer {EXPERTS} has no parameter 'w2_weight' for checkpoint weight 'a.weight'"),
        "as plain weights",
        missing(f"{EXPERTS}.w2_weight", model="acme/Moe-AWQ"),
    ),
    (unplaced("visual.blocks.0.fc1.qweight"), "quantizes its vision", unplaced("visual.blocks.0.fc1.weight")),
    (missing(f"{DOWN}.activation_scale"), "another name for it", missing(f"{DOWN}.weight_scale")),
    (
        unplaced(f"{DOWN}.weight_scale", f"Acme. Its parameters are: {{'{DOWN}.weight_scale_inv'}}"),
        "Tools differ",
        unplaced(f"{DOWN}.weight_scale", f"Acme. Its parameters are: {{'{DOWN}.weight'}}"),
    ),
    (missing(f"{DOWN}.g_idx"), "modules_in_block_to_quantize", missing(f"{DOWN}.weight_g_idx")),
    (
        missing(f"{DOWN}.weight", model="acme/Chat-AWQ"),
        "modules_to_not_convert",
        missing("language_model.embed_tokens.weight", model="acme/Chat-AWQ"),
    ),
    (loading(NO_DEPTH, "model_loader/gguf_loader:load_model"), "GGUF loader", loading(NO_DEPTH)),
    (
        loading(BEYOND, "acme:update_weights", LINEAR, model="acme/Chat-FP8"),
        "a running model",
        loading(BEYOND, LINEAR, model="acme/Chat-FP8"),
    ),
    (loading(BEYOND, LINEAR, model="acme/Chat-FP8 -tp 8"), "beyond the tensor's end", loading(BEYOND, LINEAR)),
    (
        loading(HALF, GATE_AND_UP, model="acme/Moe-NVFP4"),
        "built this layer packed",
        loading(HALF, GATE_AND_UP, model="acme/Moe-FP8"),
    ),
    (loading(TWICE, PADDING), "pads it for CUTLASS", loading(TWICE, "layers/acme:__init__")),
    (loading(ONE_NUMBER, LINEAR), "expects one number", loading(ONE_NUMBER, "layers/acme:forward")),
    (unplaced("ngram_embedding.weight_scale"), "ple_embedding_dtype", unplaced("ngram_embedding.weight")),
    (loading(HALF, "models/acme:_shard_fp8_qkv_proj"), "already cut", loading(HALF, LINEAR)),
    (loading(NO_VIEW, PADDING), "does not pad it", loading(NO_VIEW, "layers/acme:forward")),
    (loading(NO_VIEW, "layers/fused_moe/layer:get_expert_weights"), "--enable-eplb", loading(NO_VIEW, GATE_AND_UP)),
    (loading(NO_ROW, LINEAR, model="a/Moe --enable-expert-parallel"), "counts all of them", loading(NO_ROW, LINEAR)),
    (
        loading(HALF, GATE_AND_UP, LINEAR, model=FUSED.format(1)),
        "one more routed expert",
        loading(HALF, GATE_AND_UP, LINEAR, model=FUSED.format(0)),
    ),
    (
        loading(MOVED.format("tp_size"), "layers/quantization/acme:load"),
        "not at fault",
        loading(MOVED.format("w2_weight"), "layers/quantization/acme:load"),
    ),
]

FAILURES = [
    (missing("layers.2.router.proj.qweight"), "the experts' router"),
    (loading("AssertionError: loaded_weight.shape[0] == 1", LINEAR), "each part of a fused layer"),
    (loading("NotImplementedError: Shard id with multiple indices is not supported"), "as one tensor"),
    (loading("ValueError: version 1 of AcmeConfig is gone", model="acme/Chat-torchao"), "The installed torchao"),
    (loading("OSError: Can't load image processor for '/models/acme'."), "preprocessor_config.json"),
    (loading("FileNotFoundError: No such file or directory: /models/acme/part-2.safetensors"), "is missing, damaged"),
    (loading("ValueError: KV-cache scale expects a scalar weight, got shape (4,)"), "scales for the KV cache"),
    (loading("ValueError: Following weights were not initialized from checkpoint: {'a.b'}"), "such as `a.b`"),
    (loading("AssertionError: kv_b_proj_weight.shape=[4, 8]", "layers/mla:prepare"), "leaves `kv_b_proj` unquantized"),
    (loading("AssertionError: only if the world size divides num groups"), "Mamba layer's groups"),
    (loading("ValueError: Size 40 must be divisible by 32", "layers/quantization/acme:create_weights"), "whole groups"),
]


@pytest.mark.parametrize(("log", "words"), FAILURES, ids=[words for _, words in FAILURES])
def test_the_first_finding_names_the_failure(catalog, log, words):
    assert words in failure_of(catalog, log)


@pytest.mark.parametrize(("log", "words", "near_miss"), CONTRASTS, ids=[words for _, words, _ in CONTRASTS])
def test_a_near_miss_does_not_get_the_cause(catalog, log, words, near_miss):
    assert words in failure_of(catalog, log)
    assert not any(words in f"{finding.cause} {finding.fix}" for finding in why(catalog, near_miss))

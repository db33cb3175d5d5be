"""vLLM's attention for real checkpoints. The values were read from its source."""

import json
import random
from functools import partial

import pytest

from gatetables.records.gate import RUNNING_MODES
from small_configs import BLOCK, DEEPSEEK

FP8 = {"kv_cache_dtype": "fp8"}
AITER = {"VLLM_ROCM_USE_AITER": "1"}
REFUSED = ("refused", None, None)


@pytest.fixture(scope="module")
def attention(vllm_answers):
    return partial(vllm_answers, "kv")


def outcomes(answers):
    return {(answer.mode, answer.kernel, answer.runs) for answer in answers}


@pytest.mark.parametrize(
    ("checkpoint", "arch", "inputs", "expected"),
    [
        ("qwen3-8b", "sm75", {}, ("native", "TritonAttentionBackend", "KV16")),
        ("qwen3-8b", "sm90", {"dtype": "float32"}, ("native", "TritonAttentionBackend", "KV32")),
        ("qwen3-8b", "sm90", {"kv_cache_dtype": "fp8_e5m2"}, ("native", "FlashInferBackend", "KV8")),
        ("qwen3-8b", "sm90", {"kv_cache_dtype": "float16"}, REFUSED),
        ("qwen3-8b", "sm90", {"attention_backend": "FLASHMLA"}, REFUSED),
        ("qwen3-8b", "sm100", {"nvcc": "0"}, ("crashes", "FlashInferBackend", None)),
        ("qwen3-32b-fp8", "sm90", {"kv_cache_dtype": "fp8_e5m2"}, REFUSED),
        ("qwen3-8b+mxfp8+mxfp8", "sm90", {"kv_cache_dtype": "fp8_e5m2"}, REFUSED),
        ("llama-3-1-70b-instruct-fp8", "sm86", {}, ("native", "FlashInferBackend", "KV8")),
        ("gpt-oss-20b", "sm89", {}, ("native", "TritonAttentionBackend", "KV16")),
        ("gpt-oss-20b", "sm86", FP8, REFUSED),
        ("gpt-oss-20b", "sm86", {"attention_backend": "FLASHINFER"}, REFUSED),
        ("gpt-oss-20b", "gfx942", {}, ("native", "RocmAiterUnifiedAttentionBackend", "KV16")),
        ("gemma-4-26b-a4b", "sm90", {}, ("native", "FlashAttentionBackend", "KV16")),
        ("gemma-4-26b-a4b", "sm120", {}, ("native", "TritonAttentionBackend", "KV16")),
        ("gemma-4-31b-it-nvfp4", "sm86", {}, REFUSED),
        ("gemma-4-31b-it-nvfp4", "sm86", {"kv_cache_dtype": "bfloat16"}, ("native", "TritonAttentionBackend", "KV16")),
        ("mimo-v2-flash", "sm100", {}, ("native", "FlashAttentionDiffKVBackend", "KV16")),
        ("mimo-v2-flash", "sm120", {}, ("native", "TritonAttentionDiffKVBackend", "KV16")),
        ("deepseek-r1", "sm90", {}, ("native", "FlashAttnMLABackend", "KV16")),
        ("deepseek-r1", "sm90", FP8, ("native", "FlashMLABackend", "KV8")),
        ("deepseek-r1", "gfx942", AITER, ("native", "AiterMLABackend", "KV16")),
        ("kimi-k2-6-nvfp4", "sm86", {}, REFUSED),
        ("kimi-k2-6-nvfp4", "sm120", {}, ("native", "TritonMLABackend", "KV8")),
        ("deepseek-v3-2", "sm100", {}, ("native", "FlashMLASparseBackend", "KV16")),
        ("deepseek-v3-2", "sm100", {"tensor_parallel_size": 8}, ("native", "FlashAttnMLASparseFA4Backend", "KV16")),
        ("glm-5-fp8", "sm89", {}, REFUSED),
        ("glm-5-fp8", "sm100", {}, ("native", "FlashInferMLASparseTRTLLMBackend", "KV8")),
        ("glm-5-fp8", "sm120", {}, ("native", "FlashInferMLASparseSM120Backend", "KV8")),
        ("glm-5-fp8", "gfx942", {}, ("crashes", "ROCMAiterMLASparseBackend", None)),
        ("glm-5-fp8", "gfx942", AITER, ("native", "ROCMAiterMLASparseBackend", "KV16")),
        ("glm-5-nvfp4", "sm90", {}, ("native", "FlashInferMLASparseSM90Backend", "KV8")),
        ("glm-5-nvfp4", "sm90", FP8, ("native", "FlashMLASparseBackend", "KV8")),
        ("deepseek-v4-flash", "sm89", {}, ("crashes", "DeepseekV4FlashMLABackend", None)),
        ("deepseek-v4-flash", "sm90", {}, ("native", "DeepseekV4FlashMLABackend", "KV8")),
    ],
)
def test_a_real_checkpoint_gets_its_backend(attention, checkpoint, arch, inputs, expected):
    assert outcomes(attention(checkpoint, arch, inputs)) == {expected}


@pytest.mark.parametrize(
    ("checkpoint", "arch", "last_before", "before", "after"),
    [
        ("gpt-oss-20b", "sm120", 27, "TritonAttentionBackend", "FlashInferBackend"),
        ("qwen3-8b", "sm75", 23, "FlashInferBackend", "TritonAttentionBackend"),
        ("gemma-4-26b-a4b", "sm90", 23, "TritonAttentionBackend", "FlashAttentionBackend"),
        ("glm-5-fp8", "sm90", 24, "FlashMLASparseBackend", "FlashAttnMLASparseBackend"),
        ("glm-5-fp8", "sm120", 23, None, "FlashInferMLASparseSM120Backend"),
        ("deepseek-v4-flash", "sm90", 29, None, "DeepseekV4FlashMLABackend"),
    ],
)
def test_the_backend_changes_in_its_release(attention, checkpoint, arch, last_before, before, after):
    for minor, kernel in ((last_before, before), (last_before + 1, after)):
        assert {answer.kernel for answer in attention(checkpoint, arch, {}, f"0.{minor}.0")} == {kernel}


def test_a_model_that_the_release_lacks_is_not_answered(attention):
    (answer,) = attention("kimi-k3", "sm90", {}, "0.26.0")
    assert answer.mode == "unknown"
    assert "no class of its own" in answer.reason


def test_a_backend_that_is_asked_for_runs_or_nothing_does(catalog, attention):
    """These models leave the choice to the selector, which never puts another backend in place of the one named."""
    engine, draw, ran = catalog.engine("vllm"), random.Random(12), 0
    kernels = [gate for gate in catalog.gates.values() if gate.id.startswith("vllm/kernels/attention-") and gate.kernel]
    asking = {value: gate.name for gate in kernels for value in gate.kernel.asked_by}
    for _ in range(400):
        backend = draw.choice(sorted(asking))
        inputs = {"attention_backend": backend, "kv_cache_dtype": draw.choice(["auto", "auto", "fp8", "nvfp4"])}
        checkpoint = draw.choice(["qwen3-8b", "gpt-oss-20b", "gemma-4-26b-a4b", "deepseek-r1"])
        arch = draw.choice(["sm86", "sm90", "sm100", "sm120", "gfx942", "gfx1201"])
        for answer in attention(checkpoint, arch, inputs, draw.choice(engine.release_names)):
            assert answer.kernel_id in (None, asking[backend]), (checkpoint, arch, inputs, answer.release.name)
            ran += answer.mode in RUNNING_MODES
    assert ran > 20


@pytest.mark.parametrize(
    ("draft_layers", "spared", "mode"),
    [
        (1, [], "native"),
        (None, [], "unknown"),
        (0, [], "unknown"),
        (3, [], "unknown"),
        (1, ["model.layers.1.mlp.shared_experts.down_proj"], "unknown"),
        (1, ["model.layers.1.mlp.experts"], "unknown"),
    ],
)
def test_mtp_is_answered_for_one_stated_layer_whose_experts_are_like_the_others(
    attention, tmp_path, draft_layers, spared, mode
):
    config = DEEPSEEK | {"hidden_size": 1024, "num_nextn_predict_layers": draft_layers}
    config["quantization_config"] = BLOCK | {"ignored_layers": spared}
    (tmp_path / "config.json").write_text(json.dumps(config))
    [answer] = attention(str(tmp_path), "sm90", {"speculative_method": "mtp", "num_speculative_tokens": "2"})
    assert answer.mode == mode

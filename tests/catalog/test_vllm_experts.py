"""vLLM's experts for real checkpoints. The values were read from its source."""

import random

import pytest

from gatetables.records.gate import RUNNING_MODES

AITER = {"VLLM_ROCM_USE_AITER": "1"}
REFUSED = ("refused", None)
CT = "compressed-tensors"


def tp(size, **inputs):
    return {"tensor_parallel_size": str(size), **inputs}


@pytest.fixture(scope="module")
def experts(vllm_answers):
    def answer(*question, **more):
        (found,) = vllm_answers("moe", *question, **more)
        return found

    return answer


@pytest.mark.parametrize(
    ("checkpoint", "arch", "inputs", "expected"),
    [
        # Tensor parallelism cuts blocks and groups
        ("qwen3-235b-a22b-fp8", "sm100", tp(4), ("native", "TrtLlmFp8ExpertsMonolithic")),
        ("qwen3-235b-a22b-fp8", "sm100", tp(8), ("native", "TritonExperts")),
        ("qwen3-235b-a22b-fp8", "sm86", tp(8), REFUSED),
        ("qwen3-235b-a22b-fp8", "sm86", tp(8, moe_backend="marlin"), ("weight-only", "MarlinExperts")),
        (f"qwen3-235b-a22b+fp8-block+{CT}", "sm90", tp(8), REFUSED),
        ("qwen3-235b-a22b-fp8", "sm100", tp(8, enable_expert_parallel="1"), ("native", "TrtLlmFp8ExpertsMonolithic")),
        ("qwen3-235b-a22b-fp8", "sm90", tp(8, enable_expert_parallel="1"), ("native", "FlashInferExperts")),
        ("qwen3-235b-a22b-fp8", "sm90", tp(1, enable_expert_parallel="1"), ("native", "TritonExperts")),
        ("qwen3-30b-a3b-gptq-int4", "sm90", tp(4, enable_expert_parallel="1"), ("native", "HummingGroupedExperts")),
        ("qwen3-30b-a3b+gptq+gptq", "sm86", tp(4), ("native", "TritonWNA16Experts")),
        (f"qwen3-30b-a3b+gptq+{CT}", "sm86", tp(4), REFUSED),
        ("qwen3-30b-a3b+nvfp4+modelopt", "sm120", tp(8), ("crashes", "FlashInferExperts")),
        ("nemotron-3-nano-30b-a3b-nvfp4", "sm86", tp(8), ("crashes", "MarlinExperts")),
        # The model's routing, activation and type
        ("llama-4-scout-17b-16e-instruct+fp8-block+fp8", "sm100", {}, ("native", "TrtLlmFp8ExpertsModular")),
        ("gemma-4-26b-a4b-nvfp4", "sm100", {}, ("native", "TrtLlmNvFp4ExpertsModular")),
        ("qwen3-5-35b-a3b+fp8-block+fp8", "sm120", {}, ("native", "TritonExperts")),
        ("deepseek-v4-flash", "sm100", {}, ("native", "TrtLlmMxfp4Mxfp8ExpertsModular")),
        ("deepseek-v4-flash", "sm90", {}, ("native", "HummingIndexedExperts")),
        ("deepseek-v4-flash-nvfp4", "sm100", {}, ("native", "TrtLlmNvFp4ExpertsModular")),
        ("kimi-k3", "sm120", {}, ("converted", "DeepGemmFP4Experts")),
        ("qwen3-6-35b-a3b-nvfp4", "gfx942", {}, REFUSED),
        # Options
        ("qwen3-235b-a22b-nvfp4", "sm100", {"moe_backend": "cutlass"}, ("native", "CutlassExpertsFp4")),
        ("qwen3-235b-a22b-nvfp4", "sm90", {"moe_backend": "cutlass"}, REFUSED),
        ("qwen3-235b-a22b-nvfp4", "sm100", {"dtype": "float16"}, ("native", "TrtLlmNvFp4ExpertsModular")),
        ("qwen3-30b-a3b-fp8", "sm120", {"VLLM_USE_DEEP_GEMM": "0"}, ("native", "TritonExperts")),
        ("qwen3-30b-a3b-fp8", "sm90", {"VLLM_USE_DEEP_GEMM": "1"}, ("native", "TritonOrDeepGemmExperts")),
        ("qwen3-30b-a3b-fp8", "sm89", {"VLLM_USE_DEEP_GEMM": "1"}, REFUSED),
        ("qwen3-30b-a3b-fp8", "gfx942", AITER, ("native", "AiterFp8BlockExperts")),
        ("gpt-oss-20b", "gfx942", AITER, ("native", "AiterW4A16ExpertsMonolithic")),
        ("gpt-oss-20b", "gfx950", AITER, ("native", "AiterMxfp4Experts")),
    ],
)
def test_the_newest_release(experts, checkpoint, arch, inputs, expected):
    answer = experts(checkpoint, arch, inputs)
    assert (answer.mode, answer.kernel) == expected


@pytest.mark.parametrize(
    ("release", "checkpoint", "arch", "inputs", "expected"),
    [
        ("0.20.0", "qwen3-235b-a22b-nvfp4", "sm120", {}, ("native", "FlashInferExperts")),
        ("0.20.0", "minimax-m2-5", "sm100", {}, ("native", "TrtLlmFp8ExpertsModular")),
        ("0.26.0", "gpt-oss-20b", "sm90", {}, ("native", "OAITritonMxfp4ExpertsMonolithic")),
        ("0.26.0", "qwen3-30b-a3b+gptq+gptq", "gfx942", {}, ("native", "fused_experts")),
        ("0.28.0", "qwen3-235b-a22b-fp8", "sm90", tp(8), REFUSED),
        ("0.32.0", "qwen3-5-35b-a3b+fp8-block+fp8", "sm120", {}, ("native", "TritonOrDeepGemmExperts")),
        ("0.32.0", "qwen3-30b-a3b-fp8", "gfx942", AITER, ("native", "AiterExperts")),
    ],
)
def test_older_releases(experts, release, checkpoint, arch, inputs, expected):
    answer = experts(checkpoint, arch, inputs, release)
    assert (answer.mode, answer.kernel) == expected


def test_a_backend_flag_gives_one_of_its_own_kernels_or_none(catalog, experts):
    draw = random.Random(1)
    backends = ["triton", "marlin", "humming", "cutlass", "deep_gemm", "flashinfer_trtllm", "flashinfer_cutlass"]
    checkpoints = ["qwen3-30b-a3b-fp8", "qwen3-235b-a22b-nvfp4", "gpt-oss-20b", "deepseek-v4-flash", "kimi-k2-5"]
    running = 0
    for _ in range(120):
        backend, arch = draw.choice(backends), draw.choice(["sm86", "sm90", "sm100", "sm120", "gfx942"])
        answer = experts(draw.choice(checkpoints), arch, {"moe_backend": backend})
        if answer.mode in RUNNING_MODES:
            running += 1
            assert backend in catalog.gates[f"vllm/kernels/{answer.kernel_id}"].kernel.asked_by
    assert running > 20


def test_a_way_out_of_two_failures_at_once(catalog):
    asked = {"engine": "vllm", "model": "gpt-oss-20b"}
    (fix,) = catalog.ask("RTX 3090", tp=3, kv_cache_dtype="fp8", **asked)[0].fixes
    assert (fix["kind"], fix["change"]) == ("several", {"tensor_parallel_size": "1", "kv_cache_dtype": "auto"})
    assert catalog.ask("RTX 3090", inputs=fix["change"], **asked)[0].verdict == "starts"

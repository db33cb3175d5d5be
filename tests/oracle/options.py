"""The options and variables that people give each engine."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

# An option's chance of being given, and its values on any GPU, on NVIDIA's alone and on AMD's alone.
Chances = dict[str, tuple[float, str, str, str]]


class Options(NamedTuple):
    usual: Chances
    for_latent_attention: Chances
    variables: Callable[[Random, str], dict[str, str]]  # of a host with that arch
    without_tower: dict[str, str]
    methods: dict[str, str] = {}  # by a checkpoint's method, what people give as `quantization`
    whole_experts: str = ""  # an option that people set to the tensor-parallel size
    drafting: tuple[dict[str, str], ...] = ()  # options that come together, for speculative decoding


VLLM = {
    "tensor_parallel_size": (0.4, "2 2 2 2 4 4 4 8 8 8 3 16", "", ""),
    "dtype": (0.1, "float16 float16 float16 bfloat16 bfloat16 float32", "", ""),
    "kv_cache_dtype": (0.25, "fp8 fp8 fp8 fp8_e4m3 fp8_e5m2 bfloat16", "nvfp4", ""),
    "block_size": (0.05, "16 16 32 64 128 256", "", "1"),
    "enable_expert_parallel": (0.2, "true", "", ""),
    "data_parallel_size": (0.15, "2 2 4 4 8 8 3", "", ""),
    "linear_backend": (
        0.12,
        "triton torch emulation",
        "cutlass cutlass marlin marlin humming deep_gemm machete flashinfer_cutlass flashinfer_trtllm",
        "aiter conch",
    ),
    "moe_backend": (
        0.2,
        "triton triton emulation",
        "cutlass marlin marlin humming deep_gemm flashinfer_cutlass flashinfer_trtllm flashinfer_cutedsl",
        "aiter aiter",
    ),
    "attention_backend": (
        0.12,
        "TRITON_ATTN TRITON_ATTN FLEX_ATTENTION",
        "FLASH_ATTN FLASH_ATTN FLASHINFER FLASHINFER",
        "ROCM_ATTN ROCM_AITER_FA ROCM_AITER_UNIFIED_ATTN",
    ),
}
VLLM_LATENT = {
    "attention_backend": (0.12, "TRITON_MLA", "FLASHMLA FLASHINFER_MLA CUTLASS_MLA FLASH_ATTN_MLA", "ROCM_AITER_MLA")
}
VLLM_DRAFTING = (
    *({"speculative_method": "mtp", "num_speculative_tokens": tokens} for tokens in "1235"),
    {"speculative_method": "mtp"},
    {"speculative_method": "ngram", "num_speculative_tokens": "4"},
    {"speculative_method": "ngram", "num_speculative_tokens": "4", "async_scheduling": "true"},
    {"speculative_method": "ngram"},
)
VLLM_METHODS = {
    "awq": "awq awq_marlin",
    "gptq": "gptq gptq_marlin",
    "fp8": "fp8",
    "modelopt": "modelopt modelopt_fp4",
    "compressed-tensors": "compressed-tensors compressed-tensors awq fp8",
    "quark": "quark",
    "mxfp4": "mxfp4",
}
DISABLED = ("MarlinLinearKernel", "MacheteLinearKernel", "CutlassInt8LinearKernel,CutlassFp8LinearKernel")

SGLANG = {
    "tensor_parallel_size": VLLM["tensor_parallel_size"],
    "dtype": VLLM["dtype"],
    "enable_flashinfer_allreduce_fusion": (0.03, "true", "", ""),
    "kv_cache_dtype": (0.25, "fp8_e4m3 fp8_e4m3 fp8_e4m3 fp8_e5m2 bfloat16", "nvfp4", ""),
    "fp8_gemm_backend": (0.1, "triton triton", "cutlass deep_gemm flashinfer_trtllm flashinfer_cutlass", "aiter"),
    "fp4_gemm_backend": (0.06, "marlin", "flashinfer_cutlass flashinfer_trtllm flashinfer_cudnn", ""),
    "moe_runner_backend": (
        0.2,
        "triton triton",
        "cutlass marlin marlin deep_gemm flashinfer_cutlass flashinfer_trtllm",
        "aiter aiter",
    ),
    "attention_backend": (0.12, "triton triton torch_native", "fa3 fa3 flashinfer flashinfer trtllm_mha", "aiter"),
}
SGLANG_DRAFTING = ({"speculative_algorithm": "EAGLE", "speculative_num_steps": "3", "speculative_eagle_topk": "1"},)
SGLANG_LATENT = {"attention_backend": (0.12, "triton", "fa3 flashinfer flashmla trtllm_mla", "aiter")}


def vllm_variables(random: Random, arch: str) -> dict[str, str]:
    if arch.startswith("gfx"):
        aiter = {"VLLM_ROCM_USE_AITER": "1"} if random.random() < (0.6 if arch.startswith("gfx9") else 0.2) else {}
        return aiter | ({"VLLM_ROCM_USE_AITER_MOE": "1"} if random.random() < 0.3 else {})
    changed = [{"VLLM_USE_DEEP_GEMM": "0"}, {"VLLM_DISABLED_KERNELS": random.choice(DISABLED)}, {"nvcc": "false"}]
    return random.choice(changed) if random.random() < 0.25 else {}


def sglang_variables(random: Random, arch: str) -> dict[str, str]:
    switch = "SGLANG_USE_AITER" if arch.startswith("gfx") else "SGLANG_ENABLE_JIT_DEEPGEMM"
    return {switch: "0"} if random.random() < 0.2 else {}


ENGINES = {
    "vllm": Options(
        VLLM, VLLM_LATENT, vllm_variables, {"language_model_only": "true"}, VLLM_METHODS, drafting=VLLM_DRAFTING
    ),
    "sglang": Options(SGLANG, SGLANG_LATENT, sglang_variables, {}, whole_experts="ep_size", drafting=SGLANG_DRAFTING),
}

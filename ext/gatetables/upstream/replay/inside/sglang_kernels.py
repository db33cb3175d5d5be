"""The calls by which SGLang's kernels are recognized, and the helpers that it calls on the way to them."""

from collections.abc import Callable
from enum import IntEnum
from typing import Any, NamedTuple

import torch

from .stand_ins import Facts, constant

KERNELS = {
    "torch._scaled_mm": "torch._scaled_mm",
    r"marlin_gemm\(": "marlin",
    r"\.int8_scaled_mm\(": "int8_scaled_mm",
    r"\.fp8_scaled_mm\(": "fp8_scaled_mm",
    r"\.fp8_blockwise_scaled_mm\(": "cutlass",
    r"\.cutlass_w4a8_moe_mm\(": "cutlass_w4a8_moe",
    r"^triton\.(_w8a8_block_fp8_matmul|fused_moe_kernel)": "triton",
    r"^triton_kernels\.tensor\.convert_layout\(": "triton_kernels",  # into a layout that only it reads
    r"gptq_w4a16_skinny_gemm": "gptq_w4a16_skinny_gemm",
    r"^triton\._mxfp8_linear_kernel\(": "gfx95_dot_scaled",
    r"awq_dequantize": "awq_dequantize",
    r"^aiter.*\.gemm_a8w8_bpreshuffle\(": "gemm_a8w8_bpreshuffle",
    r"^aiter.*\.gemm_afp4wfp4\(": "gemm_afp4wfp4",
    r"^aiter.*\.(fused_moe|gemm_a8w8_blockscale\w*)\(": "aiter",
    r"^deep_gemm\.\w+_gemm_nt\w*\(": "deep_gemm",
    r"\.(fp8_blockwise_scaled_grouped_mm|es_\w+_grouped_mm)\(": "cutlass",
    r"^triton\.scaled_mm_kernel\(": "triton_scaled_mm",
    r"^flashinfer.*\.bmm_fp8\(": "bmm_fp8",
    r"^flashinfer.*\.mm_\w+\(cute-dsl": "flashinfer_cutedsl",
    r"^flashinfer.*\.mm_\w+\(cudnn": "flashinfer_cudnn",
    r"^flashinfer.*\.((ge)?mm_\w+\(cutlass|cutlass_fused_moe\()": "flashinfer_cutlass",
    r"^flashinfer.*\.((ge)?mm_\w+\(trtllm|trtllm_\w+_moe\()": "flashinfer_trtllm",
    r"^flashinfer.*\.interleave_moe_weights_for_sm90_mixed_gemm\(": "flashinfer_cutlass",  # into its own layout
    r"^flashinfer.*\.convert_to_block_layout\(": "flashinfer_trtllm",  # likewise
}
# MoE runners that are known by their own names, with the kernels that each leads to.
RUNNERS = {
    "flashinfer_mxfp4": ("flashinfer_cutlass", "flashinfer_trtllm"),
    "flashinfer_trtllm_routed": ("flashinfer_trtllm",),
    "triton_kernel": ("triton_kernels",),
}


def _row_order(*arguments: Any, **options: Any) -> Any:
    matrix = next(argument for argument in (*arguments, *options.values()) if isinstance(argument, torch.Tensor))
    return torch.empty(len(matrix), dtype=torch.long)


def _reordered(matrix: Any, *_: object, **__: object) -> Any:
    return matrix.data


def _quantized(per_byte: int, dtype: Any, group: int) -> Callable[..., object]:
    def quantize(input: Any, *_: object, alignment: int = 1, **__: object) -> object:
        rows, columns = len(input), -(input.shape[1] // -alignment) * alignment
        scales = torch.empty(rows, columns // group, dtype=torch.uint8)
        return torch.empty(rows, columns // per_byte, dtype=dtype), scales

    return quantize


def _packed_scales(scales: Any) -> Any:
    return torch.empty(*scales.shape[:-1], -(scales.shape[-1] // -4), dtype=torch.int32)


HELPERS: dict[str, Callable[..., object]] = {
    r"_(row|permute)_indices(_with_cache)?\(": _row_order,
    r"(reorder_rows_for_gated_act_gemm|shuffle_matrix(_sf)?_a|shuffle_(weight|scale)\w*|e8m0_shuffle)\(": _reordered,
    r"block_scale_interleave\(": lambda scales: scales.flatten(),
    r"workspace_(size|bytes)\(": constant(1),
    r"\.prepare_bf16_fp4_weights\(": lambda *arguments, **_: arguments[:3],
    r"fp4_quantize\(": _quantized(2, torch.uint8, 16),
    r"\.dynamic_mxfp4_quant\(": _quantized(2, torch.uint8, 32),
    r"\.mxfp8_quantize\(": _quantized(1, torch.float8_e4m3fn, 32),
    r"\.upcast_from_mxfp\(": lambda packed, *_, **__: torch.empty(*packed.shape[:-1], 2 * packed.shape[-1]),
    r"^aiter.*(get_hip_quant\(\)|per_token_quant_hip)\(": _quantized(1, torch.float8_e4m3fn, 128),
    r"^aiter.*\.fused_topk\(": lambda *_, topk_weights, topk_ids, **__: (topk_weights, topk_ids),
    r"\.cutlass_supports_sm107\(": constant(True),  # picks only the target of a JIT build
    r"\.get_tma_aligned_size\(": lambda size, _: size,
    r"\.get_(theoretical_)?mk_alignment\w*\(": constant(128),  # pads only the batch
    r"_packed_ue8m0_tensor\(": _packed_scales,
}


class ScalarType(NamedTuple):
    id: str
    size_bits: int


BITS = {"uint4": 4, "uint4b8": 4, "float4_e2m1f": 4, "uint8": 8, "uint8b128": 8, "float8_e4m3fn": 8}
# Constants that the compiled packages would define. Only their names and sizes count.
SCALAR_TYPES = Facts(**{name: ScalarType(name, bits) for name, bits in BITS.items()})
ENUMS = {
    "ActivationType": IntEnum("ActivationType", "Gelu Silu Swiglu Geglu SwigluBias Relu2 Identity Situ"),
    "Fp8QuantizationType": IntEnum("Fp8QuantizationType", "DeepSeekFp8 MxFp8"),
}

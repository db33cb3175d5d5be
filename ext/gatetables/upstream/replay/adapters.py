"""The engines that can be replayed, and where each differs."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Variant:
    """A host other than the official one, tried on a few arches."""

    inputs: Mapping[str, str]
    arches: tuple[str, ...]


@dataclass(frozen=True)
class Adapter:
    module: str  # its other half, which runs beside the engine
    predicates: Mapping[str, str] = field(default_factory=dict)  # the gate that answers each function that cannot run
    libraries: tuple[str, ...] = ()  # engines of the catalog whose pinned source answers for their stand-ins
    options: tuple[str, ...] = ()  # the engine's own, which a launch may set
    variables: str = ""  # a pattern of the environment variables that it may set
    checkpoint_arches: tuple[str, ...] = ()  # on which the catalog's checkpoints are replayed and stored
    cache_types: Mapping[str, str] = field(default_factory=dict)  # by format, the `kv_cache_dtype` that asks for it
    variants: tuple[Variant, ...] = ()
    left_out: tuple[str, ...] = ()  # patterns of `RELEASE ARCH LAYER FORMAT METHOD` that are not asked


ADAPTERS = {
    "vllm": Adapter(
        "inside.vllm_adapter",
        predicates={
            "cutlass_scaled_mm_supports_fp8": "vllm/cutlass-fp8",
            "cutlass_scaled_mm_supports_block_fp8": "vllm/cutlass-block-fp8",
            "cutlass_scaled_mm_supports_fp4": "vllm/cutlass-fp4",
            "cutlass_group_gemm_supported": "vllm/cutlass-group-gemm",
            "mxfp4_experts_quant_supported": "vllm/cutlass-mxfp4-quant",
        },
        libraries=("flashinfer",),
        options=(
            *("tensor_parallel_size", "data_parallel_size", "enable_expert_parallel"),
            *("dtype", "quantization", "language_model_only"),
            *("kv_cache_dtype", "block_size", "linear_backend", "moe_backend", "attention_backend"),
            *("speculative_method", "num_speculative_tokens", "async_scheduling"),
        ),
        variables=r"VLLM_\w+",
        checkpoint_arches=("sm86", "sm89", "sm90", "sm100", "sm120", "gfx942"),
        cache_types={"unquantized": "auto", "fp8": "fp8", "nvfp4": "nvfp4"},
        variants=(Variant({"nvcc": "false"}, ("sm80", "sm90", "sm100", "sm120")),),
    ),
    "sglang": Adapter(
        "inside.sglang_adapter",
        predicates={"mm_mxfp8 cute-dsl": "flashinfer/mxfp8-gemm-cute-dsl"},
        options=(
            *("tensor_parallel_size", "ep_size", "dtype", "quantization", "kv_cache_dtype", "attention_backend"),
            *("moe_runner_backend", "fp8_gemm_backend", "fp4_gemm_backend", "disable_shared_experts_fusion"),
            *("speculative_algorithm", "speculative_num_steps", "speculative_eagle_topk"),
            "enable_flashinfer_allreduce_fusion",
        ),
        variables=r"SGLANG_\w+",
        checkpoint_arches=("sm89", "sm90", "sm100", "sm120", "gfx942"),
        cache_types={"unquantized": "auto", "fp8": "fp8_e4m3", "nvfp4": "nvfp4"},
        # These end in a crash of SGLang's own, such as a NameError: neither a kernel nor a refusal.
        left_out=(
            r"\S+ gfx\w+ dense (int8|awq|gptq|nvfp4|(nvfp4|fp8|int8)-w\da16) compressed-tensors",
            r"[1-9]\S+ gfx\w+ dense mxfp4(-w4a4)? compressed-tensors",
            r"\S+ gfx\w+ moe (nvfp4|nvfp4-w4a16) compressed-tensors",
            r"\S+ gfx950 moe mxfp8 (modelopt|mxfp8)",  # AITER's runner raises in the first forward pass
            r"\S+ gfx\w+ moe awq awq",  # the experts are built unquantized
            r"0\.5\.2\d sm([89]|1[12])\d moe (gptq|int8-w8a16) gptq",  # FP16 scales fail an assertion in a BF16 model
            r"0\.5\.2\d sm\d+ moe (gptq|int8-w8a16) auto-round",
            r"0\.5\.2\d sm1[12]\d moe nvfp4(-w4a16)? modelopt",
        ),
    ),
}

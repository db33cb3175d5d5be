"""vLLM's failures in small made-up logs, each with words that its first finding must hold, or must not."""

import pytest

from logs.findings import failure_of


def log(message, *frames, release="0.30.0", gpu="NVIDIA H100", options="", model="acme/Chat"):
    shown = (f'  File "/lib/site-packages/vllm/{frame}.py", line 9, in {name}' for frame, name in frames)
    lines = (f"vLLM version {release}", gpu and f"GPU 0: {gpu}", f"$ vllm serve {model} {options}")
    return "\n".join([*lines, *(["Traceback (most recent call last):", *shown] if frames else []), message, ""])


def forced(reason, backend="FLASHINFER_CUTLASS"):
    refusal = f"ValueError: MoE backend '{backend}' does not support the deployment configuration"
    return f"{refusal} since kernel does not support {reason}."


def selected(reason):
    return f"ValueError: Selected backend X is not valid for this configuration. Reason: ['{reason}']"


def no_experts(kind):
    return f"NotImplementedError: No {kind} MoE backend supports the deployment configuration."


def no_kernel(kind, *reasons):
    refusal = f"ValueError: Failed to find a kernel that can implement the {kind} linear layer. Reasons:"
    return "\n".join([refusal, *reasons])


MI300, RADEON, RTX = "AMD Instinct MI300X", "AMD Radeon RX 7900 XTX", "NVIDIA GeForce RTX 5090"
MTP = """--speculative-config '{"method": "mtp"}'"""
MISFIT = "    assert self.data.shape == loaded_weight.shape\nAssertionError"
PARAMETER = ("model_executor/parameter", "load_column_parallel_weight")
EXPERTS = ("model_executor/layers/quantization/compressed_tensors/compressed_tensors_moe", "__init__")
EXLLAMA = " ExllamaLinearKernel cannot implement due to: Exllama only supports float16 activations"
MARLIN = " MarlinLinearKernel cannot implement due to: size = 100 is not divisible by 64"
SCALE_TYPE = "RuntimeError: dispatch_scaled_mm, /src/scaled_mm_helper.hpp:17"
NO_RECIPE = "RuntimeError: Assertion error (layout.hpp:60): Unknown SF transformation"
NO_TILE = "RuntimeError: Invalid thread config: thread_k = -1"
NO_FP8 = "NotImplementedError: FP8 Triton MLA not yet supported"
CRASH = "RuntimeError: CUDA error: an illegal memory access was encountered"
FLASHINFER_FP8 = "INFO Selected FlashInferFP8ScaledMMLinearKernel\n"
MODELOPT = "ValueError: ModelOpt currently only supports: ['FP8', 'NVFP4']"
AMPERE, SPARK, RDNA4 = "NVIDIA A100", "NVIDIA GB10", "AMD Radeon AI PRO R9700"
FP8, NVFP4, FP8_CACHE = "acme/Chat-FP8", "nvidia/Chat-NVFP4", "--kv-cache-dtype fp8"
CUTLASS = ("_custom_ops", "cutlass_scaled_mm")
INT8_ONLY = "RuntimeError: cutlass_scaled_mm_sm80_epilogue, /src/scaled_mm_c2x.cu:9"
MISALIGNED = "RuntimeError: CUDA error: misaligned address"
NO_TARGET = "RuntimeError: No supported CUDA architectures found for major versions"
NO_DEEP_GEMM = "RuntimeError: Sparse Attention Indexer CUDA op requires DeepGEMM"
NO_ROOM = "triton.runtime.errors.OutOfResources: out of resource: shared memory, Required: 9, Hardware limit: 8"
REFUSED = "RuntimeError: cutlass_gemm_caller, /src/cutlass_gemm_caller.cuh:9, Invalid status"
SPLIT = ("model_executor/layers/fused_moe/experts/acme_moe", "apply")
DENSE = ("model_executor/kernels/linear/scaled_mm/acme", "apply_weights")
TOO_MANY = "ValueError: too many values to unpack (expected 2)"
NO_SOURCE = "/lib/flashinfer/data/include/acme.cuh(9): error: the namespace has no such member"

FOUND = [
    (log(CRASH), "The log does not show which"),
    (log(CRASH, options=MTP), "Do without `--speculative-config`"),
    (log(f"raised from CUDASymmetricMemory\n{CRASH}", options=MTP), "TORCH_SYMM_MEM_DISABLE_MULTICAST"),
    (log("Segmentation fault (core dumped)"), "does not show what failed"),
    (log(NO_SOURCE, gpu="NVIDIA A100"), "a feature of newer GPUs"),
    (log("ValueError: Acme needs hidden_size divisible by 256", SPLIT), "hidden size is no multiple"),
    (log("ValueError: Acme requires CUDA 13 or later", DENSE), "needs a newer CUDA"),
    (log(TOO_MANY, DENSE, model="acme/Chat-Vision"), "a layer of the vision encoder"),
    (log("RuntimeError: quant: not support output type: fp4x2", gpu=MI300), "only the MI350 family"),
    (log("KeyError: 'gfx1201'", ("_aiter_ops", "gemm"), gpu=RDNA4), "no entry for gfx1201"),
    (log("NotImplementedError: Must use persistent kernel", ("triton_kernels/matmul", "run"), gpu=RTX), "layouts"),
    (log("Memory access fault by GPU node-2 on address 0x1", gpu=MI300), "if AITER is on"),
    (log("NotImplementedError: FP8 block scaling not yet implemented for Blackwell", gpu=RTX), "only on Hopper"),
    (log("AttributeError: 'ParallelLMHead' object has no attribute 'output_size_per_partition'"), "`lm_head`"),
    (log(INT8_ONLY, gpu=AMPERE, model=NVFP4), "by mistake"),
    (log(INT8_ONLY, gpu=RTX, model=NVFP4), "this build has no FP8 kernel"),
    (log(REFUSED, gpu=RTX), "multiple of 128"),
    (log("RuntimeError: Error Internal", CUTLASS, gpu=SPARK, model=FP8), "`--linear-backend triton`"),
    (log(MISALIGNED, gpu=SPARK, release="0.27.0", model=NVFP4), "kernel of cuDNN"),
    (log(CRASH, gpu=RTX, release="0.17.0", model=NVFP4), "CUTLASS's for NVFP4"),
    (log(CRASH, gpu=RTX, options=FP8_CACHE), "attention over the FP8 cache"),
    (log(f"[aiter] import module_moe_ck2stages\n{CRASH}", gpu=MI300), "any expert parallelism"),
    (log(NO_ROOM, ("v1/attention/backends/rocm_aiter_unified_attn", "forward"), gpu=RDNA4), "to `TRITON_ATTN`"),
    (log(NO_ROOM, gpu="Tesla T4", model="acme/gemma-4-AWQ"), "heads of 512"),
    (log(f"{NO_TARGET} [10].", gpu=SPARK), "B200 family only"),
    (log("ValueError: mm_fp4 does not support backend 'trtllm' with capability 120"), "Pass `flashinfer_cutlass`"),
    (log(NO_DEEP_GEMM, gpu=SPARK, release="0.22.0"), "0.24.0"),
    (log(NO_DEEP_GEMM, gpu=AMPERE), "Installing it does not help"),
    (log(no_experts("FP8"), gpu=RDNA4, release="0.18.0"), "RDNA 4"),
    (log("AssertionError: qzeros shape mismatch: (8, 4)", gpu=MI300, release="0.24.0"), "zero points"),
    (log("RuntimeError: This GEMM is not supported!", gpu=MI300), "Set `VLLM_ROCM_USE_AITER_LINEAR=0`"),
    (log("ValueError: m_numtopk must be less than MAX_TOKENS_PER_EXPERT(8)", gpu=RTX), "--max-num-batched-tokens"),
    (log("RuntimeError: For FP8 input, output must have dtype BF16", options=FP8_CACHE), "--dtype bfloat16"),
    (log("RuntimeError: Only bf16 high precision output types", gpu=MI300), "scales per channel"),
    (log("RuntimeError: q_pe must be bf16, got torch.float8_e4m3fn", options=FP8_CACHE), "queries in another type"),
    (log("ValueError: Unsupported dtype torch.float8_e4m3fnuz: use float16", gpu=MI300), "plays no part"),
    (log("ValueError: Unrecognized dtype: auto", options=MTP), "no cache type of its own"),
    (log("AssertionError: Non-uniform page sizes: 1 vs 2", release="0.26.0"), "different page sizes"),
    (log("RuntimeError: Assertion failed: !cubin.empty()"), "own copy of DeepGEMM"),
    (log("RuntimeError: TrtllmGenBatchedGemmRunner: No kernel found for the given options"), "kernel for experts"),
    (log("ValueError: OC is not multiple of Group size"), "leaves this layer unquantized"),
    (log(NO_FP8), "KV cache in 16 bits"),
    (log(forced("current device cuda")), "does not count this GPU"),
    (log(forced("quantization scheme u8")), "pairing of weights"),
    (log(forced("MoEActivation.GELU activation")), "activation function"),
    (log(forced("parallel config X")), "--all2all-backend"),
    (log(forced("no act_and_mul MLP layer", "AITER"), gpu=MI300), "VLLM_ROCM_USE_AITER_MOE=0"),
    (log(no_experts("MXFP4"), options="# VLLM_BATCH_INVARIANT=1"), "Unset `VLLM_BATCH_INVARIANT`"),
    (log(no_experts("MXFP4"), gpu=MI300, release="0.26.0"), "--moe-backend emulation"),
    (log(no_experts("NvFp4"), options="--enable-lora"), "LoRA is on"),
    (log(no_experts("FP8"), gpu=RADEON), "0.33.0"),
    (log(no_experts("W4A8"), gpu=RTX, release="0.28.0"), "0.31.0"),
    (log("ValueError: moe_backend='b12x' is not supported for FP8 MoE"), "can mix formats"),
    (log("ValueError: --linear-backend=x was requested but no 'x' kernel exists for this layer"), "every dense layer"),
    (log(no_kernel("WNA16", MARLIN), options="--linear-backend marlin"), "Leave `--linear-backend` unset"),
    (log(no_kernel("WNA16", EXLLAMA), gpu=RADEON, release="0.19.0"), "--dtype float16"),
    (log(no_kernel("MXFP4"), gpu=MI300, release="0.24.0"), "0.27.0"),
    (log(no_kernel("ScaledMM")), "narrowed the choice"),
    (log(no_kernel("ScaledMM"), gpu=MI300), "kind of scales"),
    (log(selected("kv_cache_dtype not supported")), "as for Gemma 4"),
    (log(selected("non-causal attention not supported")), "DFlash"),
    (log(selected("partial multimodal token full attention not supported")), "--language-model-only"),
    (log(selected("compute capability not supported")), "not written for this GPU"),
    (log("ValueError: GPTQ group activation ordering (desc_act=True) is no longer supported"), "0.29.0"),
    (log("ValueError: fp8 no longer supports online quantization", release="0.36.0"), "fp8_per_tensor"),
    (log("ValueError: Unknown quantization method: gguf. Must be one of ['a']"), "Install `vllm-gguf-plugin`"),
    (log("RuntimeError: Int8 not supported for this architecture", gpu=RTX), "--linear-backend triton"),
    (log("RuntimeError: Sparse attention indexer ROCm path requires AITER", gpu=MI300), "VLLM_ROCM_USE_AITER=1"),
    (log(MISFIT, PARAMETER, options=MTP), "MTP is on"),
    (log("    assert self.group_size == -1\nAssertionError", EXPERTS, release="0.27.1"), "8-bit weights in groups"),
    (log('    assert weight_quant.strategy == "group"\nAssertionError', EXPERTS), "value of `strategy`"),
    (log("KeyError: 'layers.0.mlp.down_proj.g_idx'"), "built that layer unquantized"),
    (log(MODELOPT, model="acme/Chat-NVFP4", release="0.15.1"), "0.17.0"),
    (log("ValueError: torch.float32 is not supported for quantization method awq"), "Leave `--dtype` unset"),
    (log(SCALE_TYPE, model="acme/DeepSeek-V4", gpu=RTX), "E8M0"),
    (log(NO_RECIPE, gpu=RTX, release="0.27.1"), "Both 0.24 and 0.27"),
    (log("ValueError: Unknown TurboQuant cache dtype: 'auto'"), "not quantized"),
    (log("ValueError: indexer_kv_dtype='fp8' is not supported by the indexer"), "out of `--attention-config`"),
    (log("AssertionError: Only SiLU activation is supported.", release="0.20.0"), "Gemma's GELU"),
    (log("AssertionError: a scheme", ("compilation/passes/fusion/act_quant_fusion", "f")), "fuse_act_quant"),
    (log(NO_FP8, options="--kv-cache-dtype fp8"), "leaving `--kv-cache-dtype` unset"),
    (log(NO_FP8, options="--kv-cache-dtype fp8", model="acme/Chat-NVFP4"), "--kv-cache-dtype bfloat16"),
    (log(NO_TILE, options="--tensor-parallel-size 4"), "--enable-expert-parallel"),
    (log(NO_TILE, options="--quantization mxfp8 --dtype float16"), "only for bfloat16"),
    (log(NO_FP8, model="nvidia/Chat-NVFP4"), "--kv-cache-dtype bfloat16"),
    (log("RuntimeError: mm_fp4 does not support backend 'cute-dsl' with capability 120", gpu=""), "dense MXFP4"),
    (log("    a = config.quantization_config['odd']\nKeyError: 'odd'", EXPERTS), "add `odd`"),
    (log("NotImplementedError", ("model_executor/layers/quantization/base_config", "tie_weights")), "ties its"),
    (log(CRASH, ("model_executor/warmup/kernel_warmup", "flashinfer_autotune")), "autotuner tried"),
    (log(FLASHINFER_FP8 + CRASH, gpu=RTX), "--linear-backend cutlass"),
]
NEAR_MISSES = [
    (log(NO_SOURCE), "a feature of newer GPUs"),
    (log(TOO_MANY, DENSE, options="--revision main"), "vision encoder"),
    (log("RuntimeError: Acme kernel launch failed: unsupported data type"), "crashed on the GPU"),
    (log("RuntimeError: num_experts should be divisible by n_group", SPLIT), "Expert parallelism gives"),
    (log("ValueError: routing_logits must be contiguous", SPLIT), "in one type only"),
    (log("AssertionError: topk_ids must be an int32 tensor", SPLIT), "way of routing"),
    (log("    assert activation in [SILU, RELU2_NO_MUL]\nAssertionError", SPLIT), "have no gate"),
    (log("AssertionError: The decay must be float32", DENSE), "the type that the model runs in"),
    (log("RuntimeError: SM120 Acme only supports bfloat16 output", SPLIT), "is not written for"),
    (log("AssertionError: Spare experts are only supported with EPLB", SPLIT), "leave out `--enable-eplb`"),
    (log("ValueError: --acme is deprecated and will be removed in future versions", DENSE), "checkpoint's method"),
    (log(MISFIT, PARAMETER), "The GPU plays no part"),
    (log("RuntimeError: quant: not support output type: fp4x2", gpu="AMD Instinct MI355X"), "only the MI350 family"),
    (log(INT8_ONLY, gpu=RTX, model=NVFP4), "by mistake"),
    (log(REFUSED), "multiple of 128"),
    (log(MISALIGNED, gpu=SPARK, model=NVFP4), "kernel of cuDNN"),
    (log(MISALIGNED, gpu=SPARK, release="0.27.0", model="acme/Chat-AWQ"), "ModelOpt's"),
    (log(CRASH, gpu=RTX, model=NVFP4), "CUTLASS's for NVFP4"),
    (log(CRASH, ("v1/attention/backends/flashinfer", "forward"), gpu=RTX, release="0.17.0", model=NVFP4), "for NVFP4"),
    (log(f"{NO_TARGET} [10, 11, 12].", gpu=SPARK), "B200 family only"),
    (log(f"{NO_TARGET} [10].", gpu="NVIDIA B200"), "No toolkit"),
    (log(NO_DEEP_GEMM), "does not help"),
    (log(no_experts("FP8"), gpu=RDNA4), "RDNA 4"),
    (log("ValueError: The input size is not aligned with the quantized weight shape."), "parallel"),
    (log(NO_TILE, options="--quantization mxfp8 --dtype bfloat16"), "only for bfloat16"),
    (log(FLASHINFER_FP8 + CRASH), "cuDNN"),
    (log(no_experts("NvFp4"), gpu=""), "AMD"),
    (log(no_experts("FP8"), gpu=""), "RDNA"),
    (log(no_experts("MXFP4")), "MI350"),
    (log(no_experts("FP8"), options="# enable_lora=False"), "LoRA"),
    (log(no_kernel("ScaledMM"), gpu=""), "AMD"),
    (log(no_kernel("WNA16", MARLIN, EXLLAMA)), "ROCm"),
    (log("RuntimeError: FlashInfer requires GPUs with sm75 or higher", gpu=""), "older than Turing"),
    (log(MISFIT, PARAMETER), "MTP"),
    (log(MISFIT, ("model_executor/models/llama", "load_weights"), PARAMETER, options=MTP), "MTP"),
    (log("    assert self.group_size % 8 == 0\nAssertionError", EXPERTS), "value of"),
    (log(MODELOPT, model="acme/Chat-AWQ"), "MIXED_PRECISION"),
    (log(SCALE_TYPE), "E8M0"),
    (log(NO_RECIPE, gpu=RTX, model="acme/DeepSeek-V4"), "`VLLM_USE_DEEP_GEMM=0`, or"),
    (log(NO_TILE), "--tensor-parallel-size"),
]


@pytest.mark.parametrize(("text", "words"), FOUND, ids=[words for _, words in FOUND])
def test_the_first_finding_names_the_failure(catalog, text, words):
    assert words in failure_of(catalog, text)


@pytest.mark.parametrize(("text", "words"), NEAR_MISSES, ids=[words for _, words in NEAR_MISSES])
def test_a_like_message_does_not_get_the_cause(catalog, text, words):
    assert words not in failure_of(catalog, text)

"""The failures of SGLang, llama.cpp and TensorRT-LLM, in small made-up logs, each with words of its first finding."""

import pytest

from gatetables.answers.why import why
from logs.findings import failure_of
from logs.sample_logs import ggml_error, llama, raised


def sglang(message, *paths, before="", gpu="H200"):
    frames = (path if ".py" in path else f"sglang/srt/{path.replace(':', '.py:')}" for path in paths)
    return f"{before}\n{raised(message, 'sglang/srt/managers/scheduler.py', *frames, gpu=gpu)}"


def ggml(place, message, before=""):
    return f"{before}\n/llama.cpp/ggml/src/{place}: {message}\n"


def trtllm(message, *paths, before="", gpu="H200"):
    return f"{before}\n{raised(message, 'tensorrt_llm/commands/serve.py', *paths, gpu=gpu)}"


def checked(message, path="common/attentionOp.cpp", before=""):
    return f"{before}\n[TensorRT-LLM][ERROR] Assertion failed: {message} (/src/cpp/tensorrt_llm/{path}:10)"


SIZES = "RuntimeError: The size of tensor a (1024) must match the size of tensor b (2048) at non-singleton dimension 1"
EXPERT_LOADER = "layers/moe/fused_moe_triton/layer:_load_w13"
CAPTURING = "RuntimeError: CUDA error: operation not permitted when stream is capturing"
NO_ATTENTION = ("ggml-cuda/fattn.cu:100", "fatal error")
NO_MEMORY = (
    "ggml_backend_cuda_buffer_type_alloc_buffer: allocating 9.00 MiB on device 0: cudaMalloc failed: out of memory"
)
RADEON = "  Device 0: AMD Radeon RX 7900 XTX, gfx1100 (0x1100), VMM: no"

FLOOR = "ValueError: The quantization method {} is not supported for the current GPU. Minimum capability: 100."
NO_NVFP4 = "ValueError: Current platform does not support NVFP4 quantization"
NO_GPTQ_EXPERTS = "TypeError: GPTQ Method does not support MoE, please use gptq_marlin"
PACKED_EXPERTS = "KeyError: 'layers.0.mlp.experts.w2_qweight'"
NO_E4M3 = "ValueError: type fp8e4nv not supported in this architecture"
BAD_ACCESS = "RuntimeError: CUDA error: an illegal memory access was encountered"
PACKED_LAYER = "AttributeError: 'ReplicatedLinear' object has no attribute 'weight'"

SGLANG = [
    (
        sglang("AssertionError: param_data.shape=[8, 4], loaded_weight.shape=[8, 8]", before="acme/a-MXFP4"),
        "built this layer packed",
    ),
    (sglang("RuntimeError: Tensor match failed: float8_e4m3fn", "a/dsv3_fused_a_gemm:run"), "chooses after loading"),
    (
        sglang("RuntimeError: HIP error: unspecified launch failure", "moe:topk_softmax", gpu="RX 7900 XTX"),
        "waves of 32",
    ),
    (sglang(FLOOR.format("fp8"), gpu="T4"), "on Turing vLLM"),
    (sglang(FLOOR.format("w8a8_fp8"), gpu="A100"), "has no fallback"),
    (sglang(FLOOR.format("w4afp8"), gpu="L40S"), "no release has a fallback"),
    (sglang(FLOOR.format("modelopt_mixed")), "0.5.13 or later"),
    (sglang(NO_NVFP4, gpu="RX 7900 XTX"), "a 16-bit checkpoint or llama.cpp"),
    (sglang("ValueError: GPTQ on ROCm requires group_size in (1), got 7", gpu="MI300X"), "the usual group sizes"),
    (sglang("AssertionError: Only symmetric quantization is supported for MoE"), "one of method `awq`"),
    (sglang("ValueError: A requires --kv-cache-dtype fp8_e4m3"), "Pass `--kv-cache-dtype fp8_e4m3`"),
    (sglang("ValueError: A requires --page-size 128"), "Pass `--page-size 128`"),
    (sglang("ValueError: --a-backend b requires SM100 GPUs"), "Leave out `--a-backend b`"),
    (sglang("ValueError: A is not supported; use --moe-runner-backend marlin"), "Pass `--moe-runner-backend marlin`."),
    (sglang("RuntimeError: mat_a must be a 2D tensor"), "only flat inputs"),
    (sglang("TypeError: dynamic_func() missing 1 required positional argument: 'a'"), "calls a Triton kernel"),
    (sglang("AssertionError: nvfp4 is not supported for DeepseekV4ForCausalLM"), "An NVFP4 KV cache was asked for"),
    (sglang("ValueError: Current platform does not support NVFP4 quantization", gpu="MI300X"), "written for NVIDIA's"),
    (sglang("NameError: name 'dynamic_mxfp4_quant' is not defined"), "Quark's MXFP4"),
    (sglang("    assert get_moe_runner_backend().is_auto()\nAssertionError"), "refuses any"),
    (sglang("    assert layer.w13_input_scale\nAssertionError", "moe_runner/flashinfer_trtllm:a"), "are dynamic"),
    (sglang("NotImplementedError: Unsupported moe_runner_backend for NVFP4 MoE: a", gpu="B200"), "Name the runner"),
    (sglang("AssertionError: apply_router_weight_on_input is not supported for Flashinfer"), "Do not pass `marlin`"),
    (sglang("AttributeError: 'GGUFMoEMethod' object has no attribute 'a'"), "GGUF experts is unfinished"),
    (sglang("AssertionError: FP8 quant_config must create weight_scale_inv"), "SGLANG_OPT_FP8_WO_A_GEMM=0"),
    (sglang("ValueError: Unknown quantization method: exl3. Must be one of ['fp8']"), "no method of the name"),
    (sglang("NameError: name 'deep_gemm' is not defined"), "left DeepGEMM off"),
    (sglang("RuntimeError: a requested via --fp8-gemm-backend=aiter, but no"), "`--fp8-gemm-backend aiter` was asked"),
    (sglang("AssertionError: w1 must be bfloat16", "layers/moe/triton_kernels_moe:run"), "only BF16 and MXFP4"),
    (sglang("RuntimeError: Inter size 88 does not meet minimum alignment requirements"), "a width of 88"),
    (sglang("RuntimeError: HIPBLAS_STATUS_NOT_SUPPORTED", "modelopt_quant:apply", gpu="MI300X"), "e4m3fnuz"),
    (sglang("NotImplementedError: Triton MoE runner does not support NVIDIA MXFP8", gpu="B200"), "flashinfer_trtllm"),
    (sglang("    assert is_sm90_supported()\nAssertionError", "layers/quantization/a:run"), "not written for this GPU"),
    (sglang("AttributeError: 'OddDispatchOutput' object has no attribute 'a'"), "hands it the tokens"),
    (sglang("RuntimeError: dtypes match, got BFloat16 and Half", "gdn:conv_states"), "SGLANG_MAMBA_CONV_DTYPE"),
    (sglang("ValueError: No processor registered for architecture: ['A']"), "Ignore import error"),
    (sglang("AssertionError: Only SM 10.x and 11.x are supported", gpu="B300"), "FlashAttention 4's check"),
    (sglang("ValueError: Mismatched mQ.strides[1]"), "one layout of its tensors"),
    (sglang('RuntimeError: topk_v2.cuh(1): error: no member "this_cluster"', gpu="A100"), "SGLANG_OPT_USE_TOPK_V2=0"),
    (sglang("RuntimeError: launch failed", before="smxx_layout.cuh:1, condition: (a & 0x807fffffu) == 0"), "UE8M0"),
    (sglang("RuntimeError: unsupported `a` scalar_type"), "not floating point"),
    (sglang("RuntimeError: NCCL error: invalid usage"), "the same GPU"),
    (sglang("RuntimeError: CuDNN Compatibility Issue"), "SGLANG_DISABLE_CUDNN_CHECK=1"),
    (sglang(SIZES, "speculative/eagle_worker:init", "models/a_nextn:load_weights"), "draft-model-quantization unquant"),
    (sglang(SIZES, EXPERT_LOADER, before="acme/GLM-5-NVFP4"), "fused the shared expert"),
    (
        sglang(SIZES, EXPERT_LOADER, before="acme/GLM-5-NVFP4 --disable-shared-experts-fusion"),
        "built this layer packed",
    ),
    (sglang(SIZES, EXPERT_LOADER, before="acme/Chat-NVFP4"), "built this layer packed"),
    (sglang("KeyError: 'layers.3.mlp.shared_experts.up.weight'"), "--disable-shared-experts-fusion"),
    (sglang(SIZES, before="Parameter a.weight_scale not found in params_dict"), "no place for `a.weight_scale`"),
    (sglang("KeyError: 'a.input_scale'", before="nvidia/Chat-FP8"), "--quantization modelopt"),
    (
        sglang("AssertionError: num_stages >= 1", "triton_kernels/opt.py", gpu="RTX 5090"),
        "tiles that fit RTX Blackwell",
    ),
    (sglang("RuntimeError: Unsupported head_dim: 80"), "this model's is 80"),
    (sglang("RuntimeError: a.h:1:1: fatal error: concepts: No such file or directory"), "C++20"),
    (sglang("RuntimeError: size_n = 48 is not divisible by tile_n_size = 64", before="Qwen3.5"), "linear attention"),
    (sglang("RuntimeError: Expected conv_states_.scalar_type() == input_type"), "SGLANG_MAMBA_CONV_DTYPE"),
    (
        sglang("RuntimeError: Sparse Attention Forward Kernel is only supported on SM90a", "a:_forward_prefill_sparse"),
        "SGLANG_OPT_FLASHMLA_SPARSE_PREFILL=0",
    ),
    (sglang("RuntimeError: fmhaRunner.cuh:1: Unsupported architecture", "dsa_backend:run"), "--dsa-decode-backend"),
    ("ERROR: No matching distribution found for sgl-kernel==1", "no wheel of `sgl-kernel`"),
    (sglang("ModuleNotFoundError: No module named 'deep_ep'"), "kernel package `deep_ep`"),
    (sglang("ValueError: odd", "kernels/layer.py"), "older `kernels`"),
    ("sglang serve: error: unrecognized arguments: --odd", "no option `--odd`"),
    (sglang("NameError: name 'odd_gemm' is not defined"), "imports `odd_gemm` only on some GPUs"),
    (sglang("RuntimeError: a worker ended with exit code -9"), "system killed a worker"),
    (sglang("RuntimeError: Watchdog timeout", before="DeepGEMM warmup: 1%"), "sglang.compile_deep_gemm"),
    (sglang("cutlass.MLIRError: failed", "flash_attn/cute/interface.py"), "CuTe DSL"),
    (sglang("RuntimeError: Failed to set the allowed dynamic shared memory size to 9"), "asks for 9 bytes"),
    (sglang("AssertionError: Hidden size mismatch", "layers/moe/fused_moe:run"), "packed or padded for another"),
    (sglang("AssertionError: odd", "layers/moe/moe_runner/flashinfer_trtllm:run"), "flashinfer_cutlass"),
    (sglang("IndexError: odd", "layers/moe/a:run", before="--moe-runner-backend cutlass"), "`cutlass` was asked for"),
    (sglang("RuntimeError: Assertion error: x.size(0) <= num_max_dispatch_tokens_per_rank"), "low-latency buffer"),
    (sglang("RuntimeError: DeepEP error: CPU recv timeout"), "waited in vain"),
    (sglang("RuntimeError: init failed for transport: IBGDA"), "RDMA"),
    (sglang("RuntimeError: device_gemm with the specified compilation parameters does not support it"), "--ep-size"),
    (f"{RADEON}\n" + sglang("RuntimeError: odd", "aiter/mha.py", gpu=""), "written for the Instinct GPUs"),
    (sglang("RuntimeError: hipErrorStreamCaptureInvalidated"), "ROCm 7.2.1"),
    (sglang(CAPTURING, before="--enable-torch-compile"), "Leave out `--enable-torch-compile`"),
    (sglang(CAPTURING, before="3. turn it off by not using --enable-torch-compile"), "cannot be recorded"),
    (sglang("AttributeError: odd", "model_executor/piecewise_cuda_graph_runner:run"), "--disable-prefill-cuda-graph"),
    ("[2027-01-02 10:00:00 TP0] Piecewise CUDA Graph failed with error: odd", "--disable-piecewise-cuda-graph"),
    (sglang(SIZES, "models/a:forward", before="--enable-dp-attention"), "data-parallel attention in use"),
    (sglang("RuntimeError: probability tensor contains either inf or nan"), "not a number"),
    (sglang("ValueError: For quantized MoE models, please make sure it divides"), "Lower `--tp-size` until"),
    (sglang("RuntimeError: Not enough space for mamba cache"), "--mamba-full-memory-ratio"),
    (
        sglang(
            "RuntimeError: split_with_sizes expects split_sizes to sum exactly to 1", before="sglang 0.5.10 Qwen3.5"
        ),
        "Upgrade to SGLang 0.5.11",
    ),
]
LLAMA_CPP = [
    (ggml_error("invalid argument", "ggml_cuda_kernel_launch", "common.cuh"), "65,535 blocks"),
    (ggml_error("an unsupported value or parameter was passed", "mul_mat_cublas", "ggml-cuda.cu"), "workspace"),
    (llama("CUDA error: device kernel image is invalid"), "driver to 570"),
    (llama("CUDA error: the resource allocation failed"), "cuBLAS starts on its first use"),
    (llama("error while loading shared libraries: libllama.so: cannot open shared object file"), "ldconfig"),
    (ggml("ggml.c:1", "GGML_ASSERT(tensor->op == GGML_OP_UNARY) failed"), "two builds"),
    (ggml("ggml-cuda/a.cu:1:1", "error: use of undeclared identifier 'cublasOdd'"), "uses `cublasOdd` without one"),
    (llama("ld: libggml-cuda.so: undefined reference to `cublasOdd'"), "another toolkit"),
    (llama("error loading model: unable to allocate CPU buffer"), "The host's memory"),
    (llama(NO_MEMORY, "failed to allocate buffer for kv cache"), "the KV cache for this context does not"),
    (llama(NO_MEMORY, "failed to allocate compute pp buffers"), "working memory of one batch"),
    (ggml(*NO_ATTENTION), "pass `--flash-attn off`"),
    (ggml(*NO_ATTENTION, before="ollama serve"), "set `OLLAMA_FLASH_ATTENTION=0`"),
    (ggml(*NO_ATTENTION, before="llama-server -ctk q5_1"), "GGML_CUDA_FA_ALL_QUANTS"),
    (ggml(*NO_ATTENTION, before="llama-server -sm tensor"), "--split-mode layer"),
    (ggml("ggml.c:1", "GGML_ASSERT(obj_new) failed", before="llama-server -sm tensor"), "One suspect is"),
    (ggml("ggml-backend.cpp:1", "pre-allocated tensor (cache_k) that cannot run the operation (NONE)"), "draft head"),
    (llama("ggml_cuda_compute_forward: MUL_MAT_ID failed", "CUDA error: invalid argument"), "kernel for the experts"),
    (
        llama("Device 0: NVIDIA GeForce GTX 1660 Ti", "MUL_MAT_ID failed", "CUDA error: invalid argument"),
        "Pascal's code",
    ),
    (ggml("ggml-cpu/ops.cpp:1", "GGML_ASSERT(i01 >= 0 && i01 < ne01) failed"), "outside its table"),
    (llama("llama-sampling.cpp:1: GGML_ASSERT(cur_p->size > 0) failed"), "not a number"),
    (llama("CUDA error: operation not supported", "  cuMemCreate(&handle)"), "GGML_CUDA_NO_VMM"),
    (llama("CUDA error: misaligned address", "  current device: 1"), "run on one GPU"),
    (llama("found 1 ROCm devices", "Segmentation fault"), "lack the target"),
    (llama("error: invalid device: CUDA1"), "device `CUDA1`"),
    (llama("llama-vocab.cpp:1: GGML_ASSERT(odd) failed"), "in another form"),
    (ggml("ggml.c:1", "GGML_ASSERT(ggml_can_mul_mat(a, b)) failed"), "shapes did not fit"),
    (llama("llama.cpp:1: The current context does not support K-shift"), "--no-context-shift"),
    ("ERROR:hf-to-gguf:Model OddForCausalLM is not supported", "`OddForCausalLM`"),
    ("RuntimeError: Failed to load shared library 'llama.dll'", "CUDA_PATH"),
    (ggml("ggml-cuda/mmvq.cu:1", "fatal error"), "quantization type"),
    (ggml("ggml-cuda/argsort.cu:1", "GGML_ASSERT(odd) failed"), "operation `argsort`"),
    ("Error: llama runner process has terminated: signal: killed", "system killed the runner"),
    ("Error: llama runner process has terminated: exit status 127", "could not start"),
    ("Error: timed out waiting for llama runner to start", "OLLAMA_LOAD_TIMEOUT"),
    ("Error: this model is not supported by your version of Ollama", "newer than this Ollama"),
    ("CMake Error: LLAMA_CUBLAS is deprecated", "-DGGML_CUDA=ON"),
    (llama("CMake Error: Could NOT find CURL"), "-DLLAMA_CURL=OFF"),
    (llama("CMake Error: Could NOT find Vulkan"), "glslc"),
    (ggml("ggml-cuda/a.cu(1)", 'error: identifier "__hmax2" is undefined'), "too old for this source"),
    ("CMake Error: Failed to detect a default CUDA architecture", "working nvcc"),
    (llama("CMake Error: At least ROCM/HIP V6.1 is required"), "recent ROCm"),
    ("clang: error: cannot find ROCm device library", "HIPCXX"),
    ("a.h:1:1: fatal error: 'cmath' file not found", "libstdc++"),
    (llama("a.s:1: Error: no such instruction: `vpdpbusd'"), "binutils"),
    (ggml("ggml-cuda/a.cuh(1)", "error: no instance of overloaded function"), "This commit"),
    (llama("found 2 ROCm devices", RADEON, "ROCm error: invalid device function"), "integrated"),
    (llama("ollama serve", "CUDA error: no kernel image is available"), "cuda_v12"),
    (llama("error loading model: unknown model architecture: 'clip'"), "--mmproj"),
    (llama("error loading model: model must be loaded with the first split"), "00001-of-"),
    (
        llama("tensor 'a' of type 31 (REMOVED, use Q4_0 with runtime repacking) has 8 elements per row, not a multiple")
        + " of block size",
        "type for ARM",
    ),
    (
        llama(
            "failed to initialize the context: a requires ctx_other to be set", "failed to create context with model"
        ),
        "draft head",
    ),
]
TENSORRT_LLM = [
    (trtllm("AssertionError: w1_weight_scale_2 != w3_weight_scale_2"), "one global NVFP4 scale"),
    (trtllm("ValueError: 'ODD' is not a valid QuantAlgo"), "newer than this release"),
    (trtllm("ValueError: Unsupported quant_bits: 4"), "It reads no INT4"),
    (trtllm("KeyError: 'group_0'", "tensorrt_llm/_torch/model_config.py:load_hf_quant_config"), "expects one scheme"),
    (trtllm("ValueError: Unsupported quantization mode: 33"), "no method for the experts' quantization"),
    (trtllm("RuntimeError: Attempting to override KV cache quantization"), "declares a quantized KV cache"),
    (trtllm("RuntimeError: Expected kv.dtype() == torch::kBFloat16 to be true"), "only a BF16 KV cache"),
    (trtllm("RuntimeError: Expected k to be divisible by 32"), "a multiple of 32"),
    (checked("KV cache data type e2m1 is not the same as input data type e4m3"), "in place of `nvfp4`"),
    (checked("Unsupported Arch", "kernels/cutlass_kernels/cutlass_preprocessors.cpp"), "no layout for this one"),
    (trtllm("ImportError: cannot import name 'Odd' from 'tensorrt_llm.models'"), "tag of the installed version"),
    (trtllm("ImportError: libnvinfer.so.10: cannot open shared object file"), "TensorRT itself"),
    (trtllm("ImportError: libpython3.12.so.1.0: cannot open shared object file"), "libpython3-dev"),
    (checked("FMHA kernels are not found"), "turn off cache reuse"),
    ("ld: libtensorrt_llm_static.a: file format not recognized", "git lfs pull"),
    ("RuntimeError: Didn't find wheel for tensorrt-llm", "pypi.nvidia.com"),
    (trtllm("mpi4py.MPI.Exception: MPI_ERR_SPAWN: could not spawn"), "mpirun -n 1"),
    (trtllm("ValueError: LLM got invalid argument: odd"), "no option `odd`"),
    (trtllm("KeyError: 'weight_scale'", "tensorrt_llm/_torch/modules/linear.py:load_weights"), "a layer's scales"),
    ("[TRT] [E] Target GPU SM 120 is not supported by this TensorRT release", "does not know sm120"),
    (trtllm("RuntimeError: \"addmm_impl_cpu_\" not implemented for 'Half'"), "float16 on the CPU"),
    (trtllm("KeyError: 'a'", "tensorrt_llm/models/a/convert.py", before="--smoothquant 0.5"), "int8_sq"),
    (trtllm("KeyError: 'a'", "tensorrt_llm/models/a/convert.py"), "conversion script does not find"),
    ("[TensorRT-LLM][ERROR] [json.exception.out_of_range.403] key 'a' not found", "Build the engine again"),
    (checked("odd", "kernels/groupGemm.cu", before="Tesla V100"), "Ampere or newer"),
    (checked("odd", "kernels/trtllmGenKernels/batchedGemm/a.cpp"), "to `CUTLASS`"),
    (checked("invalid argument", "kernels/a.cu", before="NVIDIA GeForce RTX 5090"), "data-centre GPUs"),
    (checked("FP8 FMHA cannot be enabled except on Ada or Hopper Arch"), "upgrade to TensorRT-LLM 0.20"),
    (
        checked("getIdx() should not be used with entry 17", before="--use_fp8_context_fmha enable"),
        "kv_cache_dtype fp8",
    ),
    ("[TRT] [E] Networks with FP8 require hardware with FP8 support\n[TRT-LLM] [E] Engine building failed", "no FP8"),
]
FAILURES = [*SGLANG, *LLAMA_CPP, *TENSORRT_LLM]
NO_PLACE = "not found in params_dict"
SHAPES = "RuntimeError: mat1 and mat2 shapes cannot be multiplied (8x64 and 32x999)"
MISMATCH = "ValueError: in the model config ({}) does not match the quantization method specified in the argument ({})"
NO_RUNNER = "RuntimeError: MXFP4 Marlin requires SM90 or SM120."
DOWN_LOADER = "layers/moe/fused_moe_triton/layer:_load_w2"
ATTENTION = "layers/attention/a_backend:forward_decode"
ODD_TYPE = "RuntimeError: expected scalar type BFloat16 but found Float8_e4m3fn"
TORCH = "tensorrt_llm/_torch/"
NO_WEIGHT = "    assert 'weight' in weights[0]\nAssertionError"
NO_INDEX = "IndexError: list assignment index out of range"
NO_FUSED_MLA = "Deepseek should be supported by fmha"
RTX = "GeForce RTX 5090"

# Each is a log, words that its first finding holds, and a like log whose first finding must lack them.
CONTRASTS = [
    (
        trtllm("RuntimeError: CUDA runtime error in a kernel: invalid argument", gpu="T4"),
        "written for Ampere",
        trtllm("RuntimeError: Assertion failed: the prompt is too long", gpu="T4"),
    ),
    (
        sglang(ODD_TYPE, ATTENTION, before="--kv-cache-dtype fp8_e4m3"),
        "does not read that type",
        sglang("    assert pages.dtype == torch.int32\nAssertionError", ATTENTION, before="--kv-cache-dtype fp8_e4m3"),
    ),
    (
        sglang("AssertionError: x.size(0) <= num_max_dispatch_tokens_per_rank"),
        "Raise `SGLANG_DEEPEP",
        sglang("    assert self.num_max_dispatch_tokens_per_rank <= 1024\nAssertionError"),
    ),
    (
        sglang("AssertionError: 9 exceeds num_max_dispatch_tokens_per_rank"),
        "than DeepEP's",
        sglang("AssertionError: 9 exceeds SGLANG_PPLX_NUM_MAX_DISPATCH_TOKENS_PER_RANK"),
    ),
    (
        sglang("RuntimeError: nvshmem init failed"),
        "set up its channels",
        sglang("RuntimeError: Failed: CUDA error deep_ep.cpp:9 'an illegal memory access was encountered'"),
    ),
    (
        sglang("RuntimeError: a.h:1: fatal error: source_location: No such file or directory"),
        "as C++20",
        sglang("RuntimeError: a.cuh(9): error: no function matches check(int, std::source_location)"),
    ),
    (
        sglang("KeyError: 'mlp.shared_experts.down_proj.weight'"),
        "fused that expert",
        sglang("KeyError: 'mlp.shared_experts.down_proj.weight'", before="--disable-shared-experts-fusion"),
    ),
    (
        sglang("KeyError: 'mlp.shared_expert.gate_gate_up_proj.weight'"),
        "renamed it twice",
        sglang("KeyError: 'mlp.shared_expert.down_proj.weight'"),
    ),
    (
        sglang("RuntimeError: length (2) exceeds dimension size (12)", "a:load_qkv_weight", before="MiMo-V2-Flash"),
        "a fixed number of shares",
        sglang("RuntimeError: length (2) exceeds dimension size (12)", "a:load_qkv_weight"),
    ),
    (
        sglang("RuntimeError: flash_fwd_launch_template.h:1: no kernel image is available", gpu="B200"),
        "FlashAttention 3 was called",
        sglang("RuntimeError: no kernel image is available", gpu="B200"),
    ),
    (sglang(NO_GPTQ_EXPERTS), "`--quantization gptq_marlin`", sglang(NO_GPTQ_EXPERTS, gpu="MI300X")),
    (
        sglang("ValueError: Unknown quantization method: torchao."),
        "torchao has quantized",
        sglang("ValueError: Unknown quantization method: exl3."),
    ),
    (
        sglang(PACKED_EXPERTS, before="--quantization awq"),
        "keeps the model off Marlin",
        sglang(PACKED_EXPERTS, before="--quantization awq_marlin"),
    ),
    (
        sglang(NO_E4M3, "layers/attention/dsa/dsa_indexer:run", gpu="A100"),
        "Its indexer computes in FP8",
        sglang(NO_E4M3, "layers/attention/triton_backend:run", gpu="A100"),
    ),
    (
        sglang(BAD_ACCESS, "layers/quantization/mxfp4_marlin_moe:apply", before="sglang==0.5.13 --ep-size 4"),
        "are on other GPUs",
        sglang(BAD_ACCESS, "layers/quantization/mxfp4_marlin_moe:apply", before="sglang==0.5.20 --ep-size 4"),
    ),
    (
        sglang("torch.OutOfMemoryError: CUDA out of memory", "layers/quantization/mxfp4:_dequant_mxfp4_to_bf16"),
        "expands them to BF16",
        sglang("torch.OutOfMemoryError: CUDA out of memory", "layers/quantization/mxfp4:create_weights"),
    ),
    (
        sglang(PACKED_LAYER, "models/deepseek_v2:__init__"),
        "fused first projection",
        sglang(PACKED_LAYER, "models/a:__init__"),
    ),
    (
        sglang("ValueError: The input size is not aligned with the quantized weight shape", before="--tp-size 1"),
        "Nothing is split here",
        sglang("ValueError: The input size is not aligned with the quantized weight shape", before="--tp-size 4"),
    ),
    (
        sglang(SIZES, "models/deepseek_nextn:load_weights", before="--quantization modelopt_fp4"),
        "has it in NVFP4",
        sglang(SIZES, "models/deepseek_nextn:load_weights", before="--quantization quark"),
    ),
    (
        sglang("ValueError: Downcasting not allowed", "models/a_nextn:load_weights"),
        "The draft model failed",
        sglang("ValueError: Downcasting not allowed", "models/a:load_weights"),
    ),
    (
        checked("KV cache data type e4m3 is not the same as input data type bf16"),
        "unquantized draft model",
        checked("KV cache data type e2m1 is not the same as input data type bf16"),
    ),
    (
        trtllm(NO_INDEX, TORCH + "qwen3_5_weight_mapper.py", before="acme/Chat-NVFP4"),
        "linear_attn.in_proj",
        trtllm(NO_INDEX, TORCH + "qwen3_5_weight_mapper.py", before="acme/Chat"),
    ),
    (sglang(MISMATCH.format("w4afp8", "modelopt_fp4")), "MIXED_PRECISION", sglang(MISMATCH.format("awq", "fp8"))),
    (
        sglang(SIZES, before="sglang==0.5.12 acme/Chat-NVFP4 quant=w4afp8"),
        "takes it for W4AFP8",
        sglang(SIZES, before="sglang==0.5.15 acme/Chat-NVFP4 quant=w4afp8"),
    ),
    (
        sglang("AssertionError: Hidden size mismatch", before="DeepSeek-V4-Flash"),
        "packed MXFP4",
        sglang("AssertionError: Hidden size mismatch", before="acme/Chat-AWQ"),
    ),
    (
        sglang(NO_RUNNER, before="DeepSeek-V4-Flash", gpu="A100"),
        "`auto` runner does not help",
        sglang(NO_RUNNER, before="gpt-oss-20b", gpu="A100"),
    ),
    (
        sglang(SIZES, EXPERT_LOADER, before="SGLANG_DSV4_FP4_EXPERTS=0 DeepSeek-V4-Flash"),
        "Unset `SGLANG_DSV4_FP4_EXPERTS`",
        sglang(SIZES, EXPERT_LOADER, before="SGLANG_DSV4_FP4_EXPERTS=0 DeepSeek-V4-Flash-FP8"),
    ),
    (
        sglang(SIZES, DOWN_LOADER, before="acme/Chat-GPTQ --tp-size 4"),
        "moe_wna16",
        sglang(SIZES, DOWN_LOADER, before="acme/Chat-GPTQ --tp-size 1"),
    ),
    (
        sglang(SHAPES, "models/dspark:compute_base_logits", before="acme/Chat-NVFP4"),
        "borrows the main model's",
        sglang(SHAPES, "models/dspark:compute_base_logits", before="acme/Chat"),
    ),
    (
        sglang("RuntimeError: GEMM initialization failed", "layers/moe/cutlass_w4a8_moe:run", gpu=RTX),
        "only for Hopper",
        sglang("RuntimeError: GEMM initialization failed", "layers/moe/cutlass_w4a8_moe:run"),
    ),
    (
        sglang(ODD_TYPE, ATTENTION, before="--kv-cache-dtype fp8_e4m3"),
        "The KV cache is quantized",
        sglang(ODD_TYPE, ATTENTION, before="--kv-cache-dtype auto"),
    ),
    (
        sglang("RuntimeError: size_n = 96 not divisible by 64", before="GPTQ\nParameter a.b.weight " + NO_PLACE),
        "stores `a.b` unquantized",
        sglang("RuntimeError: size_n = 96 not divisible by 64", before="GPTQ\nParameter mtp.b.weight " + NO_PLACE),
    ),
    (
        f"Parameter a.shared_expert.up_proj.weight {NO_PLACE}",
        "--disable-shared-experts-fusion",
        f"Parameter a.shared_expert_gate.weight {NO_PLACE}",
    ),
    (
        f"sglang==0.5.18\nParameter lm_head.weight_scale {NO_PLACE}",
        "quantizes `lm_head`",
        f"sglang==0.5.19\nParameter lm_head.weight_scale {NO_PLACE}",
    ),
    (
        sglang("ValueError: --a-backend odd on SM100+ requires --b-dtype bfloat16, got float32"),
        "Pass `--b-dtype bfloat16`",
        sglang("ValueError: --a-backend odd requires CUDA 13"),
    ),
    (
        trtllm(NO_INDEX, TORCH + "fused_moe_trtllm_gen.py", TORCH + "autotuner.py:_find_nearest_profile"),
        "only for the B200 family",
        trtllm(NO_INDEX, TORCH + "fused_moe_trtllm_gen.py", TORCH + "autotuner.py:_find_nearest_profile", gpu="B200"),
    ),
    (
        trtllm("RuntimeError: Assertion error: sfa_dtype == torch::kFloat", TORCH + "fused_moe_deepgemm.py"),
        "is `DEEPGEMM`",
        trtllm("RuntimeError: Assertion error: Unknown recipe", TORCH + "fused_moe_deepgemm.py", gpu="B200"),
    ),
    (
        trtllm(NO_WEIGHT, TORCH + "modules/linear.py:load_weights"),
        "no tensor named `weight`",
        trtllm(NO_WEIGHT, TORCH + "modules/linear.py:load_weights", before="decoding_type: MTP"),
    ),
    (
        trtllm("torch.OutOfMemoryError: CUDA out of memory", before="[TensorRT-LLM][WARNING] Fall back to unfused MHA"),
        "plain attention kernel",
        trtllm("torch.OutOfMemoryError: CUDA out of memory"),
    ),
    (
        checked(NO_FUSED_MLA, before=f"NVIDIA {RTX} DeepSeek-V4-Flash"),
        "sparse MLA",
        checked(NO_FUSED_MLA, before=f"NVIDIA {RTX} DeepSeek-V2-Lite"),
    ),
    (
        trtllm("ValueError: Unrecognized model in ./engine"),
        "holds a built engine",
        trtllm("ValueError: Unrecognized model in ./chat"),
    ),
]

# Start-ups with lines that resemble failures. Each is tried whole, and without the line that says that it is ready.
START_UPS = {
    "sglang": """\
[2027-01-02 10:00:00] server_args=ServerArgs(model_path='acme/GLM-5-NVFP4', watchdog_timeout=300)
[2027-01-02 10:00:01 TP0] Shared experts fusion optimization enabled.
[2027-01-02 10:00:02 TP0] Parameter a.input_scale not found in params_dict
[2027-01-02 10:00:03 TP0] Entering DeepGEMM JIT Pre-Compile session.
[2027-01-02 10:00:04 TP0] Capture piecewise CUDA graph begin. avail mem=9.00 GB
[2027-01-02 10:00:09] The server is fired up and ready to roll!""",
    "llama.cpp": """\
ggml_cuda_init: found 2 ROCm devices:
ggml_cuda_host_malloc: failed to allocate 9000.00 MiB of pinned memory: out of memory
warning: failed to mlock 9000-byte buffer (after previously locking 0 bytes): Cannot allocate memory
0.01.000.000 W set_sampler: backend sampling not supported with SPLIT_MODE_TENSOR; using CPU
main: server is listening on http://127.0.0.1:8080""",
    "ollama": """\
time=2027-01-02T10:00:00Z level=INFO source=routes.go:1 msg="server config" env="map[OLLAMA_LOAD_TIMEOUT:5m0s]"
time=2027-01-02T10:00:01Z level=WARN source=amd_linux.go:1 msg="amdgpu is not supported" gpu_type=gfx1103
time=2027-01-02T10:00:02Z level=INFO source=gpu.go:1 msg="no compatible GPUs were discovered"
time=2027-01-02T10:00:03Z level=INFO source=server.go:1 msg="llama runner started in 1.25 seconds\"""",
    "tensorrt-llm": """\
[TensorRT-LLM] TensorRT LLM version: 1.2.0
GPU 0: Tesla T4
[TensorRT-LLM][INFO] Using the CUTLASS backend for the experts
[TensorRT-LLM][WARNING] Fall back to unfused MHA because of unsupported data type.
INFO:     Application startup complete.""",
}


@pytest.mark.parametrize(("log", "words"), FAILURES, ids=[words for _, words in FAILURES])
def test_the_first_finding_names_the_failure(catalog, log, words):
    assert words in failure_of(catalog, log)


@pytest.mark.parametrize(("log", "words", "near_miss"), CONTRASTS, ids=[words for _, words, _ in CONTRASTS])
def test_a_near_miss_does_not_get_the_cause(catalog, log, words, near_miss):
    first, other = why(catalog, log)[0], why(catalog, near_miss)[0]
    assert words in f"{first.cause} {first.fix}"
    assert words not in f"{other.cause} {other.fix}"


@pytest.mark.parametrize("name", START_UPS)
def test_a_healthy_start_has_no_error(catalog, name):
    for log in (START_UPS[name], START_UPS[name].rpartition("\n")[0]):
        assert [finding.wording for finding in why(catalog, log) if finding.severity == "error"] == []

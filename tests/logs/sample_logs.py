"""Made-up logs in each engine's layout. The site's test reads them too."""

import json
import random
import textwrap

V = "/usr/local/lib/python3.12/dist-packages/vllm"
NVIDIA_SMI = """\
| NVIDIA-SMI 580.65.06     Driver Version: 580.65.06     CUDA Version: 13.0 |
|   0  NVIDIA {}     On  |   00000000:01:00.0 Off |   0 |
"""
FALLBACK = "Your GPU does not have native support for FP8 computation but FP8 quantization is being used."
TRITON = """ValueError("type fp8e4nv not supported in this architecture. The supported fp8 dtypes are ('fp8e5')")"""


def vllm(level, *lines, origin="core.py:900"):
    return "".join(f"(EngineCore pid=77) {level} 01-02 10:00:00 [{origin}] {line}\n" for line in lines)


def start(version, gpu, model="acme/Chat-8B", **options):
    settings = {"model": model, **options}
    return (
        NVIDIA_SMI.format(gpu)
        + f"(APIServer pid=1) INFO 01-02 09:59:00 [api_server.py:10] vLLM API server version {version}\n"
        + f"(APIServer pid=1) INFO 01-02 09:59:00 [utils.py:20] non-default args: {settings}\n"
    )


def crash(*lines, frames=(("v1/worker/gpu_worker.py", 10, "load_model"),)):
    shown = (f'  File "{V}/{path}", line {line}, in {name}' for path, line, name in frames)
    return (
        vllm("ERROR", "EngineCore failed to start.", "Traceback (most recent call last):", *shown, "    run()", *lines)
        + "(APIServer pid=1) Traceback (most recent call last):\n"
        + f'(APIServer pid=1)   File "{V}/v1/engine/utils.py", line 900, in wait_for_engine_startup\n'
        + "(APIServer pid=1) RuntimeError: Engine core initialization failed. See root cause above.\n"
    )


def triton_crash(path, function):
    head = vllm("WARNING", FALLBACK, origin="marlin_utils_fp8.py:90")
    lines = ("triton.compiler.errors.CompilationError: at 1:0:", "def kernel(", "^", TRITON)
    return start("0.19.1rc1.dev5+g1234", "A100 80GB PCIe") + head + crash(*lines, frames=[(path, 50, function)])


def no_backend(cache, sparse, reasons):
    config = f"AttentionSelectorConfig(head_size=576, kv_cache_dtype={cache}, use_sparse={sparse})"
    message = f"ValueError: No valid attention backend found for cuda with {config}. Reasons: {{{reasons}}}."
    return crash(message, frames=[("platforms/cuda.py", 300, "get_attn_backend_cls")])


def no_kernel(*reasons):
    head = "ValueError: Failed to find a kernel that can implement the WNA16 linear layer. Reasons: "
    return crash(head, *reasons, frames=[("model_executor/kernels/linear/__init__.py", 500, "choose_mp_linear_kernel")])


SPARSE = "TRITON_MLA: [sparse not supported], FLASHMLA_SPARSE: [compute capability not supported]"
CACHE = (
    "FLASH_ATTN: [kv_cache_dtype not supported, head_size not supported], FLASHINFER: [kv_cache_dtype not supported]"
)
FLOOR = "RuntimeError: Quantization scheme is not supported for the current GPU. "
FLOOR += "Min capability: {}. Current capability: {}."
FAILING = {
    "dense triton": triton_crash(
        "model_executor/layers/quantization/utils/fp8_utils.py", "w8a8_triton_block_scaled_mm"
    ),
    "experts triton": triton_crash("model_executor/layers/fused_moe/fused_moe.py", "invoke_fused_moe_kernel"),
    "turing awq": start("0.11.2", "T4", "acme/Chat-AWQ-4bit") + crash(FLOOR.format(80, 75)),
    "volta": crash(FLOOR.format(75, 70)),
    "sparse": start("0.13.0", "RTX PRO 6000 Blackwell") + no_backend("auto", True, SPARSE),
    "nvfp4 cache": start("0.25.1", "GeForce RTX 5090", kv_cache_dtype="nvfp4") + no_backend("nvfp4", False, CACHE),
    "w4a8": start("0.15.1", "B200", "acme/Chat-W4A8")
    + no_kernel(
        "CutlassW4A8LinearKernel cannot implement due to: CUTLASS W4A8 requires compute capability of 90 (Hopper)",
        " MarlinLinearKernel cannot implement due to: Quant type (int4) not supported by  Marlin",
    ),
    "cut groups": start("0.30.0", "A100-SXM4-80GB", tensor_parallel_size=8)
    + no_kernel(
        "MacheteLinearKernel cannot implement due to: Machete requires compute capability of 90 (Hopper)",
        " MarlinLinearKernel cannot implement due to: Weight input_size_per_partition = 96 is not divisible by 128.",
    ),
    "loader": start("0.19.1", "GeForce RTX 5060 Ti")
    + crash(
        "KeyError: 'layers.0.experts.0.packed'", frames=[("model_executor/models/gemma4.py", 1200, "load_weights")]
    ),
    "bare assert": start("0.30.0", "H200")
    + crash("AssertionError", frames=[("model_executor/layers/fused_moe/modular_kernel.py", 321, "apply")]),
    "forced backend": start("0.36.0", "A100 80GB PCIe", "Qwen/Qwen3-30B-A3B-FP8", moe_backend="deep_gemm")
    + crash("ValueError: FP8 MoE backend DEEPGEMM does not support the deployment configuration since it is so."),
    "volta image": start("0.30.0", "Tesla V100-SXM2-32GB")
    + crash("RuntimeError: CUDA error: no kernel image is available"),
    "sglang": """\
[2027-01-02 10:00:00] server_args=ServerArgs(model_path='acme/Chat-FP8', tp_size=2, quantization=None)
sglang: 0.5.12
vllm: 0.11.0
GPU 0: NVIDIA H100 80GB HBM3
[2027-01-02 10:00:09 TP1] Scheduler hit an exception: Traceback (most recent call last):
  File "/sgl-workspace/sglang/python/sglang/srt/model_loader/loader.py", line 230, in _get_quantization_config
    raise ValueError(
ValueError: torch.float32 is not supported for quantization method fp8. Supported dtypes: [torch.bfloat16]

[2027-01-02 10:00:09] Received sigquit from a child process. It usually means the child failed.
""",
    "llama.cpp": """\
ggml_cuda_init: found 1 CUDA devices:
  Device 0: Some Card, compute capability 8.6, VMM: yes
load_tensors: offloaded 33/33 layers to GPU
D:\\a\\new\\ggml\\src\\ggml-cuda\\mmvq.cu:1000: GGML_ASSERT(!ids || ne12 <= MMVQ_MAX_BATCH_SIZE) failed
""",
}
HEALTHY = {
    "vllm": start("0.30.0", "A100 80GB PCIe", "Qwen/Qwen3-32B-FP8")
    + vllm(
        "DEBUG", "FP8 MoE backend AITER does not support the deployment configuration since it is so.", origin="a.py:1"
    )
    + vllm("WARNING", FALLBACK, origin="marlin_utils_fp8.py:90")
    + vllm(
        "WARNING", "Traceback (most recent call last):", f'  File "{V}/utils/x.py", line 1, in f', "ImportError: no x"
    )
    + vllm("ERROR", "Failed to import Triton kernels. Error: No module named 'triton_kernels'", origin="config.py:29")
    + vllm("ERROR", "Error retrieving safetensors: Repo id must be in the form 'a' or 'a/b'", origin="repo.py:6")
    + "E0102 10:00:00.1 7 torch/_inductor/select_algorithm.py:9] [0/0] OutOfResources: out of resource: shared memory\n"
    + "AttributeError: 'MessageFactory' object has no attribute 'GetPrototype'\n"
    + "E0000 00:00:17.1 7 cuda_blas.cc:1418] Unable to register cuBLAS factory: it has already been registered\n"
    + "host:7:7 [0] NCCL INFO NET/Plugin: libnccl-net.so: cannot open shared object file\n"
    + vllm("INFO", "The prefix cache invalidated 0 blocks, with no error", origin="b.py:2")
    + "(APIServer pid=1) INFO:     Application startup complete.\n",
    "sglang": """\
[2027-01-02 10:00:00] server_args=ServerArgs(model_path='acme/Chat-AWQ', tp_size=1, attention_backend='fa3')
[2027-01-02 10:00:01] awq quantization is not fully optimized yet. The speed can be slower than non-quantized models.
[2027-01-02 10:00:02] Ignore import error when loading sglang.srt.models.acme: ImportError: cannot import name 'x'
[2027-01-02 10:00:03] Load weight end. type=Qwen3ForCausalLM, dtype=torch.float16, avail mem=70.00 GB
[2027-01-02 10:00:09] The server is fired up and ready to roll!
""",
    "llama.cpp": """\
ggml_cuda_init: found 1 CUDA devices:
  Device 0: NVIDIA GeForce RTX 3090, compute capability 8.6, VMM: yes
load_backend: failed to find ggml_backend_init in /app/libggml-cpu.so
build: 7555 (c29269ed0) with GNU 15.2.1 for Linux x86_64
llama_model_loader: - type q4_K:  193 tensors
load: control token: 128 '<|end|>' is not marked as EOG
main: server is listening on http://127.0.0.1:8080
""",
    "tensorrt-llm": """\
[TensorRT-LLM] TensorRT LLM version: 1.3.0rc15
[01/02/2027-10:00:00] [TRT-LLM] [W] Attention workspace size is not enough, increase the size from 0 bytes to 9 bytes
[TensorRT-LLM][INFO] Max KV cache blocks per sequence: 128
INFO:     Application startup complete.
""",
}
MISCOMPILED = HEALTHY["llama.cpp"].replace("q4_K", "iq3_s").replace("RTX 3090", "RTX 5060 Ti").replace("8.6", "12.0")
MISCOMPILED += "Cuda compilation tools, release 13.2, V13.2.51\n"


def llama(*lines):
    return "\n".join(["build: 9000 (abcdef0) with cc for llama-server", *lines])


def raised(message, *paths, gpu="H200"):
    """Each path may end with its function, after a colon."""
    frames = (
        f'  File "/lib/site-packages/{path.partition(":")[0]}", line 1, in {path.partition(":")[2] or "run"}\n'
        for path in paths
    )
    return f"GPU 0: NVIDIA {gpu}\nTraceback (most recent call last):\n{''.join(frames)}{message}\n"


def ggml_error(error, function, path):
    return f"CUDA error: {error}\n  current device: 0, in function {function} at /app/ggml/src/ggml-cuda/{path}:9\n"


MOE = "vllm/model_executor/layers/fused_moe"
SAMPLER = ("vllm/v1/sample/ops/topk_topp_sampler.py", "flashinfer/jit/cpp_ext.py")
NINJA = "RuntimeError: Ninja build failed. Ninja output:\n" + "[1/3] nvcc -c a.cu " * 60
TILE = "triton.runtime.errors.OutOfResources: out of resource: shared memory, Required: 9, Hardware limit: 1"
# A log, and what its first finding must say.
SYMPTOMS = {
    "a library that only reports a crash": (
        raised("RuntimeError: NCCL error: unhandled cuda error", "vllm/distributed/parallel_state.py"),
        "an earlier kernel had crashed",
    ),
    "an error that follows from a missing arch": (
        "ERROR: ggml-cuda was compiled without support for the current GPU architecture.\n"
        "CUDA error: CUBLAS_STATUS_EXECUTION_FAILED\n",
        "The build has no code for",
    ),
    "nvidia's code on rocm": (
        "sglang on gfx942\nk.hip:4:2: error: use of undeclared identifier '__pipeline_commit'\n",
        "written for NVIDIA's GPUs",
    ),
    "the kernel that ran": (raised(NINJA, *SAMPLER), "set `VLLM_USE_FLASHINFER_SAMPLER=0`"),
    "the compiler's own error": (
        raised(f"{NINJA}\na.h:1:2: fatal error: curand.h: No such file or directory", *SAMPLER),
        "does not find `curand.h`",
    ),
    "the kernel behind it": (raised(f"{NINJA}\nsh: nvcc: not found", *SAMPLER), "VLLM_USE_FLASHINFER_SAMPLER"),
    "a written cause's detour": (
        raised("RuntimeError: Could not find nvcc and default cuda_home='/x' doesn't exist", *SAMPLER),
        "to do without FlashInfer's sampler",
    ),
    "vllm's option": (raised(TILE, f"{MOE}/triton_moe.py", gpu="L40S"), "`--moe-backend marlin`"),
    "sglang's option": (
        raised(TILE, "sglang/srt/layers/attention/triton_backend.py"),
        "`--attention-backend flashinfer`",
    ),
    "the gpu": (raised(TILE, f"{MOE}/triton_moe.py", gpu="L40S"), "this GPU (sm89)"),
    "an old gpu": (raised("RuntimeError: PassManager::run failed", f"{MOE}/a.py", gpu="T4"), "before Ampere"),
    "a new gpu": (raised("RuntimeError: PassManager::run failed", f"{MOE}/a.py"), "the Triton that vLLM pins"),
    "an assert's source": (raised("    assert M % 128 == 0\n    ^^^\nAssertionError", f"{MOE}/a.py"), "expert whole"),
    "the caller's layer": (raised("OSError: odd", f"{MOE}/a.py", "vllm/utils/a.py"), "code for MoE experts"),
    "memory at load": (raised("torch.OutOfMemoryError: CUDA out of memory", f"{MOE}/a.py:create_weights"), "more GPUs"),
    "memory at work": (raised("torch.OutOfMemoryError: CUDA out of memory", f"{MOE}/a.py"), "`--max-num-seqs`"),
    "a quoted error": (
        "vLLM\nRuntimeError: Worker failed with error 'Error 802: system not yet initialized', "
        "please check the stack trace above",
        "Fabric Manager",
    ),
    "an inner import": (
        "ImportError: [sgl_kernel] Could not load any common_ops library!\n"
        "- ImportError: /a/ops.so: undefined symbol: _ZN3c101aE\n- ModuleNotFoundError: No module named 'common_ops'",
        "at fault is `ops.so`",
    ),
    "a logged error before it": (
        vllm("ERROR", "Ignored: cannot import name 'a' from 'triton'", origin="a.py:1")
        + raised("OSError: odd", f"{MOE}/a.py"),
        "code for MoE experts",
    ),
    "a raised error with no frame": (
        vllm("ERROR", "Ignored: cannot import name 'a' from 'triton'", origin="a.py:1")
        + "RuntimeError: Error Internal",
        "CUTLASS",
    ),
    "no engine": ("RuntimeError: acme_mm: Error Internal", "CUTLASS"),
    "a driver's name for it": (
        "vllm --moe-backend marlin\nOSError: CUDA_ERROR_ILLEGAL_ADDRESS",
        "`--moe-backend` unset",
    ),
    "python's own words": ("vLLM\nTypeError: 'NoneType' object is not callable", "optional kernel library"),
    "the option shows the layer": (
        "vllm --kv-cache-dtype fp8\nValueError: type fp8e4nv not supported",
        "KV cache in 16",
    ),
    "a bare line": (
        "vLLM\n" + "some text\n" * 35 + "A card with CUDA capability sm_120 is not compatible with the current PyTorch",
        "no code for sm120",
    ),
    "pytorch's prefix": (
        "[rank0]:E0701 14:28:21.08 91 torch/a.py:5] ptxas fatal : Value 'sm_121a' is not defined for option 'gpu-name'",
        "TRITON_PTXAS_PATH",
    ),
    "a build": (
        "#9 16.22 Building ggml-cuda\n#9 16.23 nvcc fatal   : Unsupported gpu architecture 'compute_61'",
        "dropped the target sm61",
    ),
    "ggml's function": (ggml_error("invalid argument", "launch_fattn", "fattn-common.cuh"), "`--flash-attn off`"),
    "ollama": (
        'time=2027-01-02T10:00:00Z level=INFO source=a.go:1 msg="starting ollama"\n'
        "/ggml/src/ggml-backend-meta.cpp:5: GGML_ASSERT(odd) failed\n"
        'time=2027-01-02T10:00:01Z level=ERROR source=a.go:2 msg="llama runner terminated"\n',
        "`--split-mode layer`",
    ),
}


SHAPES = "RuntimeError: mat1 and mat2 shapes cannot be multiplied (1x2 and 3x4)"
MEMORY = "torch.OutOfMemoryError: CUDA out of memory"
WIDTH = "RuntimeError: intermediate_size must be a multiple of 64"
RUNNER = "vllm/v1/worker/gpu_model_runner.py"
# A log, what its first finding must say, and what it must not.
QUANT = "vllm/model_executor/layers/quantization"
CRASH = "RuntimeError: CUDA error: an illegal memory access was encountered"
NO_IMAGE = "RuntimeError: CUDA error: no kernel image is available for execution on the device"
RECIPE = "RuntimeError: Assertion error (layout.hpp:1): Unknown recipe"
ADVICE = {
    "a compiler's check that names types": (
        "ggml_init: ok\nerror: static_assert failed due to requirement 'same<bfloat, half>'",
        "The build failed",
        "dtype",
    ),
    "Metal's kernels": (
        "error: static_assert failed\nggml_metal_init: error: failed to initialize the Metal library",
        "its Metal kernels",
        "CMake",
    ),
    "CUDA's name for an error before its words": (
        "vLLM\ncudaErrorUnknown: unknown error",
        "The driver refused",
        "dense",
    ),
    "a statement that raises a bare class": (
        raised("    raise NotImplementedError\nNotImplementedError", f"{QUANT}/base_config.py:tie_weights"),
        "ties its output head",
        "raise NotImplementedError",
    ),
    "a key that an indexed message holds": ("vLLM\nKeyError: 'float8_e8m0fnu'", "as E8M0", "Marlin"),
    "a library's name inside a variable's": (
        "vLLM\nRuntimeError: It needs FLASHINFER_ODD_SETTING\nTypeError: odd",
        "bug or a gap",
        "It failed in",
    ),
    "a model that fell back to Transformers": (
        vllm("WARNING", "Acme has no vLLM implementation, falling back to Transformers") + SHAPES,
        "no code of its own for the model",
        "another shape",
    ),
    "a feature that needs an unquantized head": (
        "SGLang\nRuntimeError: Acme requires a dense FP16 target lm_head",
        "quantizes that layer",
        "Set the dtype",
    ),
    "two types in the cache": (
        "llama-server -ctk f16 -ctv q8_0\nggml/src/ggml-cuda/fattn.cu:9: fatal error",
        "this pair of K and V",
        "for the heads",
    ),
    "one type in the cache": (
        "llama-server -ctk q8_0 -ctv q8_0\nggml/src/ggml-cuda/fattn.cu:9: fatal error",
        "for the heads",
        "this pair of K and V",
    ),
    "an old driver that has run the build": (
        "Driver Version: 575.57\n"
        + raised("ValueError: odd is not supported on Blackwell", "sglang/srt/layers/attention/a.py", gpu="B200"),
        "not written for this GPU",
        "driver",
    ),
    "a format that a later release runs": (
        start("0.12.0", "A100", "acme/Chat-AWQ") + no_kernel("MarlinLinearKernel cannot implement due to: odd"),
        "runs this format on this GPU",
        "where this starts",
    ),
    "an exception behind an unknown prefix": (
        "vLLM\npod-7 server KeyError: 'midlayer.weight'",
        "EAGLE-3 draft head",
        "newer Transformers",
    ),
    "a sparse model by its name": (
        "vllm serve acme/GLM-5-FP8 --kv-cache-dtype fp8\nValueError: kv_data_type torch.uint8 is not supported",
        "leaving `--kv-cache-dtype` unset",
        "TRITON_",
    ),
    "an MLA model by its name": (
        "vllm serve acme/Kimi-K2\nValueError: kv_data_type torch.uint8 is not supported",
        "TRITON_MLA",
        "TRITON_ATTN",
    ),
    "a distilled model, which has no MLA": (
        "vllm serve acme/DeepSeek-R1-Distill-Qwen-7B\nValueError: kv_data_type torch.uint8 is not supported",
        "TRITON_ATTN",
        "TRITON_MLA",
    ),
    "an FP8 cache that is refused": (
        "vllm serve acme/a --kv-cache-dtype fp8_e4m3\nValueError: kv_cache_dtype not supported",
        "Leave `--kv-cache-dtype`",
        "NVFP4",
    ),
    "ggml's last line alone": ("ggml/src/ggml-cuda/ggml-cuda.cu:9: CUDA error", "Paste those too", "not made for"),
    "a refusal that names its option": (
        raised("NotImplementedError: index_dtype='fp8' is not supported here", RUNNER),
        "If you set `index_dtype`",
        "16 bits",
    ),
    "a maker's signs without a GPU": (f"vLLM\n{NO_IMAGE}", "TORCH_CUDA_ARCH_LIST", "ROCm"),
    "experts on an unnamed AMD GPU": (
        "vllm 0.36.0+rocm700\n" + raised("AssertionError: odd", f"{MOE}/a.py").partition("\n")[2],
        "--moe-backend triton",
        "marlin",
    ),
    "an option that a warning only advises": (
        vllm("WARNING", "To turn it off everywhere, set VLLM_USE_DEEP_GEMM=0.") + RECIPE,
        "Set `VLLM_USE_DEEP_GEMM=0`",
        "No cause",
    ),
    "an option that was set": (f"VLLM_USE_DEEP_GEMM=0 vllm serve acme/a\n{RECIPE}", "Upgrade", "VLLM_USE_DEEP_GEMM"),
    "each engine's option, if the log shows none": (RECIPE, "SGLang: `SGLANG_ENABLE_JIT_DEEPGEMM=0`", "llama"),
    "an engine by its options": (f"--speculative-algorithm EAGLE\n{RECIPE}", "SGLANG_ENABLE_JIT_DEEPGEMM", "vLLM"),
    "FlashInfer's copy of TensorRT-LLM's kernels": (
        "RuntimeError: Error in function 'TllmGenFmhaRunner' at fmhaRunner.cuh:1: Unsupported architecture",
        "only for the B200 family",
        "attn_backend",
    ),
    "ggml's last line before its error": (
        "ggml/src/ggml-cuda/ggml-cuda.cu:9: CUDA error\nADD failed\n" + ggml_error("operation failed", "run", "a.cu"),
        "CUDA error: operation failed",
        "current device",
    ),
    "a relayed KeyError": (
        "vLLM\nRuntimeError: Worker failed with error ''layers.0.experts.w2_scale'', please check the stack trace",
        "no place for the experts' tensor",
        "No cause",
    ),
    "a debugger's stack": (
        "#3 0x01 in ggml_abort () from libggml-base.so\n#4 0x02 in launch_fattn<1>() from libggml-hip.so",
        "--flash-attn off",
        "No cause",
    ),
    "the stack of a worker that hangs": (
        'SGLang\nThread (active+gil): "MainThread"\n  rendezvous (a.py:1)\n  create (flashinfer/comm/allreduce.py:2)',
        "--enforce-disable-flashinfer-allreduce-fusion",
        "No cause",
    ),
    "a weight that was built packed": (
        "ValueError: There is no module or parameter named 'fc.weight' in Acme. The available parameters belonging "
        "to fc (Linear) are: {'fc.weight_packed'}",
        "built that layer quantized",
        "newer Transformers",
    ),
    "a crash of the RPC server, after its cause": (
        "GGML_ASSERT(n <= limit) failed\nggml-rpc.cpp:9: Remote RPC server crashed or returned malformed response",
        "own code failed",
        "rpc-server",
    ),
    "a message that two kinds of layer share": (
        "vLLM\nRuntimeError: Shape mismatch: a.size(1) = 64, size_k = 128\n  torch.ops._C.marlin_gemm.default(",
        "dense layers",
        "experts",
    ),
    "a library for another vendor's GPUs": (
        "SGLang\nGPU: AMD Instinct MI300X\nModuleNotFoundError: No module named 'flashinfer'",
        "is for NVIDIA's GPUs",
        "Install it",
    ),
    "an error by its name alone": (
        "SGLang\nGPU: RTX 3080\ncudaErrorNoKernelImageForDevice",
        "compiled without",
        "No cause",
    ),
    "Triton's FP8 type in an unknown layer": (
        "vLLM\nGPU: RTX 3090\n" + TRITON,
        "weights, activations or cache",
        "kernel for FP8 experts ran",
    ),
    "Triton's FP8 type in a kernel that the message names": (
        "vLLM\nGPU: RTX 3090\nCompilationError: def fused_moe_kernel(\n" + TRITON.replace("ValueError(", ""),
        "kernel for FP8 experts ran",
        "weights, activations or cache",
    ),
    "an allocation behind PyTorch's stable interface": (
        raised('RuntimeError: torch_call_dispatcher( "aten::empty", "") API call failed', "vllm/_custom_ops.py"),
        "memory ran out",
        "backend",
    ),
    "only the first of the kernels' reasons": (
        "vLLM\nGPU: B200\nValueError: Failed to find a kernel that can implement the WNA16 linear layer. Reasons:\n"
        "MacheteLinearKernel cannot implement due to: Machete requires compute capability of 90 (Hopper)",
        "exactly Hopper",
        "groups of 128",
    ),
    "an NVFP4 cache with a backend that was asked for": (
        start("0.25.1", "GeForce RTX 5090", kv_cache_dtype="nvfp4")
        + crash("ValueError: Selected backend X is not valid for this configuration."),
        "Upgrade to vLLM 0.32.0",
        "draft model",
    ),
    "an option that is in use": (
        start("0.36.0", "B200", linear_backend="triton") + crash("RuntimeError: Int8 not supported on SM100"),
        "`--linear-backend triton` in use already",
        "No cause",
    ),
    "a message that was cut short": (
        "vLLM fails:\n```\nRuntimeError: Invalid thread config\n```",
        "Marlin has no tile",
        "No cause",
    ),
    "prose after a logged exception": (
        vllm("ERROR", "TypeError: bad quantization") + "\nIt is not out of memory.",
        "TypeError: bad quantization",
        "memory",
    ),
    "a traceback that was cut short": (
        f'Traceback (most recent call last):\n  File "{V}/v1/engine/core.py", line 1, in run',
        "cut before its last line",
        "No cause",
    ),
    "a refusal that is known of other GPUs": (
        "sglang 0.5.8\nGPU: NVIDIA Thor\nValueError: Current platform does not support NVFP4 quantization.",
        "older than the support for this GPU (sm110)",
        "without them",
    ),
    "an instruction of another family": (
        "vLLM\nptxas error: Feature '.tile::scatter4' not supported on .target 'sm_121a'",
        "--moe-backend marlin",
        "suffix",
    ),
    "a model whose name holds a kernel's": (
        raised("ValueError: acme is not supported for gemma9", "vllm/config/model.py"),
        "not supported",
        "dense layers",
    ),
    "a crash under Vulkan": (
        "ggml_vulkan: Found 1 Vulkan devices:\n  what():  vk::Queue::submit: ErrorDeviceLost",
        "GGML_VK_DISABLE",
        "GGML_CUDA",
    ),
    "an operator that only the compiler names": (
        "Automatically detected platform rocm.\n"
        + raised("AttributeError: '_OpNamespace' '_C' object has no attribute 'a_fp4'", "vllm/compilation/fusion.py"),
        "The checkpoint plays no part",
        "another format",
    ),
    "a type that the model refuses": (
        "vllm serve acme/gemma-3-awq\nValueError: torch.bfloat16 is not supported for quantization method awq.",
        "Gemma refuses",
        "--dtype float16",
    ),
    "a refusal by the driver": (raised("RuntimeError: CUDA error: unknown error", f"{MOE}/a.py"), "Xid", "these sizes"),
    "a refusal by the driver under WSL": (
        "WSL is detected\n" + raised("RuntimeError: CUDA driver error: device not ready", f"{MOE}/a.py"),
        "Windows' driver",
        "--moe-backend",
    ),
    "a draft model that has no MTP layer": (
        "sglang serve --speculative-algorithm EAGLE3\n"
        + raised(
            "KeyError: 'fc.weight'", "sglang/srt/speculative/eagle_worker.py", "sglang/srt/models/a.py:load_weights"
        ),
        "tensor",
        "MTP",
    ),
    "an option that came later": (
        start("0.14.0", "H200") + raised(SHAPES, f"{MOE}/a.py"),
        "vLLM has `--moe-backend` only from 0.17.0. Before that, `VLLM_USE",
        "`--linear-backend`",
    ),
    "an option that the release has": (start("0.17.0", "H200") + raised(SHAPES, f"{MOE}/a.py"), "--moe-b", "only from"),
    "a later option left unset": (
        start("0.19.0", "H200") + raised("ValueError: Invalid backend: acme", RUNNER),
        "`--linear-backend` unset",
        "only from",
    ),
    "a feature's own switch": (
        raised("NotImplementedError: EPLB is not supported for acme", f"{MOE}/a.py"),
        "Leave out `--enable-eplb`",
        "--moe-backend",
    ),
    "a bare assertion": (
        raised("    assert self.rows is None\nAssertionError", f"{MOE}/a.py"),
        "It needs `self.rows is None`",
        "should not",
    ),
    "a crash under the chosen attention": (
        vllm("INFO", "Using FLASHINFER attention backend") + raised(CRASH, RUNNER),
        "if FlashInfer's attention is not at fault",
        "one at a time",
    ),
    "one kernel's cause, in another kernel": (
        start("0.19.0", "Thor") + raised("RuntimeError: CUDA error: no kernel image is available", RUNNER, gpu="Thor"),
        "compiled without it",
        "gated delta",
    ),
    "a batch that is not padded": (raised("RuntimeError: m must be divisible by 4", RUNNER), "tokens", "parallel"),
    "a kernel's own line before the error": (
        "This kernel only supports sm100f.\n" + raised("RuntimeError: CUBLAS_STATUS_EXECUTION_FAILED", RUNNER),
        "not compiled for",
        "free memory",
    ),
    "under LoRA": (raised("KeyError: 7", "vllm/lora/layers/fused_moe.py"), "code for LoRA", "one at a time"),
    "a part of a message": ("no kernel image", "no kernel image is available", "ROCm error"),
    "a tensor's name": (raised("ValueError: mismatch of a.0.self_attn.b", RUNNER), "No cause", "attention"),
    "a path's folders": (raised("ValueError: it is invalid, see a/backends/b.py", RUNNER), "No cause", "backend that"),
    "a template that does not compile": (
        raised("RuntimeError: flashinfer/a.cuh(7): error: static assertion failed", *SAMPLER),
        "has no variant",
        "CUDA_HOME",
    ),
    "setting a layer up": (
        raised("TypeError: odd", f"{MOE}/layer.py", f"{QUANT}/acme.py:get_quant_method"),
        "No kernel has run yet",
        "--moe-backend",
    ),
    "Marlin on ROCm": (
        "platform rocm\n"
        + raised("AttributeError: '_OpNamespace' '_C' object has no attribute 'a_marlin'", RUNNER).partition("\n")[2],
        "only for NVIDIA's GPUs",
        "git pull",
    ),
    "scales for the cache": (
        raised("ValueError: Only support per-tensor scaling factor for acme KV cache", f"{QUANT}/kv_cache.py"),
        "brings scales",
        "--attention-backend",
    ),
    "an exception in a finalizer": (
        raised("AttributeError: odd", "vllm/a.py:__del__") + raised("ValueError: rows", RUNNER),
        "ValueError: rows",
        "odd",
    ),
    "a file that llama.cpp cannot read": ("llama_model_load: error loading model: odd", "cannot read the file", "GPU"),
    "Ollama's own options": ("ollama\nGGML_ASSERT(n <= INT_MAX) failed", "`num_batch`", "--ubatch-size"),
    "far behind": (start("0.14.0", "H200") + raised(SHAPES, f"{MOE}/a.py"), "Upgrade vLLM (0.14.0 is far", "First,"),
    "recent": (start("0.35.0", "H200") + raised(SHAPES, f"{MOE}/a.py"), "Upgrade vLLM, or", "nightly"),
    "newest": (start("0.36.0", "H200") + raised(SHAPES, f"{MOE}/a.py"), "may need a nightly build", "far behind"),
    "not the release's fault": (start("0.14.0", "H200") + raised("OSError: No space left"), "free space", "pgrade"),
    "removed": (
        start("0.20.0", "H200") + "ValueError: WNA16MoE is not supported with actorder=group/dynamic.",
        "Upgrade to vLLM 0.27.0 or later",
        "may change",
    ),
    "its own advice": (
        start("0.14.0", "H200") + raised("ValueError: Too many rows. Please raise acme.rows. Sorry.", RUNNER),
        'advises: "Please raise acme.rows".',
        "far behind",
    ),
    "advice on debugging": (raised("RuntimeError: Odd. Please report this.", RUNNER), "No cause", "advises"),
    "memory in a capture": (
        raised(MEMORY, f"{RUNNER}:capture_model", *[f"{MOE}/a.py"] * 9),
        "CUDA graphs",
        "weights do",
    ),
    "memory in an autotuner": (raised(MEMORY, RUNNER, "triton/runtime/autotuner.py:_bench"), "autotuner", "flashinfer"),
    "a draft model": (raised(SHAPES, "vllm/v1/spec_decode/eagle.py", f"{MOE}/a.py"), "`--speculative-config`", "LoRA"),
    "a draft's weights": (
        raised("KeyError: 'a.weight'", "vllm/model_executor/models/acme_mtp.py:load_weights"),
        "draft model's weights",
        "adapter",
    ),
    "eager already": (
        start("0.36.0", "H200", enforce_eager=True) + raised(SHAPES, f"{RUNNER}:capture_model"),
        "while CUDA graphs",
        "--enforce-eager",
    ),
    "one gpu": (start("0.36.0", "H200") + raised(WIDTH, f"{MOE}/a.py"), "--moe-backend", "--tensor-parallel-size"),
    "whole experts already": (
        start("0.36.0", "H200", tensor_parallel_size=4, enable_expert_parallel=True) + raised(WIDTH, f"{MOE}/a.py"),
        "Lower `--tensor-parallel-size`",
        "--enable-expert-parallel",
    ),
    "multicast": (
        raised("RuntimeError: CUDA driver error: invalid device ordinal", "vllm/distributed/symm_mem.py"),
        "VLLM_ALLREDUCE_USE_SYMM_MEM=0",
        "more GPUs",
    ),
    "a relayed error and its original": (
        raised("ValueError: rows must be divisible by 8", f"{MOE}/a.py")
        + "RuntimeError: Worker failed with error 'rows must be divisible by 8', please check the stack trace above",
        "kernel for experts",
        "Worker",
    ),
    "what follows the message": (raised(f"{SHAPES}\nAny ideas?", f"{MOE}/a.py"), "(1x2 and 3x4)", "Any ideas"),
    "ipython": (f"File ~/site-packages/{MOE}/a.py:5, in Acme.apply(self)\n{SHAPES}", "code for MoE experts", "Paste"),
}


def at_fixed_width(log):
    return "\n".join(line[at : at + 80] for line in log.splitlines() for at in range(0, len(line), 80))


def wrapped_in_compose(log):
    lines = (part for line in log.splitlines() for part in textwrap.wrap(line, 210, break_long_words=False))
    return "".join(f"server-1  | {line}\n" for line in lines)


SAVINGS = {
    "as printed": str,
    "json": json.dumps,
    "repr": repr,
    "windows": lambda log: log.replace("\n", "\r\n"),
    "coloured": lambda log: log.replace("(EngineCore", "\x1b[0;36m(EngineCore").replace("77)", "77)\x1b[0;0m"),
    "compose": wrapped_in_compose,
    "docker": lambda log: "".join(
        json.dumps({"log": line, "stream": "stderr"}) + "\n" for line in log.splitlines(True)
    ),
    "timestamps": lambda log: "".join(
        f"2027-01-02T10:00:00.{n:09}Z {line}\n" for n, line in enumerate(log.splitlines())
    ),
}


REPORT = """\
## Environment
- **Hardware:** 2x H100
- **vLLM version**: `0.36.0`
- **Model:** `acme/Chat-30B-A3B-NVFP4`
```
{}
```
{}
"""
DUMP = f"""\
Fatal Python error: Segmentation fault
Thread 0x00007f (most recent call first):
  File "{V}/model_executor/layers/fused_moe/layer.py", line 5 in run
Current thread 0x00007e (most recent call first):
  File "{V}/v1/attention/backends/flashinfer.py", line 149 in forward
  File "{V}/v1/engine/core.py", line 9 in run
Extension modules: aiter.jit
"""
MARLIN = "vllm/model_executor/layers/quantization/utils/marlin_utils.py"
EXPERTS = "vllm/model_executor/layers/fused_moe/layer.py"
# Each with its first finding's kind of layer and file.
LAYOUTS = {
    "a crashed thread's stack": (DUMP, "kv", "vllm/v1/attention/backends/flashinfer.py"),
    "shortened frames": (
        REPORT.format(f"vllm/v1/engine/core.py:1 in run\n  -> {EXPERTS}:40 apply\nAssertionError: no", "Any idea?"),
        "moe",
        EXPERTS,
    ),
    "a path without its package": (
        f'File ".../{EXPERTS.removeprefix("vllm/")}", line 3, in apply\nAssertionError',
        "moe",
        EXPERTS,
    ),
    "a path cut short": ('vLLM\nFile ".../fused_moe/layer.py", line 3, in apply\nAssertionError', "moe", None),
    "a helper that experts called": (
        crash("AssertionError", frames=[(EXPERTS[5:], 1, "apply"), (MARLIN[5:], 2, "permute")]),
        "moe",
        MARLIN,
    ),
    "a config named after a layer": (
        crash("AssertionError", frames=[("transformers_utils/configs/acme_moe.py", 1, "check")]),
        None,
        "vllm/transformers_utils/configs/acme_moe.py",
    ),
    "lines broken inside words": (
        at_fixed_width(crash("AssertionError", frames=[(EXPERTS[5:], 1, "apply")])),
        "moe",
        EXPERTS,
    ),
    "frames below the exception": (
        f'RuntimeError: CUDA error: misaligned address\n...\nFile "{EXPERTS}", line 3, in apply',
        "moe",
        EXPERTS,
    ),
    "no sign of an engine": ("AssertionError: qzeros must be absent", None, None),
}

GPUS = ("Tesla V100", "Tesla T4", "NVIDIA A100", "RTX 4090", "NVIDIA H100", "NVIDIA B200", "RTX 5090", "NVIDIA GB10")
GPUS += ("AMD Instinct MI300X", "Radeon RX 7900 XTX")
KERNEL_FILES = {
    "vllm": {
        "moe": ("fused_moe/marlin_moe", "fused_moe/flashinfer_cutlass_moe", "fused_moe/triton_moe", "fused_moe/layer"),
        "dense": ("linear/marlin", "linear/cutlass", "linear/flashinfer", "linear"),
        "kv": ("attention/flashinfer", "attention/triton_attn", "attention/flash_attn", "attention/layer"),
    },
    "sglang": {
        "moe": ("moe/marlin", "moe/flashinfer_trtllm", "moe/triton", "moe/layer"),
        "kv": ("attention/flashinfer_backend", "attention/triton_backend", "attention/flashattention_backend"),
    },
}


def kernel_crashes(count, seed=7):
    """Crashes of a kernel that was drawn with no regard to the GPU and the format, each with its layer and file."""
    draw = random.Random(seed).choice
    for _ in range(count):
        layer = draw([*KERNEL_FILES[engine := draw([*KERNEL_FILES])]])
        path, gpu = draw(KERNEL_FILES[engine][layer]), draw(GPUS)
        model = f"acme/Chat-30B-A3B-{draw(('AWQ', 'NVFP4', 'FP8-dynamic', 'MXFP4', 'W8A8'))}"
        version, folder = ("0.36.0", "vllm/model_executor") if engine == "vllm" else ("1.0.1", "sglang/srt")
        cache = draw(("", "", " --kv-cache-dtype fp8_e4m3"))
        yield (
            f"{engine} {version}\nGPU 0: {gpu}\n{engine} serve {model}{cache}\n"
            f'  File "/site-packages/{folder}/layers/{path}.py", line 1, in run\n'
            "RuntimeError: CUDA error: an illegal memory access was encountered",
            layer,
            path,
        )

"""Failures of llama.cpp and the programs on top of it, in small made-up logs, each with words of its first finding."""

import pytest

from gatetables.answers.why import why
from logs.findings import failure_of
from logs.sample_logs import llama

NO_MEMORY = "ggml_cuda_alloc: allocating 9.00 MiB on device 0: cudaMalloc failed: out of memory"
ON_CPU = "0.00.000.001 W resolve: layer 2 is assigned to device CUDA0 but Odd Indexer is assigned to device CPU"
NO_MTP = "0.00.000.001 W init: model doesn't contain MTP layers"
BLOB = "Error: 500 Internal Server Error: unable to load model: /a/.ollama/models/blobs/sha256-0"
DIED = "Error: llama-server process has terminated: exit status 0xc0000409"
EXPERTS = "Device 0: Tesla V100, compute capability 7.0\nCUDA : ARCHS = {}\nMUL_MAT_ID failed"
COPY = "ggml_cuda_cpy: unsupported type combination ({})"
ABSENT = "an architectural feature absent"
NO_VARIANT = "CUDA kernel odd has no device code compatible with CUDA arch 700. ggml-cuda.cu was compiled for: 700"
ILLEGAL = "an illegal memory access was encountered"


def failed(error, function="ggml_cuda_compute_forward", call="err", *, before="", api="CUDA"):
    place = f"  current device: 0, in function {function} at ggml/src/ggml-cuda/ggml-cuda.cu:1"
    return llama(before, f"{api} error: {error}", place, f"  {call}")


def check(path, condition):
    return llama(f"ggml/src/{path}:1: GGML_ASSERT({condition}) failed")


def loading(error, before=""):
    return llama(before, f"llama_model_load: error loading model: {error}", "main: failed to load model")


FAILURES = [
    # The file.
    (llama("gguf_init: tensor 'a' has invalid ggml type 40"), "40 is NVFP4"),
    (llama("loading a-Q2_0.gguf", "gguf_init: tensor 'a' has offset 1, expected 2"), "`g64`"),
    (llama("tensor 'a' of type 4 (DEPRECATED) has 8 elements per row, not a multiple of block size"), "ggml-org's"),
    (loading("missing tensor 'blk.64.ssm_conv1d.weight'"), "ends with an MTP layer"),
    (loading("check_tensor_dims: tensor 'blk.32.attn_norm.weight' not found"), "--no-mtp"),
    (loading("wrong number of tensors; expected 9, got 8"), "tensors that this build does not read"),
    (loading("tensor 'token_embd.weight' has wrong shape; expected 8, 9, got 8, 7"), "`vocab_size`"),
    (loading("unknown model architecture: 'gemma4_assistant'"), "draft head"),
    (llama("clip_init: failed to load model 'a': unable to find tensor v.a"), "tensors or keys"),
    ("NotImplementedError: cannot handle multiple config groups for compressed-tensors", "mix of formats"),
    (loading("llama_model_loader: failed to load model from a-IQ4_KS.gguf"), "only a fork"),
    ('Error: unsupported tensor "a" size overflows', "does not know its quantization type"),
    ("Error: this model requires MLX support", "a GGUF tag"),
    # Options.
    (llama("src/models/odd.cpp:1: GGML_ASSERT(inp->self_k_rot == nullptr) failed"), "LLAMA_ATTN_ROT_DISABLE=1"),
    (llama("src/models/odd.cpp:1: GGML_ASSERT(a) failed"), "failed in `odd`"),
    (llama("GGML_ASSERT(a < GGML_SCHED_MAX_SPLIT_INPUTS) failed"), "whole model on one GPU"),
    (llama("-ctk q5_1", "ggml-backend-meta.cpp:1: GGML_ASSERT(a != SPLIT_AXIS_UNKNOWN) failed"), "fall back"),
    (llama(NO_MTP, "0.00.000.002 E srv: failed to create MTP context"), "converted without it"),
    (loading("device CUDA0 does not support split buffers"), "removed it"),
    (loading("LLAMA_SPLIT_MODE_TENSOR not implemented for architecture 'a'"), "not written for this model"),
    (llama("init: SPLIT_MODE_TENSOR requires flash_attn"), "`--flash-attn on`"),
    (llama("init: SPLIT_MODE_TENSOR and KV cache quantization"), "cannot split a quantized KV cache"),
    (llama('llama-kv-cache.cpp:1: GGML_ASSERT(hparams.a && "seq_add() is only supported") failed'), "--cache-reuse"),
    # Memory.
    (llama(ON_CPU, f"0.00.000.002 E {NO_MEMORY}"), "fused operation"),
    (failed("out of memory", "alloc", "cuMemCreate(&a)"), "--fit-target"),
    (failed("out of memory", "alloc", "cuMemAddressReserve(&a)"), "GGML_CUDA_NO_VMM"),
    (failed("out of memory", "ggml_backend_cuda_device_get_memory"), "another process"),
    ("Error: memory layout cannot be allocated", "`num_ctx`"),
    (llama("NvMapMemAllocInternalTagged: error 12", NO_MEMORY), "Jetson's allocator"),
    (failed("the resource allocation failed", before="Device 0: Orin"), "JETSON_JETPACK"),
    # Kernels.
    (failed(ILLEGAL, "launch_fattn"), "FlashAttention kernel read"),
    (failed(ILLEGAL, before="-ctv q8_0"), "with the KV cache at `f16`"),
    (failed("unspecified launch failure", before="gfx1103", api="ROCm"), "reset the integrated GPU"),
    (llama("ggml.c:1: GGML_ASSERT(src0->type == GGML_TYPE_F16) failed"), "F16 in its place"),
    (llama("--mmproj a.gguf", "Assertion failed: found, file llama-sampler.cpp"), "--no-mmproj-offload"),
    (failed(ILLEGAL, before="MUL_MAT_ID failed"), "pad that buffer"),
    (failed(ILLEGAL, "launch_mul_mat_q", before="Chat-30B-A3B.gguf"), "pad that buffer"),
    (failed("unknown error"), "kernel crashed or the driver reset"),
    (failed("shared object initialization failed", "ggml_cuda_kernel_can_use_pdl"), "GGML_CUDA_PDL=0"),
    (failed("unspecified launch failure", "ggml_cuda_ar_acquire_slot"), "GGML_CUDA_ALLREDUCE"),
    (failed("the launch timed out and was terminated"), "known of CUDA graphs"),
    (failed("invalid argument", "launch", "cudaFuncSetAttribute(a)"), "impossible limit"),
    (failed("invalid argument", before=EXPERTS.format("610 | USE_GRAPHS")), "Pascal's code"),
    (failed("the requested functionality is not supported", "a", "cublasGemmEx(CUDA_R_16BF)"), "BF16 tensors"),
    (failed("CUBLAS_STATUS_INTERNAL_ERROR", api="ROCm"), "ROCBLAS_USE_HIPBLASLT=0"),
    (failed("invalid argument", before="MUL_MAT failed", api="ROCm"), "GGML_CUDA_CUBLAS_COMPUTE_TYPE=f32"),
    (failed("invalid device function", before="found 2 ROCm devices\nSOLVE_TRI failed", api="ROCm"), "rocBLAS"),
    (llama("a.cuh:1: CUDA kernel flash_attn_a has no device code compatible with CUDA arch 750"), "this head size"),
    (llama("ggml/src/ggml-cpu/ops.cpp:1: fatal error"), "ran on the CPU"),
    (llama("Assertion failed: found, file llama-sampler.cpp, line 1"), "not a number"),
    # The build, and the programs around it.
    (failed("the provided PTX was compiled with an unsupported toolchain"), "needs 570"),
    (llama("nvcc fatal : Unsupported gpu architecture 'compute_130'"), "No GPU has the capability 130"),
    (llama("error while loading shared libraries: libhipblas.so.2: cannot open shared object file"), "major version"),
    (BLOB, "without its `mmproj`"),
    (DIED, "no buffer was overrun"),
    ("ValueError: Failed to load model from file: a.gguf", "Upgrade llama-cpp-python"),
    ("ValueError: Failed to create llama_context", "`n_ctx`"),
    ("KoboldCpp\nOSError: exception: access violation reading 0x0", "Upgrade KoboldCpp"),
    ("Error loading model. (Exit code: 18446744072635810000)", "LM Studio's runtime crashed"),
    ("Error: GPU survey unsuccessful", "earlier version of the runtime"),
    # The driver's refusals, which are no fault of a kernel.
    (failed("operation not supported"), "NO_VMM"),
    (failed("device not ready", "alloc", "cuMemSetAccess(a)"), "could not map more"),
    (failed("peer mapping resources exhausted"), "eight peers"),
    (failed("operation not permitted when stream is capturing"), "two contexts"),
    (failed(ABSENT, call="gemm(CUDA_R_16BF)", before="Device 0: Tesla P40, compute capability 6.1"), "in BF16"),
    (failed(ABSENT), "build for CUDA 12"),
    (failed(ILLEGAL, "state_read_odd", api="ROCm"), "--ctx-checkpoints 0"),
    (llama("ROCBLAS_USE_HIPBLASLT=1", "rocblaslt error: Cannot read a.dat"), "Unset it"),
    (llama("ggml/src/ggml.c:1: GGML_ASSERT(odd >= 1) failed"), "before any kernel ran"),
    (llama("init: failed to apply lora adapter: odd"), "another base model"),
    (failed(ILLEGAL, before="llama-server -sm row"), "removed in July"),
    (llama("ggml/src/ggml-cuda/ggml-cuda.cu:1: GGML_ASSERT(convert_func != nullptr) failed"), "ternary"),
    ("ollama\npanic: sample: logits sum to NaN", "not a number"),
    ("panic: invalid memory address or nil pointer dereference\na/ollama/ml/nn.Odd()", "names otherwise"),
    ("ollama create a\nError: quantization is only supported for F16 and odd models", "quantized already"),
    ('ollama create a\nError: unsupported architecture "OddForCausalLM"', "Ollama's importer"),
    ("Runtime a exited before becoming healthy. exitCode=1", "died as it loaded"),
    (llama("src/llama-context.cpp:1: GGML_ASSERT(n_outputs_max <= a) failed"), "--embeddings"),
    (llama("src/llama-batch.cpp:1: GGML_ASSERT(odd) failed"), "handles requests"),
    (llama('ggml/src/ggml-backend.cpp:1: GGML_ASSERT(a && "tensor read out of bounds") failed'), "copied more"),
    (llama(NO_VARIANT), "without `GGML_CUDA_FORCE_MMQ`"),
    (failed(ILLEGAL, "argsort_odd"), "overwrite its own input"),
    (llama("ggml/src/ggml-cuda/argsort.cu:1: GGML_ASSERT(shared_mem <= a) failed"), "too long for the sort"),
    (llama(COPY.format("q4_0 to f32")), "quantized KV cache"),
    (llama(COPY.format("q6_K to q6_K")), "KV cache plays no part"),
    (llama("failed to quantize: tensor 'a' has invalid data"), "--outtype bf16"),
    (llama("gguf_init_from_file: failed to read key-value pairs"), "header cannot be read"),
    (check("ggml.c", "imatrix != NULL"), "need an importance matrix"),
    # Messages that show little.
    (llama("Segmentation fault (core dumped)"), "does not show what failed"),
    (llama("found 1 ROCm devices", "Segmentation fault"), "does not show why"),
    (check("ggml-backend.cpp", "a >= 0 && a < n_expert"), "The router chose"),
]
# Each resembles one above, and must not get its words.
NEAR_MISSES = [
    (llama("loading a-Q4_K_M.gguf", "gguf_init: tensor 'a' has offset 1, expected 2"), "PrismML"),
    (loading("missing tensor 'blk.0.ssm_conv1d.weight'"), "MTP"),
    (loading("missing tensor 'blk.0.attn_norm.weight'"), "MTP"),
    (llama('ggml-cuda.cu:1: GGML_ASSERT(a && "mul_mat_id does not support split buffers") failed'), "removed it"),
    (llama("llama_init: failed to allocate buffer for kv cache", "srv: failed to create MTP context"), "without it"),
    (failed(ILLEGAL, "launch_mul_mat_q", before="Chat-8B.gguf"), "experts"),
    (failed("unknown error"), "PYTORCH"),
    (failed("invalid argument", before=EXPERTS.format("610,700,750")), "Pascal's code"),
    (llama("error while loading shared libraries: libcudart.so.12: cannot open shared object file"), "PyTorch"),
    (loading("llama_model_loader: failed to load model from a-IQ4_XS.gguf"), "only a fork"),
    (llama("nvcc fatal : Unsupported gpu architecture 'compute_120'"), "--flash-attn"),
    (failed(ILLEGAL, "alloc", "cuMemSetAccess(a)"), "could not map"),
    (failed(ILLEGAL, "state_read_odd", before="found 1 ROCm devices", api="ROCm"), "--ctx-checkpoints"),
    (f"{NO_MEMORY}\n{BLOB}", "architecture"),
    (f"{DIED}: CUDA error: out of memory", "driver"),
    (check("ggml-vulkan/ggml-vulkan.cpp", "a <= n_experts"), "sizes or keys"),
    (check("ggml-backend.cpp", "split->a < 9"), "--split-mode row"),
    (check("ggml-quants.c", "a % 32 == 0"), "not numbers"),
    (check("ggml-cuda/odd.cu", "dst->type == GGML_TYPE_F32"), "one of the file's"),
    (check("ggml-cuda/fattn-common.cuh", "a != nullptr"), "the heads"),
    (check("ggml-cpu/ops.cpp", "ggml_can_repeat(b, c)"), "graph was built"),
    (check("ggml-cuda/ggml-cuda.cu", "a") + "\nllama-server -sm row", "code that splits"),
    (failed("unknown error", "odd_wmma_f16"), "AMD"),
    (llama("Bus error (core dumped)"), "channels"),
]


@pytest.mark.parametrize(("log", "words"), FAILURES, ids=[words for _, words in FAILURES])
def test_the_first_finding_names_the_failure(catalog, log, words):
    assert words in failure_of(catalog, log)


@pytest.mark.parametrize(("log", "words"), NEAR_MISSES, ids=[words for _, words in NEAR_MISSES])
def test_a_like_failure_does_not_get_the_cause(catalog, log, words):
    assert words not in failure_of(catalog, log)


def test_a_library_that_ollama_passes_over_is_only_a_warning(catalog):
    log = 'time=2027-01-02T10:00:00Z level=INFO source=a.go:1 msg="compute capability not in compiled architectures"'
    assert [finding.severity for finding in why(catalog, log)] == ["warning"]

"""Failures of the driver, the compilers and the packages, in small made-up logs, with words of the first finding."""

import pytest

from logs.findings import failure_of
from logs.sample_logs import raised

FAULT = "Memory access fault by GPU node-1 on address 0x1"
OLD_PTXAS = "ptxas a.ptx, line 9; fatal : Unsupported .version 9.3; current version is '9.0'"
NO_NAME = "AttributeError: module 'triton.language' has no attribute 'odd'"


def vllm(message, *paths, gpu="H200"):
    return raised(message, "vllm/v1/worker/gpu_worker.py", *paths, gpu=gpu)


def built(line, *paths):
    return vllm(f"RuntimeError: Ninja build failed.\n{line}", *paths)


FAILURES = [
    # The driver.
    (f"vllm on gfx1151\n{FAULT}", "amdgpu.cwsr_enable=0"),
    (vllm("RuntimeError: CUDA error: PTX JIT compiler library not found"), "libnvidia-ptxjitcompiler"),
    (vllm("RuntimeError: CUDA error: a PTX JIT compilation failed"), "could not compile its PTX"),
    (vllm("ImportError: a.so: undefined symbol: cuOdd"), "the driver's `cuOdd`"),
    (vllm("RuntimeError: The driver on your system is too old"), "VLLM_ENABLE_CUDA_COMPATIBILITY=1"),
    # Compilers.
    (built("/bin/sh: 1: :/usr/local/cuda/bin/nvcc: not found"), "a list of folders"),
    (vllm("RuntimeError: Could not detect ROCm GPU architecture", "tvm_ffi/a.py") + "TVM_FFI", "GPU_BACKEND=cuda"),
    (vllm("PermissionError: Permission denied: 'nvcc'"), "`nvcc` could not be started"),
    (built(OLD_PTXAS), "`nvidia-nvvm`"),
    (built("a.h:1:1: fatal error: cuda_fp4.h: No such file or directory"), "too old to have `cuda_fp4.h`"),
    ("vllm\nld: cannot find -lamdhip64", "ROCM_PATH"),
    (built("a.h(1): error: a too old version of GCC"), "GCC 11"),
    (built("ninja: error: 'flashinfer/a.cu' missing and no known rule to make it"), "~/.cache/flashinfer"),
    (
        built("a.h:1:1: error: CUDA compiler and CUDA toolkit headers are incompatible", "flashinfer/sampling.py"),
        "VLLM_USE_FLASHINFER_SAMPLER=0",
    ),
    (vllm("CompilationError: NVVM backend compilation failed"), "inside `nvidia-cutlass-dsl`"),
    (vllm("RuntimeError: nvrtc: error: failed to open libnvrtc-builtins.so.13.0."), "`libnvrtc-builtins.so.13.0`"),
    (vllm("RuntimeError: nvrtc: error: invalid value for --gpu-architecture"), "The NVRTC that was loaded"),
    (vllm("RuntimeError: Cannot find ptxas-blackwell"), "TRITON_PTXAS_BLACKWELL_PATH"),
    (vllm("RuntimeError: Assertion error (jit/kernel_runtime.hpp:1): exit_code == 0"), "cuobjdump"),
    (vllm("RuntimeError: Assertion error (jit/compiler.hpp:1): runtime != nullptr"), "DG_JIT_CACHE_DIR"),
    ('deep_gemm/a.cuh(1): error: identifier "cudaGridDependencySynchronize" is undefined', "DG_JIT_USE_NVRTC"),
    (vllm("ModuleNotFoundError: No module named 'aiter.jit.module_odd'"), "compiles `module_odd`"),
    (vllm("TimeoutError: The file lock 'a.lock' could not be acquired"), "holds the lock"),
    (built("a.h:1:1: fatal error: cutlass/odd.h: No such file or directory"), "submodules"),
    ("a.cu:1:1: error: Illegal instruction detected: Invalid dpp_ctrl value", "debug builds"),
    (vllm("RuntimeError: HSA_STATUS_ERROR_OUT_OF_RESOURCES Available Free mem : 2 MB"), "almost none was left"),
    ("vllm on gfx1100\nhip_code_object.cpp:1: odd: Assertion `a' failed.", "could not load a compiled kernel"),
    (built("sh: 1: cicc: not found"), "only partly installed"),
    (built('a.cu(1): error: namespace "cub" has no member "Sum"'), "too new"),
    (built("a.cpp:1:1: error: 'CUDA_R_ODD' was not declared in this scope"), "the source lacks an include"),
    (built("/usr/bin/ld: cannot find cuda_0.o: No such file or directory"), "in one folder at once"),
    (vllm("RuntimeError: driver error (jit/handle.hpp:1): 200 (CUDA_ERROR_INVALID_IMAGE)"), "DeepGEMM has just"),
    (vllm("RuntimeError: Odd GPU is too old to be supported by the triton compiler"), "before Volta"),
    (vllm('RuntimeError: a.cuh(1): error: namespace "cooperative_groups" has no member "a"', gpu="A100"), "newer GPUs"),
    (built("nvcc fatal : Unsupported gpu architecture 'compute_101'"), "calls it 110"),
    (vllm("ValueError: Unknown CUDA arch (12.1)"), "PyTorch's own list"),
    # Packages.
    (vllm("AttributeError: 'KernelMetadata' object has no attribute 'odd'", "_inductor/a.py"), "only one version"),
    (vllm("RuntimeError: odd kernels require triton>=9.0, found 1.0"), "needs `triton>=9.0`"),
    (vllm("ModuleNotFoundError: No module named 'aiter.ops.triton.odd'"), "importing it failed"),
    ("sglang on gfx942\nModuleNotFoundError: No module named 'sgl_kernel.odd'", "only some of the kernels"),
    (vllm("ImportError: _C.so: undefined symbol: _Z20cutlass_odd_sm100RN2at6TensorE"), "`10.0` for `sm100`"),
    (vllm("ModuleNotFoundError: No module named 'quark'"), "optional package `quark`"),
    (vllm("AttributeError: 'Var' object has no attribute 'odd'", "tilelang/a.py"), "older `apache-tvm-ffi`"),
    (vllm("AttributeError: libcudart_stub.so has no odd"), "stub of the CUDA runtime"),
    (vllm(NO_NAME, "triton_kernels/a.py"), "Remove `triton_kernels`"),
    (vllm("RuntimeError: Multiple libcudart libraries found"), "refuses to choose"),
    (vllm("SystemError: PY_SSIZE_T_CLEAN macro must be defined"), "~/.triton/cache"),
    (vllm("AssertionError: duplicate template name"), "two PyTorch versions"),
]
# Each resembles one above, and must not get its words.
NEAR_MISSES = [
    (f"vllm on gfx942\n{FAULT}", "firmware"),
    (vllm(f"PTXASError: {OLD_PTXAS}", "triton/backends/nvidia/compiler.py"), "nvidia-nvvm"),
    (built("a.h:1:1: fatal error: curand.h: No such file or directory"), "too old"),
    (built("/bin/sh: 1: /usr/local/cuda/bin/nvcc: not found"), "a list of folders"),
    (vllm(NO_NAME), "triton_kernels"),
    (vllm("AttributeError: 'Var' object has no attribute 'odd'"), "tvm"),
    (vllm("AttributeError: 'OddBackend' object has no attribute 'odd'"), "Transformers"),
    (vllm("AttributeError: 'LogitsProcessor' object has no attribute 'odd'"), "Transformers"),
    (vllm("AttributeError: 'TokenizerManager' object has no attribute 'odd'"), "Transformers"),
    (vllm("ImportError: a.so: undefined symbol: _ZN3odd4callEv"), "another version of PyTorch"),
    (vllm("ImportError: a.so: undefined symbol: cuMemOdd"), "The driver is older"),
    (vllm("MemoryError: no VRAM for an odd buffer"), "host's memory"),
    (vllm("RuntimeError: the worker ended with exit code 137"), "killed the compiler"),
    (built("a.h:1:1: fatal error: nvshmem.h: No such file or directory"), "only partly installed"),
]


@pytest.mark.parametrize(("log", "words"), FAILURES, ids=[words for _, words in FAILURES])
def test_the_first_finding_names_the_failure(catalog, log, words):
    assert words in failure_of(catalog, log)


@pytest.mark.parametrize(("log", "words"), NEAR_MISSES, ids=[words for _, words in NEAR_MISSES])
def test_a_like_failure_does_not_get_the_cause(catalog, log, words):
    assert words not in failure_of(catalog, log)

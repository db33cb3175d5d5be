# Compilers: of a source build, and of kernels that are built on first use.
- says: ["unsupported gpu architecture '?(?:compute|sm)_([3-6]\\d|7[02])'"]
  cause: This CUDA toolkit has dropped the target sm{it}. CUDA 13 starts at Turing.
  fix: Build with CUDA 12.9 or earlier for such a GPU, or take that target out of the list of architectures.
- says: ["unsupported gpu architecture '?(?:compute|sm)_101"]
  cause: Only CUDA 12.8 and 12.9 know the target 101, which is Thor's. CUDA 13 calls it 110.
  fix: Take 10.1 out of the list of architectures, or build a newer source. For Thor with CUDA 13, name 11.0.
- says: ['unknown CUDA arch \((\d[\w.+]*)']
  cause: PyTorch's own list of targets lacks {it}. This PyTorch is older than that GPU, or `TORCH_CUDA_ARCH_LIST` is mistyped.
  fix: Upgrade PyTorch, or name a target that it knows in `TORCH_CUDA_ARCH_LIST`, as in `9.0+PTX`.
- says: ["unsupported gpu architecture '?(?:compute|sm)_(\\d+[af]?)'"]
  cause: >-
    The CUDA compiler that was found is too old for the target {it}. Hopper and Ada need CUDA 11.8, Blackwell 12.8, and
    sm103, sm121 and the `f` targets 12.9. An older nvcc often stands first on `PATH`.
  fix: >-
    Install a newer toolkit, and put it first on `PATH` and in `CUDA_HOME` (`CMAKE_CUDA_COMPILER` for CMake, in a clean
    build folder). If only {kernel} is being compiled, you can also {avoid}.
- says: ['unsupported gpu architecture', 'CUDA_ARCHITECTURES is (?:empty|set to "native")']
  cause: The build asked for the machine's own GPU, and could not detect one, as in a container's build or with an old CMake.
  fix: Name the target, as with `-DCMAKE_CUDA_ARCHITECTURES=86`, or pass `-DGGML_NATIVE=OFF` to llama.cpp.
- says: ["Unsupported \\.version ([\\d.]+); current version"]
  unless: ['triton|PTXASError']
  cause: >-
    The parts of the CUDA compiler are of different versions: its front end wrote PTX {it}, which its older `ptxas` cannot read. pip's
    `nvidia-cuda-nvcc` brings that about, since it does not pin `nvidia-nvvm`.
  fix: Install `nvidia-nvvm`, `nvidia-cuda-crt` and `nvidia-cuda-nvcc` in one version, or point `CUDA_HOME` and `PATH` at one whole toolkit. Or {avoid}.
- says: ['NVVM (?:backend )?compilation failed|libNVVM failed|NVPTX compiler invocation failed|Unexpected instruction types specified', '\bICE\b.{0,60}IR Verification']
  cause: >-
    The compiler inside `nvidia-cutlass-dsl` failed on this kernel for {gpu}. That is a bug of some of its versions, or comes of its libraries
    for CUDA 12 having overwritten those for CUDA 13. The host's toolkit plays no part.
  fix: >-
    Remove every `nvidia-cutlass-dsl*` package, and install the version that {engine} pins, with `nvidia-cutlass-dsl-libs-cu13` last. Or
    {upgrade}, or {avoid}.
  url: https://github.com/NVIDIA/cutlass/issues/3420
- says: ['failed to open (libnvrtc-builtins[\w.]*\d)|failed to load builtins']
  cause: NVRTC compiles {kernel} on first use, and does not find its own second library, `{it}`. pip keeps that in a folder which is not on the library path.
  fix: Add `site-packages/nvidia/cu13/lib` (for CUDA 12, `nvidia/cuda_nvrtc/lib`) to `LD_LIBRARY_PATH`, or install `nvidia-cuda-nvrtc` in that version. Or {avoid}.
- says: ['invalid value for --gpu-architecture']
  cause: The NVRTC that was loaded, most often the one that comes with PyTorch, is older than {gpu}. The B300 and DGX Spark need CUDA 12.9.
  fix: Install PyTorch and {engine} for CUDA 13, or put a newer `libnvrtc` first on the library path. Or {avoid}.
- says: ['Cannot find (ptxas[\w-]*|cuobjdump|nvdisasm)']
  cause: This Triton came without `{it}`, as some source builds and distributions' packages do.
  fix: Name a CUDA toolkit's `ptxas` in `TRITON_PTXAS_PATH` and `TRITON_PTXAS_BLACKWELL_PATH`, or install the Triton wheel that PyTorch pins.
- says:
    - "is not defined for option 'gpu-name'|PTX \\.version [\\d.]+ does not support \\.target|Unsupported \\.version"
    - "is not a recognized processor|computeCapability not supported"
    - 'triton/backends/nvidia/bin/ptxas.{0,60}gpu-name.sm_1\d\d.{0,200}non-zero exit'
  cause: The `ptxas` that assembles the kernel, most often the one that comes with Triton, does not know {gpu}.
  fix: Set `TRITON_PTXAS_PATH` to the `ptxas` of a CUDA toolkit that knows the GPU, or {upgrade} with its PyTorch and Triton.
- says: ["Feature '[^']{0,40}bf16[^']{0,20}' requires \\.target"]
  cause: A kernel was compiled for BF16, which GPUs before Ampere do not have.
  fix: "{float16}."
- says: ['griddepcontrol.{0,40}requires \.target']
  setting: [engine=tensorrt-llm]
  cause: The kernel was compiled for programmatic dependent launch, which starts with Hopper. TensorRT-LLM turns it on by default.
  fix: Set `TRTLLM_ENABLE_PDL=0`, or upgrade TensorRT-LLM.
- says:
    - "undeclared identifier '(__cvta_\\w+|__nv_\\w+|__pipeline_\\w+|cuda[A-Z]\\w+)'"
    - "'(cuda_\\w+\\.h|cuda/\\w+|mma\\.h)' file not found"
    - "invalid (?:input|output) constraint '(=?[flrh])' in asm"
  unless: ['arch=sm']
  cause: A kernel that is written for NVIDIA's GPUs was compiled for ROCm, which has no `{it}`. This format or option has no kernel for {gpu}.
  fix: Use a checkpoint in another format, or {upgrade}. Or {avoid}.
- says: ["(?:Feature|Instruction|Modifier) '([^'`]{1,60})'.{0,40}not supported on \\.target .?sm_\\d+a"]
  cause: "{kernel} uses the instruction `{it}`, which {gpu} does not have. It is written for another family of GPUs, such as the B200's, and no build flag helps."
  fix: "{avoid}, or {upgrade}."
- says: ["(?:Feature|Instruction|Modifier) '([^'`]{1,60})'.{0,40}(?:not supported on|requires) \\.target"]
  cause: >-
    The kernel uses the instruction `{it}`, which its target lacks. Either the kernel is written for another family of
    GPUs, or it was compiled for a plain target and needs the one with the suffix `a` or `f`.
  fix: >-
    In a source build, name the target with its suffix, such as `12.0a` or `12.1a`, and use CUDA 12.9 or later.
    Otherwise {upgrade}, or {avoid}.
- says: ['Invalid dpp_ctrl value|error: Illegal instruction detected']
  cause: ROCm's compiler kept code for another family of GPUs, which an optimized build drops. That is known of debug builds and of some ROCm versions. Nothing has run on the GPU.
  fix: Build with `-DCMAKE_BUILD_TYPE=Release` and ROCm's own Clang, in a clean folder, for your GPU's target alone. Otherwise try another version of ROCm.
- says: ['unsupported (?:GNU|Microsoft Visual Studio|clang) version', 'unsupported-compiler|STL1002']
  cause: The host's C++ compiler is of a version that this CUDA toolkit does not take, most often a newer one.
  fix: >-
    Install the version that the message allows, and name it with `-DCMAKE_CUDA_HOST_COMPILER=` or `NVCC_CCBIN`. Or
    upgrade the toolkit.
- says: ['is not able to compile a simple test program|errors? detected in the compilation of .CMakeCUDACompilerId']
  and: ['CUDA|nvcc']
  cause: nvcc fails on an empty program. Most often the host's C++ compiler is newer than this CUDA toolkit takes.
  fix: Name an older GCC or Visual Studio with `-DCMAKE_CUDA_HOST_COMPILER=`, or upgrade the toolkit. Build in a clean folder.
- says: ['could not open source file "(cuda\w*\.h)']
  cause: A kernel is compiled on first use, and the compiler was given no folder that holds CUDA's header `{it}`. The GPU plays no part.
  fix: Install the toolkit's headers, and set `CUDA_HOME`. If the environment was made by uv, also install pip there, through which some engines find their headers.
- says: ['exception specification is incompatible']
  cause: The system's glibc, 2.41 or later, declares functions such as `cospi` and `rsqrt` otherwise than this CUDA toolkit's headers do.
  fix: Upgrade the toolkit, build in a container with an older glibc, or add `noexcept (true)` to those lines of `crt/math_functions.h`.
- says: ['parameter packs not expanded', 'CUDA versions below \d+ are not supported', 'nvcc fatal\s*: (?:Unknown option|Value .{1,20} is not defined for option)']
  cause: Most likely the nvcc that was found is too old for this code or this C++ compiler. A distribution's own toolkit often stands first on `PATH`.
  fix: Install CUDA 12.8 or later, put it first on `PATH` and in `CUDA_HOME`, and build in a clean folder. If only {kernel} is being compiled, you can also {avoid}.
- says: ['CUDA compiler and CUDA toolkit headers are incompatible', 'detected CUDA version .{1,20} mismatches']
  cause: The nvcc that was found is of another CUDA version than the headers or the PyTorch beside it, as when pip's CUDA packages are mixed.
  fix: Point `CUDA_HOME` at one whole toolkit of PyTorch's CUDA version, or pin all the `nvidia-cuda-*` packages to one version. If only {kernel} is being compiled, you can also {avoid}.
- says: ['Python\.h.{0,3}(?:No such file|file not found)', '(?:open|find).{0,30}Python\.h']
  cause: Code is being compiled against Python, as Triton's helper is on first use, and Python's headers are not installed.
  fix: Install the development package of this Python, such as `python3.12-dev`.
- says: ['failed to find C compiler', "no working C\\+\\+ compiler|cannot execute 'cc1plus'|No such file or directory: '(?:gcc|g\\+\\+|c\\+\\+|cc)'"]
  cause: Kernels are compiled on first use, and the host has no C or C++ compiler.
  fix: Install `gcc` and `g++`, as with `build-essential`, or name them in `CC` and `CXX`.
- says: ["No such file or directory: 'ninja'", 'ninja is required|ninja: (?:command )?not found']
  cause: "{kernel} is compiled on first use, and `ninja` is not on `PATH`, as when the virtual environment was not activated."
  fix: Install `ninja`, and put the environment's `bin` folder on `PATH`. Or {avoid}.
- says: ['(?:cannot find|unable to find library) (-l(?:cuda|cudart|nvrtc|cublas)\w*)', 'libcuda\.so cannot found']
  cause: >-
    The linker does not find a CUDA library. A conda or pip toolkit keeps them in `lib` rather than `lib64`, and a
    container may have `libcuda.so.1` without `libcuda.so`.
  fix: Add the toolkit's `lib` and `lib/stubs` folders to `LIBRARY_PATH`, or link the missing name to the file that exists.
- says: ["undefined reference to .cu(?:Mem|Device|GetError)", 'libcuda\.so\.1, needed by']
  cause: The build links against the driver's library, which is absent while a container is built.
  fix: Link against the toolkit's `lib64/stubs`, or pass `-DCMAKE_EXE_LINKER_FLAGS=-Wl,--allow-shlib-undefined`.
- says: ["fatal error: '?((?:cu|nv)[\\w/]*\\.h)(?:: No such file|' file not found)"]
  log: ['when compiling for gfx|building hip object|hipcc']
  cause: A source that needs CUDA's `{it}` is being compiled for an AMD GPU. That file has not been ported to HIP.
  fix: Update the source, or leave the file out of the HIP build. Installing CUDA does not help.
- says: ["fatal error: '?(cuda_fp[468]\\.h)"]
  cause: The CUDA toolkit that was found is too old to have `{it}`. The header for FP8 came with 11.8, and those for FP4 and FP6 with 12.8.
  fix: Install CUDA 12.8 or later, and put it first on `PATH` and in `CUDA_HOME`. Or {avoid}.
- says: ["(?:cannot find|unable to find library) -l(amdhip64|hip\\w+|roc\\w+)", "fatal error: '((?:hip|roc|thrust)[\\w/]*\\.h\\w*)' file not found"]
  unless: [vendor=nvidia]
  cause: A kernel is being compiled for ROCm, and the compiler does not find `{it}`. Only ROCm's runtime is installed, as from pip, or the toolkit is in another folder.
  fix: Install ROCm's development packages in the runtime's version, and set `ROCM_PATH`. Or {avoid}.
- says: ["fatal error: '?((?:cutlass|cute|spdlog|dlpack|tvm/ffi)/[\\w/.]+?)(?:: No such file|' file not found)"]
  cause: The header `{it}` belongs to the package's own sources, and not to the CUDA toolkit. The package was built from a checkout without its submodules, or is partly installed.
  fix: Run `git submodule update --init --recursive` and install it again, or install its published wheel. Then delete its cache of compiled kernels.
- says: ['fatal error: ((?:cu|nv|crt/)[\w/]*(?:\.h\w*)?): No such file', '\b(cicc|ptxas|cudafe\+\+|fatbinary): (?:command )?not found', "fatal error: '((?:cu|nv)[\\w/]*\\.h)' file not found"]
  unless: ["fatal error: '?(?:cutlass|cute|curl|cudnn|cusparseLt|nvshmem)"]
  cause: The compiler does not find `{it}`, so the CUDA toolkit is only partly installed, as in a runtime image or from conda or pip.
  fix: >-
    Install the toolkit's development packages, or use a `devel` image, and set `CUDA_HOME`. For FlashInfer,
    `flashinfer-jit-cache` saves the compiling. Or {avoid}.
- says: [' (:/\S{1,100})/bin/nvcc', ' (/[^\s:]{1,100}:/[^\s:]{1,100})/bin/nvcc']
  and: ['not found|No such file']
  cause: "`CUDA_HOME` is `{it}`, a list of folders, as `CUDA_HOME=$CUDA_HOME:...` makes it. It must be one folder."
  fix: Set `CUDA_HOME` to the toolkit's folder alone, and delete `~/.cache/flashinfer`.
- says: ['Could not detect ROCm GPU architecture', 'hipcc: (?:command )?not found']
  trace: ['tvm.ffi|TVM_FFI']
  unless: ['arch=gfx']
  cause: "`apache-tvm-ffi` compiles this kernel for ROCm, as its older versions do wherever `/opt/rocm` exists, even on an NVIDIA GPU."
  fix: Set `TVM_FFI_GPU_BACKEND=cuda`, upgrade `apache-tvm-ffi`, or remove `/opt/rocm`. On an AMD GPU, name its target in `TVM_FFI_ROCM_ARCH_LIST`.
  url: https://github.com/apache/tvm-ffi/pull/652
- says:
    - 'could not find nvcc|nvcc: (?:command )?not found|No such file or directory: .[^ ]*nvcc|nvcc.?: No such file'
    - 'CUDA_HOME (?:environment variable )?is not set|cuda_home is not None|CUDA Toolkit not found|could not find CUDA installation'
    - 'No CMAKE_CUDA_COMPILER could be found|filesystem::exists\(nvcc_path\)'
  cause: CUDA code must be compiled on this host, and no nvcc was found. The driver and PyTorch's own CUDA libraries do not include one.
  fix: Install a CUDA toolkit, set `CUDA_HOME` to its folder, and put its `bin` on `PATH`. If it is needed only for {kernel}, {avoid}.
- says: ['No CUDA toolset found']
  cause: Visual Studio lacks CUDA's build extensions, as when it was installed after the toolkit.
  fix: >-
    Install the toolkit again, or copy its `extras/visual_studio_integration/MSBuildExtensions` into Visual Studio's
    `BuildCustomizations`.
- says: ["(?:ptxas|cicc|cudafe\\+\\+)' died (?:due to signal 11|with status 0xC0000005)", 'ninja.{0,40}status 139|\[code=139\]']
  cause: A part of the CUDA compiler itself crashed, which is a bug of this toolkit's version or comes of a damaged installation.
  fix: Install another version of the toolkit, and build in a clean folder. Or {upgrade}, which may avoid the code at fault.
- says: ['Killed signal terminated program|died due to signal 9|\[code=137\]|(?:ninja|nvcc|hipcc|cmake|cc1plus).{0,300}exit (?:code|status) 137']
  cause: The system killed the compiler, since its parallel jobs used up the host's memory.
  fix: Set `MAX_JOBS=2` and `NVCC_THREADS=1`, or pass a small `-j`. For FlashInfer, `flashinfer-jit-cache` saves the compiling.
- says: ['ninja (?:build )?failed|ninja.{0,300}non-zero exit']
  trace: ['\bKilled\b|exit status (?:137|-9)']
  cause: The system killed the compiler, since its parallel jobs used up the host's memory.
  fix: Set `MAX_JOBS=2`. For FlashInfer, `flashinfer-jit-cache` saves the compiling.
- says: ['exit (?:code|status) 137']
  general: true
  cause: The process was killed from outside. Most often the host's memory or the container's limit ran out; a failed health check also ends so.
  fix: Look for the kill in `dmesg` or the container's events. Free or add memory, and if kernels were being compiled, set `MAX_JOBS=2`.
- says: ['this_cluster|cluster_group|__cluster_dims__']
  and: [error]
  unless: ['family=(?:Hopper|Blackwell|Rubin)']
  cause: The kernel uses clusters of thread blocks, which start with Hopper and CUDA 11.8. Most likely this release compiles it for {gpu} regardless.
  fix: "{upgrade}, or {avoid}. Failing that, the model needs Hopper or newer."
- says: ['identifier .cuda(?:GridDependencySynchronize|TriggerProgrammaticLaunchCompletion). is undefined']
  and: ['deep_gemm|nvrtc']
  cause: The kernel was compiled by NVRTC, which does not declare the calls for dependent launch, as nvcc does.
  fix: Unset `DG_JIT_USE_NVRTC` (in SGLang, `SGLANG_DG_USE_NVRTC`), and give the host an nvcc of 12.9 or later.
  url: https://github.com/deepseek-ai/DeepGEMM/issues/359
- says: ['kernel_runtime\.hpp:\d+\)?:? exit_code == 0']
  cause: DeepGEMM compiled a kernel, and then could not run `cuobjdump` to read it. That program is missing from the toolkit, as in a slim image or from pip.
  fix: Install `cuda-cuobjdump` into the toolkit that `CUDA_HOME` names. Or {no_deep_gemm}.
  url: https://github.com/llm-d/llm-d/pull/1386
- says: ['compiler\.hpp:\d+\)?:? runtime != nullptr']
  cause: DeepGEMM does not find a whole kernel where it has just cached one. Most likely an interrupted run left a partial entry, or several processes or hosts write one cache.
  fix: Delete DeepGEMM's cache, and give each host its own `DG_JIT_CACHE_DIR` on a local disk. Or {no_deep_gemm}.
- says: ['too old version of GCC', 'unrecognized command.line option .{1,3}-std=(?:c|gnu)\+\+2\d', 'c\+\+20 flag is not supported with the configured host compiler']
  cause: The host's C++ compiler is too old for this code.
  fix: Install GCC 11 or later, and name it in `CC`, `CXX` and `NVCC_CCBIN`.
- says: ['(?:namespace|class) .cub\b.{0,120}has no member .(?:Sum|Max|Min|FlagHeads|\w+InputIterator|LaneId)\b']
  cause: The code uses a part of CUB that CUDA 13 has removed, so the toolkit is too new for this release.
  fix: "{upgrade} with the kernel packages that it pins, or point `CUDA_HOME` at a toolkit of CUDA 12."
- says: ['error:\s+(?:namespace .cooperative_g|identifier .(?:__h\w+|__\w*bfloat16\w*|atomicAdd). is undefined)']
  setting: ['family=(?:Pascal|Volta|Turing|Ampere|Ada)']
  unless: [engine=llama-cpp]
  cause: "{kernel} uses a part of CUDA that the compiler does not offer for {gpu}. Most likely it is written for newer GPUs; otherwise the toolkit is too old."
  fix: "{avoid}, or {upgrade}. Otherwise try a newer toolkit."
- says: ['identifier .(?:__)?(?:cu|nv|CU)\w+. is undefined', 'namespace .cuda(?:::\w+)?. has no member', 'error: .(?:__nv_|CUDA_R_|CUBLAS|CU_|cuda[A-Z])\w+. was not declared']
  unless: [engine=llama-cpp]
  cause: >-
    The code uses a part of CUDA that the compiler does not find. The toolkit is too old for it, {gpu} is too old to have it, or
    the source lacks an include; the log does not show which.
  fix: >-
    {upgrade}. If only {kernel} is being compiled, you can also {avoid}. Otherwise upgrade the toolkit, and check that `nvcc
    --version` and `CUDA_HOME` both show the new one.
- says: ["(?:gcc|cc|clang)'.{0,600}(?:cuda_utils|__triton_launcher|main\\.c)"]
  cause: Triton could not compile its helper for the driver. Most often Python's headers or a part of the C compiler are missing, or the linker finds no `libcuda.so`.
  fix: Install `python3-dev` and `build-essential`, and add the folder of `libcuda.so` to `LIBRARY_PATH`. The compiler's own error stands above.

- says: ['No eligible GMMA operator|attention/hopper/\S{1,60}: error: (?:no instance|static assertion)']
  cause: FlashInfer's attention for Hopper cannot be compiled for 16-bit queries with an FP8 KV cache. The toolkit is not at fault.
  fix: "{upgrade} with the FlashInfer that it pins, {plain_cache}, or ask for FlashAttention."
  url: https://github.com/vllm-project/vllm/issues/27604
- says: ['__builtin_dynamic_object_size|identifier "_Float\d+x?" is undefined|type_traits\(\d+\): error']
  cause: Most likely the system's C++ compiler or glibc is newer than this CUDA toolkit can read.
  fix: Upgrade the toolkit, or name an older compiler with `-DCMAKE_CUDA_HOST_COMPILER=` or `NVCC_CCBIN`.
- says: ["unknown target '_vllm_fa3_C'"]
  cause: The build found a CUDA toolkit that is too old for FlashAttention 3, and still asks for it.
  fix: Put a toolkit of 12.3 or later first on `PATH` and in `CUDA_HOME`, and build in a clean folder.
- says: ['Unknown runtime environment|only supports Linux platform']
  cause: pip found no wheel for this system and built from source, but the system is not Linux or its PyTorch has no CUDA or ROCm.
  fix: On Windows, use WSL. Otherwise install a wheel or the official image, or a PyTorch for your GPU before the build.

# Caches of compiled code.
- says: ['missing and no known rule to make it', "FAILED: .{0,200}cached_ops.{0,300}(?:file too short|file format not recognized)", 'cached_ops\S+\.so:? (?:file too short|invalid ELF|undefined symbol|cannot open)']
  log: ['cached_ops|flashinfer|tvm-ffi']
  cause: The cache of compiled kernels is stale or damaged. It was made in another environment, or a build was interrupted.
  fix: Delete `~/.cache/flashinfer` and `~/.cache/tvm-ffi`, and start again. Give each environment a cache of its own.
- says: ['ld: cannot find (?:cuda|cpp)_\d+\.o']
  cause: The kernel was compiled, but its object file was gone when it was linked. Most likely several processes built it in one folder at once, or the folder is stale.
  fix: Delete the kernels' cache, `~/.cache/tvm-ffi` or `TVM_FFI_CACHE_DIR`, and start one instance alone first. Keep that cache on a local disk, and {upgrade}.
- says: ['file lock .{1,200} could not be acquired']
  cause: Another process holds the lock of a cache. It is still compiling or downloading, or has died and left the lock on a shared disk.
  fix: Wait for that process, or stop it and delete the lock file. Keep the cache on a local disk.
- says: ["No module named 'aiter\\.jit\\.(module_\\w+)", '\[aiter\] (?:failed jit )?build \[(\w+)\](?:.{0,300}failed|↓)']
  cause: AITER compiles `{it}` on first use, and has no such module. Compiling failed for {gpu} or this ROCm, or the result lies in a stale or read-only folder.
  fix: >-
    Read the compiler's error above. Delete `~/.aiter` and `aiter/jit/build`, and take an image whose AITER, ROCm and {engine} were released
    together. Or {avoid}.
- says: ['(?:FileNotFoundError|OSError).{0,200}\.triton/cache']
  cause: Several processes wrote Triton's cache at once, and one lost a file to another, as happens on a shared disk.
  fix: Give each instance its own `TRITON_CACHE_DIR` on a local disk, or {upgrade}.
- says: ['values to unpack|JSONDecodeError|Expecting value: line 1|UnpicklingError|EOFError|FileNotFoundError|Stale file handle|corrupted|expected size \d+==']
  trace: ['torch_compile_cache|InductorError.{0,80}Expecting value|inductor_cache|torchinductor_|codecache|\.triton/cache|triton/runtime/cache']
  unless: ["No such file or directory: '[\\w+]+'", 'code=(?:dense|experts|attention|quantization|loader)']
  cause: >-
    Most likely compiled code from the cache does not fit this run. It was made with other options or versions, is damaged, or is
    shared with another process that writes it.
  fix: "{fresh_cache}. Give each instance a cache of its own on a local disk."
  url: https://github.com/vllm-project/vllm/issues/16150

# CuTe DSL and TileLang.
- says: ['Only SM 10\.x and 11\.x are']
  cause: >-
    FlashAttention 4's check of the architecture turns down {gpu}. On a B300 that is a bug of some versions, which shows
    only with the CuTe DSL's libraries for CUDA 12. A vision encoder may call it whatever the text model's backend is.
  fix: "{upgrade} with its FlashAttention 4, or install `nvidia-cutlass-dsl[cu13]` again. Until then, {other_attention}, and {other_vision}."
  url: https://github.com/Dao-AILab/flash-attention/pull/2572
- says: ['Mismatched (m[A-Z]\w*\.(?:strides|shape))']
  cause: >-
    A kernel in CuTe DSL, most often FlashAttention 4, was compiled for one layout of its tensors and got another, in
    `{it}`. That is a bug of this release, which some batches meet.
  fix: "{upgrade}. Until then, ask for another attention backend, or for MLA another prefill backend."
  url: https://github.com/vllm-project/vllm/issues/49200
- says: ["(?:cannot import name '\\w+' from|module) '(?:cutlass|quack)", 'mlir_global_dtors|TYPE_UNSTABLE_JOIN|DSLAstPreprocessorError']
  unless: ['arch=sm(?:7|8|12)\d.*layer=kv']
  cause: >-
    The installed `nvidia-cutlass-dsl` does not go with the kernel that uses it, the engine's own or one of `quack-kernels`.
    It is older or newer than that needs, or its files for CUDA 12 and 13 are mixed.
  fix: >-
    {upgrade} in a fresh environment. Or remove every `nvidia-cutlass-dsl*` package, and install the version that {engine}
    pins, with the newest `quack-kernels` that allows it.
  url: https://github.com/vllm-project/vllm/issues/49859
- says: [DSLRuntimeError]
  unless: ['arch=sm(?:7|8|12)\d.*layer=kv']
  general: true
  cause: >-
    A kernel in CuTe DSL could not be compiled or run. It does not take this GPU or these inputs, or the installed
    `nvidia-cutlass-dsl` does not go with it.
  fix: "{upgrade} in a fresh environment, or {avoid}. Otherwise remove every `nvidia-cutlass-dsl*` package, and install the version that {engine} pins."
- says: ['libcudart_stub']
  cause: TileLang loads a stub of the CUDA runtime, and FlashInfer or {engine} took that for the real one, which lacks a function that it needs.
  fix: "{upgrade} with the `tilelang` and `flashinfer-python` that it pins. Until then, name the real `libcudart.so` in `LD_PRELOAD`."
- says: ['(?:libtilelang|tvm.?ffi).{0,60}(?:already registered|undefined symbol)|TypeAttr .{0,60}already registered']
  cause: TileLang and FlashInfer share `apache-tvm-ffi`, and its installed version does not go with theirs. Most often it is too new, as 0.1.12 was.
  fix: Install `apache-tvm-ffi` in the version that was current at this `tilelang`'s release, or {upgrade} with the versions that it pins.
- says: ["^AttributeError: (?:'(?:Var|_\\w+Visitor)' object has no attribute|attribute '__dict__' of 'type')"]
  trace: ['tilelang/|tvm_ffi/|/tvm/|_inst\b']
  cause: The installed `apache-tvm-ffi` is newer than this TileLang was built for, and its objects behave otherwise. The model plays no part.
  fix: Install an older `apache-tvm-ffi`, such as 0.1.9 for TileLang 0.1.8, or {upgrade} with the versions that it pins.
  url: https://github.com/sgl-project/sglang/pull/19592

# Triton.
- says: ['too old to be supported by the triton']
  cause: PyTorch's compiler writes Triton kernels, and Triton does not run on GPUs before Volta. The checkpoint plays no part.
  fix: Set `TORCHDYNAMO_DISABLE=1`, and {eager}. Many other kernels need Triton too, so llama.cpp suits this GPU better.
- says: ['no allocator was set']
  cause: A Triton kernel uses tensor descriptors on {gpu}, which need scratch memory, and this release does not give Triton an allocator for it in this thread.
  fix: "{upgrade}, with the Triton that it pins."
- trace: ['convert_custom_float8']
  cause: Before Ada, Triton converts to FP8 in software, and only from float16 or float32. {kernel} handed it bfloat16.
  fix: "{float16}, or {upgrade}. Or {avoid}."
- says: ['non power of 2 embedding dimension', 'recompile_limit reached|embedding dimension of the query']
  stack: [flex_attention]
  cause: FlexAttention, which the engine falls back to on old GPUs and for odd head sizes, cannot be compiled for this model's heads or for this many shapes.
  fix: "{other_attention}, or {upgrade}."
- says: ["arange's range must be a power of 2", 'Shape element \d+ must be a power of 2']
  cause: "{kernel} is written in Triton, and takes a head size, a page size or a count of experts only if it is a power of two. This model has another."
  fix: "{upgrade}, or {avoid}."
- says: ['out of resource: shared memory', 'No valid triton configs.{0,40}OutOf']
  cause: >-
    A Triton kernel's tile needs more shared memory than {gpu} has: 64 KB on Turing and on most AMD GPUs, and about
    100 KB on RTX 30, Ada, RTX Blackwell and DGX Spark. The tile was sized for a data-centre GPU, or the model's heads
    are unusually large.
  fix: "{upgrade}, since tiles are retuned often, or {avoid}. For experts, a tuned config with smaller blocks or fewer stages also helps. For attention over a quantized cache, {plain_cache}."
- says: ['type (fp8e4\w+) not supported']
  setting: [vendor=amd]
  cause: Triton has no FP8 type `{it}` on {gpu}. Among AMD's GPUs, FP8 starts with the MI300 and RDNA 4, and each has its own variant.
  fix: Use a BF16, INT8, AWQ or GPTQ checkpoint, and {plain_cache}. On an MI300 or newer, {upgrade}.
- says: ['fp8e4nv (?:data type is )?not supported']
  setting: ['family=(?:Pascal|Volta|Turing|Ampere)']
  cause: "A Triton kernel met FP8 values, and Triton has no e4m3 type before Ada. The first suspect is {suspect}."
  fix: If the KV cache is FP8, {plain_cache}. If the checkpoint is, use an AWQ, GPTQ or BF16 one, or {avoid}.
- says: ['Unsupported (?:lhs|rhs) dtype fp8', 'Both operands must be same dtype.{0,40}fp8']
  log: ['enable.lora(?!=False)|/lora/']
  cause: LoRA's Triton kernel was handed the FP8 activations of a quantized layer, and cannot multiply them with the adapter's 16-bit weights.
  fix: "{upgrade}, or {avoid}. Or merge the adapter into the weights."
  url: https://github.com/vllm-project/vllm/issues/45101
- says: ['Unsupported (?:lhs|rhs) dtype fp8', 'Both operands must be same dtype.{0,40}fp8']
  bug: true
  cause: A Triton kernel was handed FP8 for one side of a product in a way that this Triton does not take on {gpu}.
  fix: "{upgrade}, or {avoid}."
- says: ['/triton[\w-]*/\S*\.cpp:\d+: .{0,200}Assertion']
  unless: ['family=(?:Pascal|Volta|Turing)']
  cause: Triton's compiler stopped at a check of its own, so this version of Triton cannot compile the kernel for {gpu}.
  fix: Install a newer Triton, or {upgrade} with the Triton that it pins. Until then, {avoid}.
- says: ['PassManager::run failed', '/triton[\w-]*/\S*\.cpp:\d+: .{0,200}Assertion', 'IndexError: map::at', 'Unsupported conversion from', 'mma -> mma layout conversion', 'LLVM ERROR']
  setting: ['family=(?:Pascal|Volta|Turing)']
  cause: Triton cannot compile this kernel for {gpu}. Its support for GPUs before Ampere has decayed since Triton 3.3.
  fix: >-
    {float16}, and {avoid}. Failing that, go back to a release with Triton 3.2, or use llama.cpp. For prefix attention,
    it also helps to turn off chunked prefill and prefix caching.
- says: ["unsupported target: '(gfx\\w+)'"]
  cause: Triton has no backend for {it}.
  fix: Use a build of Triton made for this GPU, or llama.cpp.

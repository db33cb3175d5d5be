# llama.cpp's own failures that a shared symptom would explain less well.
- says: ['CUDA error: device kernel image is invalid']
  setting: [engine=llama-cpp]
  cause: >-
    The driver is most likely too old for this build. From CUDA 12.8 on, ggml's kernels are compressed in a way that
    older drivers, such as 535, cannot read.
  fix: Upgrade the driver to 570 or later. Otherwise go back to an older release, or build with the CUDA version that `nvidia-smi` prints.
  url: https://github.com/ollama/ollama/issues/16449
- says: ['PTX was compiled with an unsupported toolchain']
  setting: [engine=llama-cpp]
  cause: The build holds its kernels only as PTX for {gpu}, and the driver is older than the build's CUDA toolkit, so it cannot compile them. The model plays no part.
  fix: >-
    Upgrade the driver; a build for CUDA 12.8 needs 570, and one for CUDA 13 needs 580. Otherwise go back to an older release, or build with
    this GPU's own target and the CUDA version that `nvidia-smi` prints.
- says: ['shared object initialization failed']
  setting: [engine=llama-cpp]
  cause: >-
    The driver could not load a kernel on its first use. On Windows this comes and goes from one start to the next, most of all on
    RTX 50 cards, and is likelier when the host's memory, its page file or the GPU's memory is nearly full.
  fix: >-
    Start it again. Free memory on the host and the GPU, enlarge the page file, and let the file be mapped. Upgrade the driver and
    {engine}. If it keeps failing in the same place, {avoid}.
  url: https://github.com/ollama/ollama/issues/17380
- says: ['(?:CUDA|ROCm) error']
  trace: ['ggml_cuda_ar_|allreduce|ncclAllReduce|ncclGroup']
  unless: [out of memory]
  setting: [engine=llama-cpp]
  cause: >-
    It failed as the GPUs added up their results for `--split-mode tensor`, which is experimental. A kernel had crashed, or the GPUs
    cannot reach each other, as in a container with little shared memory.
  fix: >-
    Use `--split-mode layer`. To keep the tensor split, {upgrade}, and try `GGML_CUDA_ALLREDUCE` at `internal`, `nccl` or `none`.
    For NCCL, give a container `--ipc=host`, and try `NCCL_P2P_DISABLE=1`.
- says: ['peer mapping resources exhausted|peer access is (?:not supported|already enabled)']
  setting: [engine=llama-cpp]
  cause: llama.cpp let the GPUs reach each other's memory, and the driver refused. Without NVSwitch, a GPU can have only eight peers.
  fix: "{upgrade}, and leave `GGML_CUDA_P2P` unset. Or use fewer GPUs, or build with `-DGGML_CUDA_NO_PEER_COPY=ON` and `-DGGML_CUDA_NO_VMM=ON`."
- says: ['(?:CUDA|ROCm) error']
  trace: ['(?:cu|hip)Mem(?:SetAccess|Map|GetAllocationGranularity)\(']
  unless: ['illegal|launch failure|misaligned']
  setting: [engine=llama-cpp]
  cause: ggml's pool for working memory could not map more of it. The GPU's memory is nearly full, or the driver does not offer virtual memory here, as in some virtual machines.
  fix: Leave more memory free, so {less_memory}. Otherwise build with `-DGGML_CUDA_NO_VMM=ON`, or for ROCm with `-DGGML_HIP_NO_VMM=ON`.
- says: ['(?:CUDA|ROCm) error: operation .{0,50}(?:is capturing|during capture)']
  setting: [engine=llama-cpp]
  cause: >-
    While a graph of kernels was being recorded, llama.cpp did something that cannot be recorded, such as taking memory or waiting for the GPU.
    That is a bug of some builds, or comes of two contexts that share the process.
  fix: "{eager}, or {upgrade}."
- says: ['architectural feature absent|requested functionality is not supported|unsupported value or parameter was passed']
  log: ['CUDA_R_16BF|type bf16|draft-mtp', 'capability:? [3567]\.\d|Tesla [KMPV]\d|GTX (?:9|10|16)\d0|RTX 20\d0|Quadro [KMP]\d']
  setting: [engine=llama-cpp]
  cause: Most likely cuBLAS was asked for a product in BF16, which GPUs before Ampere lack. Even a quantized file can keep some tensors so, such as its MTP head's.
  fix: "{upgrade}, or set `GGML_CUDA_CUBLAS_COMPUTE_TYPE=f32`. Or take a file and a projector without BF16 tensors."
- says: ['architectural feature absent']
  setting: [engine=llama-cpp]
  cause: The cuBLAS that was loaded has no kernel for this product on {gpu}. That of CUDA 13 has none for GPUs before Turing, and old GPUs lack some types, such as BF16.
  fix: Take a build for CUDA 12, and run it with that version's libraries. Otherwise {upgrade}, or set `GGML_CUDA_CUBLAS_COMPUTE_TYPE=f32`.
- says: ['ROCm error.{0,200}illegal memory access', '^Memory access fault']
  log: ['current device: -1, in function \w+_set_tensor|state_read|state_seq_set_data|checking checkpoint.{0,80}\n.{0,40}(?:Memory access fault|ROCm error)']
  unless_log: ['found 1 ROCm']
  setting: [engine=llama-cpp]
  cause: >-
    Most likely ROCm's runtime faulted as it copied a saved prompt or checkpoint back to one of several GPUs. That is a known bug of ROCm, met
    most with recurrent models, such as Qwen3.5, on a later request.
  fix: Pass `--ctx-checkpoints 0` and `--cache-ram 0`, use one GPU, or use Vulkan. Upgrade ROCm and {engine}.
  url: https://github.com/ggml-org/llama.cpp/issues/21140
- says: ['rocblaslt error']
  log: ['ROCBLAS_USE_HIPBLASLT=1']
  cause: "`ROCBLAS_USE_HIPBLASLT=1` is set, and this ROCm has no hipBLASLt kernels for {gpu}, or the build did not bring their folder."
  fix: Unset it, or take a build or a ROCm that has `hipblaslt/library` with this GPU's files.
- says: ['.']
  log: ['hsa_signal_wait|BusyWaitSignal', 'load_all_data']
  cause: ROCm's runtime hangs as it copies a large mapped file to the GPU. That is known from about 64 GB on, above all on Strix Halo.
  fix: Load the file without mapping it, by `--no-mmap` or `--direct-io`, or use Vulkan.
- says: ['(?:CUDA|ROCm) error.{0,200}(?:illegal memory access|launch timed out|unspecified launch failure)', '^Memory access fault']
  log: ['(?:-sm|--split-mode)[ =]row']
  unless_log: [no device code]
  cause: >-
    A kernel crashed or hung, and the log does not show which. The first suspect is `--split-mode row`, which broke with several
    later changes, such as fused kernels, and was removed in July 2026.
  fix: >-
    Use `--split-mode layer`, or go back to a build that ran it. To keep the row split, try `GGML_CUDA_DISABLE_FUSION=1`. If it
    fails without that split too, {upgrade}.
- says: ['launch timed out and was terminated']
  setting: [engine=llama-cpp]
  cause: A kernel hung or ran too long, and the driver's watchdog ended it. On RTX 50 cards such hangs are known of CUDA graphs; on a slow GPU, one step may just be too large.
  fix: "{eager}. Otherwise {smaller_steps}, {other_attention}, or use a GPU without a display. Upgrade the driver and {engine}."
  url: https://github.com/ggml-org/llama.cpp/issues/27330
- says: ["Unsupported gpu architecture 'compute_(13\\d|12[4-9])'"]
  cause: No GPU has the capability {it}. Most likely the toolkit's version was given, or detected, in its place.
  fix: Name the GPU's own target in a clean build folder, as with `-DCMAKE_CUDA_ARCHITECTURES=120` for an RTX 50 card.
- says: ['\b(lib(?:cudart|cublas|cublasLt|nccl|hipblas|hipblaslt|rocblas|amdhip64)\.so[.\d]*): cannot open']
  setting: [engine=llama-cpp]
  cause: This build was linked with `{it}`, which it does not bring along. That version of CUDA, NCCL or ROCm is not installed, or not on the library path.
  fix: Install the runtime of that major version and add its folder to `LD_LIBRARY_PATH`. Or take a build for the version that you have, or build on this host.
- says: ['resource allocation failed|CUBLAS_STATUS_(?:ALLOC_FAILED|NOT_INITIALIZED|EXECUTION_FAILED)']
  log: ['\bOrin\b|Jetson|Jetpack|-tegra']
  setting: [engine=llama-cpp]
  cause: On Jetson, cuBLAS most often fails so since the build brought CUDA's libraries for ARM servers, and not JetPack's. Otherwise the shared memory is full.
  fix: Build with JetPack's own CUDA, or take a build for it. For Ollama, upgrade it and set `JETSON_JETPACK` to JetPack's major version. Otherwise {less_memory}.
  url: https://github.com/ollama/ollama/issues/6999
- says: ['resource allocation failed|CUBLAS_STATUS_(?:ALLOC_FAILED|NOT_INITIALIZED)|library was not initialized']
  setting: [engine=llama-cpp]
  cause: cuBLAS starts on its first use and needs GPU memory of its own, and most likely the model and its buffers had left it none.
  fix: Leave more memory free, so {less_memory}. If much is free, upgrade the driver and {engine}.
- says: ['\b(lib(?:llama|ggml|mtmd)[\w-]*\.so)[.\d]*: cannot open']
  cause: "`{it}` is one of llama.cpp's own libraries, and the program was moved or installed away from it."
  fix: Add the folder with those libraries to `LD_LIBRARY_PATH`, or run `ldconfig` after installing. Or build with `-DBUILD_SHARED_LIBS=OFF`.
- says:
    - 'undefined symbol: \w*(?:ggml|llama|gguf|mtmd)_|incompatible API version \(backend'
    - 'GGML_ASSERT\((?:tensor->op == GGML_OP_(?:UNARY|GLU)|prev != ggml_uncaught_exception)'
  cause: Most likely libraries of two builds of llama.cpp or ggml were loaded together, as when an older copy is left on the library path.
  fix: "{reinstall}. `ldd`, and the lines that start with `load_backend`, show which files are loaded."
- says: ["undeclared identifier '(cu(?:blas|da)[A-Z]\\w+|CUBLAS_\\w+)'"]
  setting: [engine=llama-cpp]
  cause: ggml compiles its CUDA code for ROCm through a list of aliases, and this commit uses `{it}` without one.
  fix: Update the source, or go back some commits. Or add the alias to `ggml-cuda/vendors/hip.h`.
  url: https://github.com/ggml-org/llama.cpp/issues/25038
- says: ["undefined reference to .(?:__)?cu(?:da|blas)\\w+"]
  setting: [engine=llama-cpp]
  cause: The linker got CUDA libraries of another toolkit than the compiler's, or a static build lacks one of them.
  fix: Point `CUDAToolkit_ROOT`, `CMAKE_CUDA_COMPILER` and `LD_LIBRARY_PATH` at one toolkit, and build the newest source in a clean folder, without `GGML_STATIC`.
- says: ["tensor '\\S+' has invalid data|found tensors with invalid data"]
  cause: A tensor holds values that are infinite or not numbers. The file is damaged, or its weights overflowed when it was converted to F16. The GPU plays no part.
  fix: Download the file again, or convert the checkpoint with `--outtype bf16`.
- says: ['gguf_init_from_\w+: (?:failed to read (?:key-value pairs|header|tensor (?:info|data))|tensor name \d+ is too long)']
  unless_log: ['invalid ggml type|has offset|block size']
  cause: The GGUF file's header cannot be read. The file is cut short or damaged, or was written for another program, as those of image models are. The GPU plays no part.
  fix: Compare its size and checksum with the hub's, and download it again. Otherwise {upgrade}, or take another conversion.
- says: ['unable to allocate (?:CPU|CUDA_Host|ROCm_Host)\w* buffer|ggml_backend_cpu_buffer_type_alloc_buffer: failed|failed to allocate CPU\w* buffer|ggml_aligned_malloc: insufficient memory']
  cause: The host's memory cannot hold the part of the model, or of its KV cache, that stays on the CPU. The GPU's memory is not what ran out.
  fix: Shorten the context, let the file be mapped by leaving out `--no-mmap`, put more layers on the GPU, or use a smaller file.

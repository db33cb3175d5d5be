# Packages that do not belong together.
- says: ['(GLIBCXX_[\d.]+|CXXABI_[\d.]+).{1,3}not found']
  cause: The `libstdc++` that was loaded, often conda's, is older than the compiler of this library, which needs `{it}`.
  fix: Upgrade it, as with `conda install -c conda-forge libstdcxx-ng`, or put the system's first on `LD_LIBRARY_PATH`.
- says: ['(GLIBC_[\d.]+).{1,3}not found']
  cause: The binary was built on a newer Linux than this one, and needs `{it}`.
  fix: Use the official container or a newer distribution, or build the package on this host.
- says: ['undefined symbol: (?:__)?(nccl|nvJitLink|cublas|cuda|cudnn|cusparse|nvshmem|cupti)']
  cause: An older copy of the {it} library was loaded than the one that this build was linked with.
  fix: Take other CUDA installations out of `LD_LIBRARY_PATH`, and install the `nvidia-*` packages in the versions that PyTorch pins.
- says: ['([\w.-]{1,80}\.so)[.\d]*: undefined symbol: _*Z\w{0,8}(?:c10|2at|5torch|3c10)', 'undefined symbol: (?:_ZNK?(?:3c10|2at|5torch|6caffe2)|aoti_torch|torch_)', '(common_ops[\w.]*\.so)\W{1,5}undefined symbol(?!: \w)']
  unless: ['undefined symbol: \w*(?:marlin|cutlass|_sm\d\d)']
  cause: >-
    A compiled package was built for another version of PyTorch than the installed one, and their binary interfaces
    differ. The library at fault is `{it}`. The GPU plays no part.
  fix: >-
    Install the PyTorch that this package pins, or a build of the package for your PyTorch. Remove a separately
    installed `flash-attn` if it is the one. The surest way is to {reinstall}.
- says: ["No module named '(flashinfer|deep_gemm|flash_mla)\\b"]
  setting: [vendor=amd]
  cause: A backend that needs `{it}` was asked for or chosen, and that library is for NVIDIA's GPUs. Installing it does not help.
  fix: "{upgrade}, or {avoid}. Failing that, {other_format}."
- says: ["No module named '(sgl_kernel\\.\\w+)", "cannot import name '(\\w+)' from 'sgl_kernel"]
  setting: [vendor=amd]
  cause: ROCm's build of `sgl_kernel` has only some of the kernels, and lacks `{it}`. This release imports it on every platform, or the package is older than the release.
  fix: "{upgrade} with its own image. If the checkpoint's format needs that kernel, {other_format}."
- says: ['Get GPU arch from rocminfo failed|Unknown GPU architecture: gfx|One of GPU archs of .{1,40} is invalid', 'aiter/jit/.{0,80}undefined symbol']
  cause: The installed AITER was not made for {gpu} or this ROCm. It is written for the MI300 and MI350, and came late to Radeon.
  fix: "{upgrade} together with AITER. Until then, remove AITER, or {avoid}."
  url: https://github.com/vllm-project/vllm/pull/30952
- says: ["has no attribute 'c(?:de)?quantize_blockwise|libbitsandbytes_\\w+\\.so|bitsandbytes was compiled without GPU|CUDA Setup failed"]
  cause: bitsandbytes could not load its compiled library, since it has none for this version of CUDA or ROCm, or misses one that it needs.
  fix: Upgrade `bitsandbytes`, and run `python -m bitsandbytes` to see what it does not find.
- says: ['undefined symbol: (cu[A-Z]\w+)']
  cause: The library calls the driver's `{it}`. Either it was built without linking to `libcuda`, or the driver is too old to have that function.
  fix: Upgrade the driver, or name `libcuda.so.1` in `LD_PRELOAD`. Or install a newer build of the package.
- says: ['undefined symbol: _Z\d+(\w{0,40}?(?:cutlass|marlin|machete|nvfp4|fp4_quant|dsv3)\w*?)(?:RK?N\d|N\d+(?:at|torch)|\b)']
  setting: [engine=vllm]
  cause: >-
    The source build calls `{it}`, but did not compile it. The build's list of GPUs for that kernel and the one for its caller disagree,
    which is a bug that a build for RTX Blackwell, DGX Spark or Thor alone most often meets.
  fix: Build the newest source in a clean folder, or add the kernel's own GPU to `TORCH_CUDA_ARCH_LIST`, such as `10.0` for `sm100`. Or install the official wheel.
  url: https://github.com/vllm-project/vllm/issues/29030
- says: ['undefined symbol']
  cause: >-
    A library lacks a function that it calls. Its parts come from different builds, or a source build left out a
    kernel for this list of GPUs.
  fix: Remove the old files and build again in a clean folder, with this GPU among the targets. Or {reinstall}.
- says: ['\b(lib(?:cudart|cublas|cublasLt|nvrtc|nvJitLink|cusparse|cupti)\.so\.\d+)[.\d]*: cannot open shared', '^ImportError: (libcudart\.so\.\d+)']
  cause: >-
    The package needs `{it}`, which is not installed or not on the library path. Most often it was built for another major version
    of CUDA, as when a CUDA 12 wheel stands beside a CUDA 13 PyTorch, or the reverse.
  fix: >-
    Install {engine}, its kernel packages and PyTorch for one CUDA version. PyPI's recent wheels are for CUDA 13, which needs driver 580;
    with an older driver, take the `cu129` wheels or image. If that library is installed, add its folder to `LD_LIBRARY_PATH`.
- says: ['\b(lib(?:torch|c10)_(?:cuda|hip)\.so|libamdhip64\.so)[.\d]*: cannot open shared']
  cause: The package needs `{it}`, and the installed PyTorch or ROCm lacks it. One of them is a build for the CPU, for another maker's GPUs or for another version.
  fix: Install PyTorch and {engine} for the same platform and version, or use the official image.
- says: ['\b(lib(?:cudnn|nccl|cusparseLt|nvshmem_host|cufile)\.so)[.\d]*: cannot open shared']
  cause: PyTorch's own `nvidia-*` package with `{it}` is missing, or another package has removed its files.
  fix: "{reinstall}. If the library is there, add its folder to `LD_LIBRARY_PATH`."
- says: ['Could not load libtorchcodec']
  cause: "`torchcodec` finds no FFmpeg, or was built for another PyTorch. The GPU plays no part."
  fix: Install FFmpeg and the `torchcodec` for your PyTorch. If you need no video, remove `torchcodec`.
- says: ['\blibmpi\.so[.\d]*: cannot open', 'cannot load MPI library']
  cause: Open MPI is not installed. The GPU plays no part.
  fix: Install `libopenmpi-dev`.
- says: ['\b(lib[\w+.-]{1,60}\.so[.\d]*): cannot open shared']
  cause: The library `{it}` is not installed, or is not on the library path. The GPU plays no part.
  fix: >-
    Install the system's package that holds it, such as `libnuma1` for `libnuma.so.1`, or add its folder to
    `LD_LIBRARY_PATH`. If another version of it is installed, take a build made for that one.
- says: ["No module named '(vllm\\._\\w+|vllm\\.vllm_flash_attn[\\w.]*|tensorrt_llm\\.bindings)", "(vllm\\.vllm_flash_attn)(?:' | requires the CUDA)"]
  unless: [commit hash]
  cause: >-
    Python found the engine without its compiled part, `{it}`. A source folder in the working directory hides the
    installed package, or the build is unfinished or for another platform.
  fix: Run from another folder, or install the engine again with its kernels. Look above for an import that failed.
- says: ["_OpNamespace.{0,60}has no attribute '(\\w*(?:fp4|fp8|cutlass)\\w*)'"]
  trace: ['compilation/[\w/]*fusion\w*\.py']
  unless_log: ['Failed to import from vllm']
  cause: A pass of the compiler names the operator `{it}`, which this build lacks, since it is compiled only for some GPUs. The checkpoint plays no part.
  fix: "{upgrade}, or go back to the release before. After a `git pull`, build the kernels again."
- says: ["_OpNamespace.{0,60}has no attribute '(awq_(?:dequantize|gemm))'"]
  setting: [engine=vllm, vendor=amd]
  cause: "`{it}` is compiled only for NVIDIA's GPUs. On ROCm, AWQ runs on Triton's kernels, which were not chosen."
  fix: Set `VLLM_USE_TRITON_AWQ=1`, in every worker's environment, or {upgrade}.
- says: ["_OpNamespace.{0,60}has no attribute '(\\w*(?:marlin|machete|cutlass|fp4)\\w*)'"]
  setting: [vendor=amd]
  cause: The checkpoint's format was sent to `{it}`, a kernel that exists only for NVIDIA's GPUs. This release has no other for it on ROCm, or does not choose one.
  fix: "{upgrade}, or use a checkpoint in another format, such as GPTQ or FP8. For AWQ or GPTQ experts, try `--quantization moe_wna16`."
- says: ["_OpNamespace' 'sgl_kernel.{0,30}has no attribute '(\\w+)'"]
  setting: [vendor=amd]
  cause: ROCm's build of `sgl_kernel` has only some of the kernels, and lacks `{it}`. This release calls it regardless.
  fix: "{upgrade} with its own image, or go back to a release that ran it. Or {other_format}."
- says: ["_OpNamespace.{0,60}has no attribute|Failed to infer device type|name 'ops' is not defined"]
  log: ["Failed to import from vllm\\._\\w+ with ModuleNotFoundError"]
  cause: >-
    Python found vLLM without its compiled part, as a warning earlier in the log says. A source folder in the working
    directory hides the installed package, or the build is unfinished or for another platform.
  fix: Run from another folder, or install the engine again with its kernels.
- says: ["_OpNamespace.{0,60}has no attribute|Failed to infer device type|name 'ops' is not defined"]
  log: ["Failed to import from vllm\\._\\w+ with \\w+\\(.([^\\n'\"]{1,160})"]
  cause: >-
    vLLM's compiled kernels did not load, as a warning earlier in the log says: `{it}`. The wheel is for another
    PyTorch, CUDA version or platform than this one.
  fix: "{reinstall}. Take the wheel for the CUDA version of that PyTorch, and start it outside a source folder."
- says: ["_OpNamespace.{0,60}has no attribute '(\\w+)'", 'operator \w+::(\w+) does not exist', "Could not run '_\\w+::(\\w+)' with arguments from the 'CUDA'"]
  unless: [torchvision]
  cause: >-
    The compiled operator `{it}` is missing. The kernels' library did not load, is older than the Python code beside it,
    or was built without this kernel for {gpu}.
  fix: >-
    Look for a failed import earlier in the log. After a `git pull`, build the kernels again, with this GPU among the
    targets. Otherwise {reinstall}, or {avoid}.
- says: ["Could not run '_\\w+::(\\w+)' with arguments from the '(?:CPU|Meta)'"]
  cause: The GPU's operator `{it}` got a tensor that is not on the GPU. Most often offloading had moved the weights before they were quantized or repacked.
  fix: Do without offloading to the CPU, use a checkpoint that is already quantized, or {upgrade}.
- says: ['operator torchvision::\w+ does not exist', 'compiled with different CUDA (?:major )?versions']
  cause: The installed torchvision or torchaudio was built for another PyTorch or CUDA than the installed one.
  fix: Install torch, torchvision and torchaudio together, from one index.
- says: ['Torch not compiled with CUDA enabled']
  cause: The installed PyTorch is the build for the CPU, which is what pip gives by default on ARM and Windows.
  fix: Install PyTorch from its index for your CUDA version, and then the engine.
- says: ['with CUDA capability sm_(\d+) is not compatible with the current PyTorch']
  cause: The installed PyTorch has no code for sm{it}. Blackwell needs a build for CUDA 12.8 or later, and those have dropped the oldest GPUs.
  fix: Install a release of {engine} whose PyTorch lists this GPU in `torch.cuda.get_arch_list()`.
- says: ["cannot import name '(?:cuda|cudart|nvrtc)' from 'cuda'", "No module named 'cuda\\.(?:cuda|cudart|nvrtc)'"]
  cause: "`cuda-python` 13 has dropped the old modules that this release imports."
  fix: Install `cuda-python<13`, or {upgrade}.
- says: ['CuDNN Compatibility Issue']
  cause: SGLang refuses a multimodal model with PyTorch 2.9.1 and a cuDNN before 9.15, since that pair has a bug in its 3D convolution.
  fix: Install `nvidia-cudnn` in the version that the message names, set `SGLANG_DISABLE_CUDNN_CHECK=1`, or {upgrade}.
- says: ['cuDNN version incompatib|CUDNN_STATUS_(?:SUBLIBRARY|VERSION_MISMATCH)|cuDNN.{0,40}requires.{0,30}version']
  cause: The cuDNN that was loaded is of another version than PyTorch or {engine} needs.
  fix: Install `nvidia-cudnn` in the version that the message names, and take other copies out of `LD_LIBRARY_PATH`.
- says: ['numpy\.dtype size changed', 'compiled using NumPy 1', 'numba needs numpy']
  cause: A compiled package was built for another version of NumPy. The GPU plays no part.
  fix: "{reinstall}."
- says: ['^(?:Syntax|Indentation)Error']
  setting: [engine=]
  cause: Python cannot read one of the source files. Either a patch damaged it, or this Python is older than the code needs. The GPU plays no part.
  fix: Undo any patch of that file, or {reinstall}, under a Python that the release supports.
- says:
    - 'is already used by a Transformers config|PerLayerAttributeError|StrictDataclass\w+Error'
    - "(?:cannot import name '\\w+' from|module|No module named) 'transformers(?:\\.|' has|' \\()"
    - "Tokenizer class \\w+ does not exist|(?:Tokenizer(?:Fast|sBackend)?|MistralCommonBackend|Processor(?:Fast)?)'?(?: object)? has no attribute|data did not match any variant"
  unless: ["(?:Logits|Input|Output|MultiModal)Processor\\w*' object"]
  cause: >-
    Most likely the installed Transformers is newer or older than this release of {engine}, or the model's own files, were written
    for. The GPU plays no part.
  fix: "{upgrade}, or install the version of Transformers that was current at its release."
- says: ["'type' object is not subscriptable", "unsupported operand type.s. for \\|: 'type'", "type '\\w+\\.?\\w*' is not subscriptable"]
  cause: This Python is older than a package needs. The GPU plays no part.
  fix: Use Python 3.12, or a newer release of the package in the traceback's last frame.
- says: ['infer_schema.{0,80}unsupported type', "module 'torch[\\w.]*' has no attribute '(?:float[48]|library|accelerator|uint)"]
  cause: The installed PyTorch is older than this release of {engine} was written for. The GPU plays no part.
  fix: "{reinstall}."
- says: ["module 'triton[\\w.]*' has no attribute|(?:cannot import name '\\w+' from|No module named) 'triton[.']"]
  trace: ['-packages/triton_kernels/']
  cause: A separately installed `triton_kernels`, often left from an earlier install for gpt-oss, was written for another Triton than the installed one.
  fix: Remove `triton_kernels`, since recent releases bring their own. Or install the one from the Triton release that PyTorch pins.
  url: https://github.com/vllm-project/vllm/pull/29062
- says: ["'(?:CompiledKernel|KernelMetadata|JITFunction|ASTSource)'(?: object)? has no attribute", "cannot import name '(?:triton_key|AttrsDescriptor)'"]
  trace: ['_inductor|inductor.exc|triton_key|AttrsDescriptor']
  cause: PyTorch's compiler works with only one version of Triton, and another is installed. Most often a second package replaced it, or brought its own.
  fix: Remove every `triton` and `pytorch-triton` package, and install the one that this PyTorch pins. Until then, {eager}.
- says: ['\brequires? (triton ?>= ?[\d.]*\d), (?:but )?(?:found|got)']
  cause: A kernel library needs `{it}`, and the installed Triton is older. The image or the environment mixes versions that were not released together.
  fix: Install such a Triton for this CUDA or ROCm, or take a newer image. Or go back to an older version of that library, or {avoid}.
- says: ["No module named '(aiter\\.ops\\.triton\\.[\\w.]+)"]
  cause: >-
    AITER cannot supply `{it}`. Either this AITER keeps it elsewhere or lacks it, or importing it failed, which AITER reports in the same way. Then the
    installed Triton is most often too old.
  fix: Take an image whose AITER, Triton and {engine} were released together, or install the AITER that it pins with a recent Triton. Or {avoid}.
- says: ['Multiple libcudart libraries found']
  cause: The runtimes of CUDA 12 and CUDA 13 can both be loaded here, and cuDNN's front end, which FlashInfer uses, refuses to choose.
  fix: Remove the other version's `nvidia-*` packages and take its toolkit off the library path. Or upgrade `nvidia-cudnn-frontend`, or {avoid}.
- says: ['PY_SSIZE_T_CLEAN macro must be defined']
  cause: Triton loaded a helper that another Python version had compiled into its cache, or its own files are of two versions. The GPU plays no part.
  fix: Delete `~/.triton/cache`, remove both `triton` and `pytorch-triton`, and install the one that PyTorch pins.
- says: ['duplicate template name']
  cause: Files of two PyTorch versions lie in one folder, as after an upgrade in place. The GPU plays no part.
  fix: Remove PyTorch, delete what is left of `site-packages/torch`, and install it again. Or {reinstall}.
- says:
    - "No module named '(bitsandbytes|quark|petit_kernel|torchao|modelopt|bitblas|auto_round\\w*|b12x|conch|fbgemm_gpu|tilelang|humming)'"
    - '^ImportError: Please install (bitsandbytes|torchao|bitblas|amd-quark|petit.kernel)\b'
  cause: This quantization or kernel needs the optional package `{it}`, which is not installed, or is too old. The GPU plays no part.
  fix: Install it, in the version that the message or the release names, into the environment of every worker. Or {other_format}.
- says: ["No module named 'triton_kernels'"]
  cause: MXFP4 experts, as in gpt-oss, run on the separate package `triton_kernels` here, which is not installed.
  fix: "{upgrade}, which brings it along, or install it from the Triton release that PyTorch pins. Or {other_experts}."
- says: ["No module named 'flash_attn\\.\\w+"]
  cause: A `flash_attn` package is installed that lacks this part, as FlashAttention 4's does, and the engine takes it for FlashAttention 2.
  fix: Remove that package, since the engine brings its own FlashAttention, or {upgrade}.
- says:
    - "(?:cannot import name '\\w+' from|module|No module named) '(triton_kernels(?=\\.)|triton(?!_)|flashinfer(?!')|deep_gemm(?=\\.)|sgl_kernel(?=\\.)|aiter(?=\\.))"
    - "(?:cannot import name '\\w+' from|module(?= '\\S+' has no attr)) '(flashinfer|deep_gemm|sgl_kernel|aiter|triton_kernels|compressed_tensors|flash_attn|torchao|torch)"
    - "cannot import name '\\w+' from '(xgrammar|mistral_common|huggingface_hub|outlines|gguf)"
  unless: ["partially initialized|No module named 'triton'|no attribute 'nvfp4'"]
  cause: The installed `{it}` is of another version than this release of {engine} was written for, and lacks a name that it uses.
  fix: Install `{it}` in the version that the release pins, or {reinstall}. If you have that version, {upgrade}.
- says: ['vllm is not installed|please install vllm|requires vllm', "name 'CompressedTensors\\w+' is not defined", "No module named 'vllm'"]
  setting: [engine=sglang]
  cause: Older SGLang releases borrow the kernels and schemes of this quantization from vLLM, which is not installed.
  fix: Upgrade SGLang, which now has its own, or install the version of vLLM that the message or the release names.
- says: ['DeepGEMM backend is (?:not available|unavailable)']
  stack: [deep_gemm_warmup]
  cause: DeepGEMM is not installed or is too old, and this release warms it up on Hopper and Blackwell even for a model that does not use it.
  fix: Set `VLLM_DEEP_GEMM_WARMUP=skip` or `VLLM_USE_DEEP_GEMM=0`. Or install DeepGEMM, or {upgrade}.
  url: https://github.com/vllm-project/vllm/issues/41849
- says: ['DeepGEMM backend is (?:not available|unavailable)', 'requires DeepGEMM']
  cause: This model or backend needs DeepGEMM, which is not installed, is too old, or does not run on {gpu}. It starts at Hopper.
  fix: >-
    Install DeepGEMM in the version that the release pins, or use the official image. If only a matrix product needs it,
    {no_deep_gemm}. Sparse attention cannot do without it.

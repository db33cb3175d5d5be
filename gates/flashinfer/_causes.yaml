- text: ["version ... does not match flashinfer version"]
  cause: FlashInfer's precompiled kernels, `flashinfer-cubin` or `flashinfer-jit-cache`, are of another version than it.
  fix: Install both in the version of `flashinfer-python`, or remove them. `FLASHINFER_DISABLE_VERSION_CHECK=1` skips the check.
- text: [Could not find nvcc and default cuda_home]
  cause: FlashInfer compiles this kernel on first use, and the host has no CUDA toolkit.
  fix: Set `CUDA_HOME` to a CUDA toolkit, or install `flashinfer-jit-cache`.
  detour: true
- text: ["does not support backend ... with capability"]
  cause: The engine asked for a backend of FlashInfer that is not written for this GPU. `trtllm` is for the B200 family.
  fix: "{upgrade}, and {default_backends}."
  detour: true
- text: [No supported CUDA architectures found for major versions]
  cause: >-
    The kernel is not written for this GPU, or `FLASHINFER_CUDA_ARCH_LIST` or an old nvcc has taken the GPU out of
    FlashInfer's targets.
  fix: Leave the engine's backend flags unset, unset that variable, and use a CUDA toolkit of 12.9 or later.
  detour: true
- text: ["SM 12 ... requires CUDA >= 12.9", "SM 120 requires CUDA >= 12.8"]
  cause: The CUDA toolkit that FlashInfer found is too old for RTX Blackwell or DGX Spark, so it cannot compile its kernels. PyTorch's CUDA version does not count.
  fix: Set `CUDA_HOME` to a toolkit of PyTorch's CUDA version, 12.9 or later, or install `flashinfer-jit-cache`.
  detour: true

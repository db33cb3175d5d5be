- text: ["version ... does not match flashinfer version"]
  cause: FlashInfer's precompiled kernels, `flashinfer-cubin` or `flashinfer-jit-cache`, are of another version than it.
  fix: Install both in the version of `flashinfer-python`, or remove them. `FLASHINFER_DISABLE_VERSION_CHECK=1` skips the check.
- text: [Could not find nvcc and default cuda_home]
  cause: FlashInfer compiles this kernel on first use, and the host has no CUDA toolkit.
  fix: Set `CUDA_HOME` to a CUDA toolkit, or install `flashinfer-jit-cache`.
  detour: true
- text: ["does not support backend ... with capability"]
  with: [backend trtllm with capability 110, backend trtllm with capability 120, backend trtllm with capability 121]
  cause: The engine asked for FlashInfer's `trtllm` backend, which is written for the B200 family only.
  fix: Pass `flashinfer_cutlass` to the engine's option for that kernel, or {default_backends}. If the engine chose it, {upgrade}.
- text: ["does not support backend ... with capability"]
  cause: The engine asked for a backend of FlashInfer that is not written for this GPU. `trtllm` is for the B200 family.
  fix: "{upgrade}, and {default_backends}."
  detour: true
- text: [No supported CUDA architectures found for major versions]
  with: [for major versions 10]
  without: [for major versions 10 11 12, for major versions 10 12]
  setting: ['arch=sm(?:[789]\d|12\d)\b']
  cause: The engine asked for a kernel of FlashInfer that is written for the B200 family only, such as TensorRT-LLM's for experts. No toolkit compiles it for this GPU.
  fix: "{default_backends}, or {upgrade} if it chose that kernel itself."
  detour: true
- text: [No supported CUDA architectures found for major versions]
  cause: >-
    The kernel is not written for this GPU, or `FLASHINFER_CUDA_ARCH_LIST` or an old nvcc has taken the GPU out of
    FlashInfer's targets.
  fix: Set `CUDA_HOME` to a toolkit of 12.9 or later, unset that variable, and {default_backends}.
  detour: true
- text: ["SM 12 ... requires CUDA >= 12.9", "SM 120 requires CUDA >= 12.8"]
  cause: The CUDA toolkit that FlashInfer found is too old for RTX Blackwell or DGX Spark, so it cannot compile its kernels. PyTorch's CUDA version does not count.
  fix: Set `CUDA_HOME` to a toolkit of PyTorch's CUDA version, 12.9 or later, or install `flashinfer-jit-cache`.
  detour: true
- text: [FP8 block scaling not yet implemented for Blackwell]
  cause: Block FP8 experts went to FlashInfer's CUTLASS kernel, which takes them only on Hopper.
  fix: "{other_experts}, or {upgrade}."
- text: [Could not construct fused moe op with the requested input combination]
  cause: >-
    This build of FlashInfer's CUTLASS kernel for experts lacks these types. For FP4 weights, which show as `uint8` or `int64`, most often it was
    compiled by a toolkit before 12.8, which leaves FP4 out. PyTorch's CUDA version does not count.
  fix: Set `CUDA_HOME` to a toolkit of 12.8 or later and delete `~/.cache/flashinfer`, or install `flashinfer-jit-cache`. Or {other_experts}.

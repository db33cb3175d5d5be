title: Dense FP8, block-scaled
summary: The kernel for linear layers with FP8 weights scaled per block.
route:
  layer: dense
  formats: [fp8-block]
  methods: [fp8, compressed-tensors, modelopt]
  switch: "`--linear-backend` picks another kernel, and `VLLM_DISABLED_KERNELS` skips one by name."
  assumes:
    - A model that DeepGEMM is not turned off for, as Qwen3.5 is on Blackwell.
revisions:
  - since: 0.31.0
    source:
      path: vllm/model_executor/kernels/linear/__init__.py
      symbol: _POSSIBLE_FP8_BLOCK_KERNELS
      quote: ["DeepGemmFp8BlockScaledMMKernel"]
    rules:
      - {when: not gate("floor"), then: refused, note: The GPU is older than the checkpoint's method allows.}
      - when: not built and gate("linear-marlin-fp8")
        then: unknown
        note: No official build has code for this GPU, and source builds are not traced.
      - when: method == "compressed-tensors" and not gate("floor-ct-fp8") and gate("linear-humming-fp8")
        then: weight-only
        kernel: HummingFP8ScaledMMLinearKernel
        runs: W8A16
        note: Below Ada, compressed-tensors swaps in its weight-only scheme, which tries Humming first.
      - when: gate("linear-flashinfer-block-fp8") and gate("deep-gemm") and not nvcc
        then: crashes
        kernel: FlashInferFp8DeepGEMMDynamicBlockScaledKernel
        note: DeepGEMM compiles its kernels with the host's nvcc, and this release does not check for one.
        switch: "`VLLM_USE_DEEP_GEMM=0` passes it over."
      - when: gate("linear-flashinfer-block-fp8") and gate("deep-gemm")
        then: native
        kernel: FlashInferFp8DeepGEMMDynamicBlockScaledKernel
        runs: W8A8
        note: FlashInfer takes small batches and DeepGEMM large ones.
      - when: gate("deep-gemm") and not nvcc
        then: crashes
        kernel: DeepGemmFp8BlockScaledMMKernel
        note: DeepGEMM compiles its kernels with the host's nvcc, and this release does not check for one.
        switch: "`VLLM_USE_DEEP_GEMM=0` passes it over."
      - {when: gate("deep-gemm"), then: native, kernel: DeepGemmFp8BlockScaledMMKernel, runs: W8A8}
      - when: gate("cutlass-block-fp8") and gate("cutlass-dispatch") in ("c2x-sm80", "raises")
        then: crashes
        kernel: CutlassFp8BlockScaledMMKernel
        note: The gate ignores the build flags, and this build has no FP8 kernel for the GPU.
      - {when: gate("cutlass-block-fp8"), then: native, kernel: CutlassFp8BlockScaledMMKernel, runs: W8A8}
      - when: gate("linear-marlin-fp8")
        then: weight-only
        kernel: MarlinFP8ScaledMMLinearKernel
        runs: W8A16
        note: Marlin stands ahead of Triton's block FP8 kernel, so even Ada runs weight-only.
        switch: On Ada, `--linear-backend triton` runs it as W8A8.
      - {then: refused, note: The scheme needs Turing or newer.}
  - since: 0.32.0
    rules:
      - {when: not gate("floor"), then: refused, note: The GPU is older than the checkpoint's method allows.}
      - when: not built and gate("linear-marlin-fp8")
        then: unknown
        note: No official build has code for this GPU, and source builds are not traced.
      - when: method == "compressed-tensors" and not gate("floor-ct-fp8") and gate("linear-humming-fp8")
        then: weight-only
        kernel: HummingFP8ScaledMMLinearKernel
        runs: W8A16
        note: Below Ada, compressed-tensors swaps in its weight-only scheme, which tries Humming first.
      - when: gate("linear-flashinfer-block-fp8") and gate("deep-gemm") and not nvcc
        then: crashes
        kernel: FlashInferFp8DeepGEMMDynamicBlockScaledKernel
        note: DeepGEMM compiles its kernels with the host's nvcc, and this release does not check for one.
        switch: "`VLLM_USE_DEEP_GEMM=0` passes it over."
      - when: gate("linear-flashinfer-block-fp8") and gate("deep-gemm")
        then: native
        kernel: FlashInferFp8DeepGEMMDynamicBlockScaledKernel
        runs: W8A8
        note: FlashInfer takes small batches and DeepGEMM large ones.
      - when: gate("deep-gemm") and not nvcc
        then: crashes
        kernel: DeepGemmFp8BlockScaledMMKernel
        note: DeepGEMM compiles its kernels with the host's nvcc, and this release does not check for one.
        switch: "`VLLM_USE_DEEP_GEMM=0` passes it over."
      - {when: gate("deep-gemm"), then: native, kernel: DeepGemmFp8BlockScaledMMKernel, runs: W8A8}
      - when: gate("cutlass-block-fp8") and gate("cutlass-dispatch") in ("c2x-sm80", "raises")
        then: crashes
        kernel: CutlassFp8BlockScaledMMKernel
        note: The gate ignores the build flags, and this build has no FP8 kernel for the GPU.
      - {when: gate("cutlass-block-fp8"), then: native, kernel: CutlassFp8BlockScaledMMKernel, runs: W8A8}
      - {when: gate("humming-first"), then: weight-only, kernel: HummingFP8ScaledMMLinearKernel, runs: W8A16}
      - when: gate("linear-marlin-fp8")
        then: weight-only
        kernel: MarlinFP8ScaledMMLinearKernel
        runs: W8A16
        note: Marlin stands ahead of Triton's block FP8 kernel, so even Ada runs weight-only.
        switch: On Ada, `--linear-backend triton` runs it as W8A8.
      - {then: refused, note: The scheme needs Turing or newer.}
  - since: 0.34.0
    note: DeepGEMM is passed over where the host has no nvcc.
    rules:
      - {when: not gate("floor"), then: refused, note: The GPU is older than the checkpoint's method allows.}
      - when: not built and gate("linear-marlin-fp8")
        then: unknown
        note: No official build has code for this GPU, and source builds are not traced.
      - when: method == "compressed-tensors" and not gate("floor-ct-fp8") and gate("linear-humming-fp8")
        then: weight-only
        kernel: HummingFP8ScaledMMLinearKernel
        runs: W8A16
        note: Below Ada, compressed-tensors swaps in its weight-only scheme, which tries Humming first.
      - when: gate("linear-flashinfer-block-fp8") and gate("deep-gemm")
        then: native
        kernel: FlashInferFp8DeepGEMMDynamicBlockScaledKernel
        runs: W8A8
        note: FlashInfer takes small batches and DeepGEMM large ones.
      - {when: gate("deep-gemm"), then: native, kernel: DeepGemmFp8BlockScaledMMKernel, runs: W8A8}
      - when: gate("cutlass-block-fp8") and gate("cutlass-dispatch") in ("c2x-sm80", "raises")
        then: crashes
        kernel: CutlassFp8BlockScaledMMKernel
        note: The gate ignores the build flags, and this build has no FP8 kernel for the GPU.
      - {when: gate("cutlass-block-fp8"), then: native, kernel: CutlassFp8BlockScaledMMKernel, runs: W8A8}
      - {when: gate("humming-first"), then: weight-only, kernel: HummingFP8ScaledMMLinearKernel, runs: W8A16}
      - when: gate("linear-marlin-fp8")
        then: weight-only
        kernel: MarlinFP8ScaledMMLinearKernel
        runs: W8A16
        note: Marlin stands ahead of Triton's block FP8 kernel, so even Ada runs weight-only.
        switch: On Ada, `--linear-backend triton` runs it as W8A8.
      - {then: refused, note: The scheme needs Turing or newer.}
  - since: 0.36.0
    note: FlashInfer's TensorRT-LLM kernel goes in ahead of CUTLASS, and the classes are renamed.
    source:
      quote: ["DeepGemmFp8BlockLinearKernel", "FlashInferTrtllmFp8BlockLinearKernel"]
    rules:
      - {when: not gate("floor"), then: refused, note: The GPU is older than the checkpoint's method allows.}
      - when: not built and gate("linear-marlin-fp8")
        then: unknown
        note: No official build has code for this GPU, and source builds are not traced.
      - when: method == "compressed-tensors" and not gate("floor-ct-fp8") and gate("linear-humming-fp8")
        then: weight-only
        kernel: HummingFp8LinearKernel
        runs: W8A16
        note: Below Ada, compressed-tensors swaps in its weight-only scheme, which tries Humming first.
      - when: gate("linear-flashinfer-block-fp8") and gate("deep-gemm")
        then: native
        kernel: FlashInferFp8DeepGemmDynamicBlockLinearKernel
        runs: W8A8
        note: FlashInfer takes small batches and DeepGEMM large ones.
      - {when: gate("deep-gemm"), then: native, kernel: DeepGemmFp8BlockLinearKernel, runs: W8A8}
      - {when: gate("linear-trtllm-block-fp8"), then: native, kernel: FlashInferTrtllmFp8BlockLinearKernel, runs: W8A8}
      - {when: gate("cutlass-block-fp8"), then: native, kernel: CutlassFp8BlockLinearKernel, runs: W8A8}
      - when: arch in (sm120, sm121)
        then: unknown
        note: Without CUTLASS kernels in the build, the choice rests on the b12x package, which is not traced.
      - {when: gate("humming-first"), then: weight-only, kernel: HummingFp8LinearKernel, runs: W8A16}
      - when: gate("linear-marlin-fp8")
        then: weight-only
        kernel: MarlinFp8LinearKernel
        runs: W8A16
        note: Marlin stands ahead of Triton's block FP8 kernel, so even Ada runs weight-only.
        switch: On Ada, `--linear-backend triton` runs it as W8A8.
      - {then: refused, note: The scheme needs Turing or newer.}
expect: |
  >>> archs(kernel="FlashInferFp8DeepGemmDynamicBlockLinearKernel", method="fp8")
  {sm90}
  >>> archs(kernel="DeepGemmFp8BlockLinearKernel", method="fp8")
  span(sm100, sm121) - {sm110}
  >>> archs(kernel="CutlassFp8BlockLinearKernel", method="fp8")
  {sm110}
  >>> archs(kernel="MarlinFp8LinearKernel", method="fp8")
  span(sm75, sm89)
  >>> archs(kernel="MarlinFp8LinearKernel", method="compressed-tensors")
  {sm89}
  >>> archs(kernel="FlashInferTrtllmFp8BlockLinearKernel", method="fp8", VLLM_USE_DEEP_GEMM=False)
  {sm100, sm103}
  >>> archs(kernel="CutlassFp8BlockScaledMMKernel", method="fp8", nvcc=False, release="0.34.0")
  span(sm90, sm121)
  >>> archs("crashes", method="fp8", nvcc=False, release="0.33.0")
  span(sm90, sm121) - {sm110}

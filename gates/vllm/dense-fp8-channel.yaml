title: Dense FP8, per channel
summary: The kernel for linear layers with FP8 weights scaled per channel and activations per token.
route:
  layer: dense
  formats: [fp8-channel]
  methods: [compressed-tensors, modelopt]
  switch: "`--linear-backend` picks another kernel, and `VLLM_DISABLED_KERNELS` skips one by name."
revisions:
  - since: 0.31.0
    source:
      path: vllm/model_executor/kernels/linear/__init__.py
      symbol: _POSSIBLE_FP8_KERNELS
      quote: ["CutlassFP8ScaledMMLinearKernel"]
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
      - when: gate("cutlass-fp8") and gate("cutlass-dispatch") in ("c2x-sm80", "raises")
        then: crashes
        kernel: CutlassFP8ScaledMMLinearKernel
        note: The gate ignores the build flags, and this build has no FP8 kernel for the GPU.
      - {when: gate("cutlass-fp8"), then: native, kernel: CutlassFP8ScaledMMLinearKernel, runs: W8A8}
      - {when: gate("linear-torch-fp8"), then: native, kernel: ChannelWiseTorchFP8ScaledMMLinearKernel, runs: W8A8}
      - {when: gate("linear-marlin-fp8"), then: weight-only, kernel: MarlinFP8ScaledMMLinearKernel, runs: W8A16}
      - {then: refused, note: The scheme needs Turing or newer.}
  - since: 0.36.0
    note: The kernel classes are renamed.
    source:
      quote: ["CutlassFp8LinearKernel"]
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
      - {when: gate("cutlass-fp8"), then: native, kernel: CutlassFp8LinearKernel, runs: W8A8}
      - {when: gate("linear-torch-fp8"), then: native, kernel: ChannelWiseTorchFp8LinearKernel, runs: W8A8}
      - {when: gate("linear-marlin-fp8"), then: weight-only, kernel: MarlinFp8LinearKernel, runs: W8A16}
      - {then: refused, note: The scheme needs Turing or newer.}
expect: |
  >>> archs(kernel="CutlassFp8LinearKernel", method="compressed-tensors")
  span(sm89, sm121)
  >>> archs(kernel="HummingFp8LinearKernel", method="compressed-tensors")
  span(sm75, sm87)
  >>> archs(kernel="MarlinFp8LinearKernel", method="modelopt")
  span(sm80, sm87)
  >>> archs(kernel="ChannelWiseTorchFp8LinearKernel", method="compressed-tensors", cuda="12.3")
  {sm89}

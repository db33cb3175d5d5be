title: Dense FP8, per channel, on ROCm
summary: The kernel for linear layers with FP8 weights scaled per channel, on AMD GPUs.
vendors: [amd]
route:
  layer: dense
  formats: [fp8-channel]
  methods: [compressed-tensors, modelopt]
  switch: >-
    `VLLM_ROCM_USE_AITER=1` puts AITER kernels first on an MI300 or later, for the sizes that they are tuned for.
  assumes:
    - AITER is off, as it is by default.
revisions:
  - since: 0.31.0
    source:
      path: vllm/model_executor/kernels/linear/__init__.py
      symbol: _POSSIBLE_FP8_KERNELS
      quote: ["PlatformEnum.ROCM"]
    rules:
      - when: not built and gate("rocm-torch-fp8")
        then: unknown
        note: No official build has code for this GPU, and source builds are not traced.
        switch: A source build can name it in `PYTORCH_ROCM_ARCH`, unless it is gfx1031 or gfx1032.
      - {when: gate("rocm-torch-fp8"), then: native, kernel: RowWiseTorchFP8ScaledMMLinearKernel, runs: W8A8}
      - {then: refused, note: "No FP8 kernel takes this GPU, and ROCm has no weight-only fallback."}
  - since: 0.36.0
    rules:
      - when: not built and gate("rocm-torch-fp8")
        then: unknown
        note: No official build has code for this GPU, and source builds are not traced.
        switch: A source build can name it in `PYTORCH_ROCM_ARCH`, unless it is gfx1031 or gfx1032.
      - {when: gate("rocm-torch-fp8"), then: native, kernel: RowWiseTorchFp8LinearKernel, runs: W8A8}
      - {then: refused, note: "No FP8 kernel takes this GPU, and ROCm has no weight-only fallback."}
expect: |
  >>> archs("native", method="compressed-tensors")
  {gfx942, gfx950, gfx1200, gfx1201, gfx1250}

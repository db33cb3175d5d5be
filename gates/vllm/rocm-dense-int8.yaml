title: Dense INT8 on ROCm
summary: The kernel for linear layers with INT8 weights and activations, on AMD GPUs.
vendors: [amd]
route:
  layer: dense
  formats: [int8]
  methods: [compressed-tensors]
  switch: "`VLLM_ROCM_USE_AITER=1` puts AITER kernels first on an MI300 or later."
  assumes:
    - AITER is off, as it is by default.
revisions:
  - since: 0.31.0
    source:
      path: vllm/model_executor/kernels/linear/__init__.py
      symbol: _POSSIBLE_INT8_KERNELS
      quote: ["PlatformEnum.ROCM"]
    rules:
      - when: not built
        then: unknown
        note: No official build has code for this GPU, and source builds are not traced.
        switch: A source build can name it in `PYTORCH_ROCM_ARCH`, unless it is gfx1031 or gfx1032.
      - {then: native, kernel: TritonInt8ScaledMMLinearKernel, runs: W8A8 (INT8)}
  - since: 0.36.0
    rules:
      - when: not built
        then: unknown
        note: No official build has code for this GPU, and source builds are not traced.
        switch: A source build can name it in `PYTORCH_ROCM_ARCH`, unless it is gfx1031 or gfx1032.
      - {then: native, kernel: TritonInt8LinearKernel, runs: W8A8 (INT8)}
expect: |
  >>> archs("native") - archs("unknown")
  {gfx90a, gfx942, gfx950, gfx1100, gfx1101, gfx1150, gfx1151, gfx1200, gfx1201, gfx1250}

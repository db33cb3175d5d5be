title: Dense NVFP4 on ROCm
summary: The kernel for linear layers with NVFP4 weights and activations, on AMD GPUs.
vendors: [amd]
route:
  layer: dense
  formats: [nvfp4]
  methods: [modelopt, compressed-tensors]
revisions:
  - since: 0.31.0
    source:
      path: vllm/model_executor/kernels/linear/__init__.py
      symbol: _POSSIBLE_NVFP4_KERNELS
      quote: ["PlatformEnum.ROCM"]
    rules:
      - when: not built
        then: unknown
        note: No official build has code for this GPU, and source builds are not traced.
        switch: A source build can name it in `PYTORCH_ROCM_ARCH`, unless it is gfx1031 or gfx1032.
      - then: dequantized
        kernel: EmulationNvFp4LinearKernel
        runs: W16A16
        note: The weights are expanded on every call, which is slow, and the activations are still rounded to FP4.
expect: |
  >>> archs("dequantized", method="modelopt") - archs("unknown", method="modelopt")
  {gfx90a, gfx942, gfx950, gfx1100, gfx1101, gfx1150, gfx1151, gfx1200, gfx1201, gfx1250}

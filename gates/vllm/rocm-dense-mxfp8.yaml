title: Dense MXFP8 on ROCm
summary: The kernel for linear layers with MXFP8 weights and activations, on AMD GPUs.
vendors: [amd]
route:
  layer: dense
  formats: [mxfp8]
  methods: [modelopt, compressed-tensors]
  switch: >-
    From 0.35.0, `VLLM_ROCM_USE_AITER=1` puts AITER kernels first on an MI350, for the sizes that they are tuned for.
  assumes:
    - AITER is off, as it is by default.
revisions:
  - since: 0.31.0
    source:
      path: vllm/model_executor/kernels/linear/__init__.py
      symbol: _POSSIBLE_MXFP8_KERNELS
      quote: ["PlatformEnum.ROCM"]
    rules:
      - when: not built
        then: unknown
        note: No official build has code for this GPU, and source builds are not traced.
        switch: A source build can name it in `PYTORCH_ROCM_ARCH`, unless it is gfx1031 or gfx1032.
      - {when: gate("rocm-mx"), then: native, kernel: RocmDotScaledMxfp8LinearKernel, runs: W8A8}
      - then: dequantized
        kernel: EmulationMxfp8LinearKernel
        runs: W16A16
        note: The weights are expanded at load and save no memory, unless `VLLM_MXFP8_EMULATION_DEQUANT_AT_LOAD=0`.
expect: |
  >>> archs("native", method="modelopt") - archs("unknown", method="modelopt")
  {gfx950, gfx1250}

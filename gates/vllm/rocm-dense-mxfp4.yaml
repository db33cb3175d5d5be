title: Dense MXFP4, weights only, on ROCm
summary: The kernel for linear layers with MXFP4 weights and 16-bit activations, on AMD GPUs.
vendors: [amd]
route:
  layer: dense
  formats: [mxfp4]
  methods: [compressed-tensors]
  switch: "`--linear-backend` picks another kernel, and `VLLM_DISABLED_KERNELS` skips one by name."
revisions:
  - since: 0.31.0
    source:
      path: vllm/model_executor/kernels/linear/__init__.py
      symbol: _POSSIBLE_MXFP4_KERNELS
      quote: ["PlatformEnum.ROCM"]
    rules:
      - when: not built
        then: unknown
        note: No official build has code for this GPU, and source builds are not traced.
        switch: A source build can name it in `PYTORCH_ROCM_ARCH`, unless it is gfx1031 or gfx1032.
      - when: gate("rocm-mx")
        then: converted
        kernel: AiterMxfp4LinearKernel
        runs: W4A4
        note: The activations are quantized to FP4, although the checkpoint does not ask for that.
      - then: dequantized
        kernel: EmulationMxfp4LinearKernel
        runs: W16A16
        note: >-
          The weights are expanded on every call, which is slow. The activations are rounded to FP4, although the
          checkpoint does not ask for that.
  - since: 0.36.0
    note: The emulation stops rounding the activations.
    source:
      also:
        - path: vllm/model_executor/layers/quantization/compressed_tensors/compressed_tensors.py
          symbol: CompressedTensorsConfig._get_scheme_from_parts
          quote: ["CompressedTensorsW4A4Mxfp4(activation_quant_key=None)"]
    rules:
      - when: not built
        then: unknown
        note: No official build has code for this GPU, and source builds are not traced.
        switch: A source build can name it in `PYTORCH_ROCM_ARCH`, unless it is gfx1031 or gfx1032.
      - when: gate("rocm-mx")
        then: converted
        kernel: AiterMxfp4LinearKernel
        runs: W4A4
        note: The activations are quantized to FP4, although the checkpoint does not ask for that.
      - then: dequantized
        kernel: EmulationMxfp4LinearKernel
        runs: W16A16
        note: The weights are expanded on every call, so it saves memory but is slow.
expect: |
  >>> archs("converted") - archs("unknown")
  {gfx950, gfx1250}

title: MXFP4 experts, W4A4, on ROCm
summary: The kernel for experts with MXFP4 weights and activations, on AMD GPUs.
vendors: [amd]
route:
  layer: moe
  formats: [mxfp4-w4a4]
  methods: [compressed-tensors]
  switch: >-
    From 0.36.0, `VLLM_ROCM_USE_AITER=1` puts AITER kernels first on an MI300 or later. Before, no flag helps.
  assumes:
    - AITER is off, as it is by default.
    - Experts with SiLU and top-k routing, as in Qwen3, without expert parallelism.
revisions:
  - since: 0.31.0
    source:
      path: vllm/model_executor/layers/quantization/compressed_tensors/compressed_tensors_moe/compressed_tensors_moe_w4a4_mxfp4.py
      symbol: CompressedTensorsW4A4Mxfp4MoEMethod
      quote: ["CutlassExpertsMxfp4._supports_current_device()"]
    rules:
      - then: crashes
        kernel: MarlinExperts
        note: Marlin is taken without a test of the GPU, and ROCm builds do not have it.
  - since: 0.36.0
    source:
      quote: ["super()._select_backend()"]
    rules:
      - when: not built
        then: unknown
        note: No official build has code for this GPU, and source builds are not traced.
        switch: A source build can name it in `PYTORCH_ROCM_ARCH`, unless it is gfx1031 or gfx1032.
      - then: dequantized
        kernel: OCP_MXQuantizationEmulationTritonExperts
        runs: W16A16
        note: The weights are expanded on every call, which is slow, and the activations are still rounded to FP4.
expect: |
  >>> archs("crashes", release="0.35.0")
  amd
  >>> archs("dequantized") - archs("unknown")
  {gfx90a, gfx942, gfx950, gfx1100, gfx1101, gfx1150, gfx1151, gfx1200, gfx1201, gfx1250}

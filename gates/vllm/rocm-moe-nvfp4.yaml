title: NVFP4 experts on ROCm
summary: The kernel for experts with NVFP4 weights and activations, on AMD GPUs.
vendors: [amd]
route:
  layer: moe
  formats: [nvfp4]
  methods: [modelopt, compressed-tensors]
  assumes:
    - Experts with SiLU and top-k routing, as in Qwen3, without expert parallelism.
revisions:
  - since: 0.31.0
    source:
      path: vllm/model_executor/layers/fused_moe/oracle/nvfp4.py
      symbol: select_nvfp4_moe_backend
      quote: ["NvFp4MoeBackend.EMULATION"]
    rules:
      - when: not built
        then: unknown
        note: No official build has code for this GPU, and source builds are not traced.
        switch: A source build can name it in `PYTORCH_ROCM_ARCH`, unless it is gfx1031 or gfx1032.
      - then: dequantized
        kernel: Nvfp4QuantizationEmulationTritonExperts
        runs: W16A16
        note: The weights are expanded on every call, which is slow, and the activations are still rounded to FP4.
expect: |
  >>> archs("dequantized", method="modelopt") - archs("unknown", method="modelopt")
  {gfx90a, gfx942, gfx950, gfx1100, gfx1101, gfx1150, gfx1151, gfx1200, gfx1201, gfx1250}

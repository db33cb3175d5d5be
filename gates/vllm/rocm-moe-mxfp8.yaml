title: MXFP8 experts on ROCm
summary: The kernel for experts with MXFP8 weights and activations, on AMD GPUs.
vendors: [amd]
route:
  layer: moe
  formats: [mxfp8]
  methods: [modelopt, compressed-tensors]
  switch: >-
    `VLLM_ROCM_USE_AITER=1` puts an AITER kernel first on an MI350 from 0.33.0, and on an MI300 from 0.35.0.
  assumes:
    - AITER is off, as it is by default.
    - Experts with SiLU and top-k routing, as in Qwen3, without expert parallelism.
revisions:
  - since: 0.31.0
    source:
      path: vllm/model_executor/layers/fused_moe/oracle/mxfp8.py
      symbol: _SUPPORTED_BACKENDS
      quote: ["Fp8MoeBackend.TRITON_MXFP8", "Fp8MoeBackend.EMULATION"]
    rules:
      - when: not built
        then: unknown
        note: No official build has code for this GPU, and source builds are not traced.
        switch: A source build can name it in `PYTORCH_ROCM_ARCH`, unless it is gfx1031 or gfx1032.
      - {when: gate("rocm-mx"), then: native, kernel: Mxfp8NativeTritonExperts, runs: W8A8}
      - {then: dequantized, kernel: Mxfp8EmulationTritonExperts, runs: W16A16}
expect: |
  >>> archs("native", method="modelopt") - archs("unknown", method="modelopt")
  {gfx950, gfx1250}

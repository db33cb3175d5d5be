title: INT8 experts on ROCm
summary: The kernel for experts with INT8 weights and activations, on AMD GPUs.
vendors: [amd]
route:
  layer: moe
  formats: [int8]
  methods: [compressed-tensors]
  assumes:
    - Experts with SiLU and top-k routing, as in Qwen3, without expert parallelism.
revisions:
  - since: 0.31.0
    source:
      path: vllm/model_executor/layers/fused_moe/oracle/int8.py
      symbol: _get_priority_backends
      quote: ["Int8MoeBackend.TRITON"]
    rules:
      - when: not built
        then: unknown
        note: No official build has code for this GPU, and source builds are not traced.
        switch: A source build can name it in `PYTORCH_ROCM_ARCH`, unless it is gfx1031 or gfx1032.
      - {then: native, kernel: TritonExperts, runs: W8A8 (INT8)}
expect: |
  >>> archs("native") - archs("unknown")
  {gfx90a, gfx942, gfx950, gfx1100, gfx1101, gfx1150, gfx1151, gfx1200, gfx1201, gfx1250}

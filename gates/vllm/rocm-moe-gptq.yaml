title: GPTQ experts on ROCm
summary: The kernel for experts with symmetric 4-bit integer weights, on AMD GPUs.
vendors: [amd]
route:
  layer: moe
  formats: [gptq]
  methods: [gptq, compressed-tensors]
  switch: "`--moe-backend` picks another kernel."
  assumes:
    - Experts with SiLU and top-k routing, as in Qwen3, without expert parallelism.
revisions:
  - since: 0.31.0
    source:
      path: vllm/model_executor/layers/fused_moe/oracle/int_wna16.py
      symbol: _get_priority_backends
      quote: ["WNA16MoEBackend.RDNA3", "WNA16MoEBackend.TRITON"]
    rules:
      - when: not built
        then: unknown
        note: No official build has code for this GPU, and source builds are not traced.
        switch: A source build can name it in `PYTORCH_ROCM_ARCH`, unless it is gfx1031 or gfx1032.
      - when: method == "compressed-tensors" and gate("rocm-gfx1100")
        then: native
        kernel: Rdna3WNA16Experts
        runs: W4A16
      - {then: native, kernel: TritonWNA16Experts, runs: W4A16}
  - since: 0.36.0
    source:
      quote: ["WNA16MoEBackend.RDNA3", "WNA16MoEBackend.RDNA_HYBRID", "WNA16MoEBackend.TRITON"]
    rules:
      - when: not built
        then: unknown
        note: No official build has code for this GPU, and source builds are not traced.
        switch: A source build can name it in `PYTORCH_ROCM_ARCH`, unless it is gfx1031 or gfx1032.
      - when: method == "compressed-tensors" and gate("rocm-gfx1100")
        then: native
        kernel: Rdna3WNA16Experts
        runs: W4A16
      - when: method == "compressed-tensors" and gate("rocm-gfx115x")
        then: native
        kernel: RDNAHybridW4A16Experts
        runs: W4A16
      - {then: native, kernel: TritonWNA16Experts, runs: W4A16}
expect: |
  >>> archs(kernel="Rdna3WNA16Experts", method="compressed-tensors") - archs("unknown", method="compressed-tensors")
  {gfx1100}
  >>> archs(kernel="RDNAHybridW4A16Experts", method="compressed-tensors") - archs("unknown", method="compressed-tensors")
  {gfx1150, gfx1151}
  >>> archs(kernel="TritonWNA16Experts", method="gptq") - archs("unknown", method="gptq")
  {gfx90a, gfx942, gfx950, gfx1100, gfx1101, gfx1150, gfx1151, gfx1200, gfx1201, gfx1250}

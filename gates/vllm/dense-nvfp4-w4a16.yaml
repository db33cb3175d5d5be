title: Dense NVFP4, weights only
summary: The kernel for linear layers with NVFP4 weights and 16-bit activations.
route:
  layer: dense
  formats: [nvfp4-w4a16]
  methods: [modelopt, compressed-tensors]
  switch: "`--linear-backend` picks another kernel. A pinned kernel ignores `VLLM_DISABLED_KERNELS`."
revisions:
  - since: 0.31.0
    source:
      path: vllm/model_executor/kernels/linear/__init__.py
      symbol: init_nvfp4_linear_kernel
      quote: ["compute_capability in (100, 103)"]
    rules:
      - {when: not gate("floor"), then: refused, note: The GPU is older than the checkpoint's method allows.}
      - when: not built and gate("marlin-nvfp4")
        then: unknown
        note: No official build has code for this GPU, and source builds are not traced.
      - when: arch in (sm100, sm103) and gate("linear-cutedsl-nvfp4-w4a16")
        then: native
        kernel: FlashInferCuteDslNvFp4W4A16LinearKernel
        runs: W4A16
      - when: gate("marlin-nvfp4")
        then: native
        kernel: MarlinNvFp4LinearKernel
        runs: W4A16
        note: >-
          Marlin warns of missing FP4 support on any GPU. The checkpoint asks for 16-bit activations, so
          nothing is lost.
      - {then: refused, note: The scheme needs Turing or newer.}
  - since: 0.32.0
    note: Humming goes ahead of Marlin on Hopper.
    source:
      quote: ["compute_capability in (100, 103)", "prefers_humming("]
    rules:
      - {when: not gate("floor"), then: refused, note: The GPU is older than the checkpoint's method allows.}
      - when: not built and gate("marlin-nvfp4")
        then: unknown
        note: No official build has code for this GPU, and source builds are not traced.
      - when: arch in (sm100, sm103) and gate("linear-cutedsl-nvfp4-w4a16")
        then: native
        kernel: FlashInferCuteDslNvFp4W4A16LinearKernel
        runs: W4A16
      - when: gate("humming-first") and gate("linear-humming-nvfp4")
        then: native
        kernel: HummingNvFp4LinearKernel
        runs: W4A16
      - when: gate("marlin-nvfp4")
        then: native
        kernel: MarlinNvFp4LinearKernel
        runs: W4A16
        note: >-
          Marlin warns of missing FP4 support on any GPU. The checkpoint asks for 16-bit activations, so
          nothing is lost.
      - {then: refused, note: The scheme needs Turing or newer.}
issues:
  - url: https://github.com/vllm-project/vllm/issues/47749
    summary: On an RTX 5090 the log says that the GPU has no native FP4, because a weight-only checkpoint pins Marlin.
    fix: Native FP4 needs a W4A4 checkpoint.
    when: arch in (sm120, sm121)
expect: |
  >>> archs("native", method="modelopt")
  span(sm75, sm121)
  >>> archs(kernel="FlashInferCuteDslNvFp4W4A16LinearKernel", method="modelopt")
  {sm100, sm103}
  >>> archs(kernel="HummingNvFp4LinearKernel", method="modelopt")
  {sm90}

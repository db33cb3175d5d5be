title: Dense MXFP8
summary: The kernel for linear layers with MXFP8 weights and activations.
route:
  layer: dense
  formats: [mxfp8]
  methods: [modelopt, compressed-tensors]
  switch: "`--linear-backend` picks another kernel, and `VLLM_DISABLED_KERNELS` skips one by name."
revisions:
  - since: 0.31.0
    source:
      path: vllm/model_executor/kernels/linear/__init__.py
      symbol: _POSSIBLE_MXFP8_KERNELS
      quote: ["FlashInferCutedslMxfp8LinearKernel", "MarlinMxfp8LinearKernel"]
    rules:
      - {when: not gate("floor"), then: refused, note: The GPU is older than the checkpoint's method allows.}
      - when: not built and gate("linear-marlin-mxfp8")
        then: unknown
        note: No official build has code for this GPU, and source builds are not traced.
      - {when: gate("linear-cutedsl-mxfp8"), then: native, kernel: FlashInferCutedslMxfp8LinearKernel, runs: W8A8}
      - {when: gate("linear-flashinfer-mxfp8"), then: native, kernel: FlashInferCutlassMxfp8LinearKernel, runs: W8A8}
      - when: gate("linear-marlin-mxfp8") and gate("bf16")
        then: weight-only
        kernel: MarlinMxfp8LinearKernel
        runs: W8A16
      - when: gate("linear-marlin-mxfp8")
        then: crashes
        kernel: MarlinMxfp8LinearKernel
        note: Marlin has this kernel in BF16 only, and Turing runs FP16.
      - {then: refused, note: The scheme needs Turing or newer.}
  - since: 0.32.0
    note: Humming goes ahead of Marlin on Hopper.
    rules:
      - {when: not gate("floor"), then: refused, note: The GPU is older than the checkpoint's method allows.}
      - when: not built and gate("linear-marlin-mxfp8")
        then: unknown
        note: No official build has code for this GPU, and source builds are not traced.
      - {when: gate("linear-cutedsl-mxfp8"), then: native, kernel: FlashInferCutedslMxfp8LinearKernel, runs: W8A8}
      - {when: gate("linear-flashinfer-mxfp8"), then: native, kernel: FlashInferCutlassMxfp8LinearKernel, runs: W8A8}
      - {when: gate("humming-first"), then: weight-only, kernel: HummingMxfp8LinearKernel, runs: W8A16}
      - when: gate("linear-marlin-mxfp8") and gate("bf16")
        then: weight-only
        kernel: MarlinMxfp8LinearKernel
        runs: W8A16
      - when: gate("linear-marlin-mxfp8")
        then: crashes
        kernel: MarlinMxfp8LinearKernel
        note: Marlin has this kernel in BF16 only, and Turing runs FP16.
      - {then: refused, note: The scheme needs Turing or newer.}
expect: |
  >>> archs(kernel="FlashInferCutedslMxfp8LinearKernel", method="compressed-tensors")
  span(sm100, sm107)
  >>> archs(kernel="FlashInferCutlassMxfp8LinearKernel", method="compressed-tensors")
  span(sm110, sm121)
  >>> archs("weight-only", method="compressed-tensors")
  span(sm80, sm90)
  >>> archs(kernel="HummingMxfp8LinearKernel", method="compressed-tensors")
  {sm90}
  >>> archs("crashes", method="compressed-tensors")
  {sm75}
  >>> not archs("crashes", method="modelopt")
  True

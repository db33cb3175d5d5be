title: Dense NVFP4
summary: The kernel for linear layers with NVFP4 weights and activations.
route:
  layer: dense
  formats: [nvfp4]
  methods: [modelopt, compressed-tensors]
  switch: "`--linear-backend` picks another kernel, and `VLLM_DISABLED_KERNELS` skips one by name."
revisions:
  - since: 0.31.0
    source:
      path: vllm/model_executor/kernels/linear/__init__.py
      symbol: _POSSIBLE_NVFP4_KERNELS
      quote: ["FlashInferCuteDslNvFp4LinearKernel", "MarlinNvFp4LinearKernel"]
    rules:
      - {when: not gate("floor"), then: refused, note: The GPU is older than the checkpoint's method allows.}
      - when: not built and gate("marlin-nvfp4")
        then: unknown
        note: No official build has code for this GPU, and source builds are not traced.
      - when: gate("linear-cutedsl-nvfp4") and not gate("nvfp4-quant")
        then: crashes
        kernel: FlashInferCuteDslNvFp4LinearKernel
        note: This build cannot quantize activations to NVFP4 on the GPU.
      - {when: gate("linear-cutedsl-nvfp4"), then: native, kernel: FlashInferCuteDslNvFp4LinearKernel, runs: W4A4}
      - {when: gate("linear-flashinfer-nvfp4"), then: native, kernel: FlashInferCutlassNvFp4LinearKernel, runs: W4A4}
      - when: gate("linear-b12x-nvfp4")
        then: crashes
        kernel: FlashInferB12xNvFp4LinearKernel
        note: This build cannot quantize activations to NVFP4 on the GPU.
      - {when: gate("cutlass-fp4"), then: native, kernel: CutlassNvFp4LinearKernel, runs: W4A4}
      - {when: gate("marlin-nvfp4"), then: weight-only, kernel: MarlinNvFp4LinearKernel, runs: W4A16}
      - {then: refused, note: The scheme needs Turing or newer.}
  - since: 0.32.0
    note: Humming goes ahead of Marlin on Hopper.
    rules:
      - {when: not gate("floor"), then: refused, note: The GPU is older than the checkpoint's method allows.}
      - when: not built and gate("marlin-nvfp4")
        then: unknown
        note: No official build has code for this GPU, and source builds are not traced.
      - when: gate("linear-cutedsl-nvfp4") and not gate("nvfp4-quant")
        then: crashes
        kernel: FlashInferCuteDslNvFp4LinearKernel
        note: This build cannot quantize activations to NVFP4 on the GPU.
      - {when: gate("linear-cutedsl-nvfp4"), then: native, kernel: FlashInferCuteDslNvFp4LinearKernel, runs: W4A4}
      - {when: gate("linear-flashinfer-nvfp4"), then: native, kernel: FlashInferCutlassNvFp4LinearKernel, runs: W4A4}
      - when: gate("linear-b12x-nvfp4")
        then: crashes
        kernel: FlashInferB12xNvFp4LinearKernel
        note: This build cannot quantize activations to NVFP4 on the GPU.
      - {when: gate("cutlass-fp4"), then: native, kernel: CutlassNvFp4LinearKernel, runs: W4A4}
      - when: gate("humming-first") and gate("linear-humming-nvfp4")
        then: weight-only
        kernel: HummingNvFp4LinearKernel
        runs: W4A16
      - {when: gate("marlin-nvfp4"), then: weight-only, kernel: MarlinNvFp4LinearKernel, runs: W4A16}
      - {then: refused, note: The scheme needs Turing or newer.}
expect: |
  >>> archs(kernel="FlashInferCuteDslNvFp4LinearKernel", method="modelopt")
  span(sm100, sm107)
  >>> archs(kernel="FlashInferCutlassNvFp4LinearKernel", method="modelopt")
  span(sm110, sm121)
  >>> archs(kernel="CutlassNvFp4LinearKernel", method="modelopt", nvcc=False)
  span(sm100, sm121)
  >>> archs(kernel="HummingNvFp4LinearKernel", method="modelopt")
  {sm90}
  >>> archs(kernel="MarlinNvFp4LinearKernel", method="modelopt", release="0.31.0")
  span(sm75, sm90)
  >>> archs("crashes", method="modelopt", ENABLE_NVFP4_SM120=False)
  {sm120, sm121}

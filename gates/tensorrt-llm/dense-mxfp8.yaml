title: Dense MXFP8
summary: The kernel for linear layers with MXFP8 weights and activations.
route:
  layer: dense
  formats: [mxfp8]
  methods: [modelopt, mxfp8]
revisions:
  - since: pinned-files
    commit: 30d2c50cffa7cb02284d339c0caa335431df007b
    source:
      path: tensorrt_llm/_torch/modules/linear.py
      symbol: MXFP8LinearMethod.apply
      quote: [self.use_cutlass, dequant_mxfp8_weight]
    rules:
      - {when: not gate("oldest-arch"), then: refused, note: The build has no code for GPUs older than Ampere.}
      - {when: not built, then: unknown, note: Builds for Jetson are not traced.}
      - when: gate("mxfp8-linear") and gate("fp4-gemm-types", quant_algo="MXFP8") != "throws"
        then: native
        kernel: mxfp8_mxfp8_gemm
        runs: W8A8
      - when: gate("mxfp8-linear")
        then: crashes
        kernel: mxfp8_mxfp8_gemm
        note: The layer picks CUTLASS on any Blackwell, but that GEMM exists for the SM100 family only.
        switch: "`TRTLLM_MXFP8_GEMM_BACKEND=flashinfer` calls FlashInfer's GEMM, which is not traced."
      - then: dequantized
        kernel: MXFP8LinearMethod
        runs: W16A16
        note: A reference path expands the weights on every forward pass.
expect: |
  >>> archs("dequantized") - archs("unknown")
  {sm80, sm86, sm89, sm90}
  >>> archs("native") - archs("unknown")
  {sm100, sm103, sm107}
  >>> archs("crashes") - archs("unknown")
  {sm120, sm121}

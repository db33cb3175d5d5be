title: Dense MXFP8
summary: The kernel for linear layers with MXFP8 weights and activations.
route:
  layer: dense
  formats: [mxfp8]
  methods: [modelopt, mxfp8]
revisions:
  - since: pinned-files
    commit: 4a3782ddad174561b09d0d04b98457e30bacaba3
    source:
      path: tensorrt_llm/_torch/modules/linear.py
      symbol: MXFP8LinearMethod.apply
      quote: [self.use_cutlass, dequant_mxfp8_weight]
    rules:
      - {when: not gate("oldest-arch"), then: refused, note: "In any build, attention rejects GPUs older than Ampere at warm-up."}
      - {when: not built, then: unknown, note: Builds for Jetson are not traced.}
      - when: gate("mxfp8-linear") == "cutlass"
        then: native
        kernel: mxfp8_mxfp8_gemm
        runs: W8A8
        switch: "`TRTLLM_MXFP8_GEMM_BACKEND=flashinfer` calls FlashInfer's GEMM."
      - when: gate("mxfp8-linear") == "flashinfer"
        then: native
        kernel: flashinfer_mm_mxfp8
        runs: W8A8
        note: It needs FlashInfer. Older code picks the GEMM of the SM100 family here, and fails.
      - then: dequantized
        kernel: MXFP8LinearMethod
        runs: W16A16
        note: A reference path expands the weights on every forward pass.
expect: |
  >>> archs("dequantized") - archs("unknown")
  {sm80, sm86, sm89, sm90}
  >>> archs(kernel="mxfp8_mxfp8_gemm") - archs("unknown")
  {sm100, sm103, sm107}
  >>> archs(kernel="flashinfer_mm_mxfp8") - archs("unknown")
  {sm120, sm121}

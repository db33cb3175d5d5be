title: Dense MXFP4 on ROCm
summary: The kernel for MXFP4 linear layers from AMD's Quark.
vendors: [amd]
route: {layer: dense, formats: [mxfp4-w4a4], methods: [quark]}
revisions:
  - since: 0.5.23
    source:
      path: sglang/srt/layers/quantization/quark/schemes/quark_w4a4_mxfp4.py
      symbol: QuarkW4A4MXFP4.apply_weights
      quote: [gemm_afp4wfp4]
    rules:
      - {when: gate("is-gfx95"), then: native, kernel: gemm_afp4wfp4, runs: W4A4, note: From AITER.}
      - {then: unknown, note: "SGLang leaves the check to AITER, whose code was not read."}
expect: |
  >>> cell(gfx950)
  "native"

title: AITER MXFP4
summary: AITER's GEMM for MXFP4 weights and activations.
vendors: [amd]
revisions:
  - since: 0.5.20
    name: gemm_afp4wfp4
    source:
      path: sglang/srt/layers/quantization/quark/schemes/quark_w4a4_mxfp4.py
      symbol: QuarkW4A4MXFP4.apply_weights
      quote: [gemm_afp4wfp4]
    rules:
      - {when: not gate("is-gfx95"), then: unknown, note: "SGLang leaves the check to AITER, whose code was not read."}
      - {include: weights-fit}
      - {then: native, runs: W4A4, note: From AITER.}
expect: |
  >>> archs("native") - archs("unknown")
  {gfx950}

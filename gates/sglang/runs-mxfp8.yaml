title: How an MXFP8 kernel runs
summary: What the MXFP8 GEMMs for NVIDIA GPUs have in common.
order: true
revisions:
  - since: 0.5.20
    source:
      path: sglang/srt/layers/quantization/fp8_utils.py
      symbol: flashinfer_mxfp8_blockscaled_linear
    rules:
      - when: n_align < 64 or k_align < 32 or few_inputs
        then: unknown
        note: What the MXFP8 GEMMs do with such sizes is not traced.
      - {include: weights-fit}
      - {then: native, runs: W8A8}
expect: |
  >>> cell(sm100, n_align=64, k_align=32)
  "native"
  >>> cell(sm100, k_align=31)
  unknown
  >>> cell(sm100, n_align=63)
  unknown

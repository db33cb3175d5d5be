title: AITER FP8, per channel
summary: AITER's GEMM for shuffled FP8 weights.
vendors: [amd]
revisions:
  - since: 0.5.20
    name: gemm_a8w8_bpreshuffle
    source:
      path: sglang/srt/layers/quantization/fp8_utils.py
      symbol: apply_fp8_ptpc_linear
      quote: [gemm_a8w8_bpreshuffle]
    rules:
      - {when: not gate("uses-aiter"), then: declines}
      - {include: official-build}
      - when: n_align < 64 or activation_scheme != "usual"
        then: unknown
        note: Only activations scaled per token, and outputs that 64 divides, are traced.
      - {include: weights-fit}
      - {then: native, runs: W8A8, note: From AITER.}
expect: |
  >>> cell(gfx942, n_align=64)
  "native"
  >>> cell(gfx942, n_align=63)
  unknown

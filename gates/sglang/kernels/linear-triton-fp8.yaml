title: Triton FP8
summary: Takes the FP8 layers whose sizes do not suit CUTLASS.
revisions:
  - since: 0.5.20
    name: triton_scaled_mm
    source:
      path: sglang/srt/layers/quantization/fp8_utils.py
      symbol: apply_fp8_linear
      quote: [triton_scaled_mm(]
    rules:
      - {include: official-build}
      - {include: weights-fit}
      - {then: native, runs: W8A8}
expect: |
  >>> cell(sm89)
  "native"

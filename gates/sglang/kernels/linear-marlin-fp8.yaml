title: Marlin, FP8 weights
summary: Multiplies FP8 weights by 16-bit activations, also on GPUs without FP8 tensor cores.
revisions:
  - since: 0.5.20
    name: marlin
    source:
      path: sglang/srt/layers/quantization/marlin_utils_fp8.py
      symbol: prepare_fp8_layer_for_marlin
    rules:
      - {when: not gate("marlin"), then: declines}
      - {include: official-build}
      - when: n_align < 64 or k_align < 64
        then: unknown
        selected: true
        note: The sizes do not fit Marlin's tiles, and nothing pads or checks them.
      - {include: weights-fit}
      - {when: format == "fp8-w8a16", then: native, runs: W8A16}
      - {then: weight-only, runs: W8A16, note: Ampere has no FP8 tensor cores.}
expect: |
  >>> cell(sm80, format="fp8-block", n_align=64, k_align=64)
  "weight-only"
  >>> cell(sm80, format="fp8-block", k_align=63)
  unknown
  >>> cell(sm80, format="fp8-block", n_align=63)
  unknown

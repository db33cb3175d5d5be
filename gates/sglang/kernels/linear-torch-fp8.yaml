title: PyTorch FP8
summary: PyTorch's own FP8 GEMM, which calls cuBLASLt or hipBLASLt.
vendors: [nvidia, amd]
revisions:
  - since: 0.5.20
    name: torch._scaled_mm
    source:
      path: sglang/srt/layers/quantization/fp8_utils.py
      symbol: apply_fp8_linear
      quote: [per_tensor_weights and per_tensor_activations]
    rules:
      - {include: official-build}
      - when: k_align < 16 or n_align < 16
        then: unknown
        selected: true
        note: PyTorch wants sizes that are multiples of 16, and whether SGLang pads them is not traced.
      - {include: weights-fit}
      - when: vendor == "amd" and format == "fp8-tensor" and method == "compressed-tensors" and gate("is-gfx942")
        then: native
        runs: W8A8
        note: >-
          Fused layers are requantized before they are rescaled for this GPU's FP8 type, which clips their largest
          weights.
      - {then: native, runs: W8A8}
expect: |
  >>> cell(sm90, format="fp8-tensor", method="fp8", k_align=16, n_align=16)
  "native"
  >>> cell(sm90, format="fp8-tensor", method="fp8", k_align=15)
  unknown
  >>> cell(sm90, format="fp8-tensor", method="fp8", n_align=15)
  unknown

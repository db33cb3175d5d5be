title: Triton experts, expanded
summary: Expands MXFP4 experts to BF16 at load, and runs them as unquantized ones.
vendors: [nvidia, amd]
kernel: {asked_by: [triton]}
revisions:
  - since: 0.5.20
    name: triton
    source:
      path: sglang/srt/layers/quantization/mxfp4.py
      symbol: Mxfp4MoEMethod.process_weights_after_loading
    rules:
      - {include: official-build}
      - {include: weights-fit}
      - then: dequantized
        runs: W16A16
        note: The experts are expanded to BF16 at load, to nearly four times their size.
expect: |
  >>> cell(sm89)
  "dequantized"

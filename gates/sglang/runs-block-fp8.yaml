title: How an FP8 kernel runs
summary: The precision of a kernel that also takes MXFP8 weights, once they are requantized to FP8 blocks.
vendors: [nvidia, amd]
order: true
revisions:
  - since: 0.5.20
    source:
      path: sglang/srt/layers/quantization/fp8.py
      symbol: Fp8LinearMethod.__init__
      quote: [_mxfp8_to_block_fp8_required]
    rules:
      - {include: official-build}
      - {include: weights-fit}
      - when: vendor == "amd" and format == "mxfp8" and gate("mxfp8-to-block-fp8")
        then: converted
        runs: W8A8 (block FP8)
        note: The weights are requantized at load.
      - {then: native, runs: W8A8}
expect: |
  >>> archs("converted", format="mxfp8") - archs("unknown", format="mxfp8")
  {gfx942}

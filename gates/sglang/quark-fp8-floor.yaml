title: Floor for Quark FP8
summary: Whether Quark FP8 linear layers load; they have no Marlin fallback.
revisions:
  - since: 0.5.23
    source:
      path: sglang/srt/layers/quantization/quark/schemes/quark_w8a8_fp8.py
      symbol: QuarkW8A8Fp8.get_min_capability
      quote: ["return 89"]
      probe: {value: cc >= result}
    rules:
      - {when: cc >= 89, then: true}
      - {then: false, note: Needs Ada or newer.}
messages:
  - text: [No quark compatible scheme was found]
    cause: Quark FP8 needs Ada or newer, and has no fallback.
    fix: On Ampere use a checkpoint of method `fp8` or `compressed-tensors`.
    when: not gate("quark-fp8-floor")
expect: |
  >>> archs()
  span(sm89, sm121)

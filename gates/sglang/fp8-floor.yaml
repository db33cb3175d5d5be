title: Floor for FP8
summary: Whether the loader accepts a checkpoint of method `fp8`, natively or through Marlin.
revisions:
  - since: 0.5.23
    source:
      path: sglang/srt/layers/quantization/fp8.py
      symbol: Fp8Config.get_min_capability
      quote: ["return 100 if self.use_mxfp8 else 80"]
      probe: {args: {self: obj(use_mxfp8=False)}, value: cc >= result}
    rules:
      - {when: cc >= 80, then: true}
      - {then: false, note: Needs Ampere or newer.}
messages:
  - text: [is not supported for the current GPU. Minimum capability]
    cause: The GPU is older than the floor of the checkpoint's quantization method, which is Ampere for `fp8`.
    fix: Use a newer GPU, or another engine.
    when: not gate("fp8-floor")
expect: |
  >>> archs()
  span(sm80, sm121)

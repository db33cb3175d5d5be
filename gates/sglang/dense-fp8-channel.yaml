title: Dense FP8, per channel
summary: The kernel for linear layers of FP8-dynamic checkpoints.
route: {layer: dense, formats: [fp8-channel], methods: [compressed-tensors], assumes: [A batch of a few hundred tokens.]}
revisions:
  - since: 0.5.23
    source:
      path: sglang/srt/layers/quantization/compressed_tensors/compressed_tensors.py
      symbol: CompressedTensorsConfig._get_scheme_from_parts
      quote: ["CompressedTensorsW8A8Fp8.get_min_capability()"]
      also:
        - {path: sglang/srt/layers/quantization/fp8_utils.py, symbol: apply_fp8_linear, quote: ["if channelwise_cutlass:"]}
    rules:
      - {when: not gate("marlin"), then: refused, note: Needs Ampere or newer.}
      - {when: not built, then: unknown, note: "No official build has code for this GPU, and source builds are not traced."}
      - {when: gate("ct-fp8-floor") and gate("cutlass-fp8"), then: gate("fp8-scaled-mm")}
      - {when: gate("ct-fp8-floor"), then: native, kernel: torch._scaled_mm, runs: W8A8}
      - {then: weight-only, kernel: marlin, runs: W8A16, note: Ampere has no FP8 tensor cores.}
expect: |
  >>> archs(kernel="fp8_scaled_mm") - {sm87, sm110}
  span(sm89, sm121) - {sm110}
  >>> cell(sm80)
  "weight-only"

title: Dense FP8, Quark
summary: The kernel on an NVIDIA GPU for FP8 linear layers from AMD's Quark.
route: {layer: dense, formats: [fp8-tensor, fp8-channel], methods: [quark]}
revisions:
  - since: 0.5.23
    source:
      path: sglang/srt/layers/quantization/quark/quark.py
      symbol: QuarkConfig._get_scheme_from_config
      quote: ["QuarkW8A8Fp8.get_min_capability()"]
      also:
        - {path: sglang/srt/layers/quantization/quark/schemes/quark_w8a8_fp8.py, symbol: QuarkW8A8Fp8.apply_weights, quote: ["apply_fp8_linear("]}
    rules:
      - {when: not gate("quark-fp8-floor"), then: refused, note: Needs Ada or newer.}
      - {when: format == "fp8-channel" and gate("cutlass-fp8"), then: gate("fp8-scaled-mm")}
      - {then: native, kernel: torch._scaled_mm, runs: W8A8}
expect: |
  >>> archs(kernel="torch._scaled_mm", format="fp8-tensor")
  span(sm89, sm121)
  >>> kernel(sm90, format="fp8-channel")
  "fp8_scaled_mm"

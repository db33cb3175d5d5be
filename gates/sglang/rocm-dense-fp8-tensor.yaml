title: Dense FP8 on ROCm, per tensor
summary: The kernel for per-tensor FP8 linear layers of methods `fp8` and `modelopt`.
vendors: [amd]
route: {layer: dense, formats: [fp8-tensor], methods: [fp8, modelopt]}
revisions:
  - since: 0.5.23
    source:
      path: sglang/srt/layers/quantization/fp8_utils.py
      symbol: apply_fp8_linear
      quote: ["per_tensor_weights and per_tensor_activations"]
    rules:
      - {when: method == "modelopt" and not gate("rocm-modelopt-fp8"), then: refused, note: ModelOpt FP8 is not on SGLang's list for this GPU.}
      - when: not (gate("is-gfx942") or gate("is-gfx95"))
        then: unknown
        note: Only the MI300 and MI350 families are traced.
      - {then: native, kernel: torch._scaled_mm, runs: W8A8}
expect: |
  >>> archs("native", method="modelopt")
  {gfx950}

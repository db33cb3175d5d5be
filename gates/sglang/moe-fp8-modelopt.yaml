title: MoE FP8, ModelOpt
summary: The runner for ModelOpt FP8 experts.
route:
  layer: moe
  formats: [fp8-tensor]
  methods: [modelopt]
  assumes: ["A model like Qwen3-MoE, on the default runner; other families have their own defaults on the B200 family."]
  switch: "`--moe-runner-backend` picks another runner."
revisions:
  - since: 0.5.23
    source:
      path: sglang/srt/layers/quantization/modelopt_quant.py
      symbol: ModelOptFp8MoEMethod.create_moe_runner
      quote: ["MoeRunnerBackend.TRITON"]
    rules:
      - {when: not gate("modelopt-fp8-floor"), then: refused, note: Needs Ada or newer.}
      - {then: gate("triton-fp8-experts")}
expect: |
  >>> archs("refused")
  span(sm60, sm87)

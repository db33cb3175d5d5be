title: MoE FP8 on ROCm, ModelOpt
summary: The runner for ModelOpt FP8 experts, which load from 1.0.1 on the MI350 family.
vendors: [amd]
route: {layer: moe, formats: [fp8-tensor], methods: [modelopt]}
revisions:
  - since: 0.5.23
    source:
      path: sglang/srt/layers/quantization/modelopt_quant.py
      symbol: ModelOptFp8MoEMethod.create_moe_runner
      quote: [MoeRunnerBackend.TRITON]
    rules:
      - {then: refused, note: ModelOpt FP8 is not on this release's list for ROCm.}
  - since: 1.0.1
    rules:
      - {when: gate("rocm-modelopt-fp8"), then: native, kernel: triton, runs: W8A8}
      - {then: refused, note: ModelOpt FP8 is not on SGLang's list for this GPU.}
expect: |
  >>> archs("native")
  {gfx950}

title: MoE FP8, compressed-tensors and Quark
summary: The runner for FP8 experts from these tools, which is Triton on every NVIDIA GPU.
route:
  layer: moe
  formats: [fp8-tensor, fp8-channel, fp8-block]
  methods: [compressed-tensors, quark]
  assumes: ["A model like Qwen3-MoE, on the default runner; other families have their own defaults on the B200 family."]
  switch: "`--moe-runner-backend` picks another runner for compressed-tensors. Quark ignores it."
revisions:
  - since: 0.5.23
    source:
      path: sglang/srt/layers/quantization/compressed_tensors/schemes/compressed_tensors_w8a8_fp8_moe.py
      symbol: CompressedTensorsW8A8Fp8MoE.create_moe_runner
      quote: ["moe_runner_backend = MoeRunnerBackend.TRITON"]
      also:
        - {path: sglang/srt/layers/quantization/quark/schemes/quark_w8a8_fp8_moe.py, symbol: QuarkW8A8FP8MoE.create_moe_runner, quote: [MoeRunnerBackend.TRITON]}
    rules:
      - {when: not gate("supported-gpu"), then: refused, note: Needs Turing or newer.}
      - when: method == "quark" and format == "fp8-block" and gate("triton-fp8")
        then: unknown
        note: >-
          It depends on the model. The loader of Qwen3-MoE drops Quark's block scales, so the output is wrong;
          a few, such as DeepSeek's, load them and are not traced.
      - {then: gate("triton-fp8-experts")}
issues:
  - url: https://github.com/sgl-project/sglang/pull/38999
    summary: Quark names block scales `weight_scale`, where SGLang expects `weight_scale_inv`. The report is about GLM-5.3-Flash.
    fix: Unless the model's loader renames them, use a checkpoint that is scaled per channel.
    when: method == "quark" and format == "fp8-block" and gate("triton-fp8")
expect: |
  >>> archs("native", format="fp8-channel", method="compressed-tensors")
  span(sm89, sm121)
  >>> archs("unknown", format="fp8-block", method="quark")
  span(sm89, sm121)

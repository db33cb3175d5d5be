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
      - {then: gate("triton-fp8-experts")}
issues:
  - url: https://github.com/sgl-project/sglang/pull/38999
    summary: Quark names block scales `weight_scale`, which only some loaders rename. Those of Llama and Qwen3-MoE drop them.
    fix: For those models, use a checkpoint that is scaled per channel.
    when: method == "quark" and format == "fp8-block" and gate("triton-fp8")
expect: |
  >>> archs("native", format="fp8-channel", method="compressed-tensors")
  span(sm89, sm121)

title: MoE FP8 on ROCm, compressed-tensors and Quark
summary: The runner for FP8 experts from these tools, of which AITER takes only those scaled per channel, and Quark's blocks.
vendors: [amd]
route: {layer: moe, formats: [fp8-tensor, fp8-channel, fp8-block], methods: [compressed-tensors, quark]}
revisions:
  - since: 0.5.23
    source:
      path: sglang/srt/layers/quantization/compressed_tensors/schemes/compressed_tensors_w8a8_fp8_moe.py
      symbol: CompressedTensorsW8A8Fp8MoE.create_moe_runner
      quote: ["self.weight_quant.strategy == QuantizationStrategy.CHANNEL"]
      also:
        - {path: sglang/srt/layers/quantization/quark/schemes/quark_w8a8_fp8_moe.py, symbol: QuarkW8A8FP8MoE.create_moe_runner, quote: [self.is_weight_per_channel]}
    rules:
      - when: not (gate("is-gfx942") or gate("is-gfx95"))
        then: unknown
        note: Only the MI300 and MI350 families are traced.
      - {when: aiter and (format == "fp8-channel" or (format == "fp8-block" and method == "quark")), then: native, kernel: aiter, runs: W8A8}
      - {then: native, kernel: triton, runs: W8A8}
issues:
  - url: https://github.com/sgl-project/sglang/pull/38999
    summary: Quark names block scales `weight_scale`, which only some loaders rename. Those of Llama and Qwen3-MoE drop them.
    fix: For those models, use a checkpoint that is scaled per channel.
    when: method == "quark" and format == "fp8-block" and (gate("is-gfx942") or gate("is-gfx95"))
expect: |
  >>> kernel(gfx942, format="fp8-channel", method="quark")
  "aiter"
  >>> kernel(gfx942, format="fp8-block", method="compressed-tensors")
  "triton"

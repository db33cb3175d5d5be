title: MoE FP8 on ROCm, compressed-tensors and Quark
summary: The runner for FP8 experts from these tools, of which AITER takes only those scaled per channel.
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
      - when: method == "quark" and format == "fp8-block"
        then: unknown
        note: >-
          It depends on the model. The loader of Qwen3-MoE drops Quark's block scales, so the output is wrong;
          a few, such as DeepSeek's, load them and are not traced.
      - when: aiter and format == "fp8-channel" and method == "compressed-tensors" and gate("is-gfx95")
        then: unknown
        note: The weights are shuffled but not marked so, which some versions of AITER reject on this GPU. 1.0.1 marks them.
      - {when: aiter and format == "fp8-channel", then: native, kernel: aiter, runs: W8A8}
      - {then: native, kernel: triton, runs: W8A8}
  - since: 1.0.1
    source:
      also:
        - {path: sglang/srt/layers/quantization/quark/schemes/quark_w8a8_fp8_moe.py, symbol: QuarkW8A8FP8MoE.create_moe_runner, quote: [self.is_weight_per_channel]}
        - path: sglang/srt/layers/quantization/compressed_tensors/schemes/compressed_tensors_w8a8_fp8_moe.py
          symbol: CompressedTensorsW8A8Fp8MoE.process_weights_after_loading
          quote: ["layer.w13_weight.is_shuffled = True"]
    rules:
      - when: not (gate("is-gfx942") or gate("is-gfx95"))
        then: unknown
        note: Only the MI300 and MI350 families are traced.
      - when: method == "quark" and format == "fp8-block"
        then: unknown
        note: >-
          It depends on the model. The loader of Qwen3-MoE drops Quark's block scales, so the output is wrong;
          a few, such as DeepSeek's, load them and are not traced.
      - {when: aiter and format == "fp8-channel", then: native, kernel: aiter, runs: W8A8}
      - {then: native, kernel: triton, runs: W8A8}
issues:
  - url: https://github.com/sgl-project/sglang/pull/38999
    summary: Quark names block scales `weight_scale`, where SGLang expects `weight_scale_inv`. The report is about GLM-5.3-Flash.
    fix: Unless the model's loader renames them, use a checkpoint that is scaled per channel.
    when: method == "quark" and format == "fp8-block" and (gate("is-gfx942") or gate("is-gfx95"))
expect: |
  >>> kernel(gfx942, format="fp8-channel", method="quark")
  "aiter"
  >>> kernel(gfx942, format="fp8-block", method="compressed-tensors")
  "triton"
  >>> archs("unknown", format="fp8-block", method="quark") == amd
  >>> archs("unknown", format="fp8-channel", method="compressed-tensors", release="0.5.23") == amd - {gfx942}
  >>> kernel(gfx950, format="fp8-channel", method="compressed-tensors")
  "aiter"

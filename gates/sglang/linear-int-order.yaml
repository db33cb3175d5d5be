title: Order for integer weights
summary: The kernels for linear layers with integer weights and 16-bit activations.
vendors: [nvidia, amd]
order: true
watches:
  - {path: sglang/*/quantization/*, checks: [AWQ*Linear*, GPTQ*Linear*, CompressedTensorsWNA16]}
revisions:
  - since: 0.5.20
    source:
      path: sglang/srt/layers/quantization/awq/awq.py
      symbol: AWQMarlinConfig.get_quant_method
      quote: [check_marlin_supports_layer(]
      also:
        - path: sglang/srt/layers/quantization/auto_round.py
          symbol: AutoRoundConfig.apply_gptq_quant_layer
          quote: [check_marlin_supported(]
        - path: sglang/srt/layers/quantization/auto_round.py
          symbol: AutoRoundConfig.apply_awq_quant_layer
        - path: sglang/srt/layers/quantization/compressed_tensors/schemes/compressed_tensors_wNa16.py
          symbol: CompressedTensorsWNA16.apply_weights
          quote: [apply_gptq_marlin_linear(]
    rules:
      - when: method == "compressed-tensors" and format == "int-other"
        then: refused
        note: The scheme takes only 4 or 8 bits.
      - {try: linear-marlin-rocm, when: method == "compressed-tensors"}
      - when: other_packing or method == "auto-round" and format == "int8-w8a16" and not symmetric
        then: unknown
        note: AutoRound is traced with GPTQ's packing for symmetric weights, and AWQ's for others of 4 bits.
      - when: method == "auto-round" and vendor == "amd"
        then: unknown
        until: 0.5.23
        note: Before 1.0.1, AutoRound's method takes AMD GPUs for ones with Marlin, and what follows is not traced.
      - {try: linear-marlin, when: 'gate("loader-method") in ("compressed-tensors", "awq_marlin", "gptq_marlin")'}
      - {try: linear-marlin, when: method == "auto-round" and format != "int-other" and gate("marlin-groups")}
      - {try: linear-awq-dequantize, when: method == "awq" or method == "auto-round" and format == "awq"}
      - when: method == "auto-round" and vendor == "amd" and format == "gptq" and gate("run-dtype") != "float16"
        then: unknown
        since: 1.0.1
        note: Whether the GPTQ kernel for ROCm takes BF16 is not traced.
      - {try: linear-gptq-rocm, when: method != "compressed-tensors"}
      - when: method == "auto-round"
        then: unknown
        until: 0.5.23
        note: What AutoRound's method does without Marlin is not traced.
      - {then: refused, note: No kernel takes these integer weights on this GPU.}
expect: |
  >>> kernel(sm90, method="awq", format="awq", k_align=64, group_size=64)
  "awq_dequantize"

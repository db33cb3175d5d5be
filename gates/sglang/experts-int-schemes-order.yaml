title: Order for integer experts of compressed-tensors
summary: The runners that compressed-tensors has for experts with integer weights and 16-bit activations.
vendors: [nvidia, amd]
order: true
watches:
  - path: sglang/*/quantization/*
    checks: [CompressedTensorsWNA16*MoE]
    code: [CompressedTensorsConfig.*get_moe_scheme*]
revisions:
  - since: 0.5.20
    source:
      path: sglang/srt/layers/quantization/compressed_tensors/compressed_tensors.py
      symbol: CompressedTensorsConfig._is_wna16_triton_moe_supported
      quote: [not weight_quant.actorder]
    rules:
      - when: not packed or format == "int-other"
        then: refused
        note: The whole config must have the format `pack-quantized`, and the experts 4 or 8 bits.
      - try: experts-trtllm-int4
        when: format == "gptq" and group_size == 32 and gate("moe-runner") == "flashinfer_trtllm"
      - {include: ignores-runner}
      - when: vendor == "amd" and (format == "awq" or not symmetric)
        then: refused
        since: 1.0.1
        note: On ROCm the experts must be symmetric.
      - when: vendor == "amd" and (format == "awq" or not symmetric)
        then: unknown
        until: 0.5.23
        note: Experts with zero points are not traced on ROCm.
      - when: not whole_groups and act_order != "group"
        then: refused
        since: 1.0.1
        note: Tensor parallelism cuts through a group of the experts' weights.
      - when: not whole_groups
        then: unknown
        note: What happens to experts that do not hold whole groups is not traced.
      - {try: experts-triton-int, when: vendor == "amd"}
      - try: experts-triton-int
        when: >-
          format == "gptq" and group_size in (32, 128) and act_order == "none" and (gate("moe-runner") == "triton" or
          gate("moe-runner") == "auto" and vendor == "nvidia" and gate("is-sm100"))
        switch: "`--moe-runner-backend marlin` picks Marlin."
      - when: gate("moe-runner") == "triton"
        then: refused
        note: Triton takes only symmetric 4-bit weights in groups of 32 or 128, with no activation order.
      - {try: experts-marlin}
expect: |
  >>> kernel(sm100, method="compressed-tensors", format="gptq", group_size=32)
  "triton"
  >>> kernel(sm100, method="compressed-tensors", format="gptq", group_size=64) == kernel(sm100, method="compressed-tensors", format="gptq", act_order="weight") == "marlin"
  >>> kernel(sm100, method="compressed-tensors", format="gptq", group_size=32, model="deepseek")
  "flashinfer_trtllm"

title: Marlin experts, integer weights
summary: Marlin's fused kernel for experts with weights of 4 or 8 bits.
kernel: {asked_by: [marlin]}
revisions:
  - since: 0.5.20
    name: marlin
    source:
      path: sglang/srt/layers/quantization/marlin_utils.py
      symbol: check_moe_marlin_supports_layer
      quote: [hidden_size % 128 == 0, "max(64, group_size)"]
    rules:
      - {when: 'method in ("awq", "auto-round") and not gate("marlin-experts")', then: declines}
      - when: not gate("marlin")
        then: crashes
        note: Marlin needs Ampere or newer, which is checked only for linear layers.
      - {include: official-build}
      - when: method == "compressed-tensors" and (format == "awq" or not symmetric)
        then: crashes
        note: The loader expects the experts' zero points in AWQ's layout, and stops at the first with a size mismatch.
      - when: method in ("gptq", "auto-round") and format != "awq" and gate("run-dtype") == "bfloat16"
        then: crashes
        until: 0.5.23
        note: The scales are always kept in FP16, so a BF16 model fails at its first forward pass.
      - when: method == "compressed-tensors" and activation == "relu2"
        then: crashes
        note: An assertion wants gated SiLU or GELU, at the first forward pass.
      - when: method == "compressed-tensors" and activation == "other"
        then: unknown
        selected: true
        note: This scheme is traced only for plain SiLU and GELU.
      - when: k_align < 128 or n_align < 64 or not whole_groups or not gate("marlin-groups")
        then: unknown
        selected: true
        note: Nothing checks these sizes against Marlin's tiles, and whether they run is not traced.
      - {when: method == "gptq" and activation != "silu", then: unknown, note: GPTQ experts are traced only for SiLU.}
      - {include: weights-fit}
      - {when: format == "int8-w8a16", then: native, runs: W8A16}
      - {then: native, runs: W4A16}
expect: |
  >>> cell(sm90, method="gptq", format="gptq", k_align=128, n_align=64, group_size=64)
  "native"
  >>> cell(sm90, format="gptq", method="gptq", k_align=127)
  unknown
  >>> cell(sm90, format="gptq", method="gptq", n_align=63)
  unknown

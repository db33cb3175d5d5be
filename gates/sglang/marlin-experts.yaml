title: Marlin's experts
summary: Whether the sizes and the activation of a layer of experts suit Marlin. Only AWQ and AutoRound ask.
revisions:
  - since: 0.5.20
    source:
      path: sglang/srt/layers/quantization/marlin_utils.py
      symbol: check_moe_marlin_supports_layer
      quote: [hidden_size % 128 == 0, "max(64, group_size)"]
      unproved: It divides real sizes, where the rules have their alignment.
    rules:
      - {when: not gate("marlin-groups"), then: false}
      - when: k_align < 128 or n_align < 64 or not whole_groups
        then: false
        note: The model's width must be a multiple of 128, and the experts' size on one GPU of 64 and of the group.
      - when: model == "llama4"
        then: false
        until: 0.5.23
        note: Before 1.0.1 it cannot weight the experts' input, as Llama 4 does.
      - {when: 'activation not in ("silu", "relu2")', then: false, note: It takes only SiLU and squared ReLU.}
      - {then: true}
expect: |
  >>> cell(sm90, k_align=128, n_align=64)
  >>> cell(sm90, k_align=127)
  False
  >>> cell(sm90, n_align=63)
  False

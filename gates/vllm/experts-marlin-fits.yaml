title: Integer experts that fit Marlin
summary: Whether the sizes and groups of integer experts suit Marlin.
vendors: [nvidia, amd]
watches:
  - {path: vllm/*/quantization/utils/marlin_utils.py, code: [check_moe_marlin_*]}
  - path: vllm/*/quantization/*gptq*   # they say whether it may pad, or pass Marlin by
    code: ["*.get_quant_method", "*.override_quantization_method"]
revisions:
  - since: 0.20.0
    source:
      path: vllm/model_executor/layers/quantization/utils/marlin_utils.py
      symbol: check_moe_marlin_supports_layer
      quote: ["hidden_size % 128 == 0", "[-1, 32, 64, 128]"]
      unproved: It reads sizes, of which the inputs keep only the alignment.
    rules:
      - {when: vendor == "amd", then: false, note: ROCm builds have no Marlin.}
      - when: method == "gptq" and quantization == "gptq"
        then: false
        until: 0.21.0
        note: "`--quantization gptq` asks for the plain method."
      - when: group_size not in (0, 32, 64, 128)
        then: false
        note: Marlin takes groups of 32, 64 or 128, or one scale for each channel.
      - {when: k_align < 128, then: false, note: Marlin needs a hidden size that is a multiple of 128.}
      - {when: not whole_expert_groups, then: false, note: One GPU's share of an expert ends inside a group of scales.}
      - when: experts_routing == "llama4"
        then: false
        until: 0.26.0
        note: Llama 4 weights an expert's input, which this release's Marlin cannot do.
      - {when: n_align >= 64, then: true}
      - when: act_order
        then: false
        until: 0.29.0
        note: Marlin cannot pad experts in activation order to a multiple of 64.
      - {when: method != "auto-round", then: true, since: 0.25.0}
      - {then: false, note: Marlin needs a multiple of 64 as one GPU's share of an expert.}
  - since: 0.27.0
    source: {symbol: check_moe_marlin_supports_config}
expect: |
  >>> archs(method="gptq") == archs(method="gptq", n_align=32, group_size=32, k_align=128) == nvidia
  >>> cell(sm80, method="gptq", n_align=32, release="0.24.0") or cell(sm80, method="auto-round", n_align=32)
  False
  >>> cell(sm80, method="gptq", k_align=64) or cell(sm80, method="gptq", group_size=16)
  False
  >>> cell(sm80, method="auto-round", n_align=64, group_size=64)
  >>> cell(sm80, method="gptq", group_size=0) and not cell(sm80, method="gptq", group_size=256)

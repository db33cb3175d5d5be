title: Triton experts, integer weights
summary: vLLM's own Triton kernel for experts with 4-bit or 8-bit integer weights and 16-bit activations.
vendors: [nvidia, amd]
kernel:
  asked_by: [triton]
watches:
  - {path: vllm/*/oracle/int_wna16.py, code: ["*_reason"]}
revisions:
  - since: 0.20.0
    source: {path: vllm/model_executor/layers/fused_moe/fused_moe.py, symbol: fused_experts}
    rules:
      - {when: format == "int-other", then: declines, note: Triton unpacks weights of 4 or 8 bits only.}
      - when: method != "compressed-tensors" and gate("experts-marlin-fits")
        then: declines
        note: Experts that fit Marlin are loaded in a layout that Triton does not read.
      - when: method == "compressed-tensors" and format == "awq"
        then: declines
        until: 0.28.0
        note: This release's Triton kernel takes no zero points from compressed-tensors.
      - when: method == "compressed-tensors" and format == "int8-w8a16" and not symmetric
        then: declines
        note: Triton takes no zero points with 8-bit weights.
      - when: method == "compressed-tensors" and act_order
        then: declines
        note: Triton cannot follow an activation order.
      - when: gate("experts-activation") == "situ"
        then: declines
        since: 0.27.0
        note: Triton's kernel for integer weights lacks SiTU.
      - when: gate("experts-activation") == "swigluoai_uninterleave"
        then: declines
        since: 0.27.0
        until: 0.28.0
        note: This release's Triton kernel for integer weights lacks MiniMax-M3's activation.
      - {when: format == "int8-w8a16", then: native, runs: W8A16}
      - {then: native, runs: W4A16}
  - {since: 0.27.0, source: {path: vllm/model_executor/layers/fused_moe/experts/triton_moe.py, symbol: TritonWNA16Experts}}
expect: |
  >>> cell(sm86, format="gptq", method="gptq")
  'declines'
  >>> cell(sm86, format="gptq", method="gptq", whole_expert_groups=False)
  'native'

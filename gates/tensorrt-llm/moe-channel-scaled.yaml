title: MoE with 8-bit scales per channel
summary: What happens to experts with per-channel FP8 or with INT8 activations, for which the selector has no kernel.
route:
  layer: moe
  formats: [fp8-channel, int8]
  methods: [modelopt, compressed-tensors]
revisions:
  - since: pinned-files
    commit: 00458fc23dafc82f8201bdff8867ed4da9c9d8c8
    source:
      path: tensorrt_llm/_torch/moe/fused_moe/moe_resolution.py
      symbol: resolve_moe_impl
      quote: ["_candidates_for(requested)", "eligible[0] if eligible else None"]
    rules:
      - {then: refused, note: No MoE kernel takes 8-bit activations with weights scaled per channel.}
expect: |
  >>> archs("refused", format="fp8-channel")
  nvidia

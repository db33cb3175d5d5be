title: LFM2 MoE
model_types: [lfm2_moe]
architectures: [Lfm2MoeForCausalLM]
like: lfm2
values:
  width: intermediate_size
  expert_groups: 1
  numbered_projections: true
  scoring: '"sigmoid"'
  routing_bias: flag("use_expert_bias", default=true)
  renormalized: flag("norm_topk_prob", default=true)
per_layer: {sparse: layer >= num_dense_layers}
modules:
  feed_forward.experts: {block: experts, when: sparse}
  feed_forward.gate: {when: sparse and in_vllm, k: hidden_size, n: num_experts, facts: {role: '"router"'}}

title: Hy3
model_types: [hy_v3]
architectures: [HYV3ForCausalLM]
like: shared-experts
values:
  expert_count: num_experts
  shared_experts: num_shared_experts
  renormalized: flag("route_norm", default=true)
per_layer: {sparse: layer >= first_k_dense_replace}
modules:
  mlp.shared_experts: {when: false}
  mlp.shared_mlp: {block: mlp, when: sparse and shared_experts > 0, values: {width: moe_intermediate_size * shared_experts}}

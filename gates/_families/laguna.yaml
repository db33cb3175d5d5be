title: Laguna
model_types: [laguna]
architectures: [LagunaForCausalLM]
like: decoder
values:
  shared_experts: 1
  scoring: '"sigmoid"'
  routing_bias: true
  renormalized: true
  sinks: sliding and flag("swa_attention_sink_enabled")
  width: split(intermediate_size)
  shared_width: split(shared_expert_intermediate_size)
per_layer:
  sparse: text("mlp_layer_types", layer) == "sparse"
  heads: number("num_attention_heads_per_layer", layer, default=num_attention_heads)
modules:
  self_attn.g_proj: {when: given("gating")}  # its size is not modelled
  mlp: {when: false}
  mlp.gate_proj: {when: not sparse, k: hidden_size, n: width}
  mlp.up_proj: {when: not sparse, k: hidden_size, n: width}
  mlp.down_proj: {when: not sparse, k: width, n: hidden_size}
  mlp.experts: {block: experts, when: sparse}
  mlp.shared_expert.gate_proj: {when: sparse, k: hidden_size, n: shared_width}
  mlp.shared_expert.up_proj: {when: sparse, k: hidden_size, n: shared_width}
  mlp.shared_expert.down_proj: {when: sparse, k: shared_width, n: hidden_size}
unmodelled:
  a router that weights the experts' input: flag("moe_apply_router_weight_on_input")

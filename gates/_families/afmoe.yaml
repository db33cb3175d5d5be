title: Trinity
model_types: [afmoe]
architectures: [AfmoeForCausalLM]
like: shared-experts
defaults: {head_dim: 128}
values:
  expert_count: num_experts
  shared_experts: num_shared_experts
  scoring: text("score_func", default="sigmoid")
  renormalized: flag("route_norm", default=true)
per_layer: {sparse: layer >= num_dense_layers}
modules:
  self_attn.gate_proj: {k: hidden_size, n: split(num_attention_heads) * head_dim}

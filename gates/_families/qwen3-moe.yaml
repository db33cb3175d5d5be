title: Qwen3 MoE
model_types: [qwen3_moe, qwen3_vl_moe_text, qwen3_omni_moe_text]
architectures: [Qwen3MoeForCausalLM]
like: decoder
defaults:
  num_experts: num_local_experts
  decoder_sparse_step: 1
  shared_expert_intermediate_size: 0
values:
  slides_by_default: flag("use_sliding_window") and window_in_use
  shared_experts: 1 if shared_expert_intermediate_size > 0 else 0
  router_is_quantized: in_vllm
per_layer:
  sparse: num_experts > 0 and (layer + 1) % decoder_sparse_step == 0 and not listed(layer, "mlp_only_layers")
modules:
  mlp.experts: {block: experts, when: sparse}
  mlp.gate: {when: sparse and router_is_quantized, k: hidden_size, n: num_experts, facts: {role: '"router"'}}
  mlp.shared_expert: {block: mlp, when: sparse and shared_experts > 0, values: {width: shared_expert_intermediate_size}}

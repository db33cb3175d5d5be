title: Gemma 4, the language model
model_types: [gemma4_text, gemma4_unified_text]
architectures: [Gemma4ForCausalLM]
like: gemma3-text
renames: {^model.language_model.: model.}
defaults:
  num_hidden_layers: 30
  global_head_dim: 512
  num_global_key_value_heads: num_key_value_heads
  num_kv_shared_layers: 0
  hidden_size_per_layer_input: 256
  moe_intermediate_size: expert_intermediate_size
values:
  width: 2 * intermediate_size if borrows_cache and flag("use_double_wide_mlp") else intermediate_size
  top_k: top_k_experts
  expert_activation: '"gelu_tanh"'
  routing: '"custom"'
per_layer:
  head_size: >-
    number("per_layer_config", layer, "head_dim", default=head_dim) if given("per_layer_config")
    else head_dim if sliding else global_head_dim
  kv_heads: >-
    number("per_layer_config", layer, "num_key_value_heads", default=num_key_value_heads) if given("per_layer_config")
    else num_global_key_value_heads if flag("attention_k_eq_v") and not sliding else num_key_value_heads
  borrows_cache: layer >= num_hidden_layers - num_kv_shared_layers
modules:
  self_attn.qkv_proj:
    when: not borrows_cache
    k: hidden_size
    parts:
      q_proj: split(num_attention_heads) * head_size
      k_proj: share(kv_heads) * head_size
      v_proj: share(kv_heads) * head_size
  self_attn.q_proj: {when: borrows_cache, k: hidden_size, n: split(num_attention_heads) * head_size}
  experts: {block: experts, when: flag("enable_moe_block")}
  per_layer_input_gate: {when: hidden_size_per_layer_input > 0, k: hidden_size, n: hidden_size_per_layer_input}
  per_layer_projection: {when: hidden_size_per_layer_input > 0, k: hidden_size_per_layer_input, n: hidden_size}
beside_layers:
  per_layer_model_projection:
    {when: hidden_size_per_layer_input > 0, k: hidden_size, n: split(num_hidden_layers * hidden_size_per_layer_input)}
facts:
  soft_cap: given("attn_logit_softcapping")
unmodelled:
  layers with configs of their own: false
  attention that is not causal: text("use_bidirectional_attention", default="") == "all"

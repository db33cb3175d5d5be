title: Qwen3.5 397B A17B
hub: Qwen/Qwen3.5-397B-A17B
source: https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
family: qwen3-5-moe
language_model_type: qwen3_5_moe_text
sizes:
  attn_output_gate: true
  full_attention_interval: 4
  head_dim: 256
  hidden_size: 4096
  linear_key_head_dim: 128
  linear_num_key_heads: 16
  linear_num_value_heads: 64
  linear_value_head_dim: 128
  moe_intermediate_size: 1024
  mtp_num_hidden_layers: 1
  num_attention_heads: 32
  num_experts: 512
  num_experts_per_tok: 10
  num_hidden_layers: 60
  num_key_value_heads: 2
  rope_parameters.partial_rotary_factor: 0.25
  rope_parameters.rope_theta: 10000000
  rope_parameters.rope_type: default
  shared_expert_intermediate_size: 1024
  vocab_size: 248320
per_layer:
  layer_types: linear_attention*3 full_attention
tower:
  hidden_size: 1152
  intermediate_size: 4304

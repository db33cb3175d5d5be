title: Qwen3.5 27B
hub: Qwen/Qwen3.5-27B
source: https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
family: qwen3-5
language_model_type: qwen3_5_text
sizes:
  attn_output_gate: true
  full_attention_interval: 4
  head_dim: 256
  hidden_size: 5120
  intermediate_size: 17408
  linear_key_head_dim: 128
  linear_num_key_heads: 16
  linear_num_value_heads: 48
  linear_value_head_dim: 128
  mtp_num_hidden_layers: 1
  num_attention_heads: 24
  num_hidden_layers: 64
  num_key_value_heads: 4
  rope_parameters.partial_rotary_factor: 0.25
  rope_parameters.rope_theta: 10000000
  rope_parameters.rope_type: default
  vocab_size: 248320
per_layer:
  layer_types: linear_attention*3 full_attention
tower:
  hidden_size: 1152
  intermediate_size: 4304

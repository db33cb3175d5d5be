title: MiMo V2 Flash
hub: XiaomiMiMo/MiMo-V2-Flash
source: https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
family: mimo-v2
sizes:
  add_swa_attention_sink_bias: true
  attention_bias: false
  head_dim: 192
  hidden_act: silu
  hidden_size: 4096
  intermediate_size: 16384
  layernorm_epsilon: 1e-05
  moe_intermediate_size: 2048
  n_group: 1
  n_routed_experts: 256
  norm_topk_prob: true
  num_attention_heads: 64
  num_experts_per_tok: 8
  num_hidden_layers: 48
  num_key_value_heads: 4
  partial_rotary_factor: 0.334
  scoring_func: sigmoid
  sliding_window_size: 128
  swa_head_dim: 192
  swa_num_attention_heads: 64
  swa_num_key_value_heads: 8
  swa_v_head_dim: 128
  topk_group: 1
  topk_method: noaux_tc
  v_head_dim: 128
  vocab_size: 152576
per_layer:
  hybrid_layer_pattern: 0 1*4 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5
  moe_layer_freq: 0 1*47
method: fp8
quantized:
  - {format: fp8-block}

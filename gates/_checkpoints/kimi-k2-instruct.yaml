title: Kimi K2 Instruct
hub: moonshotai/Kimi-K2-Instruct
source: https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
family: deepseek-v3
model_type: kimi_k2
sizes:
  first_k_dense_replace: 1
  hidden_size: 7168
  intermediate_size: 18432
  kv_lora_rank: 512
  moe_intermediate_size: 2048
  moe_layer_freq: 1
  n_group: 1
  n_routed_experts: 384
  n_shared_experts: 1
  norm_topk_prob: true
  num_attention_heads: 64
  num_experts_per_tok: 8
  num_hidden_layers: 61
  num_key_value_heads: 64
  q_lora_rank: 1536
  qk_nope_head_dim: 128
  qk_rope_head_dim: 64
  scoring_func: sigmoid
  topk_group: 1
  topk_method: noaux_tc
  v_head_dim: 128
  vocab_size: 163840
method: fp8
quantized:
  - {format: fp8-block}

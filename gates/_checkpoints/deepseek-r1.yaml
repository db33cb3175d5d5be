title: DeepSeek R1
hub: deepseek-ai/DeepSeek-R1
source: https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
featured: true
family: deepseek-v3
sizes:
  first_k_dense_replace: 3
  hidden_size: 7168
  intermediate_size: 18432
  kv_lora_rank: 512
  moe_intermediate_size: 2048
  moe_layer_freq: 1
  n_group: 8
  n_routed_experts: 256
  n_shared_experts: 1
  norm_topk_prob: true
  num_attention_heads: 128
  num_experts_per_tok: 8
  num_hidden_layers: 61
  num_nextn_predict_layers: 1
  q_lora_rank: 1536
  qk_nope_head_dim: 128
  qk_rope_head_dim: 64
  scoring_func: sigmoid
  topk_group: 4
  topk_method: noaux_tc
  v_head_dim: 128
  vocab_size: 129280
method: fp8
quantized:
  - {format: fp8-block}

title: DeepSeek V4 Pro
hub: deepseek-ai/DeepSeek-V4-Pro
source: https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
family: deepseek-v4
sizes:
  compress_rope_theta: 160000
  hc_eps: 1e-06
  hc_mult: 4
  hc_sinkhorn_iters: 20
  head_dim: 512
  hidden_size: 7168
  index_head_dim: 128
  index_n_heads: 64
  index_topk: 1024
  max_position_embeddings: 1048576
  moe_intermediate_size: 3072
  n_routed_experts: 384
  n_shared_experts: 1
  norm_topk_prob: true
  num_attention_heads: 128
  num_experts_per_tok: 6
  num_hash_layers: 3
  num_hidden_layers: 61
  num_key_value_heads: 1
  num_nextn_predict_layers: 1
  o_groups: 16
  o_lora_rank: 1024
  q_lora_rank: 1536
  qk_rope_head_dim: 64
  rope_scaling.factor: 16
  rope_scaling.original_max_position_embeddings: 65536
  rope_scaling.type: yarn
  scoring_func: sqrtsoftplus
  sliding_window: 128
  swiglu_limit: 10.0
  topk_method: noaux_tc
  vocab_size: 129280
per_layer:
  compress_ratios: 128*2 4 128 4 128 4 128 4 128 4 128 4 128 4 128 4 128 4 128 4 128 4 128 4 128 4 128 4 128 4 128 4 128 4 128 4 128 4 128 4 128 4 128 4 128 4 128 4 128 4 128 4 128 4 128 4 128 4 128 4
method: fp8
quantized:
  - {format: mxfp4, modules: [ffn.experts]}
  - {format: fp8-block, power_of_two_scales: true}

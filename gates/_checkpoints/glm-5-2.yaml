title: GLM-5.2
hub: zai-org/GLM-5.2
source: https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
family: deepseek-v32
architecture: GlmMoeDsaForCausalLM
model_type: glm_moe_dsa
sizes:
  first_k_dense_replace: 3
  hidden_size: 6144
  index_head_dim: 128
  index_n_heads: 32
  index_topk: 2048
  intermediate_size: 12288
  kv_lora_rank: 512
  moe_intermediate_size: 2048
  moe_layer_freq: 1
  n_group: 1
  n_routed_experts: 256
  n_shared_experts: 1
  norm_topk_prob: true
  num_attention_heads: 64
  num_experts_per_tok: 8
  num_hidden_layers: 78
  num_nextn_predict_layers: 1
  q_lora_rank: 2048
  qk_nope_head_dim: 192
  qk_rope_head_dim: 64
  scoring_func: sigmoid
  topk_group: 1
  topk_method: noaux_tc
  v_head_dim: 256
  vocab_size: 154880
per_layer:
  indexer_types: full*3 shared*3 full shared*3 full shared*3 full shared*3 full shared*3 full shared*3 full shared*3 full shared*3 full shared*3 full shared*3 full shared*3 full shared*3 full shared*3 full shared*3 full shared*3 full shared*3 full shared*3 full shared*3 full shared*3

title: MiniMax M3 NVFP4
hub: nvidia/MiniMax-M3-NVFP4
source: https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
family: minimax-m3
sizes:
  architectures: '["MiniMaxM3SparseForCausalLM"]'
  dense_intermediate_size: 12288
  head_dim: 128
  hidden_act: swigluoai
  hidden_size: 6144
  intermediate_size: 3072
  max_position_embeddings: 1048576
  n_shared_experts: 1
  num_attention_heads: 64
  num_experts_per_tok: 4
  num_hidden_layers: 60
  num_key_value_heads: 4
  num_local_experts: 128
  partial_rotary_factor: 0.5
  qk_norm_type: per_head
  rms_norm_eps: 1e-06
  rope_theta: 5000000
  rotary_dim: 64
  routed_scaling_factor: 2.0
  scoring_func: sigmoid
  shared_intermediate_size: 3072
  sparse_attention_config.sparse_block_size: 128
  sparse_attention_config.sparse_index_dim: 128
  sparse_attention_config.sparse_num_index_heads: 4
  sparse_attention_config.sparse_topk_blocks: 16
  sparse_attention_config.use_sparse_attention: true
  swiglu_alpha: 1.702
  swiglu_limit: 7.0
  tie_word_embeddings: false
  use_gemma_norm: true
  use_qk_norm: true
  use_routing_bias: true
  vocab_size: 200064
per_layer:
  moe_layer_freq: 0*3 1*57
  sparse_attention_config.sparse_attention_freq: 0*3 1*57
tower:
  hidden_act: gelu
  hidden_size: 1280
  image_size: 2016
  img_token_compression_config.spatial_merge_size: 2
  img_token_compression_config.temporal_patch_size: 2
  intermediate_size: 5120
  layer_norm_eps: 1e-05
  num_attention_heads: 16
  num_channels: 3
  num_hidden_layers: 32
  patch_size: 14
  position_embedding_type: rope
  rope_mode: 3d
  rope_theta: 10000.0
  vision_segment_max_frames: 4
method: modelopt
quantized:
  - {format: nvfp4, modules: [block_sparse_moe.experts]}
  - {format: mxfp8}

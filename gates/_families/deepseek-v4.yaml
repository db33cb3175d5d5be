title: DeepSeek-V4
model_types: [deepseek_v4]
architectures: [DeepseekV4ForCausalLM]
renames: {^layers.: model.layers., .shared_experts.w2: .shared_experts.down_proj}
defaults: {n_shared_experts: 0, qk_rope_head_dim: 64}
values:
  tied: false
  expert_count: n_routed_experts
  shared_experts: n_shared_experts
  shared_total: moe_intermediate_size * shared_experts
  shared_padded: in_vllm and method == "fp8" and shared_total % (128 * ranks) != 0
  shared_width: (shared_total // 128 + ranks - 1) // ranks * 128 if shared_padded else split(shared_total)
  numbered_projections: true
  clamped: true
  scoring: text("scoring_func", default="sqrtsoftplus")
  renormalized: flag("norm_topk_prob", default=true)
per_layer:
  has_indexer: >-
    number("compress_ratios", layer) == 4 if given("compress_ratios")
    else text("layer_types", layer) == "compressed_sparse_attention"
modules:
  attn.fused_wqa_wkv: {k: hidden_size, parts: {wq_a: q_lora_rank, wkv: head_dim}}
  attn.wq_b: {k: q_lora_rank, n: split(num_attention_heads) * head_dim}
  attn.wo_a: {k: num_attention_heads * head_dim // o_groups, n: split(o_groups) * o_lora_rank, facts: {role: '"batched"'}}
  attn.wo_b: {k: split(o_groups) * o_lora_rank, n: hidden_size}
  attn.indexer.wq_b: {when: has_indexer, k: q_lora_rank, n: index_n_heads * index_head_dim}
  attn:
    layer: kv
    facts:
      attention: '"sparse-mla"'
      heads: split(num_attention_heads)
      kv_heads: 1
      head_size: head_dim
      value_head_size: head_dim
      rope_size: qk_rope_head_dim
      index_topk: index_topk
      sinks: true
  ffn.experts: {block: experts}
  ffn.shared_experts.gate_up_proj: {when: shared_experts > 0, k: hidden_size, parts: {w1: shared_width, w3: shared_width}}
  ffn.shared_experts.down_proj: {when: shared_experts > 0, k: shared_width, n: hidden_size, facts: {padded: shared_padded}}
facts:
  draft_layers: number("num_nextn_predict_layers") if given("num_nextn_predict_layers") else -1

title: DeepSeek-V2, V3 and R1, and Kimi K2
model_types: [deepseek_v3, deepseek_v2, kimi_k2]
architectures: [DeepseekV3ForCausalLM, DeepseekV2ForCausalLM]
like: shared-experts
values:
  scoring: text("scoring_func", default="softmax")
  routing_bias: text("topk_method", default="") == "noaux_tc"
modules:
  self_attn: {block: latent-attention}
unmodelled:
  DeepSeek's layers without latent attention: qk_nope_head_dim == 0
facts:
  draft_layers: number("num_nextn_predict_layers") if given("num_nextn_predict_layers") else -1

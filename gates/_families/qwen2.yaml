title: Qwen2, Qwen2.5 and MiMo-7B
model_types: [qwen2, qwen2_vl_text, qwen2_5_vl_text, qwen2_5_omni_text, mimo]
architectures: [Qwen2ForCausalLM, MiMoForCausalLM]
like: decoder
defaults: {max_window_layers: 28}
values:
  input_bias: flag("qkv_bias", default=true)
  slides_by_default: flag("use_sliding_window") and window_in_use and layer >= max_window_layers

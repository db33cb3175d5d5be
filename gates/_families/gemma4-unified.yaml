title: Gemma 4 without a vision tower, such as the 12B
model_types: [gemma4_unified]
architectures: [Gemma4UnifiedForConditionalGeneration]
like: multimodal
wraps: gemma4-text
defaults: {hidden_size_per_layer_input: 0}
facts:
  image_prefix: text("use_bidirectional_attention", default="") == "vision"

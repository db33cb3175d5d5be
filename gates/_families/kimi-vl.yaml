title: Kimi-VL, whose vision tower is never quantized
model_types: [kimi_vl]
architectures: [KimiVLForConditionalGeneration]
wraps: deepseek-v3
layers_at: language_model.model.layers
head_at: language_model.lm_head

title: The thinker of Qwen3-Omni
model_types: [qwen3_omni_moe]
architectures: [Qwen3OmniMoeForConditionalGeneration]
like: qwen2-omni
wraps: qwen3-moe

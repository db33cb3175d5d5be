title: The thinker of Qwen2.5-Omni, which is all that engines serve
model_types: [qwen2_5_omni]
architectures: [Qwen2_5OmniModel, Qwen2_5OmniForConditionalGeneration]
wraps: qwen2
layers_at: language_model.model.layers
head_at: language_model.lm_head
renames: {^thinker.lm_head.: language_model.lm_head., ^thinker.model.: language_model.model., ^thinker.visual.: visual.}
towers:
  visual: {facts: {role: '"tower"'}}

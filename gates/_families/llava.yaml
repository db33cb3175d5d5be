title: LLaVA, LLaVA-NeXT and Pixtral
model_types: [llava, llava_next]
architectures: [LlavaForConditionalGeneration, LlavaNextForConditionalGeneration]
like: multimodal
wraps: llama
towers:
  vision_tower: {facts: {role: '"tower"'}}

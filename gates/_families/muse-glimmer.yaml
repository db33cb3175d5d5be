title: Muse Glimmer, whose vision tower is never quantized
model_types: [muse_glimmer, muse_glimmer_text]
architectures: [MuseGlimmerForConditionalGeneration, MuseGlimmerForCausalLM]
like: decoder
renames: {^model.language_model.: model., .self_attn.gate_proj: .self_attn.output_gate_proj}
defaults: {head_dim: 128}
modules:
  self_attn.output_gate_proj: {k: hidden_size, n: split(num_attention_heads) * head_dim}

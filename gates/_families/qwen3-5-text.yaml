title: Qwen3.5 and Qwen3.6, the language model
model_types: [qwen3_5_text]
architectures: [Qwen3_5ForCausalLM]
like: qwen3-next
renames: {^model.language_model.: model.}
values:
  # With these methods vLLM keeps the small projection whole on each GPU.
  decays: >-
    linear_num_value_heads if in_vllm and method in ("awq", "gptq", "auto-round")
    else split(linear_num_value_heads)
per_layer: {sparse: false}
modules:
  linear_attn.in_proj_qkvz: {when: linear, k: hidden_size, parts: {in_proj_qkv: 2 * keys + states, in_proj_z: states}}
  linear_attn.in_proj_ba: {when: linear, k: hidden_size, parts: {in_proj_b: decays, in_proj_a: decays}}
facts:
  draft_layers: number("mtp_num_hidden_layers") if given("mtp_num_hidden_layers") else -1

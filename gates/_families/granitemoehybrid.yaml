title: Granite 4
model_types: [granitemoehybrid]
architectures: [GraniteMoeHybridForCausalLM]
like: granitemoe
defaults: {num_local_experts: 0, shared_intermediate_size: 0}
values:
  states: split(mamba_expand * hidden_size)
  state_groups: share(mamba_n_groups) if in_vllm or mamba_n_groups == 1 else split(mamba_n_groups)
  shared_width: split(shared_intermediate_size)
per_layer:
  sliding: false
  mamba: text("layer_types", layer) in ("mamba", "linear_attention")
modules:
  self_attn: {block: attention, when: not mamba}
  mixer.in_proj: {when: mamba, k: hidden_size, n: 2 * states + 2 * state_groups * mamba_d_state + split(mamba_n_heads)}
  mixer.out_proj: {when: mamba, k: states, n: hidden_size}
  block_sparse_moe.experts: {block: experts, when: num_local_experts > 0}
  shared_mlp.input_linear: {when: shared_intermediate_size > 0, k: hidden_size, n: 2 * shared_width}
  shared_mlp.output_linear: {when: shared_intermediate_size > 0, k: shared_width, n: hidden_size}
facts:
  hybrid: listed("mamba", "layer_types") or listed("linear_attention", "layer_types")

title: Nemotron-H and Nemotron 3
model_types: [nemotron_h]
architectures: [NemotronHForCausalLM]
renames: {^backbone: model}
defaults:
  num_hidden_layers: count("layers_block_type") if given("layers_block_type") else count("hybrid_override_pattern")
  head_dim: 128
  n_groups: 8
  n_group: 1
  n_shared_experts: 1
  moe_latent_size: hidden_size
values:
  tied: false
  input_bias: false
  block_type: text("layers_block_type" if given("layers_block_type") else "hybrid_override_pattern", layer)
  states: split(mamba_num_heads) * mamba_head_dim
  state_groups: share(n_groups) if in_vllm or n_groups == 1 else split(n_groups)
  shared_width: split(moe_shared_expert_intermediate_size * n_shared_experts)
  expert_count: n_routed_experts
  expert_inputs: moe_latent_size
  expert_groups: n_group
  expert_activation: text("mlp_hidden_act", default="relu2")
  shared_experts: n_shared_experts
  gated: false
  scoring: '"sigmoid"'
  routing_bias: true
  renormalized: flag("norm_topk_prob", default=true)
per_layer:
  mamba: block_type in ("M", "mamba", "linear_attention")
  attends: block_type in ("*", "attention", "full_attention")
  dense: block_type in ("-", "mlp")
  sparse: block_type in ("E", "moe")
modules:
  mixer: {block: attention, when: attends}
  mixer.in_proj: {when: mamba, k: hidden_size, n: 2 * states + 2 * state_groups * ssm_state_size + split(mamba_num_heads)}
  mixer.out_proj: {when: mamba, k: states, n: hidden_size}
  mixer.up_proj: {when: dense, k: hidden_size, n: split(intermediate_size)}
  mixer.down_proj: {when: dense, k: split(intermediate_size), n: hidden_size}
  mixer.experts: {block: experts, when: sparse}
  mixer.shared_experts.up_proj: {when: sparse and shared_experts > 0, k: hidden_size, n: shared_width}
  mixer.shared_experts.down_proj: {when: sparse and shared_experts > 0, k: shared_width, n: hidden_size}
  mixer.fc1_latent_proj: {when: sparse and given("moe_latent_size"), k: hidden_size, n: moe_latent_size}
  mixer.fc2_latent_proj: {when: sparse and given("moe_latent_size"), k: moe_latent_size, n: hidden_size}
facts: {hybrid: true}

title: OLMoE
model_types: [olmoe]
architectures: [OlmoeForCausalLM]
like: decoder
values: {sparse: true, expert_width: intermediate_size, renormalized: flag("norm_topk_prob")}
modules:
  mlp.experts: {block: experts}

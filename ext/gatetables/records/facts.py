"""What is known of a group of layers, whatever the engine. An engine's inputs are computed `from` these."""

from typing import NamedTuple

from gatetables.rules.values import Value


class Fact(NamedTuple):
    absent: Value  # its value where it does not apply, such as `experts` of a dense layer
    about: str


FACTS = {
    # The model
    "model_type": Fact("", "The `model_type` of the language model."),
    "outer_model_type": Fact("", "The top-level `model_type`, which differs in a model with a vision tower."),
    "architecture": Fact("", "The first of the config's `architectures`."),
    "tower_type": Fact("", "The `model_type` in `vision_config`."),
    "checkpoint_dtype": Fact("bfloat16", "The dtype that the config declares: bfloat16, float16 or float32."),
    "declares_dtype": Fact(True, "The config declares a dtype. If it does not, `checkpoint_dtype` is bfloat16."),
    "hidden_size": Fact(0, "The model's width."),
    "has_experts": Fact(True, "Some layer of the model has routed experts."),
    "draft_layers": Fact(-1, "The number of layers for drafting tokens that the config states, or -1."),
    "splits_evenly": Fact(True, "Tensor parallelism divides every head count and layer size of the model."),
    "only_experts_uneven": Fact(False, "The routed experts' width is the one size that it does not divide."),
    # The scheme
    "quant_method": Fact("", "The config's own `quant_method`, as it is spelled there."),
    "side_file": Fact(False, "Only a file beside `config.json` describes the quantization."),
    "mixed_precision": Fact(False, "ModelOpt's MIXED_PRECISION gives each module its own scheme."),
    "packing": Fact("", "The layout: compressed-tensors' `format`, AutoRound's `packing_format`, AWQ's `version`."),
    "outer_packing": Fact("", "compressed-tensors' top-level `format`, which a group's own may differ from."),
    "relies_on": Fact(frozenset(), "Ways of matching the config's lists that decide here, and that old releases lack."),
    "misread": Fact(
        "",
        "The engine's reading of the lists leaves the module `unquantized` or `untargeted`, or quantizes it "
        "`otherwise` than the checkpoint does.",
    ),
    "shared_expert": Fact(
        "",
        "The shared and the routed experts are quantized `apart`. Else a shared one is `alone` among the linear layers "
        "with its scheme, or `alike`.",
    ),
    "fused_parts_differ": Fact(False, "The engine fuses modules to which the checkpoint gives different schemes."),
    "ordinary": Fact(True, "The scheme is its format's usual one, such as 4 symmetric bits in groups of 128."),
    "weight_type": Fact("", "int or float."),
    "weight_bits": Fact(0, "The width of a weight."),
    "weight_scales": Fact("", "One scale for each tensor, channel, group or block."),
    "group_size": Fact(0, "Inputs that share a scale, in a group or a block."),
    "block_rows": Fact(0, "Outputs that share a scale in a block."),
    "symmetric": Fact(True, "The weights have no zero points."),
    "act_order": Fact(False, "Groups follow the activation order, through an index stored with the weights."),
    "any_act_order": Fact(False, "compressed-tensors declares an `actorder`, even one that needs no index."),
    "power_of_two_scales": Fact(False, "The scales are UE8M0."),
    "activation_type": Fact("", "int or float, if activations are quantized."),
    "activation_bits": Fact(16, "The width of an activation."),
    "activation_scales": Fact("", "One scale for each tensor, token or group."),
    "static_activations": Fact(False, "The checkpoint holds the activations' scales."),
    "symmetric_activations": Fact(True, "The activations have no zero points."),
    # A linear layer, or one expert
    "k": Fact(0, "Inputs on one GPU. For experts, the model's width."),
    "n": Fact(0, "Outputs on one GPU. For experts, the intermediate size on one GPU."),
    "full_k": Fact(0, "`k` before tensor parallelism splits it."),
    "full_n": Fact(0, "`n` before tensor parallelism splits it."),
    "bias": Fact(False, "The layer has a bias."),
    "padded": Fact(False, "The model's class widens the layer, so that each GPU gets whole blocks."),
    "whole_blocks": Fact(True, "Neither splitting nor fusing cuts through a block of weights that share a scale."),
    "whole_part_blocks": Fact(True, "The same of the outputs alone, with no excuse for a fused layer of method `fp8`."),
    "role": Fact("", "What sets a linear layer apart, if anything: head, router, tower or batched."),
    # Experts
    "experts": Fact(0, "The number of routed experts."),
    "top_k": Fact(0, "Experts for each token."),
    "activation": Fact("silu", "silu, gelu, gelu_tanh, relu2, swigluoai, swigluoai_uninterleave, swiglustep or situ."),
    "gated": Fact(True, "The first product has a gate beside it."),
    "clamped": Fact(False, "The model gives the experts a `swiglu_limit`."),
    "routing": Fact(
        "",
        "softmax, softmax-renormalized, sigmoid, sigmoid-renormalized, sigmoid-bias, grouped-sigmoid-bias, "
        "sqrt-softplus, llama4, custom or other.",
    ),
    "expert_groups": Fact(0, "Groups among which the router chooses first."),
    "shared_experts": Fact(0, "Experts that every token passes."),
    # Attention
    "attention": Fact("", "standard, sparse, mla or sparse-mla."),
    "heads": Fact(0, "Query heads on one GPU."),
    "kv_heads": Fact(0, "Key and value heads on one GPU."),
    "head_size": Fact(0, "The size of a query or key head."),
    "value_head_size": Fact(0, "The size of a value head."),
    "unquantized_shared_expert": Fact(False, "For attention: some part of a shared expert is not quantized."),
    "mixed_head_sizes": Fact(False, "The model's layers differ in head size."),
    "latent_size": Fact(0, "MLA's `kv_lora_rank`."),
    "rope_size": Fact(0, "The rotary part of an MLA head."),
    "index_topk": Fact(0, "The tokens that sparse attention picks."),
    "soft_cap": Fact(False, "Attention's logits are capped."),
    "image_prefix": Fact(False, "Image tokens attend in both directions."),
    "sinks": Fact(False, "Attention has sinks."),
    "sliding_window": Fact(False, "These layers see only a window of tokens."),
    "chunked": Fact(False, "These layers see only their own chunk of tokens."),
    "hybrid": Fact(False, "The model also has Mamba or linear-attention layers."),
    "unquantized_experts": Fact(False, "The model has such experts; the facts of experts then describe them."),
    "side_cache_scheme": Fact("", "As `cache_scheme`, by `hf_quant_config.json` if that differs from the config."),
    "cache_scheme": Fact("", "The KV cache that the checkpoint declares: fp8, fp8-per-head, nvfp4 or other."),
}

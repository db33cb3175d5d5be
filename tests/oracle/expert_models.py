"""Families with experts and ordinary attention, at sizes that public models have."""

from random import Random
from typing import Any

from models import (
    DRAFT,
    MLP,
    QKVO,
    Config,
    Model,
    decoder,
    gemma,
    named,
    plain,
    qwen_experts,
    routed,
    sparse,
    with_tower,
    without,
)


def gemma4(random: Random) -> Model:
    sizes, global_heads, has_experts = random.choice(
        [((5376, 21504, 32, 16, 256), 4, False), ((2816, 2112, 16, 8, 256), 2, True)]
    )
    text = gemma("", "gemma4_text", sizes, global_head_dim=512, num_global_key_value_heads=global_heads)
    text |= {"attention_k_eq_v": True, "hidden_size_per_layer_input": 0, "use_bidirectional_attention": "vision"}
    text |= (
        {"enable_moe_block": True, "num_experts": 128, "top_k_experts": 8, "moe_intermediate_size": 704}
        if has_experts
        else {}
    )
    vision = {"model_type": "gemma4_vision", "hidden_size": 1152, "intermediate_size": 4304, "num_hidden_layers": 1}
    vision |= {"num_attention_heads": 16, "num_key_value_heads": 16, "head_dim": 72}
    config = with_tower("Gemma4ForConditionalGeneration", "gemma4", text, vision, tie_word_embeddings=True)
    stem, layers = "model.language_model.layers", range(2 * has_experts)
    dense = plain(config, stem=stem)
    experts, routers = named(stem, layers, "experts"), named(stem, layers, "router.proj")
    return Model(config, dense.attention, dense.mlp, experts, routers, "model.vision_tower")


def mixtral(random: Random) -> Model:
    architecture, model_type, sizes, experts, top = random.choice(
        [
            ("Mixtral", "mixtral", (4096, 14336, 32, 8, 128), 8, 2),
            ("Mixtral", "mixtral", (6144, 16384, 48, 8, 128), 8, 2),
            ("PhiMoE", "phimoe", (4096, 6400, 32, 8, 128), 16, 2),
            ("GraniteMoe", "granitemoe", (1536, 512, 24, 8, 64), 40, 8),
        ]
    )
    config = decoder(
        f"{architecture}ForCausalLM", model_type, sizes, num_local_experts=experts, num_experts_per_tok=top
    )
    return sparse(config, block="block_sparse_moe")


def qwen2_moe(random: Random) -> Model:
    sizes, experts = random.choice(
        [((2048, 5632, 16, 16, 128), (60, 4, 1408, 5632)), ((3584, 18944, 28, 4, 128), (64, 8, 2560, 20480))]
    )
    config = decoder("Qwen2MoeForCausalLM", "qwen2_moe", sizes) | qwen_experts(*experts) | {"norm_topk_prob": False}
    return sparse(config, shared="shared_expert")


def qwen3_moe(random: Random) -> Model:
    sizes, experts = random.choice(
        [
            ((2048, 6144, 32, 4, 128), (128, 8, 768)),
            ((4096, 12288, 64, 4, 128), (128, 8, 1536)),
            ((6144, 8192, 96, 8, 128), (160, 8, 2560)),
            ((2048, 6144, 32, 4, 128), (103, 8, 768)),  # pruned
        ]
    )
    return sparse(decoder("Qwen3MoeForCausalLM", "qwen3_moe", sizes) | qwen_experts(*experts))


def gated_delta(config: Config, value_heads: int) -> Config:
    config |= {"linear_num_key_heads": 16, "linear_num_value_heads": value_heads, "linear_conv_kernel_dim": 4}
    config |= {"linear_key_head_dim": 128, "linear_value_head_dim": 128, "partial_rotary_factor": 0.25}
    return config | {"layer_types": ["linear_attention", "full_attention"], "full_attention_interval": 2}


def with_linear_attention(model: Model, stem: str, projections: Any, kept: Any) -> Model:
    attention = named(stem, [0], "linear_attn", projections) + named(stem, [1], "self_attn", QKVO)
    kept = model.kept + named(stem, [0], "linear_attn", kept)
    return Model(model.config, attention, model.mlp, model.experts, kept, model.tower)


def qwen3_next(random: Random) -> Model:
    config = gated_delta(decoder("Qwen3NextForCausalLM", "qwen3_next", (2048, 5120, 16, 2, 256)), 32)
    model = sparse(config | qwen_experts(512, 10, 512, 512), shared="shared_expert")
    return with_linear_attention(model, "model.layers", ("in_proj_qkvz", "out_proj"), ("in_proj_ba", "conv1d"))


def qwen_vision(model_type: str, width: int) -> Config:
    vision = {"model_type": model_type, "depth": 1, "hidden_size": 1152, "intermediate_size": 4304, "num_heads": 16}
    return vision | {"out_hidden_size": width, "deepstack_visual_indexes": []}


def qwen3_5(random: Random) -> Model:
    sizes, value_heads, experts = random.choice(
        [
            ((5120, 17408, 24, 4, 256), 48, None),
            ((4096, 12288, 16, 4, 256), 32, None),
            ((2048, 0, 16, 2, 256), 32, (256, 8, 512, 512)),
            ((3072, 0, 32, 2, 256), 64, (256, 8, 1024, 1024)),
            ((4096, 0, 32, 2, 256), 64, (512, 10, 1024, 1024)),
        ]
    )
    kind, name = ("qwen3_5_moe", "Qwen3_5Moe") if experts else ("qwen3_5", "Qwen3_5")
    text = gated_delta(decoder("", f"{kind}_text", sizes), value_heads) | {"mtp_num_hidden_layers": 1}
    text["rope_parameters"] = {"rope_type": "default", "rope_theta": 1e7, "partial_rotary_factor": 0.25}
    text["rope_parameters"] |= {"mrope_interleaved": True, "mrope_section": [11, 11, 10]}
    text = without(text | qwen_experts(*experts), "intermediate_size") if experts else text
    config = with_tower(f"{name}ForConditionalGeneration", kind, text, qwen_vision(kind, sizes[0]))
    where = {"stem": "model.language_model.layers", "tower": "model.visual"}
    model = sparse(config, shared="shared_expert", **where) if experts else plain(config, **where)
    projections, kept = ("in_proj_qkv", "in_proj_z", "out_proj"), ("in_proj_a", "in_proj_b", "conv1d")
    return with_linear_attention(model, where["stem"], projections, kept)


def qwen3_vl(random: Random) -> Model:
    has_experts = random.random() < 0.5
    kind, name = ("qwen3_vl_moe", "Qwen3VLMoe") if has_experts else ("qwen3_vl", "Qwen3VL")
    text = decoder("", f"{kind}_text", (2048, 6144, 32, 4, 128)) | (qwen_experts(128, 8, 768) if has_experts else {})
    text["rope_scaling"] = {"rope_type": "default", "mrope_interleaved": True, "mrope_section": [24, 20, 20]}
    config = with_tower(f"{name}ForConditionalGeneration", kind, text, qwen_vision(kind, 2048))
    return (sparse if has_experts else plain)(config, stem="model.language_model.layers", tower="model.visual")


def glm4_moe(random: Random) -> Model:
    sizes, experts = random.choice(
        [((4096, 10944, 96, 8, 128), (128, 8, 1408)), ((5120, 12288, 96, 8, 128), (160, 8, 1536))]
    )
    config = decoder("Glm4MoeForCausalLM", "glm4_moe", sizes, attention_bias=True) | routed(*experts) | DRAFT
    return sparse(without(config, "scoring_func", "topk_method"), shared="shared_experts", dense=1)


def minimax_m2(random: Random) -> Model:
    config = decoder("MiniMaxM2ForCausalLM", "minimax_m2", (3072, 1536, 48, 8, 128), rotary_dim=64, rope_theta=5e6)
    config |= {"num_local_experts": random.choice([256, 256, 192, 154]), "num_experts_per_tok": 8}
    return sparse(config | {"use_routing_bias": True, "scoring_func": "sigmoid"}, block="block_sparse_moe")


def mimo_v2_flash(random: Random) -> Model:
    config = decoder("MiMoV2FlashForCausalLM", "mimo_v2_flash", (4096, 16384, 64, 4, 192), v_head_dim=128)
    config |= without(routed(256, 8, 2048), "n_shared_experts", "first_k_dense_replace", "routed_scaling_factor")
    config |= {"hybrid_layer_pattern": [0, 1], "moe_layer_freq": [0, 1], "layernorm_epsilon": 1e-5}
    config |= {"swa_num_attention_heads": 64, "swa_num_key_value_heads": 8, "swa_head_dim": 192, "swa_v_head_dim": 128}
    config |= {"sliding_window": 128, "sliding_window_size": 128, "add_swa_attention_sink_bias": True}
    config |= {"rope_theta": 5e6, "swa_rope_theta": 1e4, "partial_rotary_factor": 0.334, "attention_bias": False}
    return sparse(config, dense=1)


def gpt_oss(random: Random) -> Model:
    config = decoder("GptOssForCausalLM", "gpt_oss", (2880, 2880, 64, 8, 64), attention_bias=True, swiglu_limit=7.0)
    config |= {"num_local_experts": random.choice([32, 128]), "num_experts_per_tok": 4, "sliding_window": 128}
    config |= {"layer_types": ["sliding_attention", "full_attention"], "max_position_embeddings": 131072}
    if random.random() < 0.7:
        kept = ["model.layers.*.self_attn", "model.layers.*.mlp.router", "model.embed_tokens", "lm_head"]
        config["quantization_config"] = {"quant_method": "mxfp4", "modules_to_not_convert": kept}
    return sparse(config, router="router")


def llama4(random: Random) -> Model:
    experts, step = random.choice([(16, 1), (128, 2)])
    text = decoder("", "llama4_text", (5120, 8192, 40, 8, 128), intermediate_size_mlp=16384, no_rope_layers=[1, 0])
    text |= {"num_local_experts": experts, "num_experts_per_tok": 1, "interleave_moe_layer_step": step}
    vision = {"model_type": "llama4_vision_model", "num_hidden_layers": 1, "hidden_size": 1408, "image_size": 336}
    vision |= {"vision_output_dim": 4096}
    config = with_tower("Llama4ForConditionalGeneration", "llama4", text | {"attention_chunk_size": 8192}, vision)
    where = {"stem": "language_model.model.layers", "tower": "vision_model", "router": "router"}
    return sparse(config, block="feed_forward", shared="shared_expert", dense=step - 1, **where)


def nemotron_h(random: Random) -> Model:
    has_experts = random.random() < 0.7
    sizes = (2688, 1856, 32, 2, 128) if has_experts else (4480, 15680, 40, 8, 128)
    config = without(decoder("NemotronHForCausalLM", "nemotron_h", sizes, 3, mlp_hidden_act="relu2"), "hidden_act")
    config |= {"hybrid_override_pattern": "M*E" if has_experts else "M*-", "n_groups": 8, "ssm_state_size": 128}
    config |= {"mamba_num_heads": 64 if has_experts else 128, "mamba_head_dim": 64 if has_experts else 80}
    if has_experts:
        config |= without(routed(128, 6, 1856), "first_k_dense_replace", "scoring_func", "topk_method")
        config["moe_shared_expert_intermediate_size"] = 3712
    stem, last = "backbone.layers", [2] * has_experts
    attention = named(stem, [0], "mixer", ("in_proj", "out_proj")) + named(stem, [1], "mixer", QKVO)
    mlp = named(stem, [2], "mixer.shared_experts" if has_experts else "mixer", MLP[1:])
    kept = named(stem, [0], "mixer.conv1d") + named(stem, last, "mixer.gate")
    return Model(config, attention, mlp, named(stem, last, "mixer.experts"), kept)


FAMILIES = (
    *(gemma4, gemma4, mixtral, mixtral, qwen2_moe, qwen3_moe, qwen3_moe, qwen3_next),
    *(qwen3_5, qwen3_5, qwen3_5, qwen3_vl, glm4_moe, glm4_moe, minimax_m2, mimo_v2_flash),
    *(gpt_oss, llama4, nemotron_h),
)

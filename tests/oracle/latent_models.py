"""Models with latent attention, at sizes that public ones have."""

from random import Random
from typing import Any

from models import (
    DRAFT,
    LATENT,
    YARN,
    Config,
    Model,
    decoder,
    named,
    routed,
    sparse,
    with_tower,
    without,
)


def latent(architecture: str, model_type: str, sizes: tuple[int, int, int], experts: Config, **more: Any) -> Config:
    config = without(decoder(architecture, model_type, (*sizes, sizes[2], 0), moe_layer_freq=1), "head_dim") | experts
    shape = {"q_lora_rank": 1536, "kv_lora_rank": 512, "qk_nope_head_dim": 128, "qk_rope_head_dim": 64}
    return config | shape | {"v_head_dim": 128} | more


def deepseek_v2(random: Random) -> Model:
    experts = routed(64, 6, 1408, shared=2) | {"scoring_func": "softmax", "topk_method": "greedy"}
    experts |= {"norm_topk_prob": False, "routed_scaling_factor": 1.0}
    config = latent("DeepseekV2ForCausalLM", "deepseek_v2", (2048, 10944, 16), experts, q_lora_rank=None)
    return sparse(config, ("q_proj", *LATENT[2:]), shared="shared_experts", dense=1)


def deepseek_v3(random: Random) -> Model:
    heads, experts = random.choice([(128, routed(256, 8, 2048, 8)), (64, routed(384, 8, 2048))])
    config = latent("DeepseekV3ForCausalLM", "deepseek_v3", (7168, 18432, heads), experts, **DRAFT)
    return sparse(config, LATENT, shared="shared_experts", dense=1)


def kimi_k25(random: Random) -> Model:
    text = latent("DeepseekV3ForCausalLM", "kimi_k2", (7168, 18432, 64), routed(384, 8, 2048))
    vision = {"vt_num_hidden_layers": 1, "vt_hidden_size": 1152, "vt_intermediate_size": 4304, "text_hidden_size": 7168}
    config = with_tower("KimiK25ForConditionalGeneration", "kimi_k25", text, vision) | {"text_config": text}
    return sparse(
        config, LATENT, shared="shared_experts", dense=1, stem="language_model.model.layers", tower="vision_tower"
    )


def glm4_moe_lite(random: Random) -> Model:
    shape = {"q_lora_rank": 768, "qk_nope_head_dim": 192, "v_head_dim": 256}
    config = latent("Glm4MoeLiteForCausalLM", "glm4_moe_lite", (2048, 10240, 20), routed(64, 4, 1536), **shape)
    return sparse(without(config, "scoring_func"), LATENT, shared="shared_experts", dense=1)


def indexed(config: Config, heads: int) -> Model:
    config |= {"index_head_dim": 128, "index_n_heads": heads, "index_topk": 2048} | DRAFT
    model = sparse(config, (*LATENT, "indexer.wq_b", "indexer.wk"), shared="shared_experts", dense=1)
    model.kept.extend(named("model.layers", range(2), "self_attn.indexer.weights_proj"))
    return model


def deepseek_v32(random: Random) -> Model:
    return indexed(latent("DeepseekV32ForCausalLM", "deepseek_v32", (7168, 18432, 128), routed(256, 8, 2048, 8)), 64)


def glm_moe_dsa(random: Random) -> Model:
    shape = {"q_lora_rank": 2048, "qk_nope_head_dim": 192, "v_head_dim": 256, "indexer_rope_interleave": True}
    return indexed(latent("GlmMoeDsaForCausalLM", "glm_moe_dsa", (6144, 12288, 64), routed(256, 8, 2048), **shape), 32)


def deepseek_v4(random: Random) -> Model:
    """Its quantization is part of the model."""
    width, heads, experts, size = random.choice([(4096, 64, 256, 2048), (7168, 128, 384, 3072)])
    config = decoder("DeepseekV4ForCausalLM", "deepseek_v4", (width, 0, heads, 1, 512), 3) | routed(experts, 6, size)
    config = without(config, "intermediate_size", "n_group", "topk_group", "first_k_dense_replace")
    config |= {"scoring_func": "sqrtsoftplus", "swiglu_limit": 10.0, "num_hash_layers": 1, "sliding_window": 128}
    config |= {"hc_eps": 1e-6, "hc_mult": 4, "hc_sinkhorn_iters": 20, "o_groups": heads // 8, "o_lora_rank": 1024}
    config |= DRAFT
    config |= {"index_head_dim": 128, "index_n_heads": 64, "index_topk": 512, "q_lora_rank": 1024}
    config |= {"qk_rope_head_dim": 64, "compress_ratios": [0, 4, 128], "compress_rope_theta": 160000}
    config |= {"rope_theta": 10000, "rope_scaling": dict(YARN), "expert_dtype": random.choice(["fp4", "fp4", "fp8"])}
    block = {"quant_method": "fp8", "activation_scheme": "dynamic", "weight_block_size": [128, 128]}
    return Model(config | {"quantization_config": block | {"scale_fmt": "ue8m0"}}, [], [], [], [])


FAMILIES = (*(deepseek_v2, deepseek_v3, kimi_k25, glm4_moe_lite, deepseek_v32, glm_moe_dsa, deepseek_v4),)

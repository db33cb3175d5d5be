"""A shallow model that keeps every kind of layer of its family, and the pieces that such models are made of."""

from dataclasses import dataclass
from typing import Any

Config = dict[str, Any]
QKVO = ("q_proj", "k_proj", "v_proj", "o_proj")
MLP = ("gate_proj", "up_proj", "down_proj")
LATENT = ("q_a_proj", "q_b_proj", "kv_a_proj_with_mqa", "kv_b_proj", "o_proj")
DRAFT = {"num_nextn_predict_layers": 1}
YARN = {"type": "yarn", "factor": 2, "original_max_position_embeddings": 4096, "beta_fast": 32, "beta_slow": 1}


@dataclass(frozen=True)
class Model:
    """A config, and its modules under the names that a checkpoint gives them."""

    config: Config
    attention: list[str]
    mlp: list[str]  # with the shared experts
    experts: list[str]  # one name for all the routed experts of a layer
    kept: list[str]  # what quantizers leave alone, such as routers
    tower: str | None = None

    @property
    def text(self) -> Config:
        return self.config.get("text_config", self.config)


def named(stem: str, layers: Any, block: str, leaves: Any = ("",)) -> list[str]:
    return [".".join(filter(None, (stem, str(layer), block, leaf))) for layer in layers for leaf in leaves]


def decoder(architecture: str, model_type: str, sizes: tuple[int, ...], layers: int = 2, **more: Any) -> Config:
    """`sizes` are the width, the intermediate size, the heads, the key and value heads, and the head size."""
    hidden, intermediate, heads, kv_heads, head = sizes
    return {
        "architectures": [architecture],
        "model_type": model_type,
        "num_hidden_layers": layers,
        "hidden_size": hidden,
        "intermediate_size": intermediate,
        "num_attention_heads": heads,
        "num_key_value_heads": kv_heads,
        "head_dim": head,
        "hidden_act": "silu",
        "rms_norm_eps": 1e-6,
        "vocab_size": 128256,
        "max_position_embeddings": 8192,
        "tie_word_embeddings": False,
    } | more


def without(config: Config, *keys: str) -> Config:
    return {key: value for key, value in config.items() if key not in keys}


def with_tower(architecture: str, model_type: str, text: Config, vision: Config, **more: Any) -> Config:
    outer = {"architectures": [architecture], "model_type": model_type, "tie_word_embeddings": False}
    return outer | {"text_config": without(text, "architectures"), "vision_config": vision} | more


def plain(config: Config, attention: Any = QKVO, mlp: Any = MLP, stem: str = "model.layers", **more: Any) -> Model:
    layers = range(config.get("text_config", config)["num_hidden_layers"])
    return Model(config, named(stem, layers, "self_attn", attention), named(stem, layers, "mlp", mlp), [], [], **more)


def sparse(
    config: Config, attention: Any = QKVO, block: str = "mlp", shared: str = "", dense: int = 0, **more: Any
) -> Model:
    """A model whose layers have experts, after the first `dense` of them."""
    stem, router = more.pop("stem", "model.layers"), more.pop("router", "gate")
    layers = range(config.get("text_config", config)["num_hidden_layers"])
    mlp = named(stem, layers[:dense], block, MLP) + named(stem, layers[dense:], f"{block}.{shared}", MLP * bool(shared))
    experts, routers = (named(stem, layers[dense:], block, [leaf]) for leaf in ("experts", router))
    routers += named(stem, layers, block, ["shared_expert_gate"] * (block == "mlp" and shared == "shared_expert"))
    return Model(config, named(stem, layers, "self_attn", attention), mlp, experts, routers, **more)


def qwen_experts(count: int, top: int, size: int, shared: int = 0) -> Config:
    config = {"num_experts": count, "num_experts_per_tok": top, "moe_intermediate_size": size, "norm_topk_prob": True}
    return config | ({"shared_expert_intermediate_size": shared} if shared else {})


def routed(count: int, top: int, size: int, groups: int = 1, shared: int = 1) -> Config:
    config = {"n_routed_experts": count, "num_experts_per_tok": top, "moe_intermediate_size": size}
    config |= {"n_group": groups, "topk_group": -(-groups // 2), "n_shared_experts": shared, "first_k_dense_replace": 1}
    return config | {
        "scoring_func": "sigmoid",
        "topk_method": "noaux_tc",
        "norm_topk_prob": True,
        "routed_scaling_factor": 2.5,
    }


def gemma(architecture: str, model_type: str, sizes: tuple[int, ...], **more: Any) -> Config:
    config = decoder(architecture, model_type, sizes, hidden_activation="gelu_pytorch_tanh", sliding_window=1024)
    config |= {"layer_types": ["sliding_attention", "full_attention"], "tie_word_embeddings": True}
    return without(config, "hidden_act") | more

"""Finds the kernels of a model that SGLang has built, by running each kind of layer up to its kernel."""

import re
from collections.abc import Iterator
from typing import Any

import torch

from .dry_run import DryRun
from .job import Choice, Layer
from .sglang_kernels import HELPERS, KERNELS, RUNNERS

KINDS: dict[str, Layer] = {"LinearBase": "dense", "ParallelLMHead": "dense", "FusedMoE": "moe", "RadixAttention": "kv"}
WIDTHS = ("input_size_per_partition", "input_size", "embedding_dim")  # where a linear layer keeps its own
TOKENS = {"dense": 256, "moe": 64}  # past the special kernels for the smallest batches
MX_BLOCK = 32
TOWER = re.compile(r"(^|\.)(visual|vision_\w+|audio_\w+|embed_vision|m\w+_projector)\.")
EXPANDED = ".wo_a"  # DeepSeek-V4 builds it unquantized, and expands the checkpoint's weights as they load
UNQUANTIZED = re.compile("Unquantized|OnlineLinear")  # the methods of weights that the checkpoint has in 16 bits
LAYER_NUMBER = re.compile(r"(?<=\.)\d+(?=\.|$)")


def layer_of(module: object) -> Layer | None:
    return next((KINDS[name] for name in _base_names(module) if name in KINDS), None)


def choices(model: Any, only: Layer | None) -> Iterator[Choice]:
    """Those of the language model's quantized weights. Layers that are alike are run once."""
    alike: dict[tuple[Layer, str], Any] = {}
    modules: dict[tuple[Layer, str], dict[str, None]] = {}
    names: dict[tuple[Layer, str], dict[str, None]] = {}
    for name, module in model.named_modules():
        layer = layer_of(module)
        if layer and layer in TOKENS and only in (None, layer) and _is_quantized(module) and not TOWER.search(name):
            alike.setdefault(key := (layer, _likeness(module)), module)
            names.setdefault(key, {})[LAYER_NUMBER.sub("*", name)] = None
        elif name.endswith(EXPANDED) and getattr(model, "quant_config", None):
            modules.setdefault(("dense", "einsum"), {})[LAYER_NUMBER.sub("*", name)] = None
    for (layer, likeness), module in alike.items():
        modules.setdefault((layer, _kernel(layer, module, model)), {}).update(names[layer, likeness])
    return (Choice(layer, kernel, [*found]) for (layer, kernel), found in modules.items())


def _is_quantized(module: Any) -> bool:
    return module.quant_method is not None and not any(map(UNQUANTIZED.search, _base_names(module.quant_method)))


def _likeness(module: Any) -> str:
    weights = [(name, tensor.shape, tensor.dtype) for name, tensor in module.named_parameters()]
    return str([type(module.quant_method), type(getattr(module, "scheme", None)), weights])


def _kernel(layer: Layer, module: Any, model: Any) -> str:
    from sglang.srt.layers.moe import get_moe_runner_backend

    kernel = DryRun(KERNELS, HELPERS).kernel_of(lambda: _load_and_run(module, model))
    runner: str = get_moe_runner_backend().value
    return runner if layer == "moe" and kernel in RUNNERS.get(runner, ()) else kernel


def _load_and_run(self: Any, model: Any) -> None:
    """SGLang settles some choices only as it prepares the weights, or in the forward pass.

    The layer is called `self`, since that is where a refusal looks for it.
    """
    if type(model).__name__ == "GptOssForCausalLM" and type(self.quant_method).__name__ == "Mxfp4MoEMethod":
        blocks = -(model.config.intermediate_size // MX_BLOCK // -self.moe_tp_size)
        self.loaded_intermediate_size = blocks * MX_BLOCK  # its loader gives each rank whole blocks, and notes that
    self._interleave_for_swiglu_fusion = False  # DeepSeek's shared expert would hand its weights to a fused variant
    self.quant_method.process_weights_after_loading(self)
    if layer_of(self) == "dense":
        width = next(getattr(self, name) for name in WIDTHS if hasattr(self, name))
        self.quant_method.apply(self, torch.empty(TOKENS["dense"], width), self.bias)
    else:
        router = next(module for module in model.modules() if type(module).__name__ == "TopK")
        tokens = torch.empty(TOKENS["moe"], getattr(self, "hidden_size_unpadded", self.hidden_size))
        self(tokens, router(tokens, torch.empty(TOKENS["moe"], self.num_experts - self.num_fused_shared_experts)))


def _base_names(value: object) -> list[str]:
    return [base.__name__ for base in type(value).__mro__]

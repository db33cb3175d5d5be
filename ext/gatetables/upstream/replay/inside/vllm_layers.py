"""Reads the chosen kernels off a model that vLLM has built."""

import re
from collections.abc import Iterator
from typing import Any

from .job import Choice, Fault, Layer

KINDS: dict[str, Layer] = {
    "LinearBase": "dense",
    "ParallelLMHead": "dense",
    "RoutedExperts": "moe",
    "FusedMoE": "moe",
    "AttentionLayerBase": "kv",
}
# These keep a state or an index beside the KV cache. They have a backend, but no choice of one.
NOT_ATTENTION = re.compile(r"MambaBase|.*(Cache|State)")
UNQUANTIZED = re.compile("Unquantized|DequantLinearMethod")  # the second restores a few small weights as they load
WRAPPED = ("quant_method", "scheme", "linear_method", "inner_method")  # where one method keeps another
CALLED_DIRECTLY = {  # by the integer experts of older releases
    **dict.fromkeys(("AWQMarlinMoEMethod", "CompressedTensorsWNA16MarlinMoEMethod"), "MarlinExperts"),
    **dict.fromkeys(("MoeWNA16Method", "CompressedTensorsWNA16MoEMethod"), "fused_experts"),
}
LAYER_NUMBER = re.compile(r"(?<=\.)\d+(?=\.|$)")


def layer_of(module: object) -> Layer | None:
    bases = _base_names(type(module))
    if "AttentionLayerBase" in bases and any(map(NOT_ATTENTION.fullmatch, bases)):
        return None
    return next((KINDS[name] for name in bases if name in KINDS), None)


def choices(model: Any, asked_backend: str | None) -> list[Choice]:
    """Those of the language model. Unquantized weights have none."""
    towers = tuple(f"{name}." for name in getattr(model, "_tower_model_names", ()))
    modules: dict[tuple[Layer, str], dict[str, None]] = {}
    apart = getattr(model, "attention_instances", {})  # where older releases run a model of transformers
    for name, module in (*model.named_modules(), *((f"layers.{n}.attn", each) for n, each in apart.items())):
        if (layer := layer_of(module)) is None or f"{name}.".startswith(towers):
            continue
        if kernel := _backend(module, asked_backend) if layer == "kv" else _kernel(layer, module):
            modules.setdefault((layer, kernel), {})[LAYER_NUMBER.sub("*", name)] = None
    return [Choice(layer, kernel, [*names]) for (layer, kernel), names in modules.items()]


def _backend(module: Any, asked: str | None) -> str:
    """The backend that attends to text, inside any pair or subclass that vLLM has made of it."""
    backend = module.get_attn_backend()
    if hasattr(backend, "causal_backend_cls") and backend.get_name() != asked:
        backend = backend.causal_backend_cls
    return next(name for name in _base_names(backend) if not name.startswith(("_", "ChunkedLocalAttention")))


def _kernel(layer: Layer, module: Any) -> str | None:
    methods = [*_methods(module)]
    if not methods or any(map(UNQUANTIZED.match, _base_names(type(methods[-1])))):
        return None
    held = [value for method in methods for value in vars(method).values()]
    if layer == "moe":  # the class, since the backend's enum can name another kernel than the one that runs
        kernels = {c.__name__ for c in held if isinstance(c, type) and "FusedMoEExperts" in _base_names(c)}
    else:
        kernels = {
            c.__name__ for c in map(type, held) if c.__module__.startswith("vllm.model_executor.kernels.linear.")
        }
    if len(kernels) > 1:
        raise Fault(f"expected one kernel on a layer, found {sorted(kernels)}")
    return kernels.pop() if kernels else _called_directly(methods[-1])


def _called_directly(method: Any) -> str:
    """A method that holds no kernel goes by its own name, unless all that it does is call a known one."""
    name = type(method).__name__
    return CALLED_DIRECTLY.get(name, name) if getattr(method, "kernel_backend", "Marlin") == "Marlin" else name


def _methods(holder: Any) -> Iterator[Any]:
    """A layer's quantization method and all that it hands the work to, outermost first."""
    for name in WRAPPED:
        if (method := getattr(holder, name, None)) is not None and not isinstance(method, str):
            yield method
            yield from _methods(method)


def _base_names(kind: type) -> list[str]:
    return [base.__name__ for base in kind.__mro__]

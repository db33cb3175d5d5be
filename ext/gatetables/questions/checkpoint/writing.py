"""From each module's scheme to the config that a quantizer would have written."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from msgspec import Struct

from gatetables.questions.checkpoint.configs import CONFIG, MODELOPT_FILE
from gatetables.questions.checkpoint.layout import Placed
from gatetables.questions.checkpoint.methods.modelopt import ALGORITHMS, MIXED
from gatetables.questions.checkpoint.methods.quark import DTYPES
from gatetables.questions.checkpoint.scheme import USUAL, Scheme
from gatetables.records.checkpoint import Checkpoint
from gatetables.records.problems import UsageError, unknown

Json = dict[str, Any]
# The formats of each method. The first method that has a format is its usual one.
WRITABLE: dict[str, tuple[str, ...]] = {
    "fp8": ("fp8-block", "fp8-tensor"),
    "awq": ("awq",),
    "gptq": ("gptq", "int8-w8a16"),
    "mxfp8": ("mxfp8",),
    "bitsandbytes": ("bitsandbytes",),
    "compressed-tensors": tuple(name for name, scheme in USUAL.items() if not scheme.library),
    "modelopt": tuple(dict.fromkeys(ALGORITHMS.values())),
    "mxfp4": ("mxfp4",),
    "quark": ("fp8-tensor", "fp8-channel", "fp8-block", "int8", "mxfp4-w4a4"),
}
_TOWERS = ("visual", "vision", "projector")
_NVFP4_EXPERTS = {"quant_algo": MIXED, "moe_quant_algo": "NVFP4", "group_size": 16}
_UNLISTED = ("router", "indexer.wk")  # no family has them, but SGLang quantizes them unless they are excluded


class Plan(Struct, frozen=True):
    modules: list[tuple[Placed, Scheme | None]]
    renames: Mapping[str, str]

    @property
    def schemes(self) -> list[Scheme]:
        return [scheme for scheme in dict.fromkeys(scheme for _, scheme in self.modules) if scheme]

    def having(self, scheme: Scheme | None) -> list[Placed]:
        return [each for each, its in self.modules if its == scheme and each.role != "tower"]

    def names(self, scheme: Scheme | None, experts: Callable[[str], str] = str) -> list[str]:
        """As the checkpoint calls them. `experts` makes a pattern of the name that stands above single experts."""
        named = ((module, self._unrenamed(part)) for module in self.having(scheme) for part in module.parts)
        return [experts(name) if module.is_experts else name for module, name in named]

    def _unrenamed(self, name: str) -> str:
        for old, new in self.renames.items():
            if name.startswith(new) or (new in name and not old.startswith("^")):
                return name.replace(new, old.removeprefix("^"), 1)
        return name


def write_quantization(config: Json, checkpoint: Checkpoint, plan: Plan) -> dict[str, Json]:
    """The checkpoint's files, by name."""
    method = checkpoint.method or ""
    for is_experts, scheme in dict.fromkeys((module.is_experts, scheme) for module, scheme in plan.modules):
        formats = WRITABLE[method] + ("mxfp4", "nvfp4") * (method == "fp8" and is_experts)
        if scheme and scheme.format not in formats:
            raise UsageError(unknown(f"format for the method {method}", str(scheme.format), formats))
    block = _WRITERS[method](plan)
    if checkpoint.side_file:
        block |= {"exclude_modules": block.pop("ignore"), "kv_cache_quant_algo": checkpoint.cache}
        return {CONFIG: config, MODELOPT_FILE: {"producer": {"name": "modelopt"}, "quantization": block}}
    if checkpoint.cache:
        bits = 8 if checkpoint.cache == "fp8" else 4
        block["kv_cache_scheme"] = _arguments("float", bits, "tensor", dynamic=False)
    stored = {"expert_dtype": block.pop("expert_dtype")} if "expert_dtype" in block else {}
    side = {MODELOPT_FILE: {"quantization": {"kv_cache_quant_algo": checkpoint.side_cache}}}
    return (side if checkpoint.side_cache else {}) | {
        CONFIG: config | stored | {"quantization_config": {"quant_method": method} | block}
    }


def _fp8(plan: Plan) -> Json:
    dense = next((scheme for scheme in plan.schemes if scheme.weight_bits == 8), USUAL["fp8-block"])
    block: Json = {
        "activation_scheme": "static" if dense.static_activations else "dynamic",
        "weight_block_size": [dense.block_rows, dense.group_size] if dense.block_rows else None,
        "scale_fmt": "ue8m0" if dense.power_of_two_scales else None,
        "ignored_layers": [*plan.names(None), *_TOWERS],
        "expert_dtype": "fp8",
    }
    for experts in (scheme for scheme in plan.schemes if scheme.weight_bits == 4):
        block |= {"expert_dtype": "fp4"} | (_NVFP4_EXPERTS if experts.format == "nvfp4" else {})
    return block


def _awq(plan: Plan) -> Json:
    size = plan.schemes[0].group_size or -1
    return {"bits": 4, "group_size": size, "zero_point": True, "modules_to_not_convert": [*plan.names(None), *_TOWERS]}


def _gptq(plan: Plan) -> Json:
    scheme = plan.schemes[0]
    excluded = [*(f"{re.escape(module.name)}$" for module in plan.having(None)), *(f".*{name}" for name in _TOWERS)]
    numbers = {"bits": scheme.weight_bits, "group_size": scheme.group_size or -1, "sym": True, "desc_act": False}
    return numbers | {"dynamic": {f"-:{pattern}": {} for pattern in excluded}}


def _bitsandbytes(plan: Plan) -> Json:
    return {"load_in_4bit": True, "bnb_4bit_quant_type": "nf4", "llm_int8_skip_modules": [*plan.names(None), *_TOWERS]}


def _mxfp8(plan: Plan) -> Json:
    excluded = [*plan.names(None, "{}*".format), *_TOWERS]
    return {"activation_scheme": "dynamic", "weight_block_size": [1, 32], "ignored_layers": excluded}


def _modelopt(plan: Plan) -> Json:
    def described(scheme: Scheme) -> Json:
        algorithm = next(name for name, format in ALGORITHMS.items() if format == scheme.format)
        return {"quant_algo": algorithm} | ({"group_size": scheme.group_size} if scheme.group_size else {})

    towers = [f"*{name}*" for name in _TOWERS]
    if len(plan.schemes) == 1:
        head = [] if any(module.is_head for module in plan.having(plan.schemes[0])) else ["lm_head"]
        ignored = [*plan.names(None), *head, *towers, *(f"*{name}*" for name in _UNLISTED)]
        return described(plan.schemes[0]) | {"ignore": [*dict.fromkeys(ignored)]}
    layers = {
        name: described(scheme)
        for scheme in plan.schemes
        for name in (*plan.names(scheme), *plan.names(scheme, "{}.0.down_proj".format))  # engines seek either
    }
    return {"quant_algo": MIXED, "quantized_layers": layers, "ignore": towers}


def _arguments(kind: str, bits: int, strategy: str, group_size: int = 0, **more: Any) -> Json:
    grouped = {"group_size": group_size} if strategy == "group" else {}
    strategy = "tensor_group" if grouped and (kind, group_size) == ("float", 16) else strategy
    return {"type": kind, "num_bits": bits, "strategy": strategy, "symmetric": True} | grouped | more


def _below(name: str) -> str:
    return f"re:{re.escape(name)}(\\.|$)"


def _under_any_prefix(name: str) -> str:
    """Engines differ in whether they name the language model within a multimodal one."""
    inner = name.removeprefix("language_model.")
    return name if inner == name else f"re:.*{re.escape(inner.removeprefix('model.'))}$"


def _compressed_tensors(plan: Plan) -> Json:
    groups: Json = {}
    for scheme in plan.schemes:
        weights = _arguments(scheme.weight_type, scheme.weight_bits, scheme.weight_scales, scheme.group_size)
        if scheme.block_rows:
            weights["block_structure"] = [scheme.block_rows, scheme.group_size]
        dynamic = "local" if scheme.format == "nvfp4" else not scheme.static_activations
        inputs = (scheme.activation_type, scheme.activation_bits, scheme.activation_scales, scheme.group_size)
        groups[f"group_{len(groups)}"] = {
            "targets": ["Linear"] if len(plan.schemes) == 1 else plan.names(scheme, _below),
            "weights": weights | {"symmetric": scheme.symmetric, "dynamic": False},
            "input_activations": _arguments(*inputs, dynamic=dynamic) if scheme.activation_type else None,
            "format": _packing(scheme),
        }
    packing = _packing(plan.schemes[0]) if len(groups) == 1 else "mixed-precision"
    ignored = [*map(_under_any_prefix, plan.names(None, _below)), *(f"re:.*{name}" for name in _TOWERS)]
    return {"format": packing, "config_groups": groups, "ignore": ignored, "quantization_status": "compressed"}


def _packing(scheme: Scheme) -> str:
    format = scheme.format or ""
    if format.startswith(("nvfp4", "mxfp4")):
        return f"{format[:5]}-pack-quantized"
    if scheme.weight_type == "float":
        return "mxfp8-quantized" if format == "mxfp8" else "float-quantized"
    return "int-quantized" if scheme.activation_type == "int" else "pack-quantized"


def _quark(plan: Plan) -> Json:
    scheme = plan.schemes[0]
    dtype = next(name for name, number in DTYPES.items() if number == (scheme.weight_type, scheme.weight_bits))

    def tensor(scales: str, dynamic: bool) -> Json:
        sizes = {"group_size": scheme.group_size or None, "scale_format": "e8m0" if dtype == "fp4" else None}
        qscheme = f"per_{scales.replace('token', 'channel')}"
        return {"dtype": dtype, "qscheme": qscheme, "is_dynamic": dynamic, "symmetric": True} | sizes

    weight = tensor(scheme.weight_scales, False)
    if scheme.block_rows:
        weight["block_size"] = [scheme.block_rows, scheme.group_size]
    inputs = tensor(scheme.activation_scales, not scheme.static_activations)
    return {
        "global_quant_config": {"weight": weight, "input_tensors": inputs, "output_tensors": None, "bias": None},
        "layer_quant_config": {},
        "layer_type_quant_config": {},
        "exclude": [*plan.names(None), *(f"re:.*{name}" for name in _TOWERS)],
        "export": {"kv_cache_group": [], "pack_method": "reorder"},
    }


_WRITERS: dict[str, Callable[[Plan], Json]] = {
    "fp8": _fp8,
    "awq": _awq,
    "gptq": _gptq,
    "bitsandbytes": _bitsandbytes,
    "mxfp4": lambda _: {},
    "mxfp8": _mxfp8,
    "modelopt": _modelopt,
    "compressed-tensors": _compressed_tensors,
    "quark": _quark,
}

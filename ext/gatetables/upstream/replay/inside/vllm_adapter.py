"""Builds a model as vLLM does at start, without weights, and reads the kernel off its layers."""

import os
from importlib import import_module
from pathlib import Path
from typing import Any

import torch

from . import gpu
from .job import MODEL_MODULES, Case, Device, Fault
from .stand_ins import Facts, constant, hide, replace, stand_in_for

REFUSALS = (
    "is not supported for the current GPU",
    "W4A8 Int8 MoE is only supported on CPU",
    "No compressed-tensors compatible scheme was found",
    "FP8 KV cache is not supported by the Triton attention backend",
    "No valid attention backend found",
    "Failed to find a kernel that can implement",
    r"No \w+ MoE backend supports the deployment configuration",
    "Forced NVFP4 kernel .* is not supported",
)

EVERYWHERE = (
    *("vllm._C", "vllm._C_stable_libtorch", "vllm._moe_C", "vllm._moe_C_stable_libtorch"),
    *("triton", "triton_kernels", "vllm.third_party.pynvml", "amdsmi"),
)
LIBRARIES = {
    "nvidia": (
        *("flashinfer", "deep_gemm", "cutlass", "b12x", "quack", "cuda", "humming.ops"),
        *("vllm.vllm_flash_attn._vllm_fa2_C", "vllm.vllm_flash_attn._vllm_fa3_C"),
    ),
    "amd": ("vllm._rocm_C", "aiter", "conch", "quark"),
}
IN_EVERY_CASE = (
    *("engine.arg_utils", "model_executor.model_loader.utils", "distributed.ec_transfer"),
    *("v1.executor", "v1.attention.backends.triton_attn"),
)


def preload() -> None:
    os.environ.update(VLLM_NO_USAGE_STATS="1", VLLM_PLUGINS="", VLLM_CONFIGURE_LOGGING="0")
    gpu.preload()


def simulate(device: Device) -> None:
    gpu.simulate(device)
    gpu.stand_in_for_ops(["_C", "_moe_C", "_C_cache_ops", *["_rocm_C"] * (device.vendor == "amd")], device.predicates)
    facts = gpu.library_facts(device)
    facts["vllm.third_party.pynvml"] = facts["pynvml"]
    facts["flashinfer.utils"] = {"get_trtllm_gen_multi_ctas_kv_counter_bytes": constant(1)}  # a buffer's size
    stand_in_for([*EVERYWHERE, *LIBRARIES[device.vendor]], facts)
    if device.vendor == "amd":
        hide(["humming"])
    replace(import_module("vllm.utils.flashinfer"), has_nvidia_artifactory=constant(True))
    if device.vendor == "nvidia":
        _simulate_humming(device)
        # The wheel holds FlashAttention 4, which the source distribution leaves to its build.
        replace(import_module("vllm.vllm_flash_attn.flash_attn_interface"), FA4_AVAILABLE=True)
    _join_groups_of_one()
    for name in IN_EVERY_CASE:
        import_module(f"vllm.{name}")
    import_module("vllm.plugins").load_general_plugins()
    import_module("vllm.model_executor.layers.quantization").get_quantization_config("fp8")  # imports them all
    # Left to itself, vLLM inspects a model's class in a new process, which would not be simulated.
    registry = import_module("vllm.model_executor.models").ModelRegistry
    for name, module in MODEL_MODULES.items():
        registry.register_model(name, getattr(import_module(f"vllm.model_executor.models.{module}"), name))


def _simulate_humming(device: Device) -> None:
    """Humming takes part in the choice, so it is the real package, with only its device query replaced."""
    info = Facts(
        sm_major=device.major, sm_minor=device.minor, sm_version=10 * device.major + device.minor, is_ppu=False
    )
    extension = Facts(_DeviceInfo=constant(info))
    replace(import_module("humming.device"), _get_device_info_extension=constant(extension))


def _join_groups_of_one() -> None:
    group = Facts(
        world_size=1,
        rank=0,
        local_rank=0,
        rank_in_group=0,
        ranks=[0],
        is_first_rank=True,
        is_last_rank=True,
        device_group=Facts(size=constant(1), rank=constant(0)),
        device_communicator=None,
    )
    names = ("_WORLD", "_TP", "_ETP", "_PP", "_DP", "_EP", "_DCP", "_PCP")
    replace(import_module("vllm.distributed.parallel_state"), **dict.fromkeys(names, group))


def select(case: Case, checkpoint: Path) -> str:
    from vllm.config import set_current_vllm_config
    from vllm.engine.arg_utils import EngineArgs
    from vllm.model_executor.model_loader.utils import initialize_model

    # Where weights are asked about, an attention backend that runs anywhere keeps out of the way.
    options = {"kv_cache_dtype": case.format} if case.layer == "kv" else {"attention_backend": "TRITON_ATTN"}
    config = EngineArgs(
        model=str(checkpoint),
        skip_tokenizer_init=True,
        enforce_eager=True,
        load_format="dummy",
        **options,
    ).create_engine_config()
    torch.set_default_dtype(config.model_config.dtype)
    with set_current_vllm_config(config), torch.device("meta"), gpu.OnMeta():
        model = initialize_model(config)
    read = {"dense": _linear_kernels, "moe": _experts, "kv": _attention_backends}[case.layer]
    kernels = {name for layer in model.modules() for name in read(layer)}
    if len(kernels) != 1:
        raise Fault(f"expected one kernel on the model's layers, found {sorted(kernels)}")
    return kernels.pop()


def _held(layer: Any) -> list[Any]:
    """Everything that a layer's quantization method or scheme holds."""
    holders = (getattr(layer, name, None) for name in ("quant_method", "scheme"))
    return [value for holder in holders if holder is not None for value in vars(holder).values()]


def _linear_kernels(layer: Any) -> list[str]:
    if (method := type(getattr(layer, "quant_method", None)).__name__) == "AutoAWQLinearMethod":
        return [method]  # it calls its GEMM directly, with no kernel object
    classes = map(type, _held(layer))
    return [c.__name__ for c in classes if c.__module__.startswith("vllm.model_executor.kernels.linear.")]


def _experts(layer: Any) -> list[str]:
    # The class, since the backend's enum can name another kernel than the one that runs.
    from vllm.model_executor.layers.fused_moe.modular_kernel import FusedMoEExperts

    return [c.__name__ for c in _held(layer) if isinstance(c, type) and issubclass(c, FusedMoEExperts)]


def _attention_backends(layer: Any) -> list[str]:
    return [layer.attn_backend.__name__] if hasattr(layer, "kv_cache_dtype") else []

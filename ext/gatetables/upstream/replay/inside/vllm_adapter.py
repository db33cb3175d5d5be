"""Builds a model as vLLM does at start, without weights, and reads the kernels off its layers."""

import os
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import torch

from . import gpu, vllm_host
from .job import Batch, Choice, Fault, Installation, Job, Launch
from .stand_ins import Facts, constant, replace
from .vllm_layers import choices, layer_of

__all__ = ["CRASHES", "IMPORTED_ANEW", "REFUSALS", "layer_of", "preload", "select", "simulate"]

# vLLM refuses in some hundreds of places, so these go by type. An unknown `model_type` may have its own code.
REFUSALS = (
    r"^(Value|NotImplemented|Runtime|Assertion|VLLMValidation)Error(?!.*(does not recognize|to be inspected))",
    r"^ImportError: Please install",  # a package that vLLM does not depend on
)
CRASHES = (
    r"^AttributeError: 'NoneType' object has no attribute 'num_bits'",  # experts with 16-bit activations and no scheme
    r"^AttributeError: property '\w+' of 'FusedMoE' object has no setter",  # ModelOpt's MXFP8 experts
    r"^RuntimeError: Trying to create tensor with negative dimension",  # experts with a `group_size` of -1
    r"^TypeError: '>' not supported between instances of 'NoneType'",  # MTP without a number of tokens
)
IMPORTED_ANEW = ()
DRAFTING = {"speculative_method": "method", "num_speculative_tokens": "num_speculative_tokens"}  # and their keys
IN_EVERY_LAUNCH = ("engine.arg_utils", "model_executor.model_loader.utils", "v1.executor")


def preload(job: Job) -> None:
    os.environ.update(VLLM_NO_USAGE_STATS="1", VLLM_PLUGINS="", VLLM_CONFIGURE_LOGGING="0")
    gpu.preload(job)


def simulate(batch: Batch, installation: Installation) -> None:
    gpu.simulate(batch.device, count=max(map(_ranks, batch.launches)))
    vllm_host.install(batch.device, installation)
    for name in IN_EVERY_LAUNCH:
        import_module(f"vllm.{name}")
    import_module("vllm.plugins").load_general_plugins()
    import_module("vllm.model_executor.layers.quantization").get_quantization_config("fp8")  # imports them all
    # Older releases learn from the weights which layers GPTQ has quantized. Without weights, newer ones take all.
    gptq = import_module("vllm.model_executor.layers.quantization.utils.gptq_utils")
    is_listed = gptq.is_layer_gptq_quantized
    replace(gptq, is_layer_gptq_quantized=lambda **given: not given["quantized_layers"] or is_listed(**given))
    _map_experts_on_the_cpu()
    # Data parallelism looks for free ports, which nothing here will open.
    for name in ("vllm.utils.network_utils", "vllm.config.parallel"):
        replace(import_module(name), get_open_ports_list=lambda count=5: [*range(count)])


def _map_experts_on_the_cpu() -> None:
    """Older releases read back which experts a GPU holds, which a tensor without data cannot tell."""
    names = (f"vllm.model_executor.layers.fused_moe.{name}" for name in ("expert_map_manager", "layer"))
    module = import_module(next(filter(find_spec, names)))
    determine = module.determine_expert_map

    def on_the_cpu(*args: Any, **keywords: Any) -> Any:
        with torch.device("cpu"):
            return determine(*args, **keywords)

    replace(module, determine_expert_map=on_the_cpu)


def select(launch: Launch, checkpoint: Path) -> list[Choice]:
    from vllm.config import set_current_vllm_config
    from vllm.model_executor.model_loader.utils import initialize_model
    from vllm.platforms import current_platform
    from vllm.v1.worker.workspace import init_workspace_manager

    for name in launch.config.get("architectures") or ():
        _register(name)
    _join_groups(_size(launch, "tensor"), _size(launch, "data"))
    config = _engine_config(launch, checkpoint)
    current_platform.check_if_supports_dtype(config.model_config.dtype)
    torch.set_default_dtype(config.model_config.dtype)
    init_workspace_manager(torch.device("meta"))
    with set_current_vllm_config(config), torch.device("meta"), gpu.OnMeta():
        model = initialize_model(config)
        if config.speculative_config and config.speculative_config.method == "mtp":
            draft = initialize_model(config, model_config=config.speculative_config.draft_model_config)
            model.draft = torch.nn.ModuleDict({"attention": next(m for m in draft.modules() if layer_of(m) == "kv")})
        return choices(model, launch.options.get("attention_backend"))


def _engine_config(launch: Launch, checkpoint: Path) -> Any:
    from vllm.config.kernel import KernelConfig
    from vllm.engine.arg_utils import EngineArgs

    switches = {"true": True, "false": False}
    options: dict[str, Any] = {
        name: int(text) if text.isdigit() else switches.get(text, text) for name, text in launch.options.items()
    }
    if drafting := {key: options.pop(name) for name, key in DRAFTING.items() if name in options}:
        options["speculative_config"] = drafting
    if lacking := options.keys() - EngineArgs.__dataclass_fields__.keys():
        raise Fault(f"this release has no option {min(lacking)}")
    # The command line checks these values, and `EngineArgs` does not.
    KernelConfig(**{name: options[name] for name in options.keys() & {"linear_backend", "moe_backend"}})
    fixed = {"skip_tokenizer_init": True, "enforce_eager": True, "load_format": "dummy"}
    executor = "mp" if _ranks(launch) > 1 else "uni"  # as by default, but without a count of the host's GPUs
    return EngineArgs(str(checkpoint), distributed_executor_backend=executor, **fixed, **options).create_engine_config()


def _register(architecture: str) -> None:
    """Left to itself, vLLM inspects a model's class in a new process, which would not be simulated."""
    module = import_module("vllm.model_executor.models.registry")
    replace(module, _run_in_subprocess=lambda inspect: inspect())  # for a class that the config does not name
    registry = module.ModelRegistry
    if hasattr(entry := registry.models.get(architecture), "module_name"):
        registry.register_model(architecture, entry.load_model_cls())


def _ranks(launch: Launch) -> int:
    return _size(launch, "tensor") * _size(launch, "data")


def _size(launch: Launch, parallelism: str) -> int:
    return int(launch.options.get(f"{parallelism}_parallel_size", 1))


def _join_groups(ranks: int, copies: int) -> None:
    """This process is the first of the tensor-parallel ranks in the first copy, and alone in every other respect."""

    def group(size: int) -> Facts:
        members = Facts(size=constant(size), rank=constant(0))
        return Facts(
            world_size=size,
            rank=0,
            local_rank=0,
            rank_in_group=0,
            ranks=[*range(size)],
            is_first_rank=True,
            is_last_rank=size == 1,
            device_group=members,
            cpu_group=members,
            device_communicator=None,
        )

    state = import_module("vllm.distributed.parallel_state")
    replace(state, **dict.fromkeys(("_WORLD", "_EP"), group(ranks * copies)))
    replace(state, **dict.fromkeys(("_TP", "_ETP"), group(ranks)), _DP=group(copies))
    replace(state, **dict.fromkeys(("_PP", "_DCP", "_PCP"), group(1)))

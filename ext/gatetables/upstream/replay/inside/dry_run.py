"""Runs a layer on tensors without data, until it calls a kernel that is watched for."""

import re
from collections.abc import Callable, Mapping
from typing import Any

import torch

from .gpu import OnMeta
from .job import Fault
from .stand_ins import StandIn, constant, replace

OPERATORS: dict[str, Callable[..., Any]] = {}

# What a tensor says about itself: it is on the GPU, and holds nothing but ones, as sound scales might.
READ_BACK: dict[str, Callable[[Any], object]] = {
    "device": constant(torch.device("cuda", 0)),
    "is_meta": constant(False),
    **dict.fromkeys(("is_cuda", "__bool__", "allclose", "equal"), constant(True)),
    **dict.fromkeys(("item", "__float__"), constant(1.0)),
    **dict.fromkeys(("ne", "__ne__"), lambda tensor: torch.zeros(tensor.shape, dtype=torch.bool, device="cpu")),
    "unique": lambda tensor: tensor.new_empty(1),
    "numpy": lambda tensor: torch.ones_like(tensor, device="cpu").numpy(),
}


class _Reached(BaseException):
    """Ends the run, with the kernel's name."""


def expose_operators() -> None:
    """Note the Python behind each custom operator: torch would skip it for tensors without data."""
    register = torch.library.Library.impl

    def impl(library: Any, name: str, function: Any, key: str = "", **options: Any) -> None:
        if key == "CUDA":
            OPERATORS[f"{library.ns}.{name}"] = function
        register(library, name, function, key, **options)

    replace(torch.library.Library, impl=impl)


class DryRun(OnMeta):
    def __init__(self, kernels: Mapping[str, str], helpers: Mapping[str, Callable[..., object]]) -> None:
        """Both by patterns of a call, as `name(backend)`. Helpers give results of the right shape."""
        super().__init__()
        self.kernels, self.helpers = kernels, helpers
        self.calls: set[str] = set()

    def kernel_of(self, work: Callable[[], object]) -> str:
        StandIn.watcher = self.watch
        try:
            with torch.device("meta"), self, torch.no_grad():
                work()
        except _Reached as reached:
            return str(reached)
        raise Fault(f"the layer called no known kernel, only {sorted(self.calls)}")

    def watch(self, name: str, arguments: tuple[Any, ...], options: Mapping[str, Any]) -> object:
        call = f"{name}({options.get('backend', '')})"
        self.calls.add(call)
        for pattern, kernel in self.kernels.items():
            if re.search(pattern, call):
                raise _Reached(kernel)
        for pattern, helper in self.helpers.items():
            if re.search(pattern, call):
                return helper(*arguments, **options)
        return None

    def __torch_function__(self, function: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        name, kwargs = function.__name__, kwargs or {}
        if operator := OPERATORS.get(str(function).removesuffix(".default")):
            with self:
                return operator(*args, **kwargs)
        if name == "__get__":
            name = function.__self__.__name__
        if kernel := self.kernels.get(f"torch.{name}"):
            raise _Reached(kernel)
        if name in ("to", "cuda", "cpu"):
            return args[0].to("meta", *(a for a in (*args, *kwargs.values()) if isinstance(a, torch.dtype)))
        if name in READ_BACK and args[0].is_meta:
            return READ_BACK[name](args[0])
        return super().__torch_function__(function, types, args, kwargs)

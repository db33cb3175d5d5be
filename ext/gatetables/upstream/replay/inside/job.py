"""What the command asks of the replay's process, and what comes back."""

import json
from dataclasses import dataclass
from typing import Any, Literal

REFUSED = "refused"
# The architectures of the checkpoints, with the name that engines give each one's module.
MODEL_MODULES = {"LlamaForCausalLM": "llama", "Qwen3MoeForCausalLM": "qwen3_moe", "GptOssForCausalLM": "gpt_oss"}


@dataclass(frozen=True)
class Device:
    """A GPU, with the build and the host around it."""

    arch: str
    vendor: str
    major: int
    minor: int
    official: dict[str, str]  # the engine's inputs in its official build
    changed: dict[str, str]  # those that differ here
    predicates: dict[str, bool]  # the answers of compiled functions, by name

    def __str__(self) -> str:
        return " ".join([self.arch, *(f"{name}={value}" for name, value in self.changed.items())])

    @property
    def inputs(self) -> dict[str, str]:
        return self.official | self.changed

    @property
    def cuda(self) -> str | None:
        return self.inputs.get("cuda") if self.vendor == "nvidia" else None


@dataclass(frozen=True)
class Case:
    """A checkpoint, and the layer of it that is asked about."""

    layer: Literal["dense", "moe", "kv"]
    format: str
    method: str | None
    config: dict[str, Any]  # its `config.json`

    def __str__(self) -> str:
        return " ".join(filter(None, (self.layer, self.format, self.method)))


@dataclass(frozen=True)
class Job:
    adapter: str  # a module with `preload`, `simulate`, `select` and `REFUSALS`
    source: str
    devices: list[Device]
    cases: list[Case]
    asked: list[list[int]]  # for each device, the positions of its cases

    @classmethod
    def parse(cls, text: str) -> "Job":
        job = json.loads(text)
        devices, cases = [Device(**d) for d in job["devices"]], [Case(**c) for c in job["cases"]]
        return cls(job["adapter"], job["source"], devices, cases, job["asked"])


@dataclass(frozen=True)
class Outcome:
    device: int  # positions in the job
    case: int
    kernel: str | None  # None: the replay itself failed
    detail: str = ""  # the refusal's message, or the failure's traceback


class Fault(BaseException):
    """The simulation cannot be trusted. No `Exception`, so that the engine's handlers let it through."""

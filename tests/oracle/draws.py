"""Seeded deployments: a model, a scheme, a GPU and the options that people pass."""

import re
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import dense_models
import expert_models
import latent_models
from models import Model
from options import ENGINES, Options
from schemes import QUANTIZERS, Files

FAMILIES = (*dense_models.FAMILIES, *expert_models.FAMILIES, *latent_models.FAMILIES)  # some twice, by popularity
SHARING_A_HOST = 12  # draws, since each GPU and set of variables costs one import of the engine


class Draw(NamedTuple):
    name: str
    files: Files
    arch: str
    inputs: dict[str, str]


def draws(engine: str, seed: str, count: int, arches: Sequence[str]) -> Iterator[Draw]:
    """A larger count only adds to the draws of a smaller one."""
    for number in range(count):
        random, host = Random(f"{seed} {number}"), number // SHARING_A_HOST
        arch = arches[host % len(arches)]
        family, [quantizer] = random.choice(FAMILIES), random.choices([*QUANTIZERS], [*QUANTIZERS.values()])
        model = family(random)
        is_quantized = "quantization_config" in model.config
        files = {} if is_quantized else quantizer(random, model)
        dtype = {random.choice(["dtype", "torch_dtype"]): "float16" if random.random() < 0.12 else "bfloat16"}
        files["config.json"] = model.config | dtype | files.get("config.json", {})
        name = f"{seed}-{number}-{family.__name__}-{'own' if is_quantized else quantizer.__name__}"
        variables = ENGINES[engine].variables(Random(f"{seed} host {host}"), arch)
        options = _options(ENGINES[engine], random, arch, model)
        method = files["config.json"].get("quantization_config", {}).get("quant_method")
        if (names := ENGINES[engine].methods.get(method)) and random.random() < 0.15:
            options["quantization"] = random.choice(names.split())
        yield Draw(name, files, arch, variables | options)


def _options(engine: Options, random: Random, arch: str, model: Model) -> dict[str, str]:
    options, offered = {}, engine.usual | (engine.for_latent_attention if "kv_lora_rank" in model.text else {})
    for name, (chance, anywhere, on_nvidia, on_amd) in offered.items():
        if random.random() < chance and (not re.search("moe|expert", name) or model.experts):
            options[name] = random.choice(f"{anywhere} {on_amd if arch.startswith('gfx') else on_nvidia}".split())
    if engine.whole_experts and model.experts and "tensor_parallel_size" in options and random.random() < 0.4:
        options[engine.whole_experts] = options["tensor_parallel_size"]
    options |= engine.without_tower if model.tower and random.random() < 0.2 else {}
    can_draft = any(re.search("nextn|mtp", key) for key in model.text)
    return options | (random.choice(engine.drafting) if random.random() < (0.6 if can_draft else 0.15) else {})

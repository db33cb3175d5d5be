"""The Python environment of a replay: one torch for all releases, and each release's own requirements."""

import hashlib
import os
import re
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from email import message_from_bytes
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from gatetables.catalog.cache import cache_path
from gatetables.upstream.sources import Unavailable
from gatetables.upstream.sources.cache import cached
from gatetables.upstream.sources.index import main_index

TORCH = "torch==2.13.0"
# Libraries that need a GPU, or pin a build of torch, or serve only chat and downloads. Some get stand-ins.
NOT_INSTALLED = re.compile(
    r"torch.*|timm|triton|numba|tilelang|flashinfer-.*|flash-attn.*|quack-kernels|tokenspeed-mla|kernels"
    r"|cuda-.*|nvidia-.*|nvshmem.*|nvtx|pynvvideocodec|fastsafetensors|instanttensor|sgl-.*|sglang-kernel"
    r"|tml-renderers|deepseek-recipe|modelscope"
)
NOT_PULLED_IN = ("torch", "torchvision", "triton", "cuda-bindings")
TESTED_WITH = "requirements/test/cuda.txt"
CUDA_EXTRA = re.compile(r"cu\d+")


@dataclass(frozen=True)
class Environment:
    python: Path
    packages: Path


def requirements(source: Path) -> list[str]:
    """What the release's package declares that it needs, as far as a host without a GPU can use it."""
    wanted = []
    for requirement in _declared(source):
        if not NOT_INSTALLED.fullmatch(canonicalize_name(requirement.name)):
            if requirement.url:
                raise Unavailable(f"{_metadata(source)}: a replay installs by name only, not `{requirement}`")
            requirement.extras = {extra for extra in requirement.extras if not CUDA_EXTRA.fullmatch(extra)}
            requirement.marker = None
            wanted.append(str(requirement))
    return sorted([*wanted, *_tested_transformers(source)])


def _tested_transformers(source: Path) -> list[str]:
    """Later versions break some of a release's models, so one that sets no upper bound gets what it was tested with."""
    bounds = (s.operator for r in _declared(source) if r.name == "transformers" for s in r.specifier)
    if {"<", "<=", "=="} & {*bounds} or not (source / TESTED_WITH).is_file():
        return []
    return re.findall(r"(?m)^transformers==[\d.]+$", (source / TESTED_WITH).read_text())


def pinned_version(source: Path, package: str) -> str:
    specifiers = (s for r in _declared(source) if canonicalize_name(r.name) == package for s in r.specifier)
    if version := next((specifier.version for specifier in specifiers if specifier.operator == "=="), None):
        return version
    raise Unavailable(f"{source} pins no version of {package}")


def _declared(source: Path) -> list[Requirement]:
    """The requirements that hold without any extra."""
    try:
        declared = [*map(Requirement, message_from_bytes(_metadata(source).read_bytes()).get_all("Requires-Dist", []))]
    except InvalidRequirement as error:
        raise Unavailable(f"{_metadata(source)}: {error}") from None
    return [one for one in declared if one.marker is None or one.marker.evaluate({"extra": ""})]


def _metadata(source: Path) -> Path:
    files = [*source.glob("PKG-INFO"), *source.glob("*.dist-info/METADATA")]
    if not files:
        raise Unavailable(f"{source} is no unpacked Python package: it has no PKG-INFO or METADATA")
    return files[0]


def prepare(source: Path, announce: Callable[[str], None]) -> Environment:
    """Installs what the cache lacks. Only wheels are taken, so no package's build is run."""
    wanted = requirements(source)
    home = cache_path("replay", str(sys.implementation.cache_tag))

    def install_torch(scratch: Path) -> Path:
        announce(f"Installing {TORCH} into {home}")
        _run(sys.executable, "-m", "venv", scratch / "venv")
        _run(scratch / "venv/bin/python", "-m", "pip", "install", "--only-binary=:all:", "--no-compile", TORCH)
        return scratch / "venv"

    def install_requirements(scratch: Path) -> Path:
        announce(f"Installing {len(wanted)} requirements into {home}")
        (scratch / "wanted.txt").write_text("\n".join(wanted))
        (scratch / "excluded.txt").write_text("\n".join(NOT_PULLED_IN))
        # uv links files out of its own cache, so releases share every package that they have in common.
        _run(
            *(sys.executable, "-m", "uv", "pip", "install", "--only-binary=:all:", "--python", python),
            *("--target", scratch / "packages", "--excludes", scratch / "excluded.txt"),
            *("--requirements", scratch / "wanted.txt"),
        )
        return scratch / "packages"

    python = cached(home / TORCH.replace("==", "-"), install_torch) / "bin/python"
    digest = hashlib.sha256(repr((wanted, NOT_PULLED_IN)).encode()).hexdigest()[:16]
    return Environment(python, cached(home / f"requirements-{digest}", install_requirements))


def _run(*command: str | Path) -> None:
    index = {"UV_DEFAULT_INDEX": main_index()}
    variables = index | {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, env=variables, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    if done.returncode:
        raise Unavailable(f"the replay's environment could not be installed:\n{done.stderr.strip()[-2000:]}")

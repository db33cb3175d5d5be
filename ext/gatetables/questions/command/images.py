"""What a container image's name says about the engine inside, and about the GPUs that it is built for."""

import re
from collections.abc import Sequence
from itertools import pairwise
from pathlib import PurePath
from typing import NamedTuple

from gatetables.questions.command.container import TOOLS
from gatetables.questions.versions import cuda_variant
from gatetables.records.command import Command, matches
from gatetables.records.hardware import Arch

_IMAGE = re.compile(r"(?:docker://)?\w[\w.-]*(?::\d+)?(?=[/:])(?:/[\w.-]+)*(?::\w[\w.-]*)?(?:@[\w:]+)?")
_NAMING_NO_IMAGE = ("--env-file", "--name", "--network", "--user", "-u")
_MAKERS = {"amd": r"(?:docker://)?(?:docker\.io/)?rocm/", "nvidia": r"(?:docker://)?nvcr\.io/nvidia/"}
_TARGET = r"gfx\d\w*|mi(?:30|35|45)x"
_VENDORS = {"amd": rf"rocm\d*|{_TARGET}", "nvidia": r"cuda\d*|cu1\d\d", "other": r"xeon|[cntx]pu|cann\d*"}
_SERIES = {"mi30x": "gfx942", "mi35x": "gfx950", "mi45x": "gfx1250"}  # as SGLang's tags name them


class Image(NamedTuple):
    vendor: str  # of the GPUs
    targets: tuple[str, ...] = ()  # such as `mi30x` or `gfx110X`, if it is built for only some of them
    is_official: bool = False  # else its tag may be the version of something else
    version: str | None = None  # of the engine
    cuda: str | None = None

    def targets_include(self, arch: Arch) -> bool:
        """In AMD's tags, `gfx11` and `gfx110X` stand for each arch that starts so."""
        starts = tuple(_SERIES.get(target, target).lower().rstrip("x") for target in self.targets)
        return not starts or arch.name.startswith(starts)


def find_image(command: Command, words: Sequence[str]) -> Image | None:
    """The engine's own image, or else one whose name says which GPUs it is for."""
    if name := next((word for word in reversed(words) if matches(word, command.images)), None):
        own = name.rpartition("/")[2]
        version = re.search(r":(v?\d+\.\d[\w.+-]*)(?:@|$)", own)
        return Image(_vendor(name) or "nvidia", _named(_TARGET, name), True, version and version[1], cuda_variant(own))
    is_container = any(PurePath(word).name in TOOLS or word.startswith("docker://") for word in words)
    for before, word in pairwise(words) if is_container else ():
        if _IMAGE.fullmatch(word) and before not in _NAMING_NO_IMAGE:
            maker = next((vendor for vendor, start in _MAKERS.items() if re.match(start, word)), None)
            if vendor := maker or _vendor(word):
                return Image(vendor, _named(_TARGET, word))
    return None


def _vendor(image: str) -> str | None:
    return next((vendor for vendor, pattern in _VENDORS.items() if _named(pattern, image)), None)


def _named(pattern: str, image: str) -> tuple[str, ...]:
    """The words of its name and tag that fit. A mirror's folders say nothing."""
    return tuple(word for word in re.split(r"[:_.-]", image.rpartition("/")[2]) if re.fullmatch(pattern, word))

"""The committed results of `gates verify` and `gates replay`."""

from typing import Literal

from msgspec import Struct

from gatetables.records.hardware import Layer

PROOFS_FILE = "_proofs.json"
REPLAYS_DIRECTORY = "_replays"


class Proof(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    gate: str
    release: str
    status: Literal["proved", "cited"]  # cited: the symbol and quotes were found, the rules not compared
    digest: str  # of the rules that it was made for
    lines: tuple[int, int] | None = None


class Proofs(Struct, frozen=True, forbid_unknown_fields=True):
    """`ENGINE/_proofs.json`."""

    version: Literal[1]
    proofs: tuple[Proof, ...]


class Selection(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What the engine's own selector chose for one checkpoint."""

    layer: Layer
    format: str
    method: str | None
    kernels: dict[str, str]  # by arch: a kernel's name, or `refused`
    inputs: dict[str, str] = {}  # where the simulated host differed from the official build


class Replay(Struct, frozen=True, forbid_unknown_fields=True):
    """`ENGINE/_replays/RELEASE.json`."""

    version: Literal[1]
    release: str
    selections: tuple[Selection, ...]

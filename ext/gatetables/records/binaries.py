"""`ENGINE/_binaries`: which wheels to read, and the committed results of `gates binaries`."""

import fnmatch
import hashlib
from functools import lru_cache
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from gatetables.records.fields import Identifier, Label, Line, Record
from gatetables.records.files import Records
from gatetables.records.text import decode, json_of, refusal, text_of

BINARIES_DIRECTORY = "_binaries"
PLAN_FILE = "wheels.yaml"
EMPTY = "-empty"  # after a target for which a kernel was compiled to an empty body


class WheelPlan(Record, frozen=True, kw_only=True):
    """Which wheels hold an engine's compiled code, and what `_engine.yaml` says about them."""

    package: Label  # the engine's own, or one that each of its releases pins
    builds: dict[Line, Label]  # the machine of each build that is a wheel, such as x86_64
    baseline: Line  # a pattern for code that is compiled for every arch of a build
    flags: dict[Identifier, Line] = {}  # for each build flag, a pattern for the code that it compiles in


class Wheel(Struct, frozen=True, forbid_unknown_fields=True):
    file: str
    sha256: str
    cuda: Annotated[str, Meta(pattern=r"^[0-9]{1,3}\.[0-9]{1,3}$")] | None  # the toolkit that compiled it
    ptx: str | None  # the highest PTX version in it
    symbols: dict[str, tuple[str, ...]]  # each distinct set of targets among a kernel's template instances

    def matching(self, pattern: str) -> tuple[str, ...]:
        """The symbols that fit any of the pattern's globs, which `|` separates."""
        return _matching(tuple(self.symbols), pattern)


@lru_cache(maxsize=1 << 11)
def _matching(symbols: tuple[str, ...], pattern: str) -> tuple[str, ...]:
    return tuple(symbol for glob in pattern.split("|") for symbol in fnmatch.filter(symbols, glob.strip()))


class Binaries(Struct, frozen=True, forbid_unknown_fields=True):
    """`ENGINE/_binaries/RELEASE.json`."""

    version: Literal[1]
    digest: str  # ties what was read to the release and to the wheels' hashes
    wheels: dict[str, Wheel]  # by build; empty where the index has none


def digest_of(release: str, wheels: dict[str, Wheel]) -> str:
    return hashlib.sha256(msgspec.json.encode((release, wheels), order="sorted")).hexdigest()[:16]


def result_name(engine: str, release: str) -> str:
    return f"{engine}/{BINARIES_DIRECTORY}/{release}.json"


def wheel_plan(records: Records, engine: str) -> WheelPlan | None:
    name = f"{engine}/{BINARIES_DIRECTORY}/{PLAN_FILE}"
    return decode(records.contents[name], f"{records.root}/{name}", WheelPlan) if name in records.contents else None


def stored_binaries(records: Records, engine: str, release: str) -> Binaries | None:
    """Raises `CatalogError` for a file that a merge or an editor has broken."""
    if (name := result_name(engine, release)) not in records.contents:
        return None
    path = f"{records.root}/{name}"
    text = text_of(records.contents[name], path)
    try:
        return msgspec.json.decode(text, type=Binaries)
    except msgspec.DecodeError as error:
        json_of(text, path)  # unlike msgspec, it gives the line of bad syntax
        raise refusal(path, 1, str(error)) from None

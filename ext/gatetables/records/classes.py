"""`ENGINE/_classes.yaml`: the names under which an engine's model classes look their modules up in a config's lists."""

from collections.abc import Collection, Iterator
from typing import Literal

from gatetables.records.fields import Identifier, Label, Line, Name, Record, RelativePath
from gatetables.records.problems import Problem, unknown

# The kinds of list. ModelOpt has one for each of its loaders.
Style = Literal[
    "fp8", "w4afp8", "awq", "gptq", "auto-round", "compressed-tensors", "quark", "library",
    "modelopt-fp8", "modelopt-fp4", "modelopt-mixed", "mxfp8",
]  # fmt: skip


class ModelClass(Record, frozen=True, kw_only=True):
    """The first entry that fits a checkpoint describes it."""

    architectures: tuple[Identifier, ...]
    language_models: tuple[Label, ...] = ()  # their `model_type`; left out: any
    styles: tuple[Style, ...] = ()  # left out: any
    path: RelativePath
    layers_at: str = "model.layers"  # empty if a module's name holds neither the list of layers nor a number
    head_at: str = "lm_head"
    names: dict[Line, Line] = {}  # pieces of a module's name, from the family's to the class's
    packs: tuple[Label, ...] = ()  # the fused modules whose parts the class declares
    mapper: Name | None = None  # rewrites the config's lists
    unquantized: tuple[Label, ...] = ()  # modules that it never quantizes, by name within a layer or by role
    overlay: Name | None = None  # a block of `_families`, whose modules replace the family's
    changed: bool = False  # one of the above differs in an older release


class Mapper(Record, frozen=True, kw_only=True):
    """From each table, the longest key that fits is replaced. `*` is the start of any entry."""

    inside: dict[Line, Line] = {}
    starts: dict[Line, Line] = {}
    ends: dict[Line, Line] = {}


class Classes(Record, frozen=True, kw_only=True):
    parts: dict[Label, tuple[Label, ...]]  # of each fused module
    always_packed: dict[Style, tuple[Label, ...]] = {}  # fused modules whose parts a method knows by itself
    mappers: dict[Name, Mapper] = {}
    classes: tuple[ModelClass, ...]


def class_problems(classes: Classes, families: Collection[str]) -> Iterator[Problem]:
    for own in classes.classes:
        fused = (name.rpartition(".")[2] for name in own.packs)
        named = [("mapper", own.mapper, classes.mappers), ("family", own.overlay, families)]
        for kind, name, known in (*named, *(("fused module", name, classes.parts) for name in fused)):
            if name and name not in known:
                yield Problem(own.at, unknown(kind, name, known))

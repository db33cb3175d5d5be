"""`_checkpoints/NAME.yaml`: the facts of a well-known public checkpoint."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal

from msgspec import Meta

from gatetables.records.family import Family
from gatetables.records.fields import Identifier, Label, Line, Name, Record, Url
from gatetables.records.problems import Problem, unknown

HubName = Annotated[str, Meta(pattern=r"^\w[\w.-]*/\w[\w.-]*$", description="a hub name such as Qwen/Qwen3-8B")]
Ranges = Annotated[
    str, Meta(pattern=r"^\d{1,3}(-\d{1,3})?( \d{1,3}(-\d{1,3})?)*$", description="layers such as `0-2 5`")
]
Runs = Annotated[
    str, Meta(pattern=r"^\w+(\*[1-9]\d{0,2})?(\s+\w+(\*[1-9]\d{0,2})?)*$", description="runs such as `sliding*5 full`")
]
Method = Literal["awq", "bitsandbytes", "compressed-tensors", "fp8", "gptq", "modelopt", "mxfp4", "mxfp8", "quark"]


class Quantized(Record, frozen=True, kw_only=True):
    """Modules with one scheme: the format's usual one, but for the fields given."""

    format: Name
    modules: tuple[Line, ...] = ("*",)  # a wildcard leaves out routers, the head and towers
    but: tuple[Line, ...] = ()
    layers: Ranges | None = None
    group_size: int | None = None
    static_activations: bool | None = None
    power_of_two_scales: bool | None = None


class Checkpoint(Record, frozen=True, kw_only=True):
    title: Line
    hub: HubName
    source: Url  # where its facts were read
    featured: bool = False  # well known enough for a front page
    like: Name | None = None  # another checkpoint of the same model, which supplies all from `family` to `tower`
    family: Name | None = None
    architecture: Identifier | None = None  # if not the family's first
    model_type: Label | None = None  # likewise
    language_model_type: Label | None = None
    sizes: dict[Label, str] = {}  # fields of the language model's config; a dot steps into an object
    per_layer: dict[Label, Runs] = {}  # its lists with an entry for each layer; the runs repeat
    tower: dict[Label, str] = {}  # fields of `vision_config`
    dtype: Literal["bfloat16", "float16", "float32", "none"] = "bfloat16"  # `none`: the config declares none
    method: Method | None = None
    side_file: bool = False
    cache: Literal["fp8", "nvfp4"] | None = None
    side_cache: Literal["fp8", "nvfp4"] | None = None  # if only the side file declares one
    quantized: tuple[Quantized, ...] = ()  # the first that holds a module decides
    id: str = ""


def checkpoint_problems(checkpoints: Mapping[str, Checkpoint], families: Mapping[str, Family]) -> Iterator[Problem]:
    claimed: dict[str, str] = {}
    bases = [name for name, checkpoint in checkpoints.items() if checkpoint.family]
    for checkpoint in checkpoints.values():
        if (first := claimed.setdefault(checkpoint.hub.lower(), checkpoint.id)) != checkpoint.id:
            yield Problem(checkpoint.at, f"`{checkpoint.hub}` is already the checkpoint `{first}`")
        if bool(checkpoint.like) == bool(checkpoint.family):
            yield Problem(checkpoint.at, "give either `family` or `like`")
        elif checkpoint.like and checkpoint.like not in bases:
            yield Problem(checkpoint.at, unknown("checkpoint with a `family`", checkpoint.like, bases))
        elif checkpoint.family and checkpoint.family not in families:
            yield Problem(checkpoint.at, unknown("family", checkpoint.family, families))
        if bool(checkpoint.method) != bool(checkpoint.quantized):
            yield Problem(checkpoint.at, "give both `method` and `quantized`, or neither")

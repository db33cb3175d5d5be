"""How a module is quantized, and which of the catalog's formats that is."""

from functools import lru_cache

from msgspec import Struct, structs

from gatetables.rules.values import Value


class Scheme(Struct, frozen=True, kw_only=True, cache_hash=True):
    """All fields but the last two are facts, and `FACTS` describes them."""

    weight_type: str = ""
    weight_bits: int = 0
    weight_scales: str = ""
    group_size: int = 0
    block_rows: int = 0
    symmetric: bool = True
    act_order: bool = False
    any_act_order: bool = False
    power_of_two_scales: bool = False
    activation_type: str = ""
    activation_bits: int = 16
    activation_scales: str = ""
    static_activations: bool = False
    symmetric_activations: bool = True
    packing: str = ""
    misread: str = ""
    shared_expert: str = ""
    fused_parts_differ: bool = False
    library: str = ""  # a format that is one library's own
    unmodelled: tuple[str, ...] = ()

    def but(self, **changes: Value) -> "Scheme":
        return structs.replace(self, **changes)

    def lacking(self, *traits: str) -> "Scheme":
        """With further traits that no fact states."""
        return self.but(unmodelled=(*self.unmodelled, *traits))

    def in_groups_of(self, size: int) -> "Scheme":
        """A size below 1 means a scale for each output channel."""
        return self.but(group_size=max(size, 0), weight_scales="group" if size > 0 else "channel")

    @property
    def format(self) -> str | None:
        weights = f"{self.weight_type}{self.weight_bits}"
        activations = self.activation_type and f"{self.activation_type}{self.activation_bits}"
        match weights, activations:
            case _ if self.library:
                return self.library
            case "float8", "float8" | "" if self.weight_scales == "group":
                return "mxfp8" if self.group_size == 32 else None
            case "float8", "float8" if self.weight_scales in ("tensor", "channel", "block"):
                return f"fp8-{self.weight_scales}"
            case "float4", "float4" | "" if self.group_size == 16:
                return "nvfp4" if activations else "nvfp4-w4a16"
            case "float4", "float4" | "float8" | "" if self.group_size == 32:
                return "mxfp4-w4a4" if activations == "float4" else "mxfp4"
            case "int4", "":
                return "gptq" if self.symmetric else "awq"
            case _, "" if self.weight_type == "int" and 2 <= self.weight_bits < 8:
                return "int-other"
        return _BY_WIDTHS.get((weights, activations))

    @property
    def ordinary(self) -> bool:
        """Static and dynamic scales are both usual, and INT8 has them by tensor, channel or token."""
        if (usual := USUAL.get(self.format or "")) is None:
            return False
        free = ["static_activations", "power_of_two_scales", "packing", "misread", "shared_expert", "any_act_order"]
        free += ["weight_scales", "activation_scales"] * (self.format == "int8")
        return self.but(**{name: getattr(usual, name) for name in free}) == usual

    @property
    def facts(self) -> dict[str, Value]:
        return _facts_of(self)


@lru_cache(maxsize=256)
def _facts_of(scheme: Scheme) -> dict[str, Value]:
    return {name: getattr(scheme, name) for name in (*scheme.__struct_fields__[:-2], "ordinary")}


_BY_WIDTHS = {
    ("float8", ""): "fp8-w8a16",
    ("int8", ""): "int8-w8a16",
    ("int8", "int8"): "int8",
    ("int4", "float8"): "w4a8-fp8",
    ("int4", "int8"): "w4a8-int8",
}


def _usual(weights: str, scales: str | int, activations: str = "", by: str = "", **more: Value) -> Scheme:
    scheme = Scheme(weight_type=weights[:-1], weight_bits=int(weights[-1]))
    scheme = scheme.in_groups_of(scales) if isinstance(scales, int) else scheme.but(weight_scales=scales)
    if activations:
        scheme = scheme.but(activation_type=activations[:-1], activation_bits=int(activations[-1]))
    return scheme.but(activation_scales=by, **more)


USUAL = {
    "fp8-tensor": _usual("float8", "tensor", "float8", "tensor", static_activations=True),
    "fp8-channel": _usual("float8", "channel", "float8", "token"),
    "fp8-block": _usual("float8", "block", "float8", "group", group_size=128, block_rows=128),
    "fp8-w8a16": _usual("float8", "channel"),
    "mxfp8": _usual("float8", 32, "float8", "group"),
    "int8": _usual("int8", "channel", "int8", "token"),
    "int8-w8a16": _usual("int8", 128),
    "gptq": _usual("int4", 128),
    "awq": _usual("int4", 128, symmetric=False),
    "w4a8-fp8": _usual("int4", 128, "float8", "token"),
    "w4a8-int8": _usual("int4", 128, "int8", "token"),
    "nvfp4": _usual("float4", 16, "float4", "group"),
    "nvfp4-w4a16": _usual("float4", 16),
    "mxfp4": _usual("float4", 32),
    "mxfp4-w4a4": _usual("float4", 32, "float4", "group"),
    "bitsandbytes": Scheme(library="bitsandbytes", weight_type="float", weight_bits=4),
}

"""The names by which one of an engine's model classes knows its modules, and rewrites a config's lists."""

from gatetables.questions.checkpoint.families import Identity
from gatetables.questions.checkpoint.layout import Placed
from gatetables.records.classes import Classes, Mapper, ModelClass, Style


class Naming:
    def __init__(self, classes: Classes, own: ModelClass, style: Style) -> None:
        self.own, self._parts = own, classes.parts
        self._always_packed = classes.always_packed.get(style, ())
        self._mapper = classes.mappers.get(own.mapper or "")

    @classmethod
    def of(cls, classes: Classes, identity: Identity, style: Style) -> "Naming | None":
        usual = identity.family.architectures if identity.family else ()
        architecture, model_type = identity.architecture or next(iter(usual), ""), identity.model_type
        for own in classes.classes:
            fits = model_type in (own.language_models or [model_type]) and style in (own.styles or [style])
            if fits and architecture in own.architectures:
                return cls(classes, own, style)
        return None

    def name_of(self, module: Placed) -> str:
        own, name = self.own, module.shape.name
        if module.role in ("head", "tower"):
            return own.head_at if module.is_head else name
        for old, new in own.names.items():
            name = name.replace(old, new)
        if module.number is None:
            return f"{own.layers_at.rpartition('.')[0]}.{name}"
        return f"{own.layers_at}.{module.number}.{name}" if own.layers_at else f".{name}"

    def declared_parts(self, name: str, scoped: bool = False) -> list[str]:
        """None unless the class declares them. Few methods understand a `scoped` one, such as `self_attn.qkv_proj`."""
        leaf = name.rpartition(".")[2]
        packs = self.own.packs
        return self._parts_of(name) if leaf in packs or (scoped and name.endswith(packs)) else []

    def known_parts(self, name: str) -> list[str]:
        """Also those that the method knows by itself."""
        return self._parts_of(name) if name.rpartition(".")[2] in self._always_packed else self.declared_parts(name)

    def _parts_of(self, name: str) -> list[str]:
        parent, _, leaf = name.rpartition(".")
        return [f"{parent}.{part}" for part in self._parts.get(leaf, ())]

    def never_quantizes(self, module: Placed) -> bool:
        return module.shape.name in self.own.unquantized or module.role in self.own.unquantized

    @property
    def has_mapper(self) -> bool:
        return self._mapper is not None

    def mapped(self, entry: str) -> str:
        return _mapped(self._mapper, entry) if self._mapper else entry


def _mapped(mapper: Mapper, entry: str) -> str:
    if old := max((old for old in mapper.inside if old in entry), key=len, default=""):
        entry = entry.replace(old, mapper.inside[old], 1)
    if old := max(filter(entry.startswith, mapper.starts.keys() - {"*"}), key=len, default=""):
        entry = mapper.starts[old] + entry.removeprefix(old)
    else:
        entry = mapper.starts.get("*", "") + entry
    if old := max(filter(entry.endswith, mapper.ends), key=len, default=""):
        entry = entry.removesuffix(old) + mapper.ends[old]
    return entry

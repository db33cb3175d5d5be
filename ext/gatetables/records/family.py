"""`_families/NAME.yaml`: the modules of a kind of model, in terms of its config's fields."""

from collections.abc import Iterator, Mapping

from gatetables.records.facts import FACTS
from gatetables.records.fields import Identifier, Label, Line, Name, Record
from gatetables.records.hardware import Layer
from gatetables.records.problems import Problem, unknown
from gatetables.rules.expression import Expression

FUNCTIONS = ("given", "number", "flag", "text", "count", "listed", "split", "share")


class Module(Record, frozen=True, kw_only=True):
    """A linear layer, the routed experts, attention, or else a block of further modules."""

    when: Expression | None = None
    layer: Layer = "dense"
    k: Expression | None = None
    n: Expression | None = None
    parts: dict[Label, Expression] = {}  # the checkpoint's modules that are fused into this one, with each one's `n`
    projections: Expression | None = None  # the names of an expert's modules, with spaces between
    facts: dict[Identifier, Expression] = {}
    block: Name | None = None  # a record whose modules stand under this name
    values: dict[Identifier, Expression] = {}  # given to the block
    config: Identifier | None = None  # the part of the config that the block reads


class Family(Record, frozen=True, kw_only=True):
    """With neither `model_types` nor `architectures`, it is a block that families share."""

    title: Line
    model_types: tuple[Label, ...] = ()
    architectures: tuple[Identifier, ...] = ()
    like: Name | None = None  # supplies whatever this record leaves out
    wraps: Name | None = None  # the language model, unless `text_config` names another
    layers_at: Label | None = None  # the engine's name for the list of layers
    head_at: Label | None = None
    renames: dict[Line, Line] = {}  # from the checkpoint's module names to the engine's; `^` marks a prefix
    defaults: dict[Identifier, Expression] = {}  # for numbers that the config leaves out
    values: dict[Identifier, Expression] = {}
    per_layer: dict[Identifier, Expression] = {}  # the only values that may read `layer`
    modules: dict[Label, Module] = {}  # in each layer. In a block, `self` takes the block's own name
    beside_layers: dict[Label, Module] = {}
    towers: dict[Label, Module] = {}
    facts: dict[Identifier, Expression] = {}  # of the whole model
    unmodelled: dict[Line, Expression] = {}  # traits, and when a model has them
    id: str = ""


def family_problems(families: Mapping[str, Family]) -> Iterator[Problem]:
    claimed: dict[str, str] = {}
    for family in families.values():
        for name in (*family.model_types, *family.architectures):
            if claimed.setdefault(name, family.id) != family.id:
                yield Problem(family.at, f"`{name}` already belongs to the family `{claimed[name]}`")
        for name in _named(family):
            if name not in families:
                yield Problem(family.at, unknown("family", name, families))
        if _reaches_itself(family, families):
            yield Problem(family.at, "this family is built from itself")
        described: list[Family | Module] = [family, *_modules(family)]
        for record in described:
            for name in record.facts.keys() - FACTS.keys():
                yield Problem(record.at, unknown("fact", name, FACTS))
            for function in {call.function for each in _expressions(record) for call in each.calls} - {*FUNCTIONS}:
                yield Problem(record.at, unknown("function", function, FUNCTIONS))


def names_read(family: Family, families: Mapping[str, Family]) -> set[str]:
    """In its expressions, and in those of the records that it is built from."""
    described: list[Family | Module] = [family, *_modules(family)]
    own = {name for record in described for expression in _expressions(record) for name in expression.names}
    return own.union(*(names_read(families[name], families) for name in _named(family)))


def _modules(family: Family) -> list[Module]:
    return [*family.modules.values(), *family.beside_layers.values(), *family.towers.values()]


def _named(family: Family) -> list[str]:
    blocks = (module.block for module in _modules(family))
    return [name for name in (family.like, family.wraps, *blocks) if name]


def _reaches_itself(family: Family, families: Mapping[str, Family]) -> bool:
    reached = _named(family)
    for name in reached:
        if name in families:
            reached += [other for other in _named(families[name]) if other not in reached]
    return family.id in reached


def _expressions(record: Record) -> Iterator[Expression]:
    for field in record.__struct_fields__:
        value = getattr(record, field)
        yield from (e for e in (value.values() if isinstance(value, dict) else [value]) if isinstance(e, Expression))

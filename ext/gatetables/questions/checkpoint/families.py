"""Which family a config belongs to."""

from collections.abc import Mapping

from msgspec import Struct, structs

from gatetables.questions.checkpoint.fields import Fields
from gatetables.records.family import Family

LANGUAGE_MODELS = ("text_config", "llm_config", "language_config", "thinker_config")


class Identity(Struct, frozen=True):
    family: Family | None
    language_model: Fields
    model_type: str
    outer_model_type: str
    architecture: str
    unmodelled: tuple[str, ...] = ()


def language_model_of(config: Fields) -> Fields:
    while (deeper := config.child(config.first(*LANGUAGE_MODELS))).values:
        config = deeper
    return config


def identify(families: Mapping[str, Family], config: Fields) -> Identity:
    inner = language_model_of(config)
    outer_type, architecture = config.text("model_type"), next(iter(config.texts("architectures")), "")
    inner_type = "" if inner is config else inner.text("model_type")
    family = _find(families, outer_type, architecture)
    unmodelled = []
    if family is None:
        unmodelled.append(f"the model family {(outer_type or architecture or 'of this config')[:80]}")
    elif architecture not in ("", *family.architectures):
        unmodelled.append(f"the architecture {architecture[:80]}")
    if family and family.wraps:
        wrapped = _find(families, inner_type) if inner_type else complete(families, family.wraps)
        if wrapped is None:
            unmodelled.append(f"the model family {inner_type[:80]}")
        inner_type = inner_type or next(iter(families[family.wraps].model_types), "")
        family = wrapped and merged(wrapped, family)
    return Identity(family, inner, inner_type or outer_type, outer_type, architecture, tuple(unmodelled))


def _find(families: Mapping[str, Family], model_type: str, architecture: str = "") -> Family | None:
    """Engines choose a model's code by its architecture."""
    found = [name for name, family in families.items() if architecture in family.architectures]
    found += [name for name, family in families.items() if model_type in family.model_types]
    return complete(families, found[0]) if found else None


def complete(families: Mapping[str, Family], name: str) -> Family:
    """With all that it takes from the family that it is like."""
    family = families[name]
    return merged(complete(families, family.like), family) if family.like else family


def merged(base: Family, own: Family) -> Family:
    inherited = {
        name: theirs | getattr(own, name) if isinstance(theirs, dict) else getattr(own, name) or theirs
        for name, theirs in structs.asdict(base).items()
        if not isinstance(theirs, tuple)
    }
    return structs.replace(own, **inherited)

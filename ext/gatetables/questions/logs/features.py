"""The optional features that a log shows in use, such as speculative decoding."""

import re
from typing import NamedTuple

from gatetables.catalog.catalog import Catalog
from gatetables.questions.logs.dialects import plans_of
from gatetables.questions.logs.patterns import PATTERNS
from gatetables.questions.logs.searching import search
from gatetables.records.hardware import Layer


class Use(NamedTuple):
    """One way in which a log can show a feature. Plain data, which the site gets too."""

    name: str
    title: str
    option: str  # that turns it on
    text: str  # `log` or `prose`
    pattern: str
    code: str | None
    layer: Layer | None


def uses_of(catalog: Catalog, engine: str) -> list[Use]:
    found = []
    for name, f in plans_of(catalog)[engine].features.items():
        signs = [(option, "log", _when_set(option)) for option in f.options]
        signs += [(option, "prose", PATTERNS["spoken_of"].format(f.prose)) for option in f.options[:1] if f.prose]
        found += [Use(name, f.title, *sign, f.code, f.layer) for sign in signs]
    return found


def _when_set(option: str) -> str:
    """A pattern for it in a command or among the printed settings. One with a value counts only for that value."""
    name, _, value = option.partition(" ")
    words = "[-_.]".join(re.findall("[a-z0-9*]+", name.lower())).replace("*", r"\w+")
    unset = PATTERNS["unset"].format("0" if name.isupper() else r"[01]|0\.0")  # a variable's 1 is on, a size of 1 off
    return PATTERNS["given" if value else "set"].format(name=words, value=re.escape(value.rstrip("*")), unset=unset)


def features_in(catalog: Catalog, engine: str, log: str, prose: str) -> list[Use]:
    texts, found = {"log": log, "prose": prose}, dict[str, Use]()
    for use in uses_of(catalog, engine):
        if use.name not in found and (sign := search(use.pattern, texts[use.text])):
            found[use.name] = use._replace(option=sign[1]) if "*" in use.option and sign[1] else use
    return [*found.values()]

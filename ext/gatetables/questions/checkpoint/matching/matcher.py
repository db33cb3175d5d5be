"""What all ways of matching share."""

import re
from collections.abc import Callable, Iterable

from gatetables.questions.checkpoint.layout import Placed
from gatetables.questions.checkpoint.methods.quantization import Entries, Quantization
from gatetables.questions.checkpoint.patterns import Patterns, Test
from gatetables.questions.checkpoint.scheme import Scheme

REGEX_SIGN = re.compile(r"[*+?^$()\[\]{}|\\]")  # by which AutoRound tells a regular expression from a name
_IS_REGEX: dict[str, Callable[[str], object]] = {"gptq": bool, "auto-round": REGEX_SIGN.search}


class Matcher:
    def __init__(self, quantization: Quantization) -> None:
        self.quantization, self.style = quantization, quantization.style
        self.excluded = self._patterns(quantization.excluded)
        self.overridden = self._patterns(quantization.overridden)
        self.only = self._patterns(quantization.only)
        self.relies_on: set[str] = set()  # ways of matching that decided for some module, and that old releases lack

    def scheme_of(self, module: Placed) -> Scheme | None:
        raise NotImplementedError

    def rewritten(self, entries: Entries) -> Iterable[str]:
        """The entries as they are matched. An override's must keep its place."""
        return entries.names

    def _patterns(self, entries: Entries) -> Patterns:
        is_regex = _IS_REGEX.get(self.style, lambda pattern: pattern.startswith("re:"))
        return Patterns(entries.fields, entries.key, self.rewritten(entries), is_regex)

    def usual(self, module: Placed) -> Scheme | None:
        """Its scheme if no list names it."""
        found = self.quantization
        return found.head if module.is_head else found.experts if module.is_experts else found.dense

    def override(self, name: str, *tests: Test, default: Scheme | None = None) -> Scheme | None:
        """By the first test that some entry passes."""
        for test in tests:
            if (index := self.overridden.index(name, test)) is not None:
                return self.quantization.overrides[index]
        return default

    def of_class(self, name: str) -> Scheme | None:
        """A target of compressed-tensors may be a piece of a class's name."""
        return self.override(name, lambda target, name: target.lower() in name.lower(), self.overridden.equal_or_regex)

    def rely(self, way: str, decides: object) -> None:
        if decides:
            self.relies_on.add(way)


def agreed(schemes: Iterable[Scheme | None]) -> Scheme | None:
    """The one scheme of a fused module's parts."""
    first, *others = dict.fromkeys(schemes or [None])
    scheme = first or next(iter(others), None)
    return scheme.but(fused_parts_differ=True) if scheme and others else scheme


def unless_excluded(
    scheme: Scheme | None, name: str, parts: list[str], excluded: Patterns, test: Test
) -> Scheme | None:
    """A fused module is excluded under its own name, or under those of all its parts."""
    if scheme is None or excluded.hold(name, test):
        return None
    return agreed([None if excluded.hold(part, test) else scheme for part in parts if part != name] or [scheme])

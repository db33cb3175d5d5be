"""`ENGINE/_causes.yaml`: what the engine's messages mean, and what to do about them."""

import re
from typing import Literal

from msgspec import field

from gatetables.records.fields import GateName, Line, Prose, Record, ReleaseName, Url
from gatetables.records.hardware import Layer
from gatetables.rules.expression import Expression

TOO_SHORT = "a message needs a `text` with 8 or more of a-z and 0-9; nothing else is compared"


class Message(Record, frozen=True, kw_only=True):
    """Something that the engine prints, with one of its causes."""

    gate: GateName | None = None  # the gate, kernel or route that it concerns; left out, the whole engine
    text: tuple[Line, ...]  # wordings; `...` stands for the part that varies
    severity: Literal["error", "warning", "consequence"] = "error"  # a consequence only follows another error
    cause: Prose
    fix: Prose
    when: Expression | None = None  # the arches on which this cause is possible
    layer: Layer | None = None  # the kind of layer that must have failed, where the traceback shows one
    needs: tuple[Line, ...] = field(default=(), name="with")  # phrases of which the log must hold one
    without: tuple[Line, ...] = ()  # and those of which it must hold none
    setting: tuple[Line, ...] = ()  # patterns that the deployment must match, as for a symptom
    reasons: tuple[Line, ...] = ()  # phrases of which one must be why the nearest kernel declined
    detour: bool = False  # the fix ends with the way round the kernel that the traceback shows
    fixed_in: ReleaseName | None = None  # the first release without this cause
    until: ReleaseName | None = None  # the last release that prints the text
    printed_by: Line | None = None  # the library that prints it, if the engine's own source does not hold it
    url: Url | None = None

    @property
    def has_clues(self) -> bool:
        """Whether it needs something else in the log than its text."""
        return bool(self.needs or self.setting or self.reasons)

    @property
    def is_findable(self) -> bool:
        return bool(self.text) and all(len(re.findall("[a-zA-Z0-9]", text)) >= 8 for text in self.text)

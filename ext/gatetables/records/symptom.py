"""`_symptoms/*.yaml`: families of failure that every engine has, known by patterns rather than by one wording."""

from msgspec import field

from gatetables.records.fields import Identifier, Line, Prose, Record, Url
from gatetables.records.hardware import Layer

SYMPTOMS_FOLDER = "_symptoms"


class Clues(Record, frozen=True, kw_only=True):
    """Regular expressions that Python and JavaScript read alike. Case does not count."""

    says: tuple[Line, ...] = ()  # one must be in the message. Its first group is `{it}`
    also: tuple[Line, ...] = field(default=(), name="and")  # each must be in the message too
    trace: tuple[Line, ...] = ()  # each in the message or the end of its traceback
    stack: tuple[Line, ...] = ()  # each in the message or anywhere in its traceback
    log: tuple[Line, ...] = ()  # each anywhere in the log
    setting: tuple[Line, ...] = ()  # each in words such as `engine=vllm arch=sm120 layer=moe`
    unless: tuple[Line, ...] = ()  # none in the message, the end of its traceback or the setting
    unless_log: tuple[Line, ...] = ()  # none anywhere in the log


class Symptom(Clues, frozen=True, kw_only=True):
    """A family of failure. A sentence with a `{name}` that the log gives no value is left out."""

    cause: Prose
    fix: Prose
    general: bool = False  # it says only what the message is about, so every other symptom comes first
    bug: bool = False  # a feature may bring it out, so the finding names those in use
    url: Url | None = None


class Detour(Clues, frozen=True, kw_only=True):
    """A kernel that a traceback can show, and how to run the engine without it."""

    kernel: Line | None = None
    avoid: Line


class Choice(Clues, frozen=True, kw_only=True):
    """An option that picks a layer's kernel. If the clues fit, the routes say which of its values a step names."""

    layer: Layer
    input: Line
    values: dict[Line, Line]  # the surest first, each with a pattern for its kernel's name and frames
    otherwise: Line = "other_format"  # the step that avoids the kernel if no other runs


class Variant(Clues, frozen=True, kw_only=True):
    """A deployment in which some advice is worded otherwise. An empty step is one that cannot help there."""

    steps: dict[Identifier, str]

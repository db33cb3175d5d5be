"""The deployment that a log tells of. `nvidia-smi`, `collect_env` and a pasted command count as parts of the log."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from gatetables.catalog.catalog import Catalog
from gatetables.questions.checkpoint.groups import Model
from gatetables.questions.logs.cleaning import ends_of
from gatetables.questions.logs.dialects import Option, dialect_of, options_of, own_path, without_idle_settings
from gatetables.questions.logs.entries import Entry
from gatetables.questions.logs.features import Use, features_in
from gatetables.questions.logs.gpus import arches_in, host_signs, vendor_of
from gatetables.questions.logs.patterns import LIMITS, PATTERNS, by_prefix, compiled, first_group, pattern
from gatetables.questions.logs.signs import ATTENTIONS, FORMATS, METHODS, SPOKEN_FRAMES
from gatetables.questions.logs.words import is_before, letters_of, spaced, version_key
from gatetables.records.engine import Engine


class Stated(NamedTuple):
    """What the reader states, which comes before what the log does."""

    arches: Collection[str] = ()
    engine: str | None = None
    processor: str | None = None  # of the host, if those arches' GPU comes with one
    checkpoint: Model | None = None


NOTHING_STATED = Stated()


@dataclass(frozen=True)
class Facts:
    catalog: Catalog
    ends: str  # of the log, less its idle settings and the options that its messages only advise
    text: str  # their words, between spaces
    engine: str | None
    related: tuple[str, ...]  # the engine, and then its libraries
    versions: dict[str, str]
    arches: list[str]
    vendor: str | None
    processor: str | None
    driver: int | None
    model: str | None  # as the log names it, in lower case
    checkpoint: Model | None  # as the reader gives it
    attention: str | None  # its kind, unless it is the ordinary one
    method: str | None
    formats: tuple[str, ...]  # those that the checkpoint can be in
    has_every_format: bool  # they are those of its tensors, and no guesses
    inputs: dict[str, str]
    features: list[Use]
    spoken_frames: str  # where its prose says that it failed

    @cached_property
    def setting(self) -> dict[str, str | None]:
        """What a symptom can ask of the deployment. It knows the GPU only if there is one kind."""
        arch = self.catalog.arches[self.arches[0]] if len(self.arches) == 1 else None
        version = self.versions.get(self.engine or "")
        recent = dialect_of(self.catalog, self.engine).recent if self.engine else ()
        return {
            "engine": self.engine,
            "version": version,
            "age": _age(version, recent),
            **({"arch": arch.name, "family": arch.family} if arch else {}),
            "vendor": self.vendor,
            "host": self.processor,
            "attention": self.attention,
            "method": self.method,
            "format": ",".join(self.formats),
            **self.inputs,
            **{use.name: "on" for use in self.features},
        }


def read_facts(catalog: Catalog, log: str, entries: list[Entry], stated: Stated) -> Facts:
    ends, said = ends_of(log), ends_of("\n".join(line for entry in entries for line in entry.lines))  # with no source
    text, prose = ends.lower(), _prose(entries)
    told = _prose([entry for entry in entries if entry.is_setup])
    engine, checkpoint = stated.engine or _engine(catalog, text, entries), stated.checkpoint
    related = (engine, *dialect_of(catalog, engine).libraries) if engine else ()
    versions = {name: found for name in related if (found := first_group(dialect_of(catalog, name).versions, text))}
    quantization, driver = (first_group((PATTERNS[name],), text) for name in ("quantization", "driver"))
    model, shown = (
        first_group((PATTERNS[name],), text) or first_group((PATTERNS[f"bare_{name}"],), prose)
        for name in ("model", "format")
    )
    clues = without_idle_settings(dialect_of(catalog, engine), ends) if engine else ends
    words = spaced(clues.lower())
    types = tuple(name for name, spellings in gguf_types(catalog).items() if any(one in words for one in spellings))
    hints = (f"{quantization or ''} {model or ''}", shown or "")
    guesses = (formats for hint in hints for names, formats in FORMATS if compiled(names).search(hint))
    groups = [group for group in checkpoint.groups(engine) if group.layer != "kv"] if checkpoint and engine else []
    arches = stated.arches or arches_in(catalog, ends, prose)
    hosts = (
        name for name, arch, sign in host_signs(catalog) if arch in (None, *arches) and compiled(sign).search(text)
    )
    return Facts(
        catalog=catalog,
        ends=pattern("only_advised").sub("", clues),
        text=words,
        engine=engine,
        related=related,
        versions=versions,
        arches=sorted(arches),
        vendor=vendor_of(catalog, arches, text),
        processor=stated.processor if stated.arches else next(hosts, None),
        driver=int(driver) if driver else None,
        model=model,
        checkpoint=checkpoint,
        attention=next((kind for names, kind in ATTENTIONS if compiled(names).search(text)), None),
        method=groups[0].method if groups else by_prefix(METHODS, quantization or "") or quantization,
        formats=tuple(dict.fromkeys(group.format for group in groups if group.format)) or types or next(guesses, ()),
        has_every_format=bool(types),
        inputs=_inputs(catalog, catalog.engines[engine], ends, prose) if engine else {},
        features=features_in(catalog, engine, pattern("only_advised").sub("", said), prose) if engine else [],
        spoken_frames=" ".join(
            found[1] if frame == "$" else frame
            for text, frame in SPOKEN_FRAMES
            for found in compiled(text).finditer(told)
        ),
    )


def _inputs(catalog: Catalog, engine: Engine, log: str, prose: str) -> dict[str, str]:
    """Only an engine with no package is built by its user, with the log's nvcc."""
    nvcc = None if engine.package else first_group((PATTERNS["nvcc"],), log.lower())
    unasked = dialect_of(catalog, engine.id).unasked
    inputs = dict(read_options(options_of(catalog, engine), compiled(unasked).sub("", log) if unasked else log))
    shown = {"cuda": nvcc, "tensor_parallel_size": first_group((PATTERNS["bare_parallel"],), prose)}
    return inputs | {name: text for name, text in shown.items() if text and name in engine.inputs.keys() - inputs}


def setting_words(pairs: Iterable[tuple[str, str | None]]) -> str:
    return " ".join(f"{name}={value}" for name, value in pairs if value)


def _prose(entries: list[Entry]) -> str:
    """What a person wrote about the deployment that failed, in lower case."""
    text = "\n".join(line for entry in entries if not (entry.level or entry.mark) for line in entry.lines)
    clauses = pattern("clause_end").split(text[: LIMITS["ends"]].lower())
    return "\n".join(clause for clause in clauses if not pattern("comparison").search(clause))


def _age(version: str | None, recent: Sequence[str]) -> str | None:
    """A build number says nothing about dates."""
    if not recent or len(version_key(version or "")) < 2:
        return None
    return "old" if is_before(version, recent[0]) else "recent" if is_before(version, recent[-1]) else "newest"


def _engine(catalog: Catalog, text: str, entries: list[Entry]) -> str | None:
    """The one with the most signs and frames, since each engine's log may mention the others."""
    paths = {frame.path for entry in entries for frame in entry.frames}

    def weight(engine: str) -> int:
        dialect = dialect_of(catalog, engine)
        frames = sum(bool(own_path(dialect, path)) for path in paths)
        return len(compiled(dialect.signs).findall(text)) + LIMITS["frame_weight"] * frames

    weights = {name: weight(name) for name in dict.fromkeys(name for name, _ in catalog.routes)}
    return max((name for name in catalog.engines if weights.get(name)), key=weights.__getitem__, default=None)


def read_options(options: list[Option], log: str) -> Iterator[tuple[str, str]]:
    """The first value of each that a message does not merely advise. One that the catalog lacks is left out."""
    letters = letters_of(log)
    for option in (option for option in options if any(one in letters for one in option.spellings)):
        mentions = re.finditer(option.pattern, log, re.ASCII | re.IGNORECASE | re.MULTILINE)
        if found := next((m for m in mentions if not _is_advice(log[max(m.start() - 20, 0) : m.start()])), None):
            text = (found[1] or "").rstrip(",")
            value = text if option.values is None else option.values.get(text.lower().replace("-", "_"))
            if value and value not in ("None", option.default):
                yield option.input, value


def _is_advice(before: str) -> bool:
    return bool(pattern("advice").search(before.lower()))


def gguf_types(catalog: Catalog) -> dict[str, list[str]]:
    """The spellings of each GGUF format: as a log lists the file's tensors, and as a file's name has it."""
    formats = ((name, f.aliases) for name, f in catalog.formats.items() if name.startswith("gguf-"))
    return {name: [spaced(name.replace("gguf", "llama_model_loader type")), *map(spaced, own)] for name, own in formats}

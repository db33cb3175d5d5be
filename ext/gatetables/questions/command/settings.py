"""A serving command's options and environment, as the engine's inputs and as what the catalog does not model."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple, get_args

from gatetables.records.command import Command, matches
from gatetables.records.engine import Engine, Release
from gatetables.records.hardware import Layer
from gatetables.records.problems import UsageError
from gatetables.rules.values import Value

Given = Mapping[str, str | None]  # options by their long names, and variables. A switch has no value


@dataclass
class Settings:
    inputs: dict[str, str] = field(default_factory=dict)
    unmodelled: dict[Layer, tuple[str, ...]] = field(default_factory=dict)  # names only, since a value may be secret

    def add_unmodelled(self, command: Command, option: str) -> None:
        layers = [layer for layer, patterns in command.affects.items() if _is_among(option, patterns)]
        for layer in layers or get_args(Layer):
            self.unmodelled[layer] = (*self.unmodelled.get(layer, ()), option)


class Mistake(NamedTuple):
    words: str  # that name the option
    remedy: str | None  # none: leave it out


def _is_among(option: str, patterns: Iterable[str]) -> bool:
    """What holds for `--config` holds for each `--config.key`."""
    return any(matches(option, (pattern, f"{pattern}.*")) for pattern in patterns)


def input_name(spelling: str) -> str:
    """`--kv-cache-dtype` is the input `kv_cache_dtype`."""
    return spelling.lstrip("-").replace("-", "_")


def _option_named(name: str) -> str:
    return name if name.isupper() else f"--{name.replace('_', '-')}"


def _as_listed(option: str, value: str | None, patterns: Iterable[str]) -> str | None:
    """The option, if a pattern lists it. Its value counts, and is given, only where the pattern has one."""
    for name, equals, values in (pattern.partition("=") for pattern in patterns):
        if _is_among(option, [name]) and (not equals or (value is not None and matches(value, [values]))):
            return f"{option}={value}" if equals else option
    return None


def _is_harmless(command: Command, option: str, value: str | None) -> bool:
    names = [option, option.replace("--", "--no-", 1)] if value and value.lower() == "false" else [option]
    return any(_as_listed(name, value, command.harmless) for name in names)


def _earlier_releases(engine: Engine, release: Release) -> list[str]:
    return engine.release_names[: engine.release_names.index(release.name)]


def is_read(engine: Engine, command: Command, release: Release, option: str) -> bool:
    """False for a variable that the engine had dropped by this release."""
    earlier = _earlier_releases(engine, release)
    return not any(last in earlier and matches(option, [pattern]) for pattern, last in command.read_until.items())


def rejected_by(engine: Engine, command: Command, release: Release, given: Given) -> dict[str, Mistake]:
    """The options and variables at which the release is known to stop."""
    earlier = _earlier_releases(engine, release)
    entries = (e for e in command.rejected if e.since in (None, *earlier, release.name) and e.until not in earlier)
    return {
        name: Mistake(listed, entry.remedy)
        for entry in entries
        for name, value in given.items()
        if (listed := _as_listed(name, value, entry.options))
    }


def sort_inputs(engine: Engine, command: Command | None, given: Mapping[str, Value]) -> tuple[Settings, set[str]]:
    """Sets apart the inputs that are real options of the engine, but not modelled. Also gives their names."""
    settings, known = Settings(), set[str]()
    if command is None:
        return settings, known
    listed = chain(command.variables, command.harmless, *command.affects.values())
    real = [pattern.partition("=")[0] for pattern in listed]
    for name in (name for name in given if name not in engine.inputs):
        if _is_among(option := _option_named(name), real):
            known.add(name)
            if not _is_harmless(command, option, str(given[name])):
                settings.add_unmodelled(command, option)
    return settings, known


def in_effect(
    engine: Engine, command: Command, variables: Mapping[str, str], options: Given, replaced: Iterable[str]
) -> dict[str, str | None]:
    """Without variables that neither concern a kernel nor stop the engine, and what `replaced` stands in for."""
    stopping = (option for entry in command.rejected for option in entry.options)
    read = (*command.variables, *stopping, *filter(None, map(engine.option_of, engine.inputs)))
    given = {**{name: value for name, value in variables.items() if value and matches(name, read)}, **options}
    skipped = {*map(_option_named, replaced)}
    return {name: value for name, value in given.items() if name not in skipped}


def read_settings(engine: Engine, command: Command, given: Given) -> Settings:
    inputs = {option: name for name in engine.inputs if (option := engine.option_of(name))}
    settings = Settings()
    for name, value in given.items():
        negated = "--" + name.removeprefix("--no-") if name.startswith("--no-") else None
        if name in inputs:
            if value is None and engine.inputs[inputs[name]].type != "flag":
                raise UsageError(f"the command gives `{name}` no value")
            if value and "$" in value:
                raise UsageError(f"`{name}` is given a variable or an output that is not known here; write it out")
            settings.inputs[inputs[name]] = "true" if value is None else value
        elif negated in inputs:
            settings.inputs[inputs[negated]] = "false"
        elif (not name.isupper() or matches(name, command.variables)) and not _is_harmless(command, name, value):
            settings.add_unmodelled(command, name)
    return settings

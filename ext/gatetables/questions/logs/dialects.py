"""The patterns by which a log shows its engine, that engine's version and files, and its options."""

import re
from functools import lru_cache

from msgspec import Struct

from gatetables.catalog.catalog import Catalog
from gatetables.questions.logs.patterns import LIMITS, PATTERNS, compiled
from gatetables.questions.logs.words import letters_of, version_key
from gatetables.records.engine import Engine
from gatetables.records.logs import LogPlan, log_plan


class Option(Struct, frozen=True):
    input: str
    pattern: str  # its group is the value, which a switch lacks
    values: dict[str, str] | None  # by their spelling in lower case; none for a number or a list of kernels
    default: str
    spellings: tuple[str, ...]  # their letters alone, which are quick to rule out


class Dialect(Struct, frozen=True):
    """Plain data, which the site gets too."""

    signs: str
    versions: tuple[str, ...]
    files: str | None  # its group is a frame's path inside the engine
    unasked: str | None
    printed: str | None  # a list of all its settings
    idle: str  # one of them that is no clue
    libraries: tuple[str, ...]
    recent: tuple[str, ...]  # its latest numbered releases, oldest first


@lru_cache(maxsize=1)
def plans_of(catalog: Catalog) -> dict[str, LogPlan]:
    return catalog.remembered("logs", lambda: {name: log_plan(catalog.records, name) for name in catalog.engines})


@lru_cache(maxsize=8)
def dialect_of(catalog: Catalog, engine: str) -> Dialect:
    plan = plans_of(catalog)[engine]
    signs = "|".join(["[-_. ]?".join(re.findall("[a-z0-9]+", engine)), *plan.signs])
    files = plan.files and rf"^(?:.*-packages/|(?!.*-packages/)(?:.*/)?)((?:{plan.files}).*)"
    libraries = tuple(name for name in plan.libraries if name in catalog.engines)
    releases = tuple(r.name for r in catalog.engines[engine].releases if not r.partial and version_key(r.name))
    printed, idle = plan.printed and f"(?:{plan.printed}).*", PATTERNS["idle"].format("|".join(["$", *plan.telling]))
    return Dialect(signs, plan.versions, files, plan.unasked, printed, idle, libraries, releases[-LIMITS["recent"] :])


def without_idle_settings(dialect: Dialect, log: str) -> str:
    """An engine prints hundreds of settings, whose names speak of every model and kernel that it knows."""
    idle = compiled(dialect.idle)
    return compiled(dialect.printed).sub(lambda line: idle.sub("", line[0]), log) if dialect.printed else log


def own_path(dialect: Dialect, path: str) -> str | None:
    return found[1] if dialect.files and (found := compiled(dialect.files).match(path)) else None


def options_of(catalog: Catalog, engine: Engine) -> list[Option]:
    """Each as a command gives it, and as the engine prints its settings: `--name x`, `name=x` or `'name': 'x'`."""
    command = catalog.records.commands.get(engine.id)
    found = []
    for name, declared in engine.inputs.items():
        if option := engine.option_of(name):
            aliases = [alias for alias, meant in command.aliases.items() if meant == option] if command else []
            stems = [spelling.lstrip("-").lower() for spelling in (option, *aliases)]
            names = "|".join("[-_.]".join(re.findall("[a-z0-9]+", stem)) for stem in stems)
            named = rf"-{{1,2}}(?:{names})(?:[ =]|$)|(?:{names})(?:=|['\"](?::|\] ?=) ?)"
            text = rf"(?<![\w.-])(?:{named})['\"<]?(?:[a-z]+\.)?(\w[\w,-]*)?"
            flags = {"1": "true", "0": "false", "true": "true", "false": "false", "": "true"}
            choices = {value: value for value in declared.values} | declared.aliases
            values = {"flag": flags, "choice": {text.lower().replace("-", "_"): v for text, v in choices.items()}}
            found.append(Option(name, text, values.get(declared.type), declared.default, (*map(letters_of, stems),)))
    return found

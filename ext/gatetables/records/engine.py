"""`ENGINE/_engine.yaml` and `ENGINE/_vendor.yaml`: an engine's releases, builds, inputs and own claims."""

import re
from datetime import date as Date
from typing import Literal

from msgspec import field
from packaging.version import InvalidVersion, Version

from gatetables.records.fields import (
    Commit,
    Identifier,
    Label,
    Line,
    Name,
    Prose,
    Record,
    RelativePath,
    ReleaseName,
    Url,
)
from gatetables.records.hardware import ArchName, Layer
from gatetables.rules.expression import Expression

NO_OPTION = "none"
_DATE = re.compile(r"^(\d{4})-(\d\d)-(\d\d)$")


class Input(Record, frozen=True, kw_only=True):
    """Something besides the arch that gates read."""

    type: Literal["flag", "version", "number", "choice", "kernels"] = "flag"
    default: str  # the value in official builds, unless a build says otherwise
    values: tuple[str, ...] = ()  # every choice, or typical versions and numbers
    aliases: dict[Line, Line] = {}  # other spellings of its choices
    computed: Expression | None = field(default=None, name="from")  # from the facts of a checkpoint's layers
    stated: Identifier | None = None  # a flag that is true where the user gives that other input, whatever its value
    option: Line | None = None  # how a command sets it, if not as `--its-name` or `ITS_NAME=`
    label: Line = ""  # how a cell words it, if not by name
    set_by: Literal["build", "host", "user", "model"] = "build"
    about: Prose | None = None


class Build(Record, frozen=True, kw_only=True):
    """An official binary, or the documented default way to build one."""

    name: Line
    arches: tuple[ArchName, ...]  # those that it has code for
    inputs: dict[Identifier, str] = {}


class Release(Record, frozen=True, kw_only=True):
    name: ReleaseName
    commit: Commit  # `none` states that no commit is known
    tag: Label | None = None  # for permalinks, where no commit is known
    date: Date | None = None
    number: int | None = None  # the build number by which the engine reports it
    partial: bool = False  # only records with a revision that starts here are known in it
    note: Prose | None = None
    pins: dict[Name, ReleaseName] = {}  # the release of each other engine whose gates it calls
    builds: tuple[Build, ...] | None = None  # left out: as in the release before


class Package(Record, frozen=True, kw_only=True):
    """The Python package that holds each release's source."""

    name: Label
    kind: Literal["sdist", "wheel"]
    directory: RelativePath | None = None  # where the repository keeps the package's files


class Engine(Record, frozen=True, kw_only=True):
    title: Line
    summary: Prose
    repository: Url
    position: int = 100  # among the engines, wherever they are listed
    package: Package | None = None
    encoding: dict[Name, Expression]  # per vendor, the number that rules know as `cc`
    inputs: dict[Identifier, Input] = {}
    loads_gguf: bool = False  # its checkpoints are GGUF files, and not folders with a config.json
    before_routes: Name | None = None  # the order that every route includes first
    cache_format: Name | None = None  # the gate that gives the format of a checkpoint's KV cache
    assumes: tuple[Prose, ...] = ()  # what every answer takes for granted
    unwatched: tuple[Line, ...] = ()  # patterns of symbols that concern nothing the catalog answers
    releases: tuple[Release, ...]
    id: str = ""

    def ordered_releases(self) -> tuple[Release, ...]:
        """Oldest first: by their names if those are all versions or all dates, and else as they are written."""
        try:
            return tuple(sorted(self.releases, key=lambda release: Version(_DATE.sub(r"\1.\2.\3", release.name))))
        except InvalidVersion:
            return self.releases

    def option_of(self, name: str) -> str | None:
        """`--linear-backend` or `VLLM_USE_DEEP_GEMM`; `None` for an input that no command sets."""
        declared = self.inputs[name]
        if declared.option or declared.set_by != "user" or declared.stated:
            return None if declared.option == NO_OPTION else declared.option
        return name if name.isupper() else f"--{name.replace('_', '-')}"

    @property
    def release_names(self) -> list[str]:
        return [release.name for release in self.releases]

    @property
    def newest(self) -> Release:
        """The release that a question means when it names none."""
        return next((r for r in reversed(self.releases) if not r.partial), self.releases[-1])


class Claim(Record, frozen=True, kw_only=True):
    """One row of an engine's own support table."""

    label: Line
    formats: tuple[Name, ...]
    layer: Layer = "dense"
    methods: tuple[Name, ...] = ()  # left out: every method
    supported: tuple[ArchName, ...] = ()
    unsupported: tuple[ArchName, ...] = ()
    note: Prose | None = None


class SupportTable(Record, frozen=True, kw_only=True):
    """What an engine's documentation says that it supports."""

    path: RelativePath
    release: ReleaseName
    commit: Commit | None = None
    summary: Prose
    rows: int | None = None  # how many the whole table has
    claims: tuple[Claim, ...]

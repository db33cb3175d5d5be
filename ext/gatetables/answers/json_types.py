"""The JSON that `gates ask` and `gates export` print. The export's schema is generated from these types."""

from typing import Literal, TypedDict

from gatetables.answers.evidence import Evidence
from gatetables.records.gate import Mode


class PassedOverJson(TypedDict):
    kernel: str
    gate: str
    reason: str


class IssueJson(TypedDict):
    url: str
    summary: str
    fix: str
    evidence: Literal["reported"]


class AnswerJson(TypedDict):
    layer: str
    format: str
    method: str | None
    mode: Mode
    kernel: str | None
    kernel_id: str | None
    runs: str | None
    driver: int | None
    evidence: Evidence
    reason: str
    switch: str | None
    passed_over: list[PassedOverJson]
    assumptions: list[str]
    issues: list[IssueJson]


class SpanJson(TypedDict):
    since: str
    until: str
    mode: Mode
    kernel: str | None


class FixJson(TypedDict):
    kind: Literal["driver", "option", "release", "engine", "format", "gpu", "several"]
    text: str
    change: dict[str, str]  # what to ask with instead


class SharedAnswerJson(AnswerJson):
    """An answer that holds on each of these arches in each of these releases, on the official build."""

    releases: list[str]
    arches: list[str]


class SourceJson(TypedDict):
    release: str
    evidence: Evidence
    symbol: str
    path: str
    quote: list[str]
    commit: str | None
    permalink: str | None


class GateReleaseJson(SourceJson):
    """`cells` holds the value by arch on the official build; null where it depends on the checkpoint."""

    cells: dict[str, bool | int | str | None]


class MessageJson(TypedDict):
    text: list[str]
    cause: str
    fix: str
    url: str | None
    arches: list[str] | None


class GateJson(TypedDict):
    id: str
    engine: str
    title: str
    summary: str
    releases: list[GateReleaseJson]
    answers: list[SharedAnswerJson]
    messages: list[MessageJson]


class ReleaseJson(TypedDict):
    name: str
    commit: str | None
    date: str | None
    partial: bool


class EngineJson(TypedDict):
    id: str
    title: str
    repository: str
    newest: str
    releases: list[ReleaseJson]


class ArchJson(TypedDict):
    name: str
    vendor: str
    family: str
    example: str
    cuda_from: str | None
    cuda_before: str | None
    matrix_formats: list[str]


class GpuJson(TypedDict):
    name: str
    arch: str
    aliases: list[str]


class FormatJson(TypedDict):
    name: str
    title: str
    group: str
    layers: list[str]
    precision: str
    related: list[str]


class NounsJson(TypedDict):
    arches: list[ArchJson]
    gpus: list[GpuJson]
    formats: list[FormatJson]
    engines: list[EngineJson]


class ExportJson(NounsJson):
    """A gatetables catalog, evaluated. `version` rises when a key is removed or changes its meaning."""

    version: Literal[1]
    gates: list[GateJson]

"""The catalog, evaluated, as versioned JSON."""

from collections.abc import Iterable
from typing import Any

import msgspec

from gatetables.answers.evidence import evidence, permalink
from gatetables.answers.json_types import AnswerJson, ExportJson, GateJson, NounsJson, SharedAnswerJson, SourceJson
from gatetables.answers.matrix import plain_cells
from gatetables.answers.routes import Answer, route_answers
from gatetables.answers.why.causes import possible_on
from gatetables.answers.why.symptoms import general_fix
from gatetables.catalog.catalog import Catalog
from gatetables.catalog.linked import LinkedGate
from gatetables.records.gate import Gate
from gatetables.records.links import plain


def export(catalog: Catalog, gates: Iterable[GateJson | msgspec.Raw] | None = None) -> bytes:
    """`gates` may supply entries that are already encoded."""
    if gates is None:
        gates = (gate_json(catalog, gate) for gate in catalog.gates.values())
    return msgspec.json.encode({"version": 1, **nouns_json(catalog), "gates": [*gates]})


def export_schema() -> dict[str, Any]:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **msgspec.json.schema(ExportJson)}


def source_json(catalog: Catalog, linked: LinkedGate) -> SourceJson:
    return {
        "release": linked.release.name,
        "evidence": evidence(catalog, linked),
        "symbol": str(linked.source.symbol),
        "path": str(linked.source.path),
        "quote": [*(linked.source.quote or ())],
        "commit": linked.commit,
        "permalink": permalink(catalog, linked),
    }


def gate_json(catalog: Catalog, gate: Gate) -> GateJson:
    default = catalog.linked(gate.id)
    return {
        "id": gate.id,
        "engine": gate.engine,
        "title": gate.title,
        "summary": plain(gate.summary),
        "releases": [
            {**source_json(catalog, p), "cells": {cell.arch.name: cell.value for cell in plain_cells(p, p.setting())}}
            for p in catalog.linked_gates[gate.id].values()
        ],
        "answers": _shared(route_answers(catalog, gate)),
        "messages": [
            {
                "text": [*message.text],
                "cause": plain(message.cause),
                "fix": plain(general_fix(catalog, gate.engine, message)),
                "url": message.url,
                "arches": possible_on(default, message),
            }
            for message in gate.messages
        ],
    }


def _shared(answers: Iterable[Answer]) -> list[SharedAnswerJson]:
    """Equal answers are stated once."""
    alike: dict[bytes, tuple[AnswerJson, dict[str, list[str]]]] = {}
    for answer in answers:
        summary = answer.summary
        _, arches = alike.setdefault(msgspec.json.encode(summary), (summary, {}))
        arches.setdefault(answer.release.name, []).append(answer.arch.name)
    return [
        {"releases": [name for name in arches if arches[name] == [*row]], "arches": [*row], **summary}
        for summary, arches in alike.values()
        for row in dict.fromkeys(map(tuple, arches.values()))
    ]


def nouns_json(catalog: Catalog) -> NounsJson:
    return {
        "arches": [
            {
                "name": arch.name,
                "vendor": arch.vendor,
                "family": arch.family,
                "example": arch.example,
                "cuda_from": _text(arch.cuda_from),
                "cuda_before": _text(arch.cuda_before),
                "matrix_formats": [*arch.matrix_formats],
            }
            for arch in catalog.arches.values()
        ],
        "gpus": [{"name": gpu.name, "arch": gpu.arch, "aliases": [*gpu.aliases]} for gpu in catalog.gpus],
        "formats": [
            {
                "name": entry.name,
                "title": entry.title,
                "group": entry.group,
                "layers": [*entry.layers],
                "precision": entry.precision,
                "related": [*entry.related],
            }
            for entry in catalog.formats.values()
        ],
        "engines": [
            {
                "id": engine.id,
                "title": engine.title,
                "repository": engine.repository,
                "newest": engine.newest.name,
                "releases": [
                    {
                        "name": release.name,
                        "commit": None if release.commit == "none" else release.commit,
                        "date": _text(release.date),
                        "partial": release.partial,
                    }
                    for release in engine.releases
                ],
            }
            for engine in catalog.engines.values()
        ],
    }


def _text(value: object) -> str | None:
    return None if value is None else str(value)

"""The catalog as JSON."""

from typing import Any

from gatetables.answers.evidence import evidence, permalink
from gatetables.records.catalog import Catalog
from gatetables.records.program import Program


def gate_summary(catalog: Catalog, program: Program) -> dict[str, Any]:
    return {
        "id": program.id,
        "title": program.gate.title,
        "release": program.release.name,
        "evidence": evidence(catalog, program),
        "symbol": program.source.symbol,
        "path": program.source.path,
        "commit": program.commit,
        "permalink": permalink(catalog, program),
    }

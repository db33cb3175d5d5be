"""`catalog.json` beside the pages. The gates that did not change keep their text from the last one."""

import json

import msgspec

from gatetables.answers.export import export, export_schema, gate_json
from gatetables.catalog.fingerprints import digest
from gatetables.site.ledger import Entry, Ledger
from gatetables.site.views.site import Site

FILE = "catalog.json"


class _Exported(msgspec.Struct):
    gates: list[msgspec.Raw]


def is_exported(site: Site, ledger: Ledger) -> bool:
    return ledger.last(FILE).inputs == _inputs(site)


def _inputs(site: Site) -> str:
    return digest(site.digests.shared, site.digests.everything)


def write_export(site: Site, ledger: Ledger) -> None:
    catalog, digests, last = site.catalog, site.digests, ledger.last(FILE)
    before = msgspec.json.decode((ledger.folder / FILE).read_bytes(), type=_Exported).gates if last.inputs else []
    kept = dict(zip(last.parts, before, strict=True))
    parts = {digest(digests.shared, digests.of_gate(gate)): gate for gate in catalog.gates}
    gates = [kept.get(part) or gate_json(catalog, catalog.gates[gate]) for part, gate in parts.items()]
    files = {FILE: export(catalog, gates), "catalog.schema.json": json.dumps(export_schema(), indent=2).encode()}
    ledger.write(FILE, Entry(_inputs(site), parts=[*parts]), files)

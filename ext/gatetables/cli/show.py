from argparse import ArgumentParser, Namespace
from typing import Any

from gatetables.answers import trace
from gatetables.answers.evidence import evidence, permalink
from gatetables.answers.matrix import Cell, cells, verdict
from gatetables.answers.words import value_word
from gatetables.catalog.catalog import Catalog
from gatetables.catalog.linked import LinkedGate
from gatetables.cli.options import add_inputs, catalog_of, inputs_of
from gatetables.cli.output import explain, print_json, print_table, say
from gatetables.questions.gpu.names import find_arch
from gatetables.records.links import plain


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("gate", help="ENGINE/NAME")
    parser.add_argument("--arch", "--gpu", nargs="+", action="extend", help="explain the cell of this arch or GPU")
    parser.add_argument("--release", help="default: the newest")
    parser.add_argument("--format", help="the checkpoint's format, for a route")
    parser.add_argument("--method", help="the checkpoint's quant_method, for a route")
    add_inputs(parser)


def run(options: Namespace) -> int:
    catalog = catalog_of(options)
    linked = catalog.linked(options.gate, options.release)
    given: dict[str, Any] = inputs_of(options)
    given |= {"format": catalog.format(options.format).name} if options.format else {}
    given |= {"method": options.method} if options.method else {}
    settings = {arch: linked.setting(arch, **given) for arch in (find_arch(catalog, n) for n in options.arch or ())}
    chains = {arch: trace.causes(linked, setting) for arch, setting in settings.items()}
    row = cells(catalog, linked, given)
    shown = [cell for cell in row if cell.arch in chains or not chains]
    if options.json:
        print_json(_as_json(catalog, linked, cell, chains.get(cell.arch, ())) for cell in shown)
        return 0
    explain(f"{linked.id}: {linked.gate.title}\n{plain(linked.gate.summary)}", hang=0)
    explain(f"{linked.source.symbol} in {linked.source.path} ({linked.release.name}, {evidence(catalog, linked)})")
    say(f"{url}\n" if (url := permalink(catalog, linked)) else "")
    if not chains:
        explain(f"{verdict(linked, row)}\n", hang=0)
        print_table(("arch", "such as", "value"), ((c.arch.name, c.arch.example, _words(c)) for c in row))
    for cell in shown if chains else ():
        explain(f"{cell.arch.name}: {_words(cell)}")
        setting = settings[cell.arch]
        for candidate in trace.passed_over(linked, setting, trace.decision_of(linked, setting)):
            explain(f"  passed over {candidate.kernel}: {candidate.reason}")
        for cause in chains[cell.arch]:
            note = f". {plain(cause.rule.note)}" if cause.rule.note else ""
            explain(f"  {cause.linked.id} rule {cause.number} gives {value_word(cause.value)}: {cause.condition}{note}")
            say(f"    {cause.rule.at}")
    return 0


def _words(cell: Cell) -> str:
    return f"{cell}: {cell.kernel}" if cell.kernel else str(cell)


def _as_json(catalog: Catalog, linked: LinkedGate, cell: Cell, chain: tuple[trace.Cause, ...]) -> dict[str, Any]:
    return {
        "gate": linked.id,
        "release": linked.release.name,
        "arch": cell.arch.name,
        "value": cell.value,
        "kernel": cell.kernel,
        "conditions": [condition.text for condition in cell.conditions],
        "evidence": evidence(catalog, linked),
        "rules": [{"gate": c.linked.id, "rule": c.number, "condition": c.condition} for c in chain],
    }

from argparse import ArgumentParser, Namespace

from gatetables.cli.options import add_source, catalog_of, sources_of, writable
from gatetables.cli.output import print_json, report, say
from gatetables.records.probe import Probe
from gatetables.records.problems import Location, Problem
from gatetables.records.text import decode
from gatetables.upstream.draft.changes import Changes
from gatetables.upstream.draft.record import check_id, draft_record, find_symbol
from gatetables.upstream.proof.prover import Prover
from gatetables.upstream.sources import Unavailable, open_source
from gatetables.upstream.symbolic.reading import Unreadable


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("gate", metavar="ENGINE/NAME")
    parser.add_argument("--symbol", required=True, help="a function, `Class.method`, `Class::method` or constant")
    parser.add_argument("--path", help="its file, if several define it")
    parser.add_argument("--release", help="where the record starts (default: the newest)")
    parser.add_argument("--vendor", action="append", default=[], help="whose arches it covers; may be repeated")
    parser.add_argument("--probe", metavar="YAML", help="the record's `source.probe`, such as '{value: cc >= result}'")
    add_source(parser)


def run(options: Namespace) -> int:
    catalog = catalog_of(options)
    writable(options)
    check_id(catalog, options.gate)
    engine = catalog.engines[options.gate.partition("/")[0]]
    release = catalog.release(engine.id, options.release)
    probe = decode(options.probe.encode(), "--probe", Probe) if options.probe else None
    changes = Changes(catalog)
    try:
        tree = open_source(engine, release.name, sources_of(catalog, options).get(engine.id))
        prover = Prover(catalog, engine.id, tree, release.name)
        definition = find_symbol(prover, options.symbol, options.path, probe)
        changes.create(options.gate, draft_record(prover, release, definition, options.vendor, probe))
        changes.commit(tree, release.name, [options.gate])
    except Unavailable as error:
        return report([Problem(engine.at, f"nothing was written: {error}")], options.json)
    except Unreadable as error:
        return report([Problem(error.at, f"nothing was written: {error.reason}")], options.json)
    file = Location(str(catalog.root / f"{options.gate}.yaml"), 1).path
    if options.json:
        print_json([{"gate": options.gate, "file": file, "path": definition.path}])
    else:
        say(f"Wrote {file}. Give it a title and a summary, then run `gates verify --engine {engine.id}`.")
    return 0

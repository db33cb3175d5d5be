from argparse import ArgumentParser, Namespace
from itertools import groupby

import msgspec

from gatetables.answers.ask import deployments
from gatetables.answers.upgrade import HEADINGS, Change, Upgrade
from gatetables.answers.words import arch_spans
from gatetables.catalog.catalog import Catalog
from gatetables.cli.options import add_gpu, add_inputs, add_model, catalog_of, inputs_of, model_of
from gatetables.cli.output import announce, explain, print_json, say
from gatetables.questions.gpu.names import find_arch
from gatetables.questions.versions import nearest_release
from gatetables.records.problems import UsageError


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("engine")
    parser.add_argument("--from", dest="before", required=True, metavar="RELEASE", help="the version that you run")
    parser.add_argument("--to", dest="after", metavar="RELEASE", help="default: the newest")
    add_gpu(parser, "all")
    add_model(parser)
    add_inputs(parser, deployment=True)


def run(options: Namespace) -> int:
    catalog = catalog_of(options)
    engine, model = catalog.engine(options.engine), model_of(catalog, options)
    before, after = (nearest_release(engine, name) for name in (options.before, options.after))
    if before.release is after.release and not (before.covered and after.covered):
        names = engine.release_names
        raise UsageError(
            f"the catalog cannot compare these versions: it covers {engine.title} {names[0]} to {names[-1]}"
        )
    arches = [arch for arch in catalog.arches.values() if arch.vendor in engine.encoding]
    arches = [find_arch(catalog, " ".join(options.gpu))] if options.gpu else arches
    if not (asked := deployments(catalog, arches[0], engine=engine.id, model=model, inputs=inputs_of(options))):
        raise UsageError(f"{engine.title} has no routes in its newest release")
    if unmodelled := dict.fromkeys(f"`{option}`" for options in asked[0].unmodelled.values() for option in options):
        raise UsageError(f"not modelled: {', '.join(unmodelled)}. Leave that out to see what changes without it")
    upgrade = Upgrade(catalog, engine, before.release, after.release, arches, model, asked[0].given, asked[0].driver)
    changes = upgrade.changes()
    for note in filter(None, (before.note, after.note)):
        announce(note)
    if options.json:
        print_json(msgspec.to_builtins(changes))
        return 0
    scope = "".join([f", {model.name}" if model else "", f", on {arches[0].name}" if options.gpu else ""])
    say(f"{engine.title} {before.release.name} to {after.release.name}{scope}{'' if changes else ': nothing changes.'}")
    for kind, group in groupby(changes, key=lambda change: change.kind):
        say(f"\n{HEADINGS[kind]}")
        for change in group:
            explain(f"  {_line(catalog, change, name_arches=not options.gpu)}", hang=4)
    return 0


def _line(catalog: Catalog, change: Change, name_arches: bool) -> str:
    arches = arch_spans([catalog.arches[name] for name in change.arches], [*catalog.arches.values()])
    where = [", ".join(change.subjects), f"on {arches}" if arches and name_arches else "", change.when]
    lead = " ".join(filter(None, where))
    return f"{lead}: {change.was} -> {change.now}" if lead else f"{change.was} -> {change.now}"

import sys
from argparse import ArgumentParser, Namespace

from gatetables.answers.gpus import arches_in, find_arch
from gatetables.answers.why import MAX_LOG, why
from gatetables.cli.options import catalog_of
from gatetables.cli.output import print_json, say


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("text", nargs="+", help="an error message, or - to read a log from standard input")
    parser.add_argument("--gpu", help="only causes that are possible on it (default: the GPUs that the log names)")
    parser.add_argument("--engine", help="only this engine's causes")


def run(options: Namespace) -> int:
    catalog = catalog_of(options)
    piped = options.text == ["-"]
    log = sys.stdin.buffer.read(MAX_LOG + 1).decode("latin-1") if piped else " ".join(options.text)
    found = why(catalog, log, engine=options.engine)
    if found and (arches := {find_arch(catalog, options.gpu).name} if options.gpu else arches_in(catalog, log)):
        found = why(catalog, log, arches, options.engine)
    items = [finding.as_json() for finding in found]
    if options.json:
        print_json(items)
        return 0
    if len(items) != 1:
        say(f"{len(items)} possible causes.\n" if items else "The catalog knows no cause for this text.")
    for finding, item in zip(found, items, strict=True):
        say(f'{finding.program.engine.title}: "{item["message"]}"')
        say(f"  Cause: {item['cause']}\n  Fix:   {item['fix']}")
        say(f"  See:   {', '.join(filter(None, [f'gates show {finding.program.id}', item['url']]))}\n")
    return 0

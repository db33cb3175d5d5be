from argparse import ArgumentParser, Namespace
from pathlib import Path

from gatetables.catalog.catalog import Catalog
from gatetables.checks.catalog import check_catalog, link_problems
from gatetables.checks.reports import junit
from gatetables.cli.output import report, say
from gatetables.records.problems import Location


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--junit", type=Path, metavar="FILE", help="also write the result as JUnit XML")


def run(options: Namespace) -> int:
    catalog = Catalog.read(options.gates)
    problems = sorted({*check_catalog(catalog), *link_problems(catalog, None)})
    if options.junit:
        files = (Location(str(catalog.root / name), 1).path for name in catalog.records.contents)
        options.junit.parent.mkdir(parents=True, exist_ok=True)
        options.junit.write_bytes(junit("gates", files, problems))
    status = report(problems, options.json)
    if not options.json:
        say(
            f"{len(problems)} problem{'s' * (len(problems) > 1)}."
            if problems
            else f"All {len(catalog.gates)} records hold."
        )
    return status

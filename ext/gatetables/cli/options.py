"""Options that several commands share."""

from argparse import ArgumentParser, Namespace

from gatetables.records.catalog import Catalog
from gatetables.records.problems import CatalogError, UsageError


def catalog_of(options: Namespace) -> Catalog:
    """The catalog that `--gates` names. Unlike `gates check`, this does not enumerate its gates."""
    catalog = Catalog.read(options.gates)
    if catalog.problems:
        raise CatalogError(catalog.problems)
    return catalog


def add_inputs(parser: ArgumentParser) -> None:
    parser.add_argument("--cuda", metavar="VERSION", help="short for --input cuda=VERSION")
    parser.add_argument(
        "--input",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="replace an input of the official build",
    )


def inputs_of(options: Namespace) -> dict[str, str]:
    return ({"cuda": options.cuda} if options.cuda else {}) | pairs(options.input, "--input NAME=VALUE")


def pairs(texts: list[str], usage: str) -> dict[str, str]:
    if malformed := [text for text in texts if not all(text.partition("="))]:
        raise UsageError(f"expected {usage}, not {malformed[0]!r}")
    return dict(text.split("=", 1) for text in texts)

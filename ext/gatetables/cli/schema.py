import json
from argparse import ArgumentParser, Namespace

from gatetables.answers.export import export_schema
from gatetables.records.schema import KINDS, record_schema


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("kind", nargs="?", default="gate", choices=[*KINDS, "export"])


def run(options: Namespace) -> int:
    print(json.dumps(export_schema() if options.kind == "export" else record_schema(options.kind), indent=1))
    return 0

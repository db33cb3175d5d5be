"""Terminal output. Text from records is never read as markup or control codes."""

import json
import sys
from collections.abc import Iterable, Sequence
from typing import Any

from gatetables.answers import reports
from gatetables.records.problems import Problem, printable

_COLOURS = {
    "native": "green",
    "yes": "green",
    "weight-only": "yellow",
    "converted": "yellow",
    "dequantized": "yellow",
    "refused": "red",
    "crashes": "bold red",
    "unknown": "dim",
}


def say(text: str = "") -> None:
    print(printable(text))


def print_json(items: Iterable[Any]) -> None:
    print(json.dumps([*items], indent=2))


def print_table(header: Sequence[str], rows: Iterable[Sequence[str | None]]) -> None:
    """Wrapped and coloured on a terminal; elsewhere, one aligned line a row."""
    lines = [[printable(text or "-") for text in row] for row in rows]
    if not sys.stdout.isatty():
        widths = [max(map(len, column)) for column in zip(header, *lines, strict=True)]
        for line in (header, *lines):
            print("  ".join(map(str.ljust, line, widths)).rstrip())
        return
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    table = Table(*(Column(Text(name), overflow="fold") for name in header), box=None, pad_edge=False)
    for line in lines:
        table.add_row(*(Text(text, _COLOURS.get(text.partition(" (")[0], "")) for text in line))
    Console().print(table)


def report(problems: Sequence[Problem], as_json: bool = False) -> int:
    """Prints the problems, and returns the exit status that they call for."""
    if as_json:
        print_json(map(reports.as_json, problems))
    else:
        for line in (*map(str, problems), *reports.annotations(problems)):
            print(line)
    return 1 if problems else 0

"""`{gate-check}`, `{gate-matrix}` and the `{cell}` role. Each only leaves a view in the page."""

from collections.abc import Callable
from typing import ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective, SphinxRole

from gatetables.records.problems import Location
from gatetables.site.addresses import address
from gatetables.site.inserts import Backlinks, Checks, LiveCell, Matrix
from gatetables.site.notes import location_of, notes_of
from gatetables.site.views import embed


def location(markup: SphinxDirective | SphinxRole) -> Location:
    source, line = markup.get_source_info()
    return Location(str(source), line or 1)


class GateCheck(SphinxDirective):
    has_content = True

    def run(self) -> list[nodes.Node]:
        text, at = "\n".join(self.content), location(self)
        written = self.block_text.splitlines()
        first = self.content[0].strip() if self.content else ""
        offset = next((number for number, line in enumerate(written) if line.rstrip().endswith(first)), 0)
        notes_of(self.env).checks.append((text, Location(at.file, at.line + offset)))
        return [embed(self.env, Checks(text), at)]


class AnyOption(dict[str, Callable[[str], str]]):
    """Inputs are data, so the catalog decides which options exist."""

    def __missing__(self, name: str) -> Callable[[str], str]:
        return directives.unchanged_required


class GateMatrix(SphinxDirective):
    required_arguments = 1
    option_spec: ClassVar = AnyOption(release=directives.unchanged_required)

    def run(self) -> list[nodes.Node]:
        options = tuple((name.lower(), value.strip("\"'")) for name, value in self.options.items())
        return [embed(self.env, Matrix(self.arguments[0], options), location(self))]


class CellRole(SphinxRole):
    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        return [embed(self.env, LiveCell(self.text), location(self))], []


def add_backlinks(app: Sphinx, doctree: nodes.document) -> None:
    name = app.env.docname.removeprefix(address("gates", ""))
    doctree += embed(app.env, Backlinks(name), location_of(doctree))


def setup(app: Sphinx) -> None:
    app.add_directive("gate-check", GateCheck)
    app.add_directive("gate-matrix", GateMatrix)
    app.add_role("cell", CellRole())
    app.connect("doctree-read", add_backlinks)

"""What reading a page found. It outlives the build, so that pages which are not read again are still checked."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from docutils import nodes
from docutils.utils import get_source_line
from sphinx.environment import BuildEnvironment

from gatetables.records.problems import Location, Problem

if TYPE_CHECKING:
    from gatetables.site.views import View

DOMAIN = "gate"


@dataclass
class Notes:
    links: list[tuple[str, Location]] = field(default_factory=list)
    checks: list[tuple[str, Location]] = field(default_factory=list)
    views: list[tuple["View", Location]] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def fail(self, at: Location, message: str) -> None:
        self.problems.append(Problem(at, message))


def all_notes(env: BuildEnvironment) -> dict[str, Notes]:
    notes: dict[str, Notes] = env.domaindata[DOMAIN]["notes"]
    return notes


def notes_of(env: BuildEnvironment) -> Notes:
    """The notes of the page being read."""
    return all_notes(env).setdefault(env.docname, Notes())


def location_of(node: nodes.Element) -> Location:
    source, line = get_source_line(node)
    return Location(str(node.get("source", source) or ""), node.get("line", line) or 1)

"""A view is content computed from the catalog. A page holds only a placeholder, filled in when it is written."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from docutils import nodes
from sphinx.environment import BuildEnvironment

from gatetables.records.problems import Location
from gatetables.site.notes import notes_of

if TYPE_CHECKING:
    from gatetables.site.model import Site
    from gatetables.site.page import Page


@dataclass(frozen=True)
class View:
    inline: ClassVar[bool] = False

    def inputs(self, site: "Site") -> object:
        """What the view reads besides titles and `Site.shared_digest`. It is rendered again only when this changes."""
        return site.digest

    def html(self, page: "Page") -> str:
        """Raises UsageError if the view names something that the catalog lacks."""
        raise NotImplementedError

    def keywords(self, site: "Site") -> str:
        """The words by which search finds the view."""
        return ""


class placeholder(nodes.General, nodes.Element):
    """Stands for view number `index` of page `docname`."""


class inline_placeholder(placeholder, nodes.Inline):
    pass


def embed(env: BuildEnvironment, view: View, at: Location) -> placeholder:
    views = notes_of(env).views
    views.append((view, at))
    return (inline_placeholder if view.inline else placeholder)(docname=env.docname, index=len(views) - 1)

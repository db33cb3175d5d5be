"""The source files of generated pages. Each is two lines, which no markup parser reads."""

from pathlib import Path
from typing import Any

from docutils import nodes
from markupsafe import escape
from sphinx.application import Sphinx
from sphinx.parsers import Parser

from gatetables.site.addresses import FOLDER
from gatetables.site.domain import site_of
from gatetables.site.notes import location_of
from gatetables.site.pages import generated_pages
from gatetables.site.views import embed

SUFFIX = ".gatetables"
MARK = b"Written by gatetables from the records, and removed with them.\n"


def write_sources(app: Sphinx) -> None:
    """Gives each generated page a source, touching only those that are new, retitled or gone."""
    pages = generated_pages(site_of(app.env))
    wanted = {Path(app.srcdir, name + SUFFIX): MARK + page.title.encode() for name, page in pages.items()}
    for path in list(Path(app.srcdir, FOLDER).rglob(f"*{SUFFIX}")):
        text = path.read_bytes()
        if text == wanted.get(path):
            del wanted[path]
        elif path not in wanted and text.startswith(MARK):
            path.unlink()
    for path, text in wanted.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text)


class GeneratedPageParser(Parser):
    supported = ("gatetables",)

    def parse(self, inputstring: str, document: nodes.document) -> None:
        env = document.settings.env
        env.metadata[env.docname]["orphan"] = True
        if page := generated_pages(site_of(env)).get(env.docname):
            title = nodes.title(text=page.title, support_smartquotes=False)
            document["generated"] = True
            document += nodes.section("", title, embed(env, page.view, location_of(document)), ids=["top"])


def add_breadcrumbs(app: Sphinx, docname: str, template: str, context: dict[str, Any], tree: object) -> None:
    """Record pages stand in no toctree, where they would make the time of a build quadratic."""
    pages = generated_pages(site_of(app.env))
    if page := pages.get(docname):
        context["sourcename"] = ""
        trail = [{"link": context["pathto"](name), "title": escape(pages[name].title)} for name in page.parents]
        context["parents"] = trail or context["parents"]


def setup(app: Sphinx) -> None:
    app.add_source_suffix(SUFFIX, "gatetables")
    app.add_source_parser(GeneratedPageParser)
    app.connect("builder-inited", write_sources, priority=410)
    app.connect("html-page-context", add_breadcrumbs)

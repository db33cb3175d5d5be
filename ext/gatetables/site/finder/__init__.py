"""The interactive parts of the site. The browser looks up answers that Python computed; it evaluates no rule."""

from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from gatetables.site.finder.publish import FOLDER, publish

_TOOLS = ("finder", "errors", "compare")


class Tool(SphinxDirective):
    """`gate-finder`, `gate-errors` or `gate-compare`: a form that its script brings to life."""

    def run(self) -> list[nodes.Node]:
        form = Path(__file__).with_name("forms") / f"{self.name.lower().removeprefix('gate-')}.html"
        return [nodes.raw("", form.read_text(encoding="utf-8"), format="html")]


def _add_scripts(app: Sphinx, page: str, _template: str, context: dict[str, Any], _doctree: object) -> None:
    """Only a page that uses them loads them."""
    body = context.get("body", "")
    tools = [tool for tool in _TOOLS if f'id="gt-{tool}"' in body]
    tools += ["search"] if page == "search" else []
    if tools or "data-answer=" in body:
        app.add_css_file(f"{FOLDER}/finder.css")
        for script in ("common", "explain", *(["lookup"] if tools else []), *tools):
            app.add_js_file(f"{FOLDER}/{script}.js", loading_method="defer")


def setup(app: Sphinx) -> None:
    for tool in _TOOLS:
        app.add_directive(f"gate-{tool}", Tool)
    app.connect("html-page-context", _add_scripts)
    app.connect("write-started", publish)

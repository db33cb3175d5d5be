"""Placeholders become content when a page is written: HTML as it is, and docutils nodes for other builders."""

from pathlib import Path
from shutil import copyfile, copytree
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.transforms.post_transforms import SphinxPostTransform
from sphinx.writers.html5 import HTML5Translator

from gatetables.site.domain import domain_of
from gatetables.site.lowering import lowered
from gatetables.site.notes import all_notes
from gatetables.site.views import inline_placeholder, placeholder


class FillPlaceholders(SphinxPostTransform):
    default_priority = 8

    def run(self, **kwargs: Any) -> None:
        domain = domain_of(self.env)
        for node in list(self.document.findall(placeholder)):
            view, _ = all_notes(self.env)[node["docname"]].views[node["index"]]
            page = domain.output.page(node["docname"])
            html = page.fragments[node["index"]]
            if page.plain:
                node.replace_self([nodes.target(ids=node["ids"])] * bool(node["ids"]) + lowered(html, view.inline))
            else:
                node["html"] = html
                node += nodes.Text(view.keywords(domain.site))  # read by the search index only


def write_html(translator: HTML5Translator, node: placeholder) -> None:
    translator.body += [f'<span id="{name}"></span>' for name in node["ids"]] + [node.get("html", "")]
    raise nodes.SkipNode


def skip(translator: object, node: placeholder) -> None:
    """A table of contents copies a heading with its placeholders unfilled."""
    raise nodes.SkipNode


def note_written(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    domain_of(app.env).output.written(docname)


def add_stylesheet(app: Sphinx) -> None:
    """Not through `html_static_path`, which would put this machine's paths into `.buildinfo`."""
    if app.builder.format == "html":
        copytree(Path(__file__).with_name("static"), app.outdir / "_static", copy_function=copyfile, dirs_exist_ok=True)
        app.add_css_file("gatetables.css")


class _Undecided(str):
    """`auto` to a script, and false to a template."""

    def __bool__(self) -> bool:
        return False


def keep_fallback_colours(app: Sphinx, docname: str, template: str, context: dict[str, Any], tree: object) -> None:
    """pydata-sphinx-theme has no colours for `data-theme="auto"`, which stays on a page read without JavaScript."""
    if context.get("default_mode") == "auto":
        context["default_mode"] = _Undecided("auto")


def setup(app: Sphinx) -> None:
    others: Any = dict.fromkeys(("text", "man", "latex", "texinfo"), (skip, None))
    for node in (placeholder, inline_placeholder):
        app.add_node(node, html=(write_html, None), **others)
    app.add_post_transform(FillPlaceholders)
    app.connect("doctree-resolved", note_written)
    app.connect("builder-inited", add_stylesheet)
    app.connect("html-page-context", keep_fallback_colours)

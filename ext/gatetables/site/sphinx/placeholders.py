"""A view's place in a page. It becomes HTML when the page is written, or docutils nodes for other builders."""

from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.transforms.post_transforms import SphinxPostTransform
from sphinx.writers.html5 import HTML5Translator

from gatetables.records.problems import Location
from gatetables.site.sphinx.domain import domain_of
from gatetables.site.sphinx.findings import all_findings, findings_of
from gatetables.site.sphinx.lowering import lowered
from gatetables.site.views.view import View


class placeholder(nodes.General, nodes.Element):
    """Stands for view number `index` of page `docname`."""


class inline_placeholder(placeholder, nodes.Inline):
    pass


def embed(env: BuildEnvironment, view: View, at: Location) -> placeholder:
    views = findings_of(env).views
    views.append((view, at))
    return (inline_placeholder if view.inline else placeholder)(docname=env.docname, index=len(views) - 1)


class FillPlaceholders(SphinxPostTransform):
    default_priority = 8

    def run(self, **kwargs: Any) -> None:
        domain, found = domain_of(self.env), [*self.document.findall(placeholder)]
        pages = {docname: domain.output.take(docname) for docname in {node["docname"] for node in found}}
        for node in found:
            view, _ = all_findings(self.env)[node["docname"]].views[node["index"]]
            page = pages[node["docname"]]
            html = page.fragments[node["index"]]
            if domain.output.builder.format != "html":
                node.replace_self([nodes.target(ids=node["ids"])] * bool(node["ids"]) + lowered(html, view.inline))
            else:
                node["html"] = html
                node += nodes.Text(page.keywords[node["index"]])  # read by the search index only


def write_html(translator: HTML5Translator, node: placeholder) -> None:
    translator.body += [f'<span id="{name}"></span>' for name in node["ids"]] + [node.get("html", "")]
    raise nodes.SkipNode


def skip(translator: object, node: placeholder) -> None:
    """A table of contents copies a heading with its placeholders unfilled."""
    raise nodes.SkipNode


def setup(app: Sphinx) -> None:
    others: Any = dict.fromkeys(("text", "man", "latex", "texinfo"), (skip, None))
    for node in (placeholder, inline_placeholder):
        app.add_node(node, html=(write_html, None), **others)
    app.add_post_transform(FillPlaceholders)

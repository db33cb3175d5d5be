"""Styles, scripts and data beside the HTML pages."""

from collections.abc import Iterator
from typing import Any

from sphinx.application import Sphinx

from gatetables.site.finder.publish import publish_data, publish_static
from gatetables.site.finder.scripts import assets_of
from gatetables.site.ledger import Entry, Ledger
from gatetables.site.views.addresses import address
from gatetables.site.views.site import Site


def start_writing(app: Sphinx, site: Site, ledger: Ledger) -> Iterator[dict[str, Entry]]:
    """Writes the static files, and gives the work of writing the data.

    Not through `html_static_path`, which would put this machine's paths into `.buildinfo`.
    """

    def data() -> Iterator[dict[str, Entry]]:
        publish_data(site, ledger, app.builder.get_target_uri(address("PAGE")))
        yield ledger.share()

    ledger.open()
    if app.builder.format != "html":
        return iter(())
    publish_static(ledger)
    return data()


def link_assets(app: Sphinx, docname: str, template: str, context: dict[str, Any], tree: object) -> None:
    for name in assets_of(docname, context.get("body", "")):
        if name.endswith(".css"):
            app.add_css_file(name)
        else:
            app.add_js_file(name, loading_method="defer")


class _Undecided(str):
    """`auto` to a script, and false to a template."""

    def __bool__(self) -> bool:
        return False


def keep_fallback_colours(app: Sphinx, docname: str, template: str, context: dict[str, Any], tree: object) -> None:
    """pydata-sphinx-theme has no colours for `data-theme="auto"`, which stays on a page read without JavaScript."""
    if context.get("default_mode") == "auto":
        context["default_mode"] = _Undecided("auto")


def setup(app: Sphinx) -> None:
    app.add_css_file("gatetables.css")
    app.connect("html-page-context", link_assets)
    app.connect("html-page-context", keep_fallback_colours)

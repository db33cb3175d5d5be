"""The Sphinx extension. It shows what `answers` computes, and fails the build on whatever does not hold."""

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

from gatetables.site import build, collector, directives, finder, links, mistakes, search, sources, writing
from gatetables.site.digests import code_digest
from gatetables.site.domain import GateDomain


def setup(app: Sphinx) -> ExtensionMetadata:
    app.setup_extension("myst_parser")
    app.setup_extension("sphinx_design")
    app.add_domain(GateDomain)
    for component in (collector, build, sources, directives, links, mistakes, writing, search, finder):
        component.setup(app)
    return {"env_version": int(code_digest(), 16), "parallel_read_safe": True, "parallel_write_safe": True}

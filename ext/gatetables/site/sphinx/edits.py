"""Sphinx reads a page again when its time is newer. Here its content decides too, since a copy may be older."""

from contextlib import suppress

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from gatetables.catalog.fingerprints import digest, fingerprint
from gatetables.site.sphinx.findings import all_findings, findings_of
from gatetables.site.sphinx.generated import generated_page


def _source_digest(env: BuildEnvironment, docname: str) -> str:
    if page := generated_page(env, docname):
        return digest(page.title)
    contents = []
    for path in (env.doc2path(docname), *sorted(env.dependencies.get(docname, ()))):
        with suppress(OSError):
            contents.append((path.name, fingerprint((env.srcdir / path).read_bytes())))
    return digest(contents)


def note_source(app: Sphinx, doctree: nodes.document) -> None:
    findings_of(app.env).read_from = _source_digest(app.env, app.env.docname)


def edited(app: Sphinx, env: BuildEnvironment, added: set[str], changed: set[str], removed: set[str]) -> list[str]:
    findings = all_findings(env)
    unread = findings.keys() - added - changed - removed
    return [docname for docname in unread if findings[docname].read_from != _source_digest(env, docname)]


def setup(app: Sphinx) -> None:
    app.connect("doctree-read", note_source, priority=900)  # once Sphinx has collected the included files
    app.connect("env-get-outdated", edited)

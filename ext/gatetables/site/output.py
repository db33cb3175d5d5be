"""Keeps an output folder current. Digests decide, never times, and a page is written only if it would differ."""

import shutil
from pathlib import Path

import msgspec
from sphinx.builders import Builder
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.jinja2glue import BuiltinTemplateLoader

from gatetables.records.problems import CatalogError, Problem, UsageError
from gatetables.site.addresses import FOLDER
from gatetables.site.digests import digest
from gatetables.site.model import Columns, Site
from gatetables.site.notes import Notes, all_notes
from gatetables.site.page import Page, templates


class Stamp(msgspec.Struct, array_like=True):
    """A page as it was last written."""

    inputs: str = ""
    content: str = ""
    copies: list[str] = []
    named: list[str] = []  # the pages and gates whose titles it looked up


class Ledger(msgspec.Struct):
    stamps: dict[str, Stamp] = {}
    columns: Columns = {}


class Output:
    def __init__(self, site: Site, builder: Builder) -> None:
        self.site, self.builder = site, builder
        # Builders may share an environment, so each output folder has a ledger of its own.
        self.ledger = Path(builder.doctreedir, "gatetables", digest(builder.name, str(builder.outdir)))
        self.ledger.parent.mkdir(parents=True, exist_ok=True)
        self.templates = templates(self.ledger.parent)
        if isinstance(theme := getattr(builder, "templates", None), BuiltinTemplateLoader):
            theme.environment.bytecode_cache = self.templates.bytecode_cache  # else most of a small rebuild
        saved = self.ledger.read_bytes() if self.ledger.exists() else b"{}"
        ledger = msgspec.json.decode(saved, type=Ledger)
        self.stamps, site.columns = ledger.stamps, ledger.columns
        self.pending: dict[str, Stamp] = {}
        self.pages: dict[str, Page] = {}
        self.problems: list[Problem] = []

    def outdated(self) -> list[str]:
        """The pages whose computed content differs from what was last written."""
        notes = all_notes(self.builder.env)
        for docname in self.stamps.keys() - notes.keys():
            self._remove(docname)
        for docname in sorted(notes):
            self._compare(docname, notes[docname])
        self.save()  # so that a build which stops here leaves the pending pages to the next
        return list(self.pending)

    def page(self, docname: str) -> Page:
        """The page with its views rendered."""
        if docname not in self.pages:
            page = self.pages[docname] = Page(self.site, self.builder, self.templates, docname)
            for view, at in all_notes(self.builder.env)[docname].views:
                try:
                    page.fragments.append(view.html(page))
                except (UsageError, CatalogError) as error:
                    self.problems.append(Problem(at, str(error)))
                    page.fragments.append(page.render("broken", message=str(error)))
        return self.pages[docname]

    def written(self, docname: str) -> None:
        if page := self.pages.pop(docname, None):
            for name, source in page.copies.items():
                copy = Path(self.builder.outdir, name)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(source, copy)
        if stamp := self.pending.pop(docname, None):
            self._unlink({*self.stamps[docname].copies} - {*stamp.copies})
            self.stamps[docname] = stamp

    def save(self) -> None:
        draft = self.ledger.with_suffix(".new")
        draft.write_bytes(msgspec.json.encode(Ledger(self.stamps, self.site.columns)))
        draft.replace(self.ledger)

    def _compare(self, docname: str, notes: Notes) -> None:
        site, last = self.site, self.stamps.setdefault(docname, Stamp())
        views = [(view, view.inputs(site)) for view, _ in notes.views]
        targets = [target for target, _ in notes.links]
        if last.inputs == digest(site.shared_digest, views, self._titles(targets + last.named)):
            return
        known = len(self.problems)
        page = self.page(docname)
        content = digest(
            page.fragments,
            [view.keywords(site) for view, _ in notes.views],
            self._titles(targets),
            [site.file_digests[name.partition("/")[2]] for name in page.copies],
        )
        named = sorted(page.named)
        inputs = digest(site.shared_digest, views, self._titles(targets + named))
        # A page with a problem keeps no inputs, so that every build renders it and finds the problem again.
        stamp = Stamp(inputs if len(self.problems) == known else "", content, [*page.copies], named)
        if last.content == content:
            self.stamps[docname] = stamp
        else:
            last.inputs = last.content = ""
            self.pending[docname] = stamp

    def _titles(self, targets: list[str]) -> list[tuple[str, str | None]]:
        return [(self.site.docname(target), self.site.titles.get(target)) for target in targets]

    def _remove(self, docname: str) -> None:
        files, builder = self.stamps.pop(docname).copies, self.builder
        if docname.startswith(f"{FOLDER}/") and hasattr(builder, "out_suffix"):
            if isinstance(builder, StandaloneHTMLBuilder):
                files.append(str(builder.get_outfilename(docname)))
            else:
                files.append(docname + builder.out_suffix)
        self._unlink({*files})

    def _unlink(self, names: set[str]) -> None:
        for name in names:
            Path(self.builder.outdir, name).unlink(missing_ok=True)

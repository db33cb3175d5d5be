"""A page being rendered: its links, and the templates. Record text reaches HTML only through escaping."""

from collections.abc import Callable, Hashable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from gatetables.answers.words import arch_spans
from gatetables.records.gate import Rule
from gatetables.records.links import parts
from gatetables.site.views.addresses import address
from gatetables.site.views.legend import EVIDENCE
from gatetables.site.views.site import Site


def templates(cache: Path) -> Environment:
    cache.mkdir(parents=True, exist_ok=True)
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        bytecode_cache=FileSystemBytecodeCache(str(cache)),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals = {"address": address, "EVIDENCE": EVIDENCE}
    environment.filters.update(code=code, breakable=breakable)
    return environment


def code(text: object) -> Markup:
    return Markup(f'<code class="literal">{escape(text)}</code>')


def breakable(name: str) -> Markup:
    """A name that wraps at its underscores."""
    return Markup(str(escape(name)).replace("_", "_<wbr>"))


class Paths(NamedTuple):
    """From a page to the others, and to the files of the output folder."""

    to_page: Callable[[str], str]
    to_file: Callable[[str], str]


class Page:
    def __init__(self, site: Site, templates: Environment, paths: Paths | None) -> None:
        self.site, self.catalog = site, site.catalog
        self.plain = paths is None  # the HTML will be lowered to text
        self.copies: dict[str, str] = {}  # the records that it links to, by their names in the output
        self.named: set[str] = set()
        self._paths, self._templates = paths, templates
        self._urls: dict[str, str] = {}

    def render(self, template: str, /, **context: Any) -> Markup:
        return Markup(self._templates.get_template(f"{template}.jinja").render(context, page=self))

    def render_once(self, template: str, /, **context: Hashable) -> Markup:
        """For a template that does not read the page, and so serves all pages."""
        if (html := self.site.rendered.get(known := (template, *context.values()))) is None:
            html = self.site.rendered[known] = self.render(template, **context)
        return html

    def url(self, docname: str, anchor: str = "") -> str:
        if docname not in self._urls:
            self._urls[docname] = self._paths.to_page(docname) if self._paths else ""
        return f"{self._urls[docname]}#{anchor}" if anchor else self._urls[docname]

    def rule_url(self, gate: str, rule: Rule | None) -> str:
        """Of a rule of this gate, or of one that it hands over to."""
        gate, anchor = self.site.rule_places.get(rule, (gate, "rules"))
        return self.url(address("gates", gate), anchor)

    def record_url(self, stem: str) -> str:
        """The address of a record's YAML file, which is published with the page."""
        if not self._paths:
            return ""
        record = self.site.digests.file_names[stem]
        self.copies[name := f"_gates/{record}"] = record
        return self._paths.to_file(name)

    def link(self, target: str, label: str = "") -> Markup:
        """To a gate or a page. Bundled records can name a page that this site lacks, which stays text."""
        if (title := self.title(target)) is None:
            return escape(label or target)
        return Markup(f'<a href="{escape(self.url(self.site.docname(target)))}">{escape(label or title)}</a>')

    def title(self, target: str) -> str | None:
        """Of a gate or a page, if it exists. The page is rendered again when that changes."""
        self.named.add(target)
        return self.site.titles.get(target)

    def arches(self, names: Iterable[str]) -> str:
        """Such as "sm89 to sm121 (RTX 4090, H100, B200)": few readers know an arch by its number."""
        arches = [self.catalog.arches[name] for name in names]
        examples = ", ".join(filter(None, (arch.example for arch in arches)))
        return arch_spans(arches, [*self.catalog.arches.values()]) + (examples and f" ({examples})")

    def prose(self, text: str) -> Markup:
        if "`" not in text and "[[" not in text:
            return escape(text)
        return Markup().join(
            self.link(part.target, part.text) if part.target else code(part.text) if part.kind == "code" else part.text
            for part in parts(text)
        )

"""The last touches to the search index. Sphinx has no public way to make either."""

from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder

from gatetables.site.addresses import address
from gatetables.site.domain import site_of


def complete_index(app: Sphinx) -> tuple[()]:
    if isinstance(app.builder, StandaloneHTMLBuilder) and (index := app.builder.indexer):
        # Words cannot be numbers, so "RTX 5090" needs an index entry, which a rebuild would lose.
        entries: dict[str, list[tuple[str, str, str]]] = {}
        for gpu in site_of(app.env).catalog.gpus:
            if (docname := address("arches", gpu.arch)) in index._titles:
                entries.setdefault(docname, []).extend((name, "", "main") for name in (gpu.name, *gpu.aliases))
        index._index_entries = dict(sorted((index._index_entries | entries).items()))
        # A rebuild keeps the words that no page has any more, and would so differ from a clean build.
        for words in (index._mapping, index._title_mapping):
            for word in [word for word, pages in words.items() if not pages]:
                del words[word]
    return ()


def setup(app: Sphinx) -> None:
    app.connect("html-collect-pages", complete_index)

"""Every permalink into a packaged engine leads to a file and to lines that its release has."""

import re
from functools import cache
from urllib.parse import unquote

import pytest
from packaging.version import Version

from gatetables.answers.evidence import file_url, permalink
from gatetables.catalog.cache import cache_path
from gatetables.catalog.catalog import Catalog
from gatetables.records.location import BUNDLED
from gatetables.upstream.sources import open_source


def permalinks(catalog, engine, release):
    for releases in catalog.linked_gates.values():
        if (linked := releases.get(release.name)) and linked.engine is engine:
            yield from (permalink(catalog, linked, place) for place in (None, *(linked.source.also or ())))
    if (table := catalog.support_tables.get(engine.id)) and table.release == release.name:
        yield file_url(engine, release, table.path, table.commit)


def test_permalinks_against_the_cached_sources():
    catalog, wrong, checked = Catalog.read(BUNDLED), [], 0
    length = cache(lambda file: len(file.read_bytes().splitlines()))
    for engine in (engine for engine in catalog.engines.values() if engine.package):
        package = engine.package
        for release in engine.releases:
            if not cache_path("packages", f"{package.name}-{Version(release.name)}-{package.kind}").is_dir():
                continue
            root = open_source(engine, release.name).root
            start = file_url(engine, release, f"{package.directory}/" if package.directory else "")
            # The package cannot vouch for a link to another commit, or to a folder that it does not ship.
            for url in {url for url in permalinks(catalog, engine, release) if start and url and url.startswith(start)}:
                path, first, last = re.fullmatch(r"([^#]+)(?:#L(\d+)-L(\d+))?", url.removeprefix(start)).groups()
                file, checked = root / unquote(path), checked + 1
                if not file.is_file() or (first and not 1 <= int(first) <= int(last) <= length(file)):
                    wrong.append(url)
    if not checked:
        pytest.skip("no source is cached; `make verify` fetches them")
    assert sorted(wrong) == []

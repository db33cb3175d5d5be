"""Gathers what a replay must know of an installed engine, beyond its source."""

import zipfile
from pathlib import Path

from packaging.version import Version

from gatetables.catalog.cache import cache_path
from gatetables.catalog.catalog import Catalog
from gatetables.records.engine import Engine, Package
from gatetables.upstream.replay.adapters import ADAPTERS
from gatetables.upstream.replay.environment import pinned_version
from gatetables.upstream.replay.inside.job import Installation
from gatetables.upstream.sources import Unavailable, open_source
from gatetables.upstream.sources.cache import cached


def installation(catalog: Catalog, engine: Engine, version: str, source: Path | None) -> Installation:
    root, libraries = _unpacked(engine, version, source), {}
    for library in map(catalog.engine, ADAPTERS[engine.id].libraries):
        assert library.package
        libraries[library.id] = str(_unpacked(library, pinned_version(root, library.package.name)))
    built_apart = engine.package and engine.package.kind == "sdist"
    return Installation(
        str(root), _wheel_files(engine.package, version) if built_apart and engine.package else [], libraries
    )


def _unpacked(engine: Engine, version: str, source: Path | None = None) -> Path:
    if (root := open_source(engine, version, source).root) is None:
        raise Unavailable("a replay needs the engine's package, not its git repository")
    return root.resolve()


def _wheel_files(package: Package, version: str) -> list[str]:
    """Only the list is kept."""

    def fetch(scratch: Path) -> Path:
        from gatetables.upstream.sources import index

        link = index.find(
            Package(name=package.name, kind="wheel"), Version(version), lambda name: name.endswith("_x86_64.whl")
        )
        if link is None:
            raise Unavailable(f"the package index has no x86-64 wheel of {package.name} {version}")
        with zipfile.ZipFile(index.fetch(link, scratch)) as wheel:
            (scratch / "files").write_text("\n".join(wheel.namelist()))
        return scratch / "files"

    return cached(cache_path("replay", "wheel-files", f"{package.name}-{version}"), fetch).read_text().splitlines()

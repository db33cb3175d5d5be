"""The releases of an engine that the catalog has not taken in."""

from gatetables.records.engine import Engine
from gatetables.records.problems import UsageError
from gatetables.upstream.sources import as_version


def newer_releases(engine: Engine) -> list[str]:
    from gatetables.upstream.sources.index import published  # slow to import

    if engine.package is None:
        raise UsageError(f"{engine.title} has no Python package to list; compare a ref with --to")
    known = [version for release in engine.releases if (version := as_version(release.name))]
    return [str(version) for version in published(engine.package) if all(version > other for other in known)]

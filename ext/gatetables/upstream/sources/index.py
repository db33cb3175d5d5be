"""Finds and downloads a package's files from the user's package indexes."""

import configparser
import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import cast

from httpx2 import HTTPError
from packaging.version import Version
from rich.console import Console
from rich.progress import DownloadColumn, Progress
from unearth import Link, PackageFinder
from unearth.auth import MultiDomainBasicAuth
from unearth.errors import HashMismatchError, UnpackError, URLError
from unearth.fetchers import Fetcher, PyPIClient

from gatetables.records.engine import Package
from gatetables.upstream.sources.pip_settings import pip_settings
from gatetables.upstream.sources.tree import Unavailable


def published(package: Package) -> list[Version]:
    """The package's final releases that are not yanked, oldest first."""
    with _finder(package) as finder:
        versions = {Version(found.version) for found in finder.find_all_packages(package.name) if found.version}
    if not versions:
        raise Unavailable(f"no package index that answered has a {package.kind} of {package.name}")
    return sorted(version for version in versions if not version.is_prerelease)


def download(package: Package, version: Version, into: Path) -> Path:
    """One release's archive, checked against the digest that the index gives."""
    with _finder(package) as finder:
        best = finder.find_best_match(f"{package.name}=={version}").best
        if best is None:
            raise Unavailable(f"no package index that answered has a {package.kind} of {package.name} {version}")
        console = Console(stderr=True)
        console.print(f"Fetching {best.link.filename}", markup=False, highlight=False)
        columns = (*Progress.get_default_columns(), DownloadColumn())
        with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
            task = progress.add_task("", total=None)

            def report(link: Link, completed: int, total: int | None) -> None:
                progress.update(task, completed=completed, total=total)

            return finder.download(best.link, into, download_reporter=report)


@contextmanager
def _finder(package: Package) -> Iterator[PackageFinder]:
    try:
        pip = pip_settings()
        main_index = pip.get("index-url") or PackageFinder().sources[0]["url"]  # by default, PyPI
        indexes = [main_index, *pip.get("extra-index-url", "").split()]
        if pip.get("no-index", "").lower() in ("1", "true", "yes", "on"):
            indexes = []
        with PyPIClient(
            trusted_hosts=pip.get("trusted-host", "").split(),
            verify=ssl.create_default_context(cafile=pip["cert"]) if "cert" in pip else True,
            timeout=float(pip.get("timeout") or pip.get("default-timeout") or 30),
        ) as session:
            session.auth = MultiDomainBasicAuth(prompting=False, index_urls=indexes)
            finder = PackageFinder(
                cast(Fetcher, session),
                ignore_compatibility=True,  # the files are read, not installed
                no_binary=[package.name] if package.kind == "sdist" else [],
                only_binary=[package.name] if package.kind == "wheel" else [],
            )
            links = [link for link in pip.get("find-links", "").split() if "://" in link or Path(link).exists()]
            finder.sources = [{"url": url, "type": "index"} for url in indexes]
            finder.sources += [{"url": url, "type": "find_links"} for url in links]
            yield finder
    except HashMismatchError as error:
        raise Unavailable(f"{error.link.filename} does not match the digest that the index gives") from error
    except (HTTPError, UnpackError, URLError, OSError, ValueError, configparser.Error) as error:
        raise Unavailable(f"{package.name} could not be fetched: {error}") from error

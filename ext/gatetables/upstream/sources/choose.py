"""Decides where a release or ref comes from."""

from pathlib import Path

from packaging.version import InvalidVersion, Version

from gatetables.catalog.cache import cache_path
from gatetables.records.engine import Engine, Package, Release
from gatetables.upstream.sources.archive import unpack
from gatetables.upstream.sources.cache import cached
from gatetables.upstream.sources.folder import FolderTree
from gatetables.upstream.sources.git import COMMIT, GitTree, Mirror, Repository
from gatetables.upstream.sources.tree import Tree, Unavailable


def as_version(name: str) -> Version | None:
    """The package version that a name spells. An all-digit commit spells none."""
    try:
        return None if COMMIT.fullmatch(name) else Version(name)
    except InvalidVersion:
        return None


def find_release(engine: Engine, name: str) -> Release | None:
    """The catalog's release that a name, tag or commit stands for."""
    version = as_version(name)
    for release in engine.releases:
        if name in (release.name, release.tag) or (version and version == as_version(release.name)):
            return release
    return next((r for r in engine.releases if COMMIT.fullmatch(name) and _same_commit(name, r.commit)), None)


def open_source(engine: Engine, release_or_ref: str, source: Path | None = None) -> Tree:
    """The engine's files at a release of the catalog, any version of its package, or a git ref."""
    release = find_release(engine, release_or_ref)
    name = release.name if release else release_or_ref
    directory = engine.package.directory if engine.package else None
    try:
        if source is None and engine.package and (version := as_version(name)):
            return _checked(FolderTree(_package(engine.package, version)), name, release)
        if source is None:
            refs = _refs(name, release)
            return GitTree(Mirror(engine.repository), refs, directory)
        for git_dir in (source / ".git", source):
            if (git_dir / "objects").is_dir() or (git_dir.name == ".git" and git_dir.is_file()):
                return GitTree(Repository(git_dir.absolute(), str(source)), _refs(name, release), directory)
        if not source.is_dir():
            raise Unavailable(f"{source} is neither a folder nor a git directory")
        inner = source / (directory or "")
        return _checked(FolderTree(inner if inner.is_dir() else source), name, release)
    except OSError as error:
        raise Unavailable(str(error)) from error


def _package(package: Package, version: Version) -> Path:
    def fetch(scratch: Path) -> Path:
        from gatetables.upstream.sources import index  # slow to import, and a warm cache needs none of it

        return unpack(index.download(package, version, scratch), scratch / "unpacked")

    return cached(cache_path("packages", f"{package.name}-{version}-{package.kind}"), fetch)


def _refs(name: str, release: Release | None) -> list[str]:
    if release is None:
        return [name, f"v{name}"] if as_version(name) and name[0].isdigit() else [name]
    if release.commit != "none":
        return [release.commit]
    if release.tag:
        return [release.tag]
    raise Unavailable(f"no commit or tag is known for {name}")


def _checked(tree: FolderTree, name: str, release: Release | None) -> Tree:
    """Files that say they are another version never stand in for the one asked for."""
    own, wanted = as_version(tree.version or ""), as_version(name)
    if own and wanted and Version(own.public) != Version(wanted.public):
        raise Unavailable(f"{tree.root} holds {tree.version}, not {name}")
    if release and tree.commit and release.commit != "none" and not _same_commit(tree.commit, release.commit):
        raise Unavailable(f"{tree.root} is of commit {tree.commit}, but {name} is pinned to {release.commit}")
    return tree


def _same_commit(one: str, other: str) -> bool:
    return one.startswith(other) or other.startswith(one)

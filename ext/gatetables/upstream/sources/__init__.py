"""Upstream's files at one version: from a Python package, a git repository or a folder."""

from gatetables.upstream.sources.choose import as_version, find_release, open_source
from gatetables.upstream.sources.folder import FolderTree
from gatetables.upstream.sources.tree import Tree, Unavailable

__all__ = ["FolderTree", "Tree", "Unavailable", "as_version", "find_release", "open_source"]

"""A tree in a folder: an unpacked package, or a copy of a repository."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from gatetables.upstream.sources.tree import Tree, Unavailable

# Where packaging tools record what they packaged.
_METADATA = ("PKG-INFO", "*.dist-info/METADATA", "*/_version.py", "*/_build_meta.py")
_VERSION = re.compile(r"""^(?:Version: |__version__ = (?:version = )?["'])([\w.+!-]+)""", re.MULTILINE)
_COMMIT = re.compile(r"""^__\w*commit\w*__ = (?:\w+ = )?["']g?([0-9a-f]{7,40})["']""", re.MULTILINE)


class FolderTree(Tree):
    root: Path

    def __init__(self, root: Path) -> None:
        super().__init__()
        self.root = root
        files = [file for pattern in _METADATA for file in sorted(root.glob(pattern))]
        metadata = "\n".join(file.read_text("utf-8", "replace") for file in files if file.is_file())
        self.version = next(iter(_VERSION.findall(metadata)), None)
        self.commit = next(iter(_COMMIT.findall(metadata)), None)

    def _list(self, folder: str = "") -> Iterator[str]:
        try:
            entries = list(os.scandir(self.root / folder))
        except OSError as error:
            raise Unavailable(str(error)) from error
        for entry in entries:
            if entry.is_file(follow_symlinks=False):
                yield folder + entry.name
            elif entry.is_dir(follow_symlinks=False) and not entry.name.startswith("."):
                yield from self._list(f"{folder}{entry.name}/")

    def _load(self, paths: Sequence[str]) -> list[bytes]:
        try:
            return [(self.root / path).read_bytes() for path in paths]
        except OSError as error:
            raise Unavailable(str(error)) from error

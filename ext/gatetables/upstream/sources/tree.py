"""The files of one upstream version, wherever they are kept."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path


class Unavailable(Exception):
    """A source cannot be had, so nothing that rests on it was checked."""


class Tree(ABC):
    """Read-only files by relative path. Only listed files can be read, so no path leads outside."""

    commit: str | None = None  # the commit that the source names
    version: str | None = None  # the release that the source says it is
    root: Path | None = None  # where the files lie unpacked, unless git holds them

    def __init__(self) -> None:
        self._contents: dict[str, bytes] = {}
        self._found: dict[tuple[str, tuple[str, ...]], list[str]] = {}

    @abstractmethod
    def _list(self) -> Iterable[str]:
        """The path of every regular file."""

    @abstractmethod
    def _load(self, paths: Sequence[str]) -> Iterable[bytes]:
        """The contents of listed files, in order."""

    @cached_property
    def paths(self) -> frozenset[str]:
        return frozenset(self._list())

    def read(self, path: str) -> str | None:
        """A file's text with Unix line ends, or None if there is no such file."""
        if path not in self.paths:
            return None
        self.preload([path])
        return self._contents[path].decode("utf-8-sig", "replace").replace("\r\n", "\n")

    def find(self, word: str, suffixes: Iterable[str]) -> list[str]:
        """The files with one of the suffixes that hold the word, as a whole word."""
        key = word, tuple(suffixes)
        if key not in self._found:
            self._found[key] = sorted(self.holding(word, [p for p in self.paths if p.endswith(key[1])]))
        return list(self._found[key])

    def holding(self, word: str, paths: Sequence[str]) -> Iterator[str]:
        """Those of these files that hold the word, one by one."""
        self.preload(paths)
        literal = word.encode()
        # The look-behind comes last so that the search can skip ahead to the literal.
        whole = re.compile(rb"%s(?!\w)(?<!\w%s)" % ((re.escape(literal),) * 2))
        return (path for path in paths if literal in (content := self._contents[path]) and whole.search(content))

    def preload(self, paths: Sequence[str]) -> None:
        """Listed files that are about to be read. A remote sends them all in one request."""
        if absent := [path for path in paths if path not in self._contents]:
            self._contents.update(zip(absent, self._load(absent), strict=True))

"""What is wrong, and where."""

from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct


class Location(Struct, frozen=True, order=True, gc=False):
    file: str
    line: int

    def __str__(self) -> str:
        path, here = Path(self.file), Path.cwd()
        return f"{path.relative_to(here) if path.is_relative_to(here) else path}:{self.line}"


NOWHERE = Location("", 0)


class Problem(Struct, frozen=True, order=True):
    at: Location
    message: str

    def __str__(self) -> str:
        return f"{self.at}: {self.message}"


class CatalogError(Exception):
    """The records are not valid. Holds every problem found."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(set(problems))
        super().__init__("\n".join(map(str, self.problems)))


class UsageError(ValueError):
    """A question names a gate, GPU, release or input that the catalog cannot answer for."""

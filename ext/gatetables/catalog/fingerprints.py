"""Fingerprints by which a command or a build knows what changed."""

import os
from functools import cache
from hashlib import sha256
from io import FileIO
from pathlib import Path

_LAYERS = ("rules", "records", "catalog", "questions", "answers", "checks", "site")


def fingerprint(content: bytes) -> str:
    return sha256(content).hexdigest()[:16]


def digest(*values: object) -> str:
    return fingerprint(repr(values).encode())


@cache
def code_digest(layers: tuple[str, ...] = _LAYERS) -> str:
    """Changes with their code and templates. By default they are those that read, check and show a catalog."""
    package, found = Path(__file__).parents[1], sha256()
    for folder, _, names in sorted(entry for layer in layers for entry in os.walk(package / layer)):
        for name in sorted(names) if not folder.endswith("__pycache__") else ():
            with FileIO(f"{folder}/{name}") as file:
                found.update(file.readall())
    return found.hexdigest()[:16]

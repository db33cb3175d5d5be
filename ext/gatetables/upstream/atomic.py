"""Writes that leave a file whole, whenever the process is killed."""

import os
from pathlib import Path


def write_atomically(path: Path, content: str | bytes) -> None:
    scratch = path.with_name(f".{path.name}.{os.getpid()}")  # the loader passes over dot-files
    try:
        scratch.write_bytes(content.encode() if isinstance(content, str) else content)
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)

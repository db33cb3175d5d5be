"""Unpacks a source distribution or a wheel. Nothing in it is run."""

import tarfile
import zipfile
import zlib
from pathlib import Path, PurePosixPath

from gatetables.upstream.sources.tree import Unavailable

MAX_BYTES = 8 << 30
MAX_FILES = 500_000


def unpack(archive: Path, into: Path) -> Path:
    """Write the archive's regular files under a folder, and return their root. Links are left out."""
    size = count = 0

    def admit(name: str, length: int) -> None:
        nonlocal size, count
        size, count = size + length, count + 1
        if size > MAX_BYTES or count > MAX_FILES:
            raise Unavailable(f"{archive.name} holds more than {MAX_BYTES >> 30} GiB or {MAX_FILES:,} files")
        if name.startswith("/") or ".." in PurePosixPath(name).parts:
            raise Unavailable(f"{archive.name} holds {name!r}, which leads out of its folder")

    into.mkdir()
    try:
        if archive.suffix in (".whl", ".zip"):
            with zipfile.ZipFile(archive) as wheel:
                for entry in wheel.infolist():
                    admit(entry.filename, entry.file_size)
                wheel.extractall(into)
        else:
            with tarfile.open(archive) as tar:
                for member in tar:
                    admit(member.name, member.size)
                    if member.isfile():
                        tar.extract(member, into, set_attrs=False, filter="data")
    except (tarfile.TarError, zipfile.BadZipFile, zlib.error, EOFError) as error:
        raise Unavailable(f"{archive.name} is damaged: {error}") from error
    top = list(into.iterdir())
    return top[0] if archive.suffix != ".whl" and len(top) == 1 and top[0].is_dir() else into

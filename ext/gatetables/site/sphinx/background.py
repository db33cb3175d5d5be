"""Work that runs beside a build, in a forked process. Where processes cannot fork, it runs when its results are due."""

import gc
import multiprocessing
import os
import pickle
from collections.abc import Iterator
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from tempfile import TemporaryFile
from traceback import format_exc
from typing import IO, TypeVar

from sphinx.util.parallel import parallel_available

T = TypeVar("T")


def in_background(work: Iterator[T]) -> Iterator[T]:
    """Starts at once. The results go through a file, so that the work never waits for the build to take them."""
    if not parallel_available:
        return work
    context = multiprocessing.get_context("fork")
    spool, (receiving, sending) = TemporaryFile(), context.Pipe(duplex=False)  # noqa: SIM115
    process = context.Process(target=_run, args=(work, spool, sending), daemon=True)
    process.start()
    sending.close()
    return _results(process, spool, receiving)


def _run(work: Iterator[object], spool: IO[bytes], sending: Connection) -> None:
    """Says how long each result is, and at last `None` or what went wrong."""
    gc.disable()  # this process is ours, and ends with its work
    try:
        for result in work:
            size = spool.write(pickle.dumps(result))
            spool.flush()
            sending.send(size)
        sending.send(None)
    except OSError as error:
        sending.send(error)
    except Exception:
        sending.send(RuntimeError(format_exc()))


def _results(process: BaseProcess, spool: IO[bytes], receiving: Connection) -> Iterator[T]:
    with spool, receiving:
        offset = 0
        while isinstance(said := receiving.recv(), int):
            yield pickle.loads(os.pread(spool.fileno(), said, offset))
            offset += said
    process.join()
    if said:
        raise said

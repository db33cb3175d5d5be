"""Verifies many releases at once, one process to a core."""

import gc
import os
import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path

from gatetables.catalog.catalog import Catalog
from gatetables.upstream.proof.result import Result
from gatetables.upstream.proof.verify import Job, verify

RECORDS_TO_A_PROCESS = 100  # for fewer, starting one takes longer than it saves
MAX_PROCESSES = 4  # each holds the syntax of a whole release


def verify_all(catalog: Catalog, jobs: Sequence[Job]) -> Iterator[list[Result]]:
    """The results of each job, in order."""
    records = sum(len(job.records(catalog)) for job in jobs)
    processes = min(os.cpu_count() or 1, MAX_PROCESSES, len(jobs), records // RECORDS_TO_A_PROCESS)
    if processes < 2:
        yield from (verify(catalog, job) for job in jobs)
        return
    with ProcessPoolExecutor(processes, initializer=_start) as pool:
        yield from pool.map(partial(_verify, catalog.root), jobs)


def _start() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends it without a traceback
    gc.set_threshold(100_000)  # at the default, a third of the time goes into scanning syntax trees


def _verify(root: Path, job: Job) -> list[Result]:
    return verify(_catalog(root), job)


_catalog = cache(Catalog.read)

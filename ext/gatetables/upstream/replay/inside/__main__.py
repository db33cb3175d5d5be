"""Replays the job in the current folder, and prints one outcome a line.

Engines fix facts about the device as they are imported, and cache their choices. So the libraries are imported
once, the engine in a fork for each device, and each case runs in a fork of that.
"""

import gc
import json
import os
import re
import sys
import traceback
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Protocol, TextIO, cast

from .guard import confine
from .job import REFUSED, Case, Device, Job, Outcome

PROGRAMS = Path("toolkit/bin").absolute()


class Adapter(Protocol):
    REFUSALS: tuple[str, ...]  # patterns of the errors that the engine raises on purpose

    def preload(self) -> None:
        """Import what does not depend on the device."""

    def simulate(self, device: Device) -> None:
        """Import the engine as it would start on the device."""

    def select(self, case: Case, checkpoint: Path) -> str:
        """The name of the kernel that the engine chooses."""


class Replayer:
    def __init__(self, job: Job, report: TextIO) -> None:
        self.job, self.report = job, report
        self.adapter = cast(Adapter, import_module(job.adapter))

    def run(self) -> None:
        self.adapter.preload()
        for index in range(len(self.job.devices)):
            in_fork(partial(self.on_device, index))

    def on_device(self, device: int) -> None:
        install_toolkit(self.job.devices[device])
        self.adapter.simulate(self.job.devices[device])
        for case in self.job.asked[device]:
            in_fork(partial(self.on_case, device, case))

    def on_case(self, device: int, index: int) -> None:
        case, checkpoint = self.job.cases[index], Path(f"checkpoint-{index}").absolute()
        checkpoint.mkdir(exist_ok=True)
        (checkpoint / "config.json").write_text(json.dumps(case.config))
        try:
            outcome = Outcome(device, index, self.adapter.select(case, checkpoint))
        except BaseException as error:
            cause = unwrapped(error)
            if self.is_refusal(cause):
                outcome = Outcome(device, index, REFUSED, str(cause))
            else:
                outcome = Outcome(device, index, None, "".join(traceback.format_exception(cause)))
        print(json.dumps(asdict(outcome)), file=self.report, flush=True)

    def is_refusal(self, error: BaseException) -> bool:
        """Whether a `raise` in the engine's own source gave one of its known messages."""
        last = traceback.extract_tb(error.__traceback__)[-1]
        return (
            Path(last.filename).is_relative_to(self.job.source)
            and (last.line or "").startswith("raise ")
            and any(re.search(pattern, str(error)) for pattern in self.adapter.REFUSALS)
        )


def unwrapped(error: BaseException) -> BaseException:
    """The error that a validator raised, where pydantic has wrapped it."""
    if type(error).__name__ == "ValidationError" and callable(errors := getattr(error, "errors", None)):
        return cast(BaseException, errors()[0].get("ctx", {}).get("error", error))
    return error


def install_toolkit(device: Device) -> None:
    """Engines look for the programs of a JIT build, and ask nvcc for its version."""
    PROGRAMS.mkdir(parents=True, exist_ok=True)
    os.environ.update(PATH=str(PROGRAMS), CUDA_HOME=str(PROGRAMS.parent))
    for program in (PROGRAMS / "nvcc", PROGRAMS / "ninja"):
        program.unlink(missing_ok=True)
        if device.cuda and device.inputs.get("nvcc") != "false":
            program.write_text(f"#!/bin/sh\necho 'Cuda compilation tools, release {device.cuda}'\n")
            program.chmod(0o700)


def in_fork(work: Callable[[], None]) -> None:
    """Do the work in a copy of this process. If that fails, so does this one."""
    gc.freeze()  # or the copy's collections would touch, and so duplicate, every page
    if child := os.fork():
        if status := os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]):
            if status < 0:
                print(f"killed by signal {-status}", file=sys.stderr, flush=True)
            os._exit(1)
        return
    try:
        work()
    except BaseException:
        traceback.print_exc()
        os._exit(1)
    os._exit(0)


if __name__ == "__main__":
    outcomes = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # what the engine prints goes to the log
    gc.disable()
    confine(PROGRAMS)
    Replayer(Job.parse(Path("job.json").read_text()), outcomes).run()

"""Starts the process in which the engine runs, and reads its outcomes."""

import json
import os
import shutil
import signal
import subprocess
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from gatetables.catalog.cache import cache_path
from gatetables.upstream.replay.environment import Environment
from gatetables.upstream.replay.inside.job import Job, Outcome

LOG_LINES = 20


class ReplayFailed(Exception):
    """The engine could not be started on a simulated device, or its process died."""


def outcomes(job: Job, environment: Environment) -> Generator[Outcome]:
    with TemporaryDirectory(prefix="gates-replay-") as name:
        folder = Path(name).resolve()
        shutil.copytree(Path(__file__).with_name("inside"), folder / "inside")
        (folder / "job.json").write_text(json.dumps(msgspec.to_builtins(job)))  # which keeps a config's `Infinity`
        with (
            (folder / "log").open("wb") as log,
            subprocess.Popen(
                [environment.python, "-s", "-m", "inside"],
                cwd=folder,
                env=_variables(job, environment, folder),
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=log,
                start_new_session=True,
            ) as process,
        ):
            try:
                yield from (msgspec.json.decode(line, type=Outcome) for line in process.stdout or ())
                process.wait()
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)  # its forks too
                shutil.rmtree(_bytecode() / folder.relative_to(folder.anchor), ignore_errors=True)
        if process.returncode:
            lines = (folder / "log").read_text(errors="replace").splitlines()
            raise ReplayFailed("\n".join(["the engine's process failed:", *lines[-LOG_LINES:]]))


def _bytecode() -> Path:
    """Mirrors the paths of what is imported. What belongs to a run's temporary folder is of no use to the next."""
    return cache_path("replay", "bytecode")


def _variables(job: Job, environment: Environment, folder: Path) -> dict[str, str]:
    """Nothing is inherited: neither the user's secrets, nor a switch that would change the engine's choice."""
    return {
        "HOME": str(folder),
        "TMPDIR": str(folder),
        "PYTHONPATH": os.pathsep.join([job.installation.source, str(environment.packages)]),
        "PYTHONPYCACHEPREFIX": str(_bytecode()),
        "PYTHONHASHSEED": "0",
        "PYTHONUTF8": "1",
        "HF_HUB_OFFLINE": "1",
        "OMP_NUM_THREADS": "1",
    }

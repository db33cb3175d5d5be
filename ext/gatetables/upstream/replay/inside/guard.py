"""Keeps the engine off the network and away from the host's programs. It stops accidents, not malice."""

import os
import shutil
import sys
from pathlib import Path
from typing import Any

from .job import Fault

REACHING_OUT = {
    "socket.connect",
    "socket.getaddrinfo",
    "socket.gethostbyaddr",
    "socket.gethostbyname",
    "socket.getnameinfo",
    "socket.sendmsg",
    "socket.sendto",
}


def confine(programs: Path) -> None:
    """From now on, refuse the network and every program outside the folder `programs`."""

    def audit(event: str, arguments: tuple[Any, ...]) -> None:
        if event in REACHING_OUT:
            # An engine that took this for an outage might quietly choose another kernel.
            raise Fault(f"a replay has no network ({event})")
        if event in ("socket.bind", "os.system"):
            raise PermissionError(f"a replay allows no {event}")
        if event in ("subprocess.Popen", "os.exec", "os.posix_spawn"):
            program = shutil.which(os.fsdecode(arguments[0]))
            if program is None or Path(program).parent != programs:
                print("refused to start", arguments[1], file=sys.stderr, flush=True)
                raise FileNotFoundError(f"a replay has no program {arguments[0]}")

    sys.addaudithook(audit)

"""Times gatetables against its speed targets. docs/manual/speed.md describes the method."""

import argparse
import os
import platform
import tempfile
import time
from importlib.metadata import version
from pathlib import Path

import real
import scaling

SECTIONS = {
    "peer": scaling.against_peer,
    "flags": scaling.twelve_flags,
    "commands": real.commands,
    "site": real.site,
    "upstream": real.upstream,
    "finder": real.finder,
    "growth": scaling.growth,
}
USUAL = [name for name in SECTIONS if name != "growth"]

parser = argparse.ArgumentParser(prog="make bench ARGS=", description=__doc__)
parser.add_argument("sections", nargs="*", default=USUAL, help=f"of {', '.join(SECTIONS)} (default: all but growth)")
parser.add_argument("--records", nargs="+", type=int, default=[100, 1000], help="for peer; growth takes 10x the last")
parser.add_argument("--runs", type=int, default=5, help="rounds of each rebuild and command")
parser.add_argument("--cold-runs", type=int, default=1, help="rounds of each cold build")
options = parser.parse_args()
if stray := [name for name in options.sections if name not in SECTIONS]:
    parser.error(f"there is no section {stray[0]}")
if min(options.runs, options.cold_runs, *options.records) < 1:
    parser.error("counts start at 1")

started = time.monotonic()
print(f"Python {platform.python_version()}, Sphinx {version('sphinx')}, {os.cpu_count()} cores ({platform.machine()})")
with tempfile.TemporaryDirectory(prefix="gatetables-bench-") as scratch:
    for name in options.sections:
        SECTIONS[name](Path(scratch), options)
print(f"\nTook {time.monotonic() - started:.0f} s; the load average is {os.getloadavg()[1]:.1f}.")

"""Acme, a made-up engine: its repository at release 1.0, and a catalog that describes it."""

import json
import re

import pytest

from gatetables.cli import main
from local_git import commit, write
from offline import offline  # noqa: F401

SOURCE = {
    "src/limits.h": "#define HOPPER 90\n#define IS_BLACKWELL(cc) ((cc) >= 100 && (cc) < 130)\n",
    "src/gemm.cu": """\
#include "limits.h"
bool supports_fp8(int capability) {
  if (capability >= HOPPER) return true;
  return capability == 89 && CUDA_VERSION >= 12040;
}
bool supports_fp4(int capability) { return IS_BLACKWELL(capability); }
""",
    "src/tile.cu": """\
bool use_small_tile(int capability) {
  switch (capability) {
    case 86:
    case 89:
      return true;
    default:
      return false;
  }
}
""",
    "src/main.cu": "void launch(int cc) { use_small_tile(cc); supports_fp8(cc); supports_fp4(cc); }\n",
    "acme/kernels.py": """\
from device import capability


def is_blackwell():
    return 100 <= capability() < 130


class FastFP4ScaledKernel:
    precision = "W4A4"

    @classmethod
    def is_supported(cls):
        return is_blackwell()


class FallbackKernel:
    @classmethod
    def is_supported(cls):
        return capability() >= 80
""",
    "acme/select.py": """\
from acme import kernels

ORDER = ["fast", "fallback"]


def choose(table):
    for name in ORDER:
        if table[name].is_supported():
            return name
    raise ValueError("no kernel takes this layer")
""",
}


def gate(path, symbol, quote, *rules, **keys):
    lines = ["title: A gate", "summary: A gate.", *(f"{key}: {value}" for key, value in keys.items())]
    lines += [
        "revisions:",
        "  - since: 1.0  # the first",
        f"    source: {{path: {path}, symbol: {symbol}, quote: [{quote}]}}",
    ]
    return "\n".join([*lines, "    rules:", *(f"      - {{{rule}}}" for rule in rules), ""])


ARCHES = [(7, 5), (8, 0), (8, 6), (8, 9), (9, 0), (10, 0), (11, 0), (12, 0)]
CATALOG = {
    "arches.yaml": "".join(
        f"- {{name: sm{a}{b}, vendor: nvidia, family: F{a}, major: {a}, minor: {b}}}\n" for a, b in ARCHES
    )
    + "- {name: gfx90a, vendor: amd, family: A, major: 9, minor: 0, step: 10}\n"
    + "- {name: gfx942, vendor: amd, family: B, major: 9, minor: 4, step: 2}\n",
    "formats.yaml": "- {name: fp4, title: FP4, group: Float, precision: W4A4, summary: Four bits.}\n",
    "acme/_engine.yaml": """\
title: Acme
summary: An engine made up for tests.
repository: https://example.org/acme
encoding: {nvidia: 10 * major + minor, amd: 10 * major + minor}
inputs:
  cuda: {type: version, values: [12.0, 12.4], default: 13.0}
  ENABLE_FP8: {default: true}
  batch: {type: number, values: [1, 512], default: 512, set_by: user}
releases:
  - name: 1.0
    commit: COMMIT
    builds: [{name: wheel, arches: [sm80, sm86, sm89, sm90, sm100, sm110, sm120]}]
""",
    "acme/_bindings.yaml": """\
args: {capability: cc, batch: batch}
cpp: {CUDA_VERSION: 1000 * cuda.major + 10 * cuda.minor}
python:
  device.capability(): cc
  device.name(): arch
""",
    "acme/fp8.yaml": gate(
        "src/gemm.cu",
        "supports_fp8",
        "capability >= HOPPER",
        "when: cc >= 90, then: true",
        'then: cc == 89 and cuda >= "12.4"',
    ),
    "acme/fp4.yaml": gate("src/gemm.cu", "supports_fp4", "IS_BLACKWELL(capability)", "then: 100 <= cc < 130"),
    "acme/tile.yaml": gate("src/tile.cu", "use_small_tile", "case 86", "then: cc == 86 or cc == 89"),
    "acme/blackwell.yaml": gate("acme/kernels.py", "is_blackwell", "capability() < 130", "then: 100 <= cc < 130"),
    "acme/fast.yaml": gate(
        "acme/kernels.py", "FastFP4ScaledKernel.is_supported", "is_blackwell()", 'then: gate("blackwell")'
    ),
    "acme/dense.yaml": gate(
        "acme/select.py",
        "choose",
        "name in ORDER",
        'when: gate("fast"), then: native, kernel: Fast, runs: W4A4',
        "then: weight-only, kernel: Fallback, runs: W4A16",
        route="{layer: dense, formats: [fp4], methods: [modelopt]}",
    ),
}


class Acme:
    def __init__(self, folder, capsys):
        self.repo, self.gates, self.files, self.capsys = folder / "up stream", folder / "gates", dict(SOURCE), capsys
        self.first = commit(self.repo, SOURCE, "v1.0")
        write(self.gates, {name: text.replace("COMMIT", self.first) for name, text in CATALOG.items()})

    def edit(self, path, old, new):
        assert old in self.files[path]
        self.files[path] = self.files[path].replace(old, new)

    def move(self, old, new):
        self.files[new], self.files[old] = self.files[old], None

    def release(self, name="1.1"):
        made = commit(self.repo, self.files, f"v{name}")
        self.files = {path: text for path, text in self.files.items() if text is not None}
        return made

    def rebase(self):
        """Make the edits so far part of release 1.0."""
        engine = self.gates / "acme/_engine.yaml"
        engine.write_text(re.sub(r"(?<=commit: )\w+", self.release("1.0.1"), engine.read_text()))

    def run(self, *arguments):
        source = ["--source", f"acme={self.repo}"] if arguments[0] != "check" else []
        status = main(["--gates", str(self.gates), arguments[0], *source, *arguments[1:]])
        self.out, self.err = self.capsys.readouterr()
        return status

    def drift(self, *arguments):
        """Commit the edits, and give the findings by gate."""
        self.release()
        self.status = self.run("drift", "acme", "--json", *(arguments or ("--to", "1.1")))
        return {item["gate"].removeprefix("acme/"): item for item in json.loads(self.out)}

    def snapshot(self):
        return {path: path.read_bytes() for path in self.gates.rglob("*") if path.is_file()}


@pytest.fixture
def acme(tmp_path, capsys):
    return Acme(tmp_path, capsys)

"""`gates verify` repeats only the proofs that an edit could have changed."""

import shutil
from pathlib import Path

import pytest

from gatetables.catalog.cache import cache_path
from gatetables.cli import main
from gatetables.upstream.proof.prover import Prover
from offline import offline  # noqa: F401
from proof_project import BINDINGS, CUDA, ENGINE, FP8, KERNEL, PROOFS, edit, project, verify  # noqa: F401

ALL = {"fp8", "kernel", "tiles"}


def run(*options):
    return main(["verify", "--release", "1.1.0", *options])


@pytest.fixture
def compared(project, monkeypatch):  # noqa: F811
    """The records that are compared with the source, after a first run on the engine's package."""
    edit(ENGINE, "inputs:", "package: {name: acme, kind: sdist}\ninputs:")
    shutil.copytree("source", cache_path("packages", "acme-1.1.0-sdist"))
    assert run() == 0
    names, compare = set(), Prover.compare
    monkeypatch.setattr(Prover, "compare", lambda self, linked: names.add(linked.gate.name) or compare(self, linked))
    return names


@pytest.mark.parametrize(
    ("name", "old", "new", "again", "status"),
    [
        (FP8, "The C++ gate.", "A gate.", set(), 0),
        (KERNEL, "batch <= 4096", "batch <= 4095", {"kernel"}, 1),
        (KERNEL, '["major < 13"]', '["major < 14"]', {"kernel"}, 1),
        (KERNEL, "revisions:", "watches: [{path: acme/*, code: [Nothing]}]\nrevisions:", {"kernel"}, 1),
        (FP8, "cc == 89", "cc == 86", {"fp8", "kernel"}, 1),
        (BINDINGS, "python:", "python:\n  acme.kernel.tiles(capability): 0", ALL, 0),
        (ENGINE, "sm80, ", "", ALL, 0),
    ],
)
def test_an_edit_repeats_the_proofs_that_could_read_it(compared, name, old, new, again, status):
    edit(name, old, new)
    assert (run(), compared) == (status, again)
    assert run() == status


def test_a_result_that_passed_here_does_not_excuse_the_stored_file(compared):
    assert run("--check") == 0
    Path(PROOFS).unlink()
    assert (run("--check"), compared) == (1, set())


def test_another_source_is_read(compared):
    edit(CUDA, "12040", "12050")
    assert verify("--release", "1.1.0") == 1
    assert run() == 0
    edit(cache_path("packages", "acme-1.1.0-sdist", "src/gemm.cu"), "12040", "12050")
    assert run() == 1

"""A snapshot is never stale, and changes no answer."""

import os
from random import Random

import pytest

from gatetables.answers.export import export
from gatetables.catalog import coverage, snapshot


@pytest.fixture(autouse=True)
def _always(monkeypatch, tmp_path):
    monkeypatch.setattr(snapshot, "SMALLEST", 1)
    monkeypatch.setenv("GATETABLES_CACHE", str(tmp_path / "cache"))


def test_a_recalled_catalog_answers_alike(acme, monkeypatch):
    first = export(acme.with_kernels().catalog())
    monkeypatch.delattr(snapshot, "read_records")
    assert export(acme.catalog()) == first


def test_an_edit_that_keeps_the_size_and_the_time_is_seen(acme):
    assert acme.problems() == acme.problems() == []
    before = (acme.path / "acme/fp8.yaml").stat()
    acme.edit("acme/fp8.yaml", '"12.4"}', '"12.3"}')
    os.utime(acme.path / "acme/fp8.yaml", ns=(before.st_atime_ns, before.st_mtime_ns))
    assert len(acme.problems()) == len(acme.problems()) == 1


def test_a_removed_file_is_seen(acme):
    assert acme.problems() == []
    (acme.path / "acme/fp8.yaml").unlink()
    assert "unknown gate" in acme.problems()[0]


def test_a_damaged_or_unwritable_cache_changes_nothing(acme, tmp_path, monkeypatch):
    first = export(acme.catalog())
    for stored in tmp_path.glob("cache/catalogs/*/*"):
        stored.write_bytes(stored.read_bytes()[:999])
    assert export(acme.catalog()) == first
    monkeypatch.setenv("GATETABLES_CACHE", str(stored))
    assert export(acme.catalog()) == first and acme.problems() == []


def _with_a_library(acme):
    """`acme/uses` calls into the engine `lib`, and `acme/watches` only asserts something of it."""
    releases = "releases:\n  - {name: 1.0.0, commit: none}\n"
    head = "title: Lib\nsummary: S.\nrepository: https://example.org/lib\nencoding: {nvidia: 10 * major + minor}\n"
    for engine in ("lib", "other"):
        acme.write(f"{engine}/_engine.yaml", head + releases)
        acme.gate("new", "{then: cc >= 90}")
        (acme.path / "acme/new.yaml").rename(acme.path / engine / "new.yaml")
    acme.write(
        "acme/_engine.yaml",
        acme.text("acme/_engine.yaml").replace("    commit:", "    pins: {lib: 1.0.0}\n    commit:"),
    )
    acme.gate("uses", '{then: gate("lib/new")}', extra="expect: |\n  >>> cell(sm90)\n")
    acme.gate("above", '{then: not gate("uses")}', extra="expect: |\n  >>> cell(sm89)\n")
    acme.gate("watches", "{then: true}", extra='expect: |\n  >>> cell("other/new", sm90)\n')
    return acme.with_kernels()


EDITS = [
    ("lib/new.yaml", "cc >= 90", "cc >= 100"),
    ("lib/new.yaml", "cc >= 90", "cc >= 89"),
    ("lib/new.yaml", "title: T", "title: [T"),
    ("lib/_engine.yaml", "10 * major", "9 * major"),
    ("other/new.yaml", "cc >= 90", "cc > 90"),
    ("acme/uses.yaml", "lib/new", "lib/old"),
    ("acme/uses.yaml", "summary: S.", "summary: See [[acme/nothing]]."),
    ("acme/fp8.yaml", '"12.4"}', '"12.3"}'),
    ("acme/above.yaml", "{then: not", "{when: cc > 80, then: not"),
    ("acme/above.yaml", "title: T", "title: Retitled"),
    ("arches.yaml", "major: 9\n", "major: 8\n"),
]


def test_any_edit_and_its_undoing_give_what_a_fresh_reading_gives(acme, monkeypatch):
    def seen():
        problems = acme.problems()
        return problems or export(acme.catalog())

    sound, broke = _with_a_library(acme) and seen(), 0
    assert isinstance(sound, bytes)
    for name, old, new in Random(1).sample(EDITS, len(EDITS)):
        text = acme.text(name)
        acme.edit(name, old, new)
        found = seen()
        with monkeypatch.context() as patch:
            patch.setattr(snapshot, "SMALLEST", 1000)
            assert found == seen() != sound
        broke += isinstance(found, list)
        acme.write(name, text)
        assert seen() == sound
    assert broke == len(EDITS) - 1


def test_after_an_edit_only_the_gate_and_its_callers_are_enumerated(acme, monkeypatch):
    assert _with_a_library(acme).problems() == []
    acme.edit("acme/uses.yaml", "title: T", "title: Retitled")
    enumerated = []
    monkeypatch.setattr(
        coverage, "coverage_problems", lambda releases: enumerated.append(next(iter(releases)).id) or []
    )
    assert acme.problems() == [] and sorted(enumerated) == ["acme/above", "acme/uses", "acme/watches"]

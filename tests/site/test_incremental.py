"""An incremental build equals a clean one, and writes no page that would not differ."""

import os
from shutil import copytree, rmtree

from gatetables import site as extension

FP8 = "gates/acme/fp8.yaml"
EXTRA = """\
    title: Extra
    summary: Unlike [[guide]] and [[acme/wave]].
    revisions:
      - {since: 1.1.0, source: {path: a.cu, symbol: zebra}, rules: [{then: 'gate("fp8")'}]}
    """


def assert_equals_clean(project):
    project.built()
    project.built(out="clean", doctrees="clean-doctrees")
    assert project.files() == project.files("clean")
    rmtree(project.root / "clean")
    rmtree(project.root / "clean-doctrees")


def test_edits_additions_and_deletions(project):
    project.built()
    project.edit(FP8, "cc == 89, then: cuda", "cc <= 89, then: cuda")
    project.edit(FP8, "title: FP8 GEMM", "title: Renamed")
    project.edit(FP8, "      - {then: false, note: Needs Ada or newer.}\n", "")
    os.utime(project.root / FP8, (1, 1))
    assert_equals_clean(project)
    assert "On Ampere it is yes; see Renamed." in project.text("guide")

    project.write("gates/acme/extra.yaml", EXTRA)
    project.write("docs/aside.md", "---\norphan: true\n---\n# Aside\n\n[[acme/wave]]\n")
    assert_equals_clean(project)
    assert "Linked from: Extra" in project.text("guide")

    (project.root / "gates/acme/extra.yaml").unlink()
    project.edit("docs/aside.md", "# Aside", "# Retitled")
    assert_equals_clean(project)
    assert not [*project.root.glob("[dh][ot][cm][sl]/**/extra.*")]


def test_only_pages_that_differ_are_written(project):
    project.built()
    assert project.built().written == set()
    project.edit("gates/acme/wave.yaml", "Lanes in a wave", "Threads in a warp")
    assert project.built().written == {"catalog/gates/acme/wave"}
    project.edit(FP8, "title: FP8", "# A comment.\ntitle: FP8")
    assert project.built().written == {"catalog/gates/acme/fp8"}
    assert b"# A comment." in project.files()["_gates/acme/fp8.yaml"]
    project.edit("gates/acme/dense-fp8.yaml", "kernel: Marlin", "kernel: Humming")
    written = project.built().written
    assert {"catalog/arches/sm80", "catalog/formats/fp8-tensor", "catalog/engines/acme"} <= written
    assert not written & {"catalog/arches/sm90", "catalog/gates/acme/fp8", "guide"}


def test_an_issue_follows_a_gate_that_only_it_calls(project):
    project.edit("gates/acme/dense-fp8.yaml", "when: arch == sm89", 'when: gate("wave") == "wide"')
    project.built()
    assert "known issue" not in project.text("catalog/arches/sm89")
    project.edit("gates/acme/wave.yaml", 'vendor == "amd"', 'vendor == "amd" or cc == 89')
    project.built()
    assert "known issue" in project.text("catalog/arches/sm89")


def test_builders_that_share_an_environment_each_see_an_edit(project):
    project.built()
    project.built("text")
    project.edit(FP8, 'cuda >= "12.4"', 'cuda >= "12.0"')
    project.built("text")
    project.built()
    assert "old toolkit it is yes" in project.text("legacy")
    assert b"old toolkit it is yes" in project.files("text")["legacy.txt"]


def test_two_builds_in_different_places_are_byte_identical(project, site):
    project.root = copytree(project.root, project.root.with_name("elsewhere"))
    project.built(parallel=2)
    assert project.files() == site.files()


def test_edited_extension_code_rebuilds_every_page(project, monkeypatch):
    everything = project.built().written
    monkeypatch.setattr(extension, "code_digest", lambda: "1234")
    assert project.built().written == everything


def test_files_that_we_did_not_write_are_kept(project):
    project.write("docs/catalog/mine.md", "---\norphan: true\n---\n# Mine\n")
    project.write("docs/catalog/gates/acme/mine.gatetables", "Mine too.\n")
    project.write("html/catalog/gates/acme/notes.html", "And this.\n")
    project.built()
    project.built()
    assert len([*project.root.glob("docs/catalog/**/mine.*")]) == 2
    assert "catalog/gates/acme/notes.html" in project.files()

import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from gatetables.records.engine import Engine, Package, Release
from gatetables.upstream.sources import Unavailable, open_source
from local_git import commit, git


def acme(repository, *releases, package=None):
    return Engine(
        title="Acme",
        summary="",
        repository=repository.as_uri(),
        encoding={},
        releases=releases,
        package=package,
    )


@pytest.fixture
def repo(tmp_path):
    return tmp_path / "up stream"


@pytest.fixture
def commits(repo):
    first = commit(repo, {"src/a.cu": "int gate = 1;\n", "src/b.cu": "int gate_b;\n", "big.bin": "x" * 999}, "v1.0")
    return first, commit(repo, {"src/a.cu": "int gate = 2;\n"})


def test_a_remote_gives_only_the_files_that_are_needed(repo, commits, tmp_path):
    tree = open_source(acme(repo, Release(name="1.0", commit=commits[0])), "1.0")
    (mirror,) = (path for path in (tmp_path / "the cache/git").iterdir() if path.is_dir())

    def blobs():
        return git(mirror, "cat-file", "--batch-all-objects", "--batch-check").count("blob")

    assert (tree.commit, blobs()) == (commits[0], 0)
    assert (tree.read("src/a.cu"), tree.read("src/c.cu"), blobs()) == ("int gate = 1;\n", None, 1)
    assert (tree.find("gate", [".cu"]), blobs()) == (["src/a.cu"], 2)


@pytest.mark.parametrize("remote", [True, False])
def test_each_kind_of_ref_resolves(repo, commits, remote):
    first, second = commits
    refs = {
        first[:9]: first,
        second: second,
        "main": second,
        "HEAD": second,
        "main~1": first,
        f"{second}^": first,
    }
    for ref, expected in (refs | {"v1.0": first, "1.0": first}).items():
        assert open_source(acme(repo), ref, None if remote else repo).commit == expected, ref
    for ref in ("2.0", "abcdef123", "a" * 40):
        with pytest.raises(Unavailable):
            open_source(acme(repo), ref, None if remote else repo)


def test_a_branch_is_asked_for_again_and_a_commit_is_not(repo, commits):
    assert open_source(acme(repo), "main").read("src/a.cu") == "int gate = 2;\n"
    third = commit(repo, {"src/a.cu": "int gate = 3;\n"})
    assert open_source(acme(repo), "main").read("src/a.cu") == "int gate = 3;\n"
    shutil.rmtree(repo)
    tree = open_source(acme(repo), third)
    assert tree.read("src/a.cu") == "int gate = 3;\n"
    with pytest.raises(Unavailable):  # never fetched, which is not the same as absent
        tree.read("src/b.cu")


def test_a_checkout_is_read_at_the_pinned_commit(repo, commits, tmp_path):
    (repo / "src/a.cu").write_text("edited")
    git(tmp_path, "clone", "--bare", repo, "bare")
    git(repo, "worktree", "add", tmp_path / "linked", commits[1])
    engine = acme(tmp_path / "nowhere", Release(name="1.0", commit=commits[0][:9]))
    for source in (repo, repo / ".git", tmp_path / "bare", tmp_path / "linked"):
        assert open_source(engine, "v1.0", source).read("src/a.cu") == "int gate = 1;\n"


def test_a_release_without_a_commit_needs_a_tag(repo, commits):
    engine = acme(repo, Release(name="old", commit="none", tag="v1.0"), Release(name="main", commit="none"))
    assert open_source(engine, "old", repo).commit == commits[0]
    with pytest.raises(Unavailable, match="no commit or tag is known for main"):
        open_source(engine, "main", repo)


def test_paths_start_in_the_packages_directory(repo, commits):
    engine = acme(repo, package=Package(name="acme", kind="wheel", directory="src"))
    assert open_source(engine, "main").paths == {"a.cu", "b.cu"}


@pytest.mark.parametrize("ref", ["--version", "-h", "main:refs/heads/x", "a b", "main\nHEAD", "../x", "a/../b", ""])
@pytest.mark.parametrize("remote", [True, False])
def test_a_ref_is_never_an_option_or_a_path(repo, commits, ref, remote):
    with pytest.raises(Unavailable, match="is not the name of"):
        open_source(acme(repo), ref, None if remote else repo)


def test_concurrent_runs_and_the_locks_of_a_killed_one(repo, commits, tmp_path):
    with ThreadPoolExecutor(4) as pool:
        texts = set(pool.map(lambda _: open_source(acme(repo), commits[0]).read("src/a.cu"), range(4)))
    assert texts == {"int gate = 1;\n"}
    (mirror,) = (path for path in (tmp_path / "the cache/git").iterdir() if path.is_dir())
    (mirror / "shallow.lock").touch()
    assert open_source(acme(repo), commits[1]).read("src/a.cu") == "int gate = 2;\n"

"""Past a limit, a record is refused under a cap on time and memory."""

import resource
import subprocess
import sys

import pytest

from acme import ROOT


def capped_check(acme):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
        resource.setrlimit(resource.RLIMIT_CPU, (30, 30))

    command = [sys.executable, "-m", "gatetables", "check", "--gates", acme.path]
    done = subprocess.run(command, cwd=ROOT / "ext", preexec_fn=cap, capture_output=True, text=True)
    assert done.stderr == ""
    return done


def with_flags(acme, count):
    declared = "".join(f"  F{n}: {{default: true}}\n" for n in range(count))
    acme.edit("acme/_engine.yaml", "inputs:\n", f"inputs:\n{declared}")
    return [f"F{n}" for n in range(count)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("a: &a [x, x]\n" + "".join(f"b{n}: [*a, *a]\n" for n in range(99)), "aliases"),
        ("- " * 200_000, "nests at most"),
        ("[" + "a," * 400_000 + "]", "at most 200,000 values"),
        ("title: " + "x" * (2 << 20), "larger than the limit of 1 MiB"),
        ("revisions: [" + "{since: 1.0.0}," * 1001 + "]", "at most 1,000 entries"),
    ],
    ids=["aliases", "nesting", "values", "size", "entries"],
)
def test_huge_files(acme, content, cause):
    acme.write("acme/huge.yaml", content)
    done = capped_check(acme)
    assert (done.returncode, cause in done.stdout) == (1, True)


def test_thirty_flags_are_enumerated(acme):
    acme.gate("wide", f"{{then: {' and '.join(with_flags(acme, 30))}}}")
    assert capped_check(acme).returncode == 0


def test_a_gate_that_distinguishes_every_combination(acme):
    total = " + ".join(f"({2**n} if {flag} else 0)" for n, flag in enumerate(with_flags(acme, 30)))
    acme.gate("wide", f"{{then: {total} > 5}}")
    assert "steps to enumerate" in capped_check(acme).stdout


def test_a_gate_with_very_many_thresholds(acme):
    rules = (" or ".join(f"batch == {300 * rule + 3 * n}" for n in range(50)) for rule in range(40))
    acme.gate("wide", *(f"{{when: {rule}, then: true}}" for rule in rules), "{then: false}")
    assert "`batch` has more than 5,000 values" in capped_check(acme).stdout


def test_too_many_inputs(acme):
    with_flags(acme, 1000)
    assert "a mapping holds at most 1,000 entries" in acme.problems()[0]


def test_a_route_for_too_many_checkpoints(acme):
    acme.edit("acme/dense-fp8.yaml", "methods: [", "methods: [" + "".join(f"m{n}, " for n in range(498)))
    assert acme.problems() == []
    acme.edit("acme/dense-fp8.yaml", "methods: [", "methods: [more, ")
    assert "at most 500 pairs" in acme.problems()[0]


def test_only_the_first_broken_links_get_a_suggestion(acme):
    acme.edit("acme/fp8.yaml", "Whether", "See " + "".join(f"[[acme/fp8-{n}]] " for n in range(150)))
    problems = acme.problems()
    assert (len(problems), sum("did you mean" in problem for problem in problems)) == (150, 100)


def test_folders_nest_within_a_limit(acme):
    acme.path.joinpath("acme", *"abcdefghij").mkdir(parents=True)
    assert acme.problems() == ["acme/a/b/c/d/e/f/g/h:1: folders nest at most 8 deep"]


def test_calls_nest_within_a_limit(acme):
    for depth in range(40):
        acme.gate(f"g{depth}", f'{{then: gate("g{depth - 1}")}}' if depth else "{then: true}")
    (problem,) = acme.problems()
    assert "at most 16 deep" in problem


def test_links_are_not_followed(acme, tmp_path):
    (tmp_path / "outside").mkdir()
    (tmp_path / "outside" / "secret.yaml").write_text("password: hunter2")
    (acme.path / "acme" / "file.yaml").symlink_to(tmp_path / "outside" / "secret.yaml")
    (acme.path / "folder").symlink_to(tmp_path / "outside")
    assert [problem.partition(": ")[2] for problem in acme.problems()] == [
        "a catalog holds plain files only, and no links"
    ] * 2

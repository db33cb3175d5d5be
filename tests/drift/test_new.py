import random

import pytest
import yaml

import gatetables
from local_git import commit


def drafted(acme, name):
    return yaml.load((acme.gates / f"acme/{name}.yaml").read_text(), yaml.BaseLoader)


def pin(acme, files):
    """Make release 1.0 hold further files."""
    engine = acme.gates / "acme/_engine.yaml"
    engine.write_text(engine.read_text().replace(acme.first, commit(acme.repo, files)))


def test_a_draft_reads_well_and_passes_check_and_verify(acme):
    assert acme.run("new", "acme/draft", "--symbol", "supports_fp8") == 0
    record = drafted(acme, "draft")
    (revision,) = record["revisions"]
    assert revision["source"]["quote"] == ["capability >= HOPPER", "capability == 89", "CUDA_VERSION >= 12040"]
    assert revision["rules"] == [
        {"when": "cc >= 90", "then": "true"},
        {"when": 'cc >= 89 and cuda >= "12.4"', "then": "true"},
        {"then": "false"},
    ]
    assert '>>> archs(cuda="12.3")\nspan(sm90, sm120)\n' in record["expect"]
    assert acme.run("check") == acme.run("verify") == 0


@pytest.mark.parametrize(
    ("body", "arguments", "arch", "value"),
    [
        ('return "next" if capability() >= 130 else "new" if capability() >= 90 else "old"', (), "sm90", "new"),
        ("return capability() >= 130", (), "sm120", False),
        ("return 64 if capability() >= 90 and batch > 8 else 16", (), "sm90", 64),
        ("return 80", ("--probe", "{value: cc >= result}"), "sm75", False),
        ('return "gfx94" in name() or capability() >= 100', ("--vendor", "nvidia", "--vendor", "amd"), "gfx942", True),
    ],
)
def test_each_kind_of_gate_is_drafted(acme, body, arguments, arch, value):
    pin(acme, {"acme/more.py": f"from device import capability, name\n\n\ndef pick(batch):\n    {body}\n"})
    assert acme.run("new", "acme/pick", "--symbol", "pick", *arguments) == 0, acme.out
    assert gatetables.load(acme.gates).cell("acme/pick", arch) == value
    assert acme.run("check") == acme.run("verify") == 0


def test_generated_ladders_are_drafted_exactly(acme):
    choose = random.Random(3).choice
    numbers, versions = (75, 80, 89, 90, 100, 103, 120, 130, 140), (12000, 12040, 12080)

    def test():
        sign = choose(["<", "<=", "==", "!=", ">=", ">"])
        return choose(
            [f"capability {sign} {choose(numbers)}"] * 3 + [f"CUDA_VERSION >= {choose(versions)}", f"batch {sign} 8"]
        )

    def ladder(name):
        rungs = (f"if ({test()} {choose(['&&', '||'])} {test()}) return {choose('0123')};" for _ in range(4))
        return f"int {name}(int capability, int batch) {{ {' '.join(rungs)} return 1; }}\n"

    names = [f"ladder{number}" for number in range(12)]
    pin(acme, {"src/ladders.cu": "".join(map(ladder, names))})
    for name in names:
        assert acme.run("new", f"acme/{name}", "--symbol", name) == 0, acme.out
    assert acme.run("check") == acme.run("verify") == 0, acme.out


@pytest.mark.parametrize(
    ("gate", "symbol", "status", "message"),
    [
        ("acme/fp8", "supports_fp8", 2, "exists"),
        ("acme/../x", "supports_fp8", 2, "ENGINE/NAME"),
        ("acmi/x", "supports_fp8", 2, "acme"),
        ("acme/x", "absent", 2, "defines `absent`"),
        ("acme/x", "member", 2, "occurs in acme/twin.py. Name a Python method as `Class.method`"),
        ("acme/x", "is_blackwell", 2, "--path acme/twin.py"),
        ("acme/x", "checked", 2, "{raises: false}"),
        ("acme/x", "choose", 1, "acme/select.py:"),
    ],
)
def test_a_draft_that_cannot_be_made_says_why_and_writes_nothing(acme, gate, symbol, status, message):
    twin = "def is_blackwell(): ...\ndef checked(capability):\n    assert capability >= 80\n    return True\n"
    pin(acme, {"acme/twin.py": f"{twin}class Kernel:\n    def member(self): ...\n"})
    before = acme.snapshot()
    assert acme.run("new", gate, "--symbol", symbol) == status
    assert message in acme.out + acme.err and acme.snapshot() == before

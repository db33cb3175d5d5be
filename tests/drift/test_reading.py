"""What drift leaves to read: code that no proof covers, listed once, however many records rest on it."""

import pytest

from local_git import write

METHODS, GEMMS, BASES, PINS = "acme/methods/awq.py", "acme/gemms.py", "acme/bases.py", "requirements.txt"
SOURCE = {
    METHODS: """\
BACKENDS = ["fast", "slow"]


def whole_groups(size, group):
    if size % group:
        raise ValueError("a group is cut")


class Dense:
    def create_weights(self, size):
        whole_groups(size, 128)
        self.weights = [0] * size


class Experts:
    def create_weights(self, size):
        most = 4096
        is_large = size > most
        if is_large:
            return
        raise ValueError("too few")
""",
    BASES: """\
class Plain:
    def apply(self, x):
        return x * 2

    def prepare(self):
        return 1
""",
    GEMMS: """\
from device import capability
from acme.bases import Plain


class Runner:
    def __init__(self, size):
        self.size = size


class Base(Plain):
    bits = 4


class Fast(Base):
    runner = Runner

    @classmethod
    def is_supported(cls):
        return capability() >= 90

    def prepare(self):
        return 2
""",
    "acme/slow.py": "class Slow:\n    def apply(self):\n        from acme.tiles import pad\n        return pad(8)\n",
    "acme/tiles.py": "def pad(size):\n    return size + 1\n",
    PINS: "torch==2.1  # the oldest\ntriton==3.1\n",
}
RUNS = "{then: native, runs: W4A4}"


def record(source, rules, keys=""):
    return f"title: T\nsummary: S.\n{keys}\nrevisions:\n  - {{since: 1.0, source: {{{source}}}, rules: [{rules}]}}\n"


@pytest.fixture
def acme(acme):
    acme.files |= SOURCE
    engine = acme.gates / "acme/_engine.yaml"
    engine.write_text(engine.read_text().replace(acme.first, acme.release("1.0.0")) + "unwatched: ['*.warm_up']\n")
    watches = f"""watches:
  - {{path: "acme/*/awq.py", code: [BACKENDS], checks: [Dense, Experts]}}
  - {{path: {PINS}, lines: ["torch==*"]}}"""
    records = {
        "acme/kernels/plain.yaml": record(f"path: {BASES}, symbol: Plain", RUNS),
        "acme/kernels/slow.yaml": record("path: acme/slow.py, symbol: Slow", RUNS),
        "acme/kernels/fast.yaml": record(
            f"path: {GEMMS}, symbol: Fast, probe: {{accepts: [is_supported]}}", f"{{include: hopper}}, {RUNS}"
        ),
        "acme/hopper.yaml": record(
            "path: acme/select.py, symbol: ORDER", "{when: cc < 90, then: declines}", "order: true"
        ),
        "acme/limits.yaml": record(
            "path: acme/select.py, symbol: ORDER",
            "{when: batch > 1, then: refused, note: Too many.}",
            f"order: true\n{watches}",
        ),
    }
    write(acme.gates, records)
    return acme


def to_read(acme):
    found = acme.drift().items()
    return {gate: [(c["symbol"], c["what"]) for c in item["to_read"]] for gate, item in found if item["read_again"]}


@pytest.mark.parametrize(
    ("path", "old", "new", "change"),
    [
        (METHODS, '"slow"]', '"slow", "tiny"]', ("BACKENDS", "code")),
        (METHODS, "size % group", "size % (2 * group)", ("Dense.create_weights", "checks")),
        (METHODS, "        whole_groups(size, 128)\n", "", ("Dense.create_weights", "checks")),
        (METHODS, "self.weights = [0] * size", "assert size < 9", ("Dense.create_weights", "checks")),
        (METHODS, "most = 4096", "most = 8192", ("Experts.create_weights", "checks")),
        (
            METHODS,
            "if is_large",
            "whole_groups(size, 8)\n        if is_large",
            ("Experts.create_weights", "checks"),
        ),
        (METHODS, "class Experts", "class Unused", ("Experts.create_weights", "gone")),
        (METHODS, "[0] * size", "[0] if on_gfx942() else []", ("Dense.create_weights", "checks")),
        (PINS, "torch==2.1", "torch==2.2", ("torch==*", "code")),
    ],
)
def test_a_change_in_watched_code_is_read(acme, path, old, new, change):
    acme.edit(path, old, new)
    assert to_read(acme) == {"limits": [change]}


@pytest.mark.parametrize(
    ("test", "is_read"),
    [("is_moe(layer)", False), ("is_moe(layer) and layer.size", False), ("is_moe(layer) or layer.size", True)],
)
@pytest.mark.parametrize("kind", ["code", "checks"])
def test_a_branch_is_not_read_if_the_record_never_takes_it(acme, kind, test, is_read):
    limits = acme.gates / "acme/limits.yaml"
    watch = f'  - {{path: {BASES}, {kind}: ["*.apply"], never: ["is_moe(*)"]}}\n'
    limits.write_text(limits.read_text().replace("watches:\n", f"watches:\n{watch}"))
    acme.edit(BASES, "return x * 2", f"if {test}:\n            raise OSError\n        return x * 2")
    found = to_read(acme)
    assert ("limits" in found, "kernels/plain" in found) == (is_read, True)


@pytest.mark.parametrize(("passed", "is_read"), [("x", False), ("2 * x", True)])
def test_a_new_method_that_only_calls_the_overridden_one_is_not_read(acme, passed, is_read):
    limits = acme.gates / "acme/limits.yaml"
    limits.write_text(limits.read_text().replace("watches:\n", 'watches:\n  - {path: acme/*, code: ["*.apply"]}\n'))
    acme.files[BASES] += f"\n\nclass Other(Plain):\n    def apply(self, x):\n        return super().apply({passed})\n"
    assert to_read(acme) == ({"limits": [("Other", "new")]} if is_read else {})


def test_a_new_class_is_listed_once_for_all_its_checks(acme):
    limits = acme.gates / "acme/limits.yaml"
    limits.write_text(limits.read_text().replace("[Dense, Experts]", '["*.*"]'))
    methods = "".join(f"\n    def {name}(self, size):\n        assert size > {len(name)}\n" for name in ("pad", "pack"))
    acme.files[METHODS] += f"{methods}\n\nclass Embedding:{methods}"
    assert to_read(acme) == {"limits": [("Experts.pad", "checks"), ("Experts.pack", "checks"), ("Embedding", "new")]}


@pytest.mark.parametrize(("old_stays", "expected"), [(False, {}), (True, {"kernels/fast": [("Fast.runner", "code")]})])
def test_a_class_that_a_kernel_names_may_be_renamed_but_not_replaced(acme, old_stays, expected):
    runner = "class TileRunner:\n    def run(self, tiles):\n        return [tile.size for tile in tiles]\n"
    acme.files["acme/runners.py"] = runner
    acme.edit(GEMMS, "runner = Runner", "runner = TileRunner")
    acme.files[GEMMS] = "from acme.runners import TileRunner\n" + acme.files[GEMMS]
    acme.rebase()
    for path in (GEMMS, "acme/runners.py"):
        acme.edit(path, "TileRunner", "GemmTileRunner")
    acme.files["acme/runners.py"] += f"{runner}DEFAULT = TileRunner\n" * old_stays
    assert to_read(acme) == expected


def test_watched_code_may_move_and_change_in_all_else(acme):
    acme.edit(METHODS, "[0] * size", "[1] * size\n        assert self.weights is not None")
    acme.edit(METHODS, "whole_groups", "check_groups")
    acme.edit(METHODS, "a group is cut", "the size cuts a group")
    acme.move(METHODS, "acme/quantization/awq.py")
    acme.files[PINS] = "triton==3.2\ntorch==2.1  # pinned\n"
    assert (to_read(acme), acme.status) == ({}, 0)


@pytest.mark.parametrize(
    ("path", "old", "new", "expected"),
    [
        (GEMMS, "bits = 4", "bits = 3", {"kernels/fast": [("Base.bits", "code")]}),
        (GEMMS, "self.size = size", "assert size > 8", {"kernels/fast": [("Runner.__init__", "checks")]}),
        (GEMMS, "self.size = size", "self.size = size + 1", {}),
        (GEMMS, "    runner = Runner", "    runner = Runner\n    def warm_up(self): pass", {}),
        ("acme/tiles.py", "return size + 1", "assert size > 8", {"kernels/slow": [("pad", "checks")]}),
        ("acme/tiles.py", "size + 1", "size + 2", {}),
        (BASES, "x * 2", "x * 3", {f"kernels/{name}": [("Plain.apply", "code")] for name in ("fast", "plain")}),
        (BASES, "return 1", "return 0", {"kernels/plain": [("Plain.prepare", "code")]}),
    ],
)
def test_a_kernel_rests_on_what_it_inherits_and_on_the_checks_of_what_it_uses(acme, path, old, new, expected):
    acme.edit(path, old, new)
    assert to_read(acme) == expected


def test_an_attribute_of_a_base_in_another_file_is_not_new(acme):
    acme.edit(BASES, "        return x * 2", "        self.last = x\n        return x * 2")
    acme.release("1.0.1")
    assert not acme.drift("--from", "v1.0.1", "--to", "v1.1")["kernels/fast"]["to_read"]
    acme.edit(BASES, "        return 1", "        return 1\n\n    def reset(self, x):\n        return x")
    acme.release("1.2")
    acme.edit(BASES, "        return x\n", "        self.last = x\n        return x\n")
    acme.release("1.3")
    acme.run("drift", "acme", "--gate", "kernels/fast", "--from", "v1.2", "--to", "v1.3")
    assert "Other code: `Plain.reset`" in acme.out


def test_an_overridden_method_counts_if_it_is_still_called(acme):
    acme.edit(GEMMS, "return 2", "return super().prepare()")
    acme.release("1.0.1")
    acme.edit(BASES, "return 1", "return 0")
    assert acme.drift("--from", "v1.0.1", "--to", "v1.1")["kernels/fast"]["to_read"][0]["symbol"] == "Plain.prepare"


@pytest.mark.parametrize(("floor", "gates"), [(80, {"kernels/fast", "hopper"}), (100, {"kernels/fast"})])
def test_an_included_order_is_read_where_it_declines_wrongly(acme, floor, gates):
    acme.edit(GEMMS, ">= 90", f">= {floor}")
    assert to_read(acme).keys() == gates


@pytest.mark.parametrize(("symbol", "is_read"), [("Fast", True), ("Steady", False)])
def test_an_included_order_is_read_if_the_proofs_of_all_its_kernels_fail(acme, symbol, is_read):
    acme.files[GEMMS] += (
        "\n\nclass Steady:\n    @classmethod\n    def is_supported(cls):\n        return capability() > 89\n"
    )
    other = (acme.gates / "acme/kernels/fast.yaml").read_text().replace("symbol: Fast", f"symbol: {symbol}")
    write(acme.gates, {"acme/kernels/other.yaml": other})
    acme.rebase()
    acme.edit(GEMMS, ">= 90", ">= 100")
    assert ("hopper" in to_read(acme)) is is_read


def test_a_gate_that_is_proved_only_at_given_values_is_read_when_its_code_differs(acme):
    tile = acme.gates / "acme/tile.yaml"
    tile.write_text(tile.read_text().replace("quote:", "probe: {given: {batch: 512}}, quote:"))
    acme.edit("src/tile.cu", "(int capability) {", "(int capability, int batch) { if (batch < 8) return false;")
    assert to_read(acme) == {"tile": [("use_small_tile", "code")]}


@pytest.mark.parametrize(("own", "gates"), [("", set()), ("{when: cc < 80, then: refused, note: Old.}, ", {"dense"})])
def test_a_route_that_only_includes_an_order_is_read_with_it(acme, own, gates):
    route = "route: {layer: dense, formats: [fp4], methods: [modelopt]}"
    order = record(f"path: {METHODS}, symbol: BACKENDS", "{try: plain}", "order: true")
    dense = record(f"path: {METHODS}, symbol: BACKENDS", own + "{include: shared}", route)
    write(acme.gates, {"acme/shared.yaml": order, "acme/dense.yaml": dense})
    acme.edit(METHODS, '"slow"]', '"slow", "tiny"]')
    assert to_read(acme).keys() == {"limits", "shared", *gates}


def test_each_upstream_change_is_listed_once(acme):
    acme.edit(BASES, "x * 2", "x * 3")
    for path in (BASES, GEMMS, "acme/slow.py"):
        acme.files[path] += "\n    def is_exact(self):\n        return True\n"
    acme.release()
    assert acme.run("drift", "acme", "--to", "1.1") == 1
    assert acme.out.split("\n")[:-2] == [
        "To read:",
        "`acme/bases.py`",
        "    Other code: `Plain.apply` (line 2).",
        "    For `kernels/fast`, `kernels/plain`.",
        "`is_exact`, in 3 classes",
        "    New.",
        "    For `kernels/fast`, `kernels/plain`, `kernels/slow`.",
    ]
    assert acme.out.endswith("To read: 4 places in 3 files, for 3 kernels.\n")
    acme.run("drift", "acme", "--to", "1.1", "--markdown")
    assert "- [ ] `acme/bases.py`\n  - Other code: `Plain.apply` (line 2).\n" in acme.out


@pytest.mark.parametrize(("old", "new"), [("[BACKENDS]", "[BACKEND]"), ("Experts]", "Expert]"), ("torch=", "torc=")])
def test_a_pattern_that_matches_nothing_fails_verify(acme, old, new):
    assert acme.run("verify", "--gate", "limits") == 0
    limits = acme.gates / "acme/limits.yaml"
    limits.write_text(limits.read_text().replace(old, new))
    assert acme.run("verify", "--gate", "limits") == 1
    assert "matches no code to watch" in acme.out

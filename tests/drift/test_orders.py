"""Drift compares an order as an order, and tells a renamed kernel from a different one."""

import pytest

import gatetables
from local_git import write

KERNELS, SELECT = "acme/gemms.py", "acme/order.py"
GEMMS = """\
from acme.kernels import is_blackwell


class FastScaledGemm:
    tile = (128, 128, 64)

    @classmethod
    def is_supported(cls):
        return is_blackwell()


class Emulation:
    def apply(self, weights):
        return weights.expand()
"""
ORDER = """\
from device import capability
from acme.gemms import FastScaledGemm, Emulation


def candidates():
    return [FastScaledGemm, Emulation]
"""


def record(keys, source, *rules):
    listed = "".join(f"      - {{{rule}}}\n" for rule in rules)
    return f"title: T\nsummary: S.\n{keys}revisions:\n  - since: 1.0\n    source: {{{source}}}\n    rules:\n{listed}"


@pytest.fixture
def acme(acme):
    acme.files |= {KERNELS: GEMMS, SELECT: ORDER}
    engine = acme.gates / "acme/_engine.yaml"
    engine.write_text(engine.read_text().replace(acme.first, acme.release("1.0.0")))
    runs = "then: native, runs: W4A4"
    records = {
        "acme/kernels/fast.yaml": record(
            "",
            f"path: {KERNELS}, symbol: FastScaledGemm, probe: {{accepts: [is_supported]}}",
            'when: not gate("blackwell"), then: declines',
            runs,
        ),
        "acme/kernels/emulation.yaml": record("", f"path: {KERNELS}, symbol: Emulation", runs),
        "acme/dense.yaml": record(
            "route: {layer: dense, formats: [fp4], methods: [modelopt]}\n",
            f"path: {SELECT}, symbol: candidates, probe: {{omits: [Cpu*]}}",
            "try: fast",
            "try: emulation",
            "then: refused, note: None takes it.",
        ),
    }
    write(acme.gates, records)
    return acme


def everywhere(acme, old, new):
    for path in (KERNELS, SELECT):
        acme.files[path] = acme.files[path].replace(old, new)


def taken_in(acme):
    """The findings, and the records left to read. All others must then pass `verify`."""
    found = acme.drift("--to", "1.1", "--write")
    assert acme.run("verify") == 0, acme.out
    return found, {gate for gate, finding in found.items() if finding["read_again"]}


def test_a_renamed_kernel_and_a_rewritten_list_leave_nothing_to_read(acme):
    everywhere(acme, "FastScaledGemm", "FastGemm")
    acme.edit(SELECT, "return [FastGemm, Emulation]", "return [*reversed([Emulation, 'CpuGemm', FastGemm])]")
    found, to_read = taken_in(acme)
    assert (found["dense"]["status"], found["dense"]["compared"], to_read) == ("same", "order", set())
    assert (found["kernels/fast"]["status"], found["kernels/fast"]["symbol"]) == ("moved", "FastGemm")
    assert gatetables.load(acme.gates).linked("acme/kernels/fast", "1.1").kernel.name == "FastGemm"


def test_a_different_kernel_in_the_same_place_is_no_rename(acme):
    acme.files[KERNELS] = GEMMS.partition("class Emulation")[0] + "class Hummer:\n    bits = [2, 3, 4]\n"
    everywhere(acme, "Emulation", "Hummer")
    found, to_read = taken_in(acme)
    changes = [(one["kernel"], one["change"], one["after"]) for one in found["dense"]["reorderings"]]
    assert changes == [("Emulation", "leaves", None), ("Hummer", "enters", "FastScaledGemm")]
    assert (found["kernels/emulation"]["status"], to_read) == ("missing", {"kernels/hummer"})


def test_a_move_says_where_it_holds(acme):
    acme.edit(SELECT, "Emulation]", "Emulation][:: -1 if capability() == 90 else 1]")
    acme.release()
    assert acme.run("drift", "acme", "--to", "1.1") == 1
    assert "`Emulation` moves first when `cc == 90`." in acme.out
    assert "`acme/order.py`\n    Other answers: `candidates` (line 5).\n    For `dense`." in acme.out
    assert acme.out.endswith("To read: 1 place in 1 file, for 1 route.\n")


def test_a_kernel_that_is_removed_just_ends(acme):
    acme.files[KERNELS] = GEMMS.partition("class Emulation")[0]
    everywhere(acme, ", Emulation", "")
    found, to_read = taken_in(acme)
    assert (found["dense"]["status"], to_read) == ("changed", set())
    assert gatetables.load(acme.gates).cell("acme/dense", "sm90") == "refused"


def test_a_kernel_follows_a_redrafted_gate_but_its_own_change_is_read(acme):
    acme.edit("acme/kernels.py", "capability() < 130", "capability() < 120")
    acme.edit(KERNELS, "expand()", "requantize()")
    found, to_read = taken_in(acme)
    assert to_read == {"kernels/emulation"}
    assert [flip["arch"] for flip in found["kernels/fast"]["flips"]] == ["sm120"]
    assert [flip["now"] for flip in found["dense"]["flips"]] == ["native (Emulation)"]


def test_a_kernel_that_accepts_more_is_read(acme):
    acme.edit(KERNELS, "return is_blackwell()", "return True")
    assert taken_in(acme)[1] == {"kernels/fast"}


def test_a_kernels_proof_covers_its_checks_and_not_the_rest_of_its_class(acme):
    acme.edit(KERNELS, "return is_blackwell()", "return bool(is_blackwell())")
    assert acme.drift()["kernels/fast"]["status"] == "same"
    acme.edit(KERNELS, "128, 64", "128, 32")
    acme.release("1.2")
    acme.run("drift", "acme", "--to", "1.2")
    assert "Other code: `FastScaledGemm.tile` (line 5).\n    For `kernels/fast`." in acme.out


@pytest.mark.parametrize(
    ("statement", "status"),
    [("logger.info(weights)", "same"), ("self.fresh = weights", "same"), ("self.tile = weights", "changed")],
)
def test_logging_and_a_new_attribute_are_no_difference(acme, statement, status):
    acme.edit(KERNELS, "return weights", f"{statement}; return weights")
    assert acme.drift()["kernels/emulation"]["status"] == status


def test_a_further_place_that_an_order_cites_is_compared_as_text(acme):
    route = acme.gates / "acme/dense.yaml"
    route.write_text(route.read_text().replace("probe:", "also: [{path: acme/select.py, symbol: choose}], probe:"))
    acme.edit("acme/select.py", "raise ValueError", "raise OSError")
    assert taken_in(acme)[1] == {"dense"}


@pytest.mark.parametrize(
    ("statement", "to_read"), [("if capability() < 0: return []", set()), ("assert len(ORDER) < 9", {"dense"})]
)
def test_the_proof_of_an_order_covers_its_tests_of_the_gpu_but_not_its_refusals(acme, statement, to_read):
    acme.edit(SELECT, "def candidates():\n", f"ORDER = []\ndef candidates():\n    {statement}\n")
    assert taken_in(acme)[1] == to_read


@pytest.mark.parametrize(("statement", "to_read"), [("print(KERNELS)", set()), ("assert len(KERNELS) < 9", {"dense"})])
def test_an_order_that_is_a_constant_rests_on_the_refusals_of_the_functions_that_read_it(acme, statement, to_read):
    acme.edit(SELECT, "def candidates():\n    return", "def first():\n    return KERNELS[0]\n\n\nKERNELS =")
    route = acme.gates / "acme/dense.yaml"
    route.write_text(route.read_text().replace("candidates", "KERNELS"))
    acme.rebase()
    acme.edit(SELECT, "def first():\n", f"def first():\n    {statement}\n")
    assert taken_in(acme)[1] == to_read

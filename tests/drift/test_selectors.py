"""Drift runs a selector in both releases, and compares other code as it can run."""

import random
from itertools import product

import pytest

import gatetables
from local_git import write

GEMMS = """\
class Gemm:
    def __init__(self, bits):
        self.bits = bits

    @classmethod
    def is_supported(cls):
        return True, None

    @classmethod
    def can_implement(cls, bits):
        return True, None


class Fast(Gemm):
    tile = 128


class Plain(Gemm):
    padded = True
"""
SELECTOR = """\
from device import capability
from acme import envs
from acme.gemms import Fast, Plain


def choose(backend):
    kernels = [Fast, Plain]
    if backend == "plain":
        kernels = [Plain]
    if backend == "fast":
        kernels = [Fast]
    for kernel in kernels:
        ok, _ = kernel.is_supported()
        if not ok:
            continue
        if kernel.can_implement(8)[0]:
            return kernel(8)
    raise ValueError("none takes it")
"""
ENVS = "import os\nEXACT = os.getenv('EXACT') == '1'\nENABLE_FP8 = os.getenv('ENABLE_FP8') == '1'\n"
COSMETIC = [
    ("kernels", "candidates"),
    ("none takes it", "no kernel takes the layer"),
    ("(backend):\n", "(backend):\n    if envs.EXACT:\n        return Plain(16)\n"),
    ("ok, _ = kernel.is_supported()", "ok = kernel.is_supported()[0]"),
    ("return kernel(8)", "return kernel"),
]
MUTATIONS = [
    ("if not ok:", "if not ok or (kernel is Fast and capability() == 89):"),
    ("if not ok:", "if not ok and kernel is Fast:"),
    ("if not ok:", "if not ok or capability() < 0:"),
    ("            continue", "            break"),
    ("can_implement(8)[0]", "can_implement(4)[0]"),
    ("can_implement(8)[0]", "can_implement(2 * 4)[0]"),
    ("if kernel.can_implement(8)[0]", "if kernel is Plain or kernel.can_implement(8)[0]"),
    ("    raise ValueError", "    return Plain(8)\n    raise ValueError"),
    ("    raise ValueError", "    raise OSError"),
    ("= [Plain]\n", "= [Plain]\n        assert capability() != 120\n"),
    ("= [Plain]\n", "= [Plain]\n        assert capability() > 0\n"),
]
ORDER = """\
title: T
summary: S.
order: true
chosen_by: backend
revisions:
  - since: 1.0
    source: {path: PATH, symbol: choose, probe: {loop: kernels}}
    rules: [{try: fast}, {try: plain}]
"""
BINDINGS = """\
args: {capability: cc, batch: batch, backend: backend}
steady: [acme.envs.*, device.*]
asks: [is_supported, can_implement]
cpp: {CUDA_VERSION: 1000 * cuda.major + 10 * cuda.minor}
python:
  device.capability(): cc
  device.is_rocm(): vendor == "amd"
  os.environ: "{}"
"""


def kernel(name):
    source = f"{{path: acme/gemms.py, symbol: {name}}}"
    revision = f"{{since: 1.0, source: {source}, rules: [{{then: native, runs: W4A4}}]}}"
    return f"title: T\nsummary: S.\nkernel: {{asked_by: [{name.lower()}]}}\nrevisions: [{revision}]\n"


def prepare(acme, count=1):
    """An order for each of so many copies of the selector."""
    paths = {f"order-{number}": f"acme/choice_{number}.py" for number in range(count)}
    acme.files |= {"acme/gemms.py": GEMMS, "acme/envs.py": ENVS, "acme/__init__.py": ""}
    acme.files |= dict.fromkeys(paths.values(), SELECTOR)
    engine = acme.gates / "acme/_engine.yaml"
    flag = "inputs:\n  backend: {type: choice, values: [auto, fast, plain, tuned], default: auto, set_by: user}\n"
    engine.write_text(engine.read_text().replace(acme.first, acme.release("1.0.0")).replace("inputs:\n", flag))
    records = {f"acme/{name}.yaml": ORDER.replace("PATH", path) for name, path in paths.items()}
    records |= {f"acme/kernels/{name.lower()}.yaml": kernel(name) for name in ("Fast", "Plain")}
    write(acme.gates, records | {"acme/_bindings.yaml": BINDINGS})
    return paths


def behaviour(selector):
    """What Python picks on each GPU, with each flag, whichever answers the kernels give."""
    questions = [*product(("Fast", "Plain"), (None, 8))]
    results = []
    for cc, backend, *answers in product((80, 89, 120), ("auto", "plain"), *[(True, False)] * len(questions)):
        yes = dict(zip(questions, answers, strict=True))
        names = {"capability": lambda cc=cc: cc, "envs": type("Envs", (), {"EXACT": False})}
        exec(GEMMS + selector.partition("\n\n")[2], names)
        answer = classmethod(lambda cls, bits=None, yes=yes: (yes.get((cls.__name__, bits)), None))
        names["Gemm"].is_supported = names["Gemm"].can_implement = answer
        try:
            picked = names["choose"](backend)
            results.append(getattr(picked, "__name__", type(picked).__name__))
        except (ValueError, OSError, AssertionError):
            results.append(None)
    return results


def test_a_mutant_is_read_exactly_if_it_picks_otherwise(acme):
    draw, paths, differing = random.Random(11), prepare(acme, 2 * len(MUTATIONS)), set()
    usual = behaviour(SELECTOR)
    for (order, path), mutation in zip(paths.items(), MUTATIONS * 2, strict=True):
        for old, new in (mutation, *draw.sample(COSMETIC, 2)):
            acme.edit(path, old, new)
        differing |= {order} if behaviour(acme.files[path]) != usual else set()
    assert len(differing) == 14
    assert listed(acme.drift()) == {*differing, "kernels/fast", "kernels/plain"}  # which some mutants ask otherwise


def test_a_new_kernel_is_one_record_and_one_line_and_only_the_kernel_is_read(acme):
    path = prepare(acme)["order-0"]
    acme.files["acme/gemms.py"] += "\n\nclass TunedGemm(Gemm):\n    table = {}\n"
    acme.edit(path, "import Fast,", "import TunedGemm, Fast,")
    acme.edit(
        path, "[Fast, Plain]", "[Fast, TunedGemm, Plain]\n    if backend == 'tuned':\n        kernels = [TunedGemm]"
    )
    acme.edit(path, "kernels", "candidates")
    found = acme.drift("--to", "1.1", "--write")
    assert [gate for gate, finding in found.items() if finding["read_again"]] == ["kernels/tuned-gemm"]
    assert "{try: fast}, {try: tuned-gemm, since: 1.1}, {try: plain}" in (acme.gates / "acme/order-0.yaml").read_text()
    record = (acme.gates / "acme/kernels/tuned-gemm.yaml").read_text()
    assert "asked_by: [tuned]" in record
    assert "then: unknown" in record
    assert acme.run("verify") == 0, acme.out


@pytest.mark.parametrize(
    ("kernels", "rules"),
    [
        ("[Plain, Fast]", "[{try: plain, since: 1.1}, {try: fast}, {try: plain, until: 1.0}]"),
        ("[Plain, Fast] if capability() == 90 else [Fast, Plain]", None),
    ],
)
def test_a_move_is_drafted_if_the_draft_is_proved(acme, kernels, rules):
    acme.edit(prepare(acme)["order-0"], "[Fast, Plain]", kernels)
    assert acme.drift("--to", "1.1", "--write")["order-0"]["read_again"] is (rules is None)
    assert (rules or "commit: none") in (acme.gates / "acme/order-0.yaml").read_text()
    assert acme.run("verify") == 0, acme.out


def with_tuned(acme, has_record):
    """A kernel that the order does not try, and a selector that refuses `tuned`, which it is watched for."""
    acme.files["acme/tuned.py"] = "from acme.gemms import Gemm\n\n\nclass Tuned(Gemm):\n    table = {}\n"
    path = prepare(acme)["order-0"]
    acme.edit(path, "import envs", "import envs, tuned")
    acme.edit(path, "    for kernel", "    if backend == 'tuned':\n        kernels = []\n    for kernel")
    acme.files[path] += "\n\nUSUAL = [Fast, Plain]\n"
    acme.rebase()
    order = ORDER.replace("PATH, symbol: choose, probe: {loop: kernels}", f"{path}, symbol: USUAL, probe: {{}}")
    order = order.replace("rules: [", "rules: [{when: backend != 'auto' and backend not in offered, then: none}, ")
    write(acme.gates, {"acme/order-0.yaml": f"watches: [{{path: {path}, selects: [choose]}}]\n{order}"})
    if has_record:
        write(acme.gates, {"acme/kernels/tuned.yaml": kernel("Tuned").replace("gemms.py", "tuned.py")})
    return path


def listed(findings):
    return {gate for gate, finding in findings.items() if finding["read_again"]}


@pytest.mark.parametrize(("flagged", "to_read"), [("[tuned.Tuned]", "kernels/tuned"), ("[]", "order-0")])
def test_a_kernel_of_other_orders_is_drafted_and_read_if_the_same_flag_asks_for_it(acme, flagged, to_read):
    path = with_tuned(acme, has_record=True)
    acme.edit(path, "[Fast, Plain]", "[Fast, tuned.Tuned, Plain]")
    acme.edit(path, "= []", f"= {flagged}")
    assert listed(acme.drift()) == {to_read}


@pytest.mark.parametrize("has_record", [False, True])
def test_a_kernel_that_only_a_flag_asks_for_is_drafted(acme, has_record):
    acme.edit(with_tuned(acme, has_record), "= []", "= [tuned.Tuned]")
    assert listed(acme.drift("--to", "1.1", "--write")) == {"kernels/tuned"}
    assert acme.run("verify") == 0, acme.out
    catalog = gatetables.load(acme.gates)
    answers = [catalog.cell("acme/order-0", "sm90", backend="tuned", release=name) for name in ("1.0", "1.1")]
    assert answers == ["none", "native" if has_record else "unknown"]
    assert 'when: backend != "auto"' in (acme.gates / "acme/order-0.yaml").read_text()


@pytest.mark.parametrize(
    ("kernels", "rule"),
    [
        ("[tuned.Tuned] if capability() > 89 else []", ""),
        ("[tuned.Tuned, Plain]", ""),
        ("[tuned.Tuned]", "{when: backend == 'tuned' and cc > 89, then: refused, note: No.}, "),
    ],
)
def test_the_order_is_read_if_that_draft_would_not_answer_as_the_selector(acme, kernels, rule):
    acme.edit(with_tuned(acme, has_record=False), "= []", f"= {kernels}")
    order = acme.gates / "acme/order-0.yaml"
    order.write_text(order.read_text().replace("rules: [", f"rules: [{rule}"))
    assert listed(acme.drift()) == {"order-0"}


def test_a_new_kernel_hides_no_other_change_under_a_flag_that_it_shares(acme):
    path = with_tuned(acme, has_record=False)
    acme.edit(path, "[Fast, Plain]", "[Fast, tuned.Tuned, Plain]")
    acme.edit(path, "kernels = [Fast]", "kernels = [tuned.Tuned]")
    assert listed(acme.drift()) == {"order-0", "kernels/tuned"}


def test_a_kernel_is_read_if_it_is_asked_about_another_layer(acme):
    acme.edit(prepare(acme)["order-0"], "can_implement(8)", "can_implement(4 if kernel is Fast else 8)")
    assert listed(acme.drift()) == {"order-0", "kernels/fast"}


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("cc > 0", {}),
        ("cc >= 90", {"order-0": "picks"}),
        ("open('table')", {"kernels/fast": "asks", "kernels/plain": "asks"}),
    ],
)
def test_a_new_question_is_interpreted_or_else_read_with_the_kernels(acme, answer, expected):
    path = prepare(acme)["order-0"]
    write(acme.gates, {"acme/_bindings.yaml": BINDINGS.replace("asks: [", "asks: [fits, ")})
    fits = f"    @classmethod\n    def fits(cls, cc):\n        return {answer}, None\n\n"
    acme.edit("acme/gemms.py", "class Gemm:\n", f"class Gemm:\n{fits}")
    acme.edit(path, "if not ok:", "if not ok or not kernel.fits(capability())[0]:")
    changes = ((gate, change) for gate, finding in acme.drift().items() for change in finding["to_read"])
    assert {gate: change["what"] for gate, change in changes if change["symbol"] == "choose"} == expected


@pytest.mark.parametrize(("vendors", "is_read"), [("[nvidia]", False), ("[nvidia, amd]", True)])
def test_a_kernel_counts_only_on_the_gpus_of_its_own_vendors(acme, vendors, is_read):
    path = prepare(acme)["order-0"]
    both = "vendors: [nvidia, amd]\n"
    records = {"order-0": both + ORDER.replace("PATH", path), "kernels/plain": both + kernel("Plain")}
    records["kernels/fast"] = f"vendors: {vendors}\n{kernel('Fast')}"
    write(acme.gates, {f"acme/{name}.yaml": text for name, text in records.items()})
    acme.edit(path, "import capability", "import capability, is_rocm")
    acme.edit(path, "if not ok:", "if not ok or (kernel is Fast and is_rocm()):")
    assert acme.drift()["order-0"]["read_again"] is is_read


@pytest.mark.parametrize("statement", ["open('table')", "envs.current()"])
def test_a_selector_that_cannot_be_run_to_its_end_is_read(acme, statement):
    acme.edit(prepare(acme)["order-0"], "        if not ok:", f"        {statement}\n        if not ok:")
    acme.files["acme/envs.py"] += "from runtime.state import current\n"
    acme.files["runtime/state.py"] = "def current():\n    raise LookupError\n"
    assert [change["what"] for change in acme.drift()["order-0"]["to_read"]] == ["unreadable"]


@pytest.mark.parametrize(
    ("test", "is_read"),
    [
        ("envs.EXACT", False),
        ("is_rocm()", False),
        ("is_off()", False),
        ("envs.ENABLE_FP8", True),
        ("capability() > 89", True),
    ],
)
def test_a_branch_is_read_unless_no_input_reaches_it(acme, test, is_read):
    prepare(acme)
    head = "from device import capability, is_rocm\nfrom acme import envs\n"
    acme.edit("acme/gemms.py", "self.bits = bits", f"if {test}:\n            raise OSError\n        self.bits = bits")
    acme.files["acme/gemms.py"] = (
        f"{head}def is_off():\n    return is_rocm() and envs.EXACT\n{acme.files['acme/gemms.py']}"
    )
    assert acme.drift()["kernels/fast"]["read_again"] is is_read


def test_a_new_default_of_an_environment_variable_is_read_where_it_is_used(acme):
    prepare(acme)
    acme.edit("acme/gemms.py", "tile = 128", "tile = 64 if envs.EXACT else 128")
    acme.files["acme/gemms.py"] = "from acme import envs\n" + acme.files["acme/gemms.py"]
    acme.release("1.0.1")
    acme.edit("acme/envs.py", "getenv('EXACT')", "getenv('EXACT', '1')")
    found = acme.drift("--from", "v1.0.1", "--to", "v1.1")
    assert [gate for gate, finding in found.items() if finding["read_again"]] == ["kernels/fast"]

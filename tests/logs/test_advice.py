"""How the release, the traceback's phase and what the deployment has tried shape a fix."""

import pytest

from gatetables.answers.why import why
from gatetables.answers.why.symptoms import filled
from gatetables.upstream.extract.messages.index import packed
from logs.deployment_logs import FITTED
from logs.sample_logs import ADVICE, HEALTHY


@pytest.mark.parametrize(("log", "right", "wrong"), [*ADVICE.values(), *FITTED.values()], ids=[*ADVICE, *FITTED])
def test_the_first_finding_gives_what_can_help_and_nothing_that_cannot(catalog, log, right, wrong):
    first = why(catalog, log)[0]
    assert right in f"{first.wording} {first.cause} {first.fix}"
    assert wrong not in f"{first.wording} {first.cause} {first.fix}"


@pytest.mark.parametrize("name", HEALTHY)
def test_a_healthy_log_has_no_error_wherever_it_is_cut(catalog, name):
    lines = HEALTHY[name].splitlines(True)
    for end in range(2, len(lines)):
        assert [found.wording for found in why(catalog, "".join(lines[:end])) if found.severity == "error"] == []


def test_a_message_of_another_gpu_is_not_blamed_on_this_one(catalog):
    assert not [
        found for found in why(catalog, "Int8 not supported on SM120", ["sm90"], "vllm") if "sm90" in found.cause
    ]


def test_a_relayed_error_is_looked_up_in_the_index(catalog):
    relayed = "RuntimeError: Worker failed with error 'Shard id should be between 0 and 2. Got shard id 7.'"
    (found,) = why(catalog, f"vLLM\n{relayed}, please check the stack trace above for the root cause")
    assert found.place.path == "vllm/model_executor/layers/linear.py"


@pytest.mark.parametrize(
    ("text", "rest"),
    [
        ("{a}, or use {b}.", "Use B."),
        ("Use {b}, and {a}.", "Use B."),
        ("If so, {a}, or {b}.", "If so, B."),
        ("If so, {b}, or {a}.", "If so, B."),
        ("{b}, or {a}.", "B."),
        ("If so, {a}.", ""),
        ("{b}, {a}, or wait.", "B, or wait."),
    ],
)
def test_a_step_that_cannot_help_is_left_out_with_its_clause(text, rest):
    assert filled(text, {"a": "", "b": "B"}) == rest


@pytest.mark.parametrize(
    ("later", "removed"),
    [
        (("a.py", 9, "other", "error", ("cccccccc",)), True),
        (("a.py", 1, "check", "error", ("cccccccc",)), False),  # another message stands in its function
        (("a.py", 9, "other", "error", ("aaaaaaaa", "cccccccc")), False),  # it was reworded, and moved
        (("b.py", 9, "other", "error", ("cccccccc",)), False),  # the whole file went
    ],
)
def test_a_message_counts_as_removed_only_if_nothing_took_its_place(later, removed):
    index = packed("", {"1": [("a.py", 1, "check", "error", ("aaaaaaaa", "bbbbbbbb"))], "2": [later]})
    assert index.message(0).removed is removed


def test_a_check_that_many_files_share_lists_them_all_and_prints_five(run_gates):
    check = "GGML_ASSERT(ggml_is_contiguous(src0)) failed"
    assert "src/ggml-cuda/mean.cu" in [item["path"] for item in run_gates("why", check, "--json").json]
    printed = run_gates("why", "GGML_ASSERT(src0->type == GGML_TYPE_F32) failed").out
    assert (printed.count("Where:"), printed.count("More files")) == (5, 1)

"""The failure is found among all else that a server prints."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gatetables.answers.why import diagnose, why
from gatetables.cli import main
from gatetables.questions.logs.cleaning import cleaned
from gatetables.questions.logs.patterns import PATTERNS
from logs.findings import failure_of
from logs.sample_logs import FAILING, crash, vllm
from logs.whole_logs import (
    ANSWERED,
    APART,
    DEATH,
    FOREBODING,
    HARMLESS,
    MARGINS,
    NAMED,
    NO_FP8,
    REFUSED_REQUEST,
    ROUTED,
    START,
    TOLD,
    WARNED,
    served,
    with_margin,
)


@pytest.mark.parametrize("name", HARMLESS)
def test_what_the_engine_outlived_is_no_error(catalog, name):
    assert [finding.wording for finding in why(catalog, HARMLESS[name]) if finding.severity == "error"] == []
    assert why(catalog, HARMLESS[name] + crash("OSError: odd"))[0].wording == "OSError: odd"


@pytest.mark.parametrize("log", [REFUSED_REQUEST, crash("OSError: odd") + ANSWERED, REFUSED_REQUEST + DEATH + ANSWERED])
def test_an_answered_request_does_not_excuse_a_crash(catalog, log):
    assert why(catalog, START + log)[0].severity == "error"


@pytest.mark.parametrize("margin", MARGINS)
@pytest.mark.parametrize("name", ["dense triton", "sparse", "cut groups", "sglang"])
def test_any_launcher_may_put_its_text_before_the_lines(catalog, name, margin):
    printed, launched = (why(catalog, log) for log in (FAILING[name], with_margin(margin, FAILING[name])))
    assert launched == printed != []


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text("ab7 |()[]{}*+?.^$é", min_size=1, max_size=20))
def test_a_margin_is_text_and_no_pattern(margin):
    log = crash("OSError: odd")
    launched = "".join(f"x{margin}~ {line}" for line in log.splitlines(True))
    assert cleaned(launched).split() == cleaned(log).split()


@pytest.mark.parametrize("name", ["failure", "setup", "exception_sign"])
def test_a_pattern_for_lines_whose_digits_are_zeroed_names_no_other_digit(name):
    assert not re.search("[1-9]", re.sub(r"\{[\d,]+\}|0-9", "", PATTERNS[name]))


def test_an_error_that_quotes_a_frame_is_no_margin():
    log = START + vllm("INFO", "a", "b", "c") + 'KeyError: odd in File "a.py", line 3\n' * 3
    assert cleaned(log) == log


@pytest.mark.parametrize(("log", "told"), TOLD)
def test_the_lines_around_a_failure_tell_its_cause(catalog, log, told):
    assert told in failure_of(catalog, log)


@pytest.mark.parametrize(
    ("line", "inputs", "features"),
    [
        ("reading in the background, num_threads=8, block_size=4096", {}, []),
        ("usage: vllm [--enable-lora] [--kv-cache-dtype {auto,fp8}]", {}, []),
        ("sampling is disabled via VLLM_USE_FLASHINFER_SAMPLER=0.", {}, []),
        ("decode: kv_cache_dtype=torch.bfloat16, page 16", {"kv_cache_dtype": "bfloat16"}, []),
        (
            "decode: kv_cache_dtype=fp8, block_size=64",
            {"kv_cache_dtype": "fp8", "block_size": "64"},
            ["small_cache"],
        ),
    ],
)
def test_only_a_setting_of_the_engine_counts_as_one(catalog, line, inputs, features):
    facts = diagnose(catalog, START + vllm("INFO", line)).facts
    assert (facts.inputs, [use.name for use in facts.features]) == (inputs, features)


@pytest.mark.parametrize("kind", ["iq2_s", "mxfp4", "q4_K"])
def test_each_type_that_a_gguf_file_lists_is_read(catalog, kind):
    facts = diagnose(catalog, f"llama_model_loader: - type {kind}:  405 tensors").facts
    assert facts.formats == (f"gguf-{kind.lower().replace('_', '-')}",)


@pytest.mark.parametrize(("model", "is_known"), NAMED.items())
def test_another_publishers_checkpoint_of_the_same_name_is_not_the_catalogs(catalog, model, is_known):
    assert {bool(deployment.model) for deployment in diagnose(catalog, served(model)).deployments} == {is_known}


def test_lines_of_llama_cpp_are_not_read_as_one_message(catalog):
    assert why(catalog, APART) == []


@pytest.mark.parametrize(("log", "told"), WARNED)
def test_a_warning_gets_the_one_cause_that_the_start_shows(catalog, log, told):
    (finding,) = (finding for finding in why(catalog, log) if finding.message)
    assert finding.severity == "warning"
    assert told in finding.cause


@pytest.mark.parametrize(("log", "is_routed"), ROUTED.items())
def test_the_routes_do_not_speak_for_an_unknown_method_or_a_missing_package(catalog, log, is_routed):
    assert bool(why(catalog, log)[0].fix.count("runs this format")) == is_routed


def test_a_warning_is_not_given_the_cause_of_the_failure_that_it_warns_of(catalog):
    first, *_ = why(catalog, START + FOREBODING)
    assert (first.severity, first.standing) == ("warning", "placed")
    assert "reached its limit" not in first.cause


def test_the_command_says_that_a_log_holds_only_warnings(capsys):
    main(["why", START + FOREBODING + NO_FP8])
    assert "No failure was found" in capsys.readouterr().out
    main(["why", START + FOREBODING + NO_FP8 + crash("OSError: odd")])
    assert "No failure was found" not in capsys.readouterr().out

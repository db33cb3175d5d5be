"""The optional features that a log shows in use, and how a finding names them."""

import pytest

from gatetables.answers.why import diagnose
from gatetables.questions.logs.dialects import plans_of
from gatetables.questions.logs.features import features_in
from logs.findings import failure_of
from logs.report_logs import BUSY, IN_USE, NOT_IN_USE, SUSPECTED
from logs.sample_logs import HEALTHY


def options_in(catalog, log):
    facts = diagnose(catalog, log).facts
    assert facts.engine
    return [use.option for use in facts.features]


@pytest.mark.parametrize("log", IN_USE)
def test_a_feature_shows_in_a_command_in_printed_settings_or_in_prose(catalog, log):
    assert options_in(catalog, log) == IN_USE[log]


@pytest.mark.parametrize("log", NOT_IN_USE)
def test_a_default_a_denial_an_advice_or_a_line_of_source_shows_none(catalog, log):
    assert options_in(catalog, log) == []


def test_every_option_of_every_engine_is_found_when_set_and_not_when_off(catalog):
    for engine, plan in plans_of(catalog).items():
        for name, feature in plan.features.items():
            for option in (option.replace("*", "X") for option in feature.options):
                stem = option.partition(" ")[0].lstrip("-").replace("-", "_")
                given = option if " " in option else f"{option}=4"
                assert name in [use.name for use in features_in(catalog, engine, given, "")], option
                assert features_in(catalog, engine, f"{stem}=None, {stem}=False, '{stem}': 0", "") == [], option


@pytest.mark.parametrize(("log", "expected"), SUSPECTED)
def test_a_bug_is_told_with_the_features_that_bear_on_it(catalog, log, expected):
    assert expected in failure_of(catalog, log)


@pytest.mark.parametrize(
    "message", ["ModuleNotFoundError: No module named 'acme'", "RuntimeError: CUDA driver version is insufficient"]
)
def test_a_failure_with_a_known_cause_blames_no_feature(catalog, message):
    assert "without `--" not in failure_of(catalog, BUSY + message)


def test_a_healthy_log_stays_healthy_under_a_command(catalog):
    for log in HEALTHY.values():
        assert all(finding.severity == "warning" for finding in diagnose(catalog, BUSY + log).findings)


def test_a_features_faulty_pattern_fails_the_check(acme):
    acme.write("acme/_messages/logs.yaml", "features: {a: {title: A, options: [--a], code: '(odd'}}")
    (found,) = acme.problems()
    assert "is no regular expression" in found

"""An engine prints all its settings, and only the telling ones are clues."""

import random

import pytest

from gatetables.answers.why import diagnose, why
from logs.findings import failure_of
from logs.report_logs import PRINTED, SETTINGS

NAMES = ["deepseek_v4", "aiter", "w4a16", "modelopt", "vision", "lora", "b12x", "torchao"]
FORMS = ["a_{}_b=False", "'{}_size': 8", "ops=['x::{}', 'y']", "kind='{}'", "kind={}"]


@pytest.mark.parametrize(("engine", "failure", "idle", "telling", "said"), PRINTED)
def test_only_a_telling_setting_chooses_the_cause(catalog, engine, failure, idle, telling, said):
    assert not any(said in finding.cause for finding in why(catalog, SETTINGS[engine].format(idle) + failure))
    assert said in failure_of(catalog, SETTINGS[engine].format(f"{idle}, {telling}") + failure)


@pytest.mark.parametrize("engine", SETTINGS)
def test_a_setting_that_no_release_has_yet_is_no_clue(catalog, engine):
    draw = random.Random(engine)
    for _ in range(10):
        settings = ", ".join(draw.choice(FORMS).format(name) for name in NAMES)
        facts = diagnose(catalog, SETTINGS[engine].format(settings) + "Using torchao").facts
        assert facts.engine == engine.split()[0]
        assert [name for name in NAMES if name in facts.ends] == ["torchao"]
        assert "acme/chat" in facts.ends


def test_the_state_that_vllm_dumps_at_a_crash_is_no_error(catalog):
    dump = "(EngineCore pid=2) ERROR 01-01 09:00:00 [dump_input.py:9] Dumping scheduler stats: SchedulerStats(a=1)\n\n"
    assert [finding.wording for finding in why(catalog, dump + "TypeError: odd")] == ["TypeError: odd"]

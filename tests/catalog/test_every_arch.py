"""Deciding a route for all arches at once changes no answer."""

from dataclasses import replace
from random import Random

import pytest

from gatetables.answers.deployment import Deployment
from gatetables.answers.routes import cases, routed_engines
from gatetables.questions.checkpoint.known import model_of


@pytest.mark.parametrize("seed", range(40))
def test_a_random_deployment(catalog, seed):
    random = Random(seed)
    engine = random.choice(routed_engines(catalog))
    release = random.choice([release for release in engine.releases if not release.partial])
    checkpoint = random.choice([*catalog.records.checkpoints.values()])
    subject = model_of(catalog, checkpoint) if seed % 2 else random.choice(cases(catalog, engine, release))
    for arch in random.sample([*catalog.arches.values()], 4):
        alone = Deployment(catalog, engine, release, arch, subject)
        together = replace(alone, every_arch=True)
        assert [answer.as_json() for answer in together.answers] == [answer.as_json() for answer in alone.answers]

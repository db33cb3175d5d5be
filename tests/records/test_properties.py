import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import fuzz
from gatetables.records.links import parts


@pytest.mark.parametrize("target", fuzz.SEEDS)
def test_damaged_input_is_refused_without_a_crash(target):
    rng = random.Random(target)
    for _ in range(400):
        getattr(fuzz, target)(fuzz.mutate(fuzz.SEEDS[target], rng))


@given(st.binary(max_size=40) | st.text("[]|`{}:-#&*!'\"\n\t a.0/(),", max_size=40).map(str.encode))
def test_noise_is_refused_without_a_crash(data):
    for target in (fuzz.loader, fuzz.expressions, fuzz.links):
        target(data)


words = st.text("ab <>*|.", min_size=1, max_size=6)
targets = st.from_regex(r"[a-z][a-z0-9-]{0,4}(/[a-z][a-z0-9-]{0,4}){0,2}", fullmatch=True)


@given(st.lists(st.tuples(words, targets, st.none() | words, st.booleans())))
def test_links_are_found_outside_code_only(pieces):
    prose, expected = "", []
    for before, target, label, as_code in pieces:
        link = f"[[{target}|{label}]]" if label else f"[[{target}]]"
        prose += before + (f"`{link}`" if as_code else link)
        expected += [] if as_code else [(target, (label or "").strip())]
    assert [(part.target, part.text) for part in parts(prose) if part.kind == "link"] == expected

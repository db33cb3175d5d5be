"""The short cut past patterns that cannot match must never hide a match."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gatetables.questions.logs.searching import literals_of, search

ATOMS = st.sampled_from(["a", "B", "ab", " ", ".", r"\d", r"\(", r"\|", r"\x61", "[a|]", "[^)]", r"[\]b]", "[]a]"])
COUNTS = st.sampled_from(["", "", "?", "*", "+", "{0,2}", "{2}", "*?"])
PATTERNS = st.recursive(
    st.builds("{}{}".format, ATOMS, COUNTS),
    lambda inner: st.one_of(
        st.builds("{}{}".format, inner, inner),
        st.builds("{}|{}".format, inner, inner),
        st.builds("({}{}){}".format, st.sampled_from(["", "?:", "?!", "?="]), inner, COUNTS),
    ),
    max_leaves=5,
)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(PATTERNS, st.lists(st.text("abAB 1(|]", max_size=6), min_size=10))
def test_it_finds_what_the_pattern_finds(text, subjects):
    for subject in subjects:
        assert bool(search(text, subject)) == bool(re.search(text, subject, re.IGNORECASE))


@pytest.mark.parametrize(
    ("text", "literals"),
    [
        (r"No (?:valid|usable) backends? for|\bFA\d fails", [" backend", " fails"]),
        (r"(one|other)", [""]),
    ],
)
def test_each_alternative_gives_its_longest_literal(text, literals):
    assert literals_of(text) == literals

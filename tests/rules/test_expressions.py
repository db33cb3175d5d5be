from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gatetables.rules.diagram import Budget, leaves, restrict, variables, variables_over, witness
from gatetables.rules.expression import parse
from gatetables.rules.syntax import ExpressionError
from gatetables.rules.values import UNKNOWN, Fault, OpenSet, Version

DOMAINS = {"cc": (75, 89, 90, 100, 120), "batch": (1, 8, 512), "a": (True, False), "b": (True, False)}
OPEN = {name: variable.open for name, variable in variables_over(DOMAINS, Budget()).items()}
POINTS = [dict(zip(DOMAINS, values, strict=True)) for values in product(*DOMAINS.values())]


def formatted(template, *parts):
    return st.builds(template.format, *parts)


numbers = st.recursive(
    st.sampled_from(["cc", "batch", "0", "1", "8", "-3", "90", "0x64"]),
    lambda inner: (
        formatted("({} {} {})", inner, st.sampled_from("+-*&|"), inner)
        | formatted("({} {} 10)", inner, st.sampled_from(["//", "%"]))
    ),
    max_leaves=3,
)
signs = st.sampled_from(["<", "<=", ">", ">=", "==", "!="])
conditions = st.recursive(
    st.sampled_from(["a", "b", "True", "False"])
    | formatted("{} {} {}", numbers, signs, numbers)
    | formatted("{} {} cc {} {}", numbers, signs, signs, numbers)
    | formatted("{} {} ({}, {})", numbers, st.sampled_from(["in", "not in"]), numbers, numbers),
    lambda inner: (
        formatted("({} {} {})", inner, st.sampled_from(["and", "or"]), inner)
        | formatted("(not {})", inner)
        | formatted("({} if {} else {})", inner, inner, inner)
    ),
    max_leaves=6,
)


@given(conditions)
def test_points_and_diagrams_agree_with_python(text):
    expression, code = parse(text), compile(text, "", "eval")
    diagram = expression.evaluate(OPEN)
    for point in POINTS:
        assert expression.evaluate(point) is restrict(diagram, point) is eval(code, {}, point)
    for leaf in leaves(diagram):
        assert restrict(diagram, witness(diagram, leaf)) is leaf


@given(conditions, conditions)
def test_equal_functions_are_one_diagram(left, right):
    both = parse(f"({left}) and ({right})").evaluate(OPEN)
    assert both is parse(f"not (not ({right}) or not ({left}))").evaluate(OPEN)


@given(conditions)
def test_a_definite_result_holds_whatever_the_unknown_is(text):
    for point in POINTS:
        result = parse(text).evaluate(point | {"a": UNKNOWN})
        assert result == UNKNOWN or result is parse(text).evaluate(point)


def test_only_inputs_that_matter_remain():
    assert [v.name for v in variables(parse("cc > 89 and (a or not a)").evaluate(OPEN))] == ["cc"]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ('cuda > "12.9"', True),
        ("cuda == 12.10", True),
        ("cuda == 12.1", False),
        ('cuda in ("12.10.0", "13")', True),
        ('"12.8" <= cuda < "v13.0"', True),
        ("unknown and false", False),
        ("unknown or true", True),
        ("unknown and true", UNKNOWN),
        ("not unknown", UNKNOWN),
        ('mode != "native"', UNKNOWN),
        ("mode == mode", UNKNOWN),
        ("mode == unknown", True),
        ('"a" in partly', True),
        ('"b" not in partly', UNKNOWN),
        ('"c" in partly', False),
        ('partly == {"a"}', UNKNOWN),
        ('partly - {"b"} == {"a"}', True),
        ('{"a", "b"} - partly == {}', UNKNOWN),
        ('partly <= {"a", "b"}', True),
        ('partly ^ {"b"} == {"a", "b"}', UNKNOWN),
        ("not set()", True),
    ],
)
def test_values(text, value):
    scope = {"cuda": Version.parse("12.10"), "mode": UNKNOWN, "partly": OpenSet(frozenset("a"), frozenset("ab"))}
    assert parse(text).evaluate(scope) == value


@pytest.mark.parametrize(
    "text",
    [
        "cuda >= 12080",
        '1 == "1"',
        "true == 1",
        '"a" < "b"',
        "1 // 0",
        "1 and true",
        '"a" * 9',
        "1 in 1",
        "2 * 9223372036854775807",
    ],
)
def test_misuse_is_a_fault(text):
    assert isinstance(parse(text).evaluate({"cuda": Version.parse("13")}), Fault)


@pytest.mark.parametrize(
    "text",
    [
        "a.b",
        "a[0]",
        "lambda: 1",
        "[x for x in a]",
        "f'{a}'",
        "2 ** 9",
        "1 << 9",
        "(x := 1)",
        "f(*a)",
        "f(**a)",
        "f()()",
        "(f(a), f(b))",
        "None",
        "a is b",
        "",
        "1e9",
        "\0",
        "not " * 50 + "a",
        "(" * 900 + ")" * 900,
        "a or " * 500 + "a",
    ],
    ids=lambda text: ascii(text[:16]),
)
def test_outside_the_language(text):
    with pytest.raises(ExpressionError):
        parse(text)


def test_a_diagram_tells_true_from_one():
    split = parse("true if a else 1").evaluate(OPEN)
    assert {type(branch) for branch in split.branches} == {bool, int}

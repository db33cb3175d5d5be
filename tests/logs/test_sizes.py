"""What the factor between two sizes says of a mismatch."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gatetables.questions.logs.sizes import sizes_in
from logs.findings import failure_of
from logs.report_logs import MISMATCHES

WORDINGS = [
    "The size of tensor a ({wanted}) must match the size of tensor b ({got}) at dimension 1",
    "The expanded size of the tensor ({wanted}) must match the existing size ({got})",
    "param_data.shape=torch.Size([3, {wanted}]), loaded_weight.shape=torch.Size([3, {got}])",
    "Attempted to load weight (torch.Size([3, {got}])) into parameter (torch.Size([3, {wanted}]))",
    "Tried to load weights of size [{got}, 3] to a parameter of size [{wanted}, 3]",
    "copying a param with shape torch.Size([{got}]) from a file, the shape in current model is torch.Size([{wanted}])",
    "shape '[1, {wanted}]' is invalid for input of size {got}",
    "start (0) + length ({wanted}) exceeds dimension size ({got})",
    "mat1 and mat2 shapes cannot be multiplied (5x{wanted} and {got}x7)",
]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.sampled_from(WORDINGS), st.integers(2, 10**6), st.integers(2, 128))
def test_every_wording_gives_the_factor_and_its_direction(wording, size, factor):
    assert sizes_in(wording.format(wanted=size, got=size * factor)) == {"ratio": str(factor), "tensor": "larger"}
    assert sizes_in(wording.format(wanted=size * factor, got=size)) == {"ratio": str(factor), "tensor": "smaller"}
    assert sizes_in(wording.format(wanted=size, got=size * factor + 1))["ratio"] == "odd"


def test_an_empty_or_open_size_gives_no_factor():
    assert sizes_in("shape '[0, 4]' is invalid for input of size 8")["ratio"] == "odd"
    assert sizes_in("shape '[-1, 4]' is invalid for input of size 9") == {}


@pytest.mark.parametrize(("log", "expected"), MISMATCHES)
def test_the_factor_and_the_format_choose_the_cause(catalog, log, expected):
    assert expected in failure_of(catalog, log)

"""Grades the catalog's answers for a whole checkpoint by how the engine itself started on it."""

from collections.abc import Sequence
from typing import Literal, get_args

from gatetables.answers.routes import Answer
from gatetables.records.gate import FAILING_MODES
from gatetables.records.hardware import Layer
from gatetables.records.replays import Start

Grade = Literal["right", "unknown", "wrong"]  # from best to worst


def grades(start: Start, answers: Sequence[Answer]) -> dict[Layer, Grade]:
    """For each kind of layer that either side speaks of. A refusal of the whole model counts as attention's."""
    if start.refused:
        return {"kv" if start.refused == "model" else start.refused: _grade_refusal(answers)}
    found: dict[Layer, Grade] = {}
    for layer in get_args(Layer):
        given = [answer for answer in answers if answer.case.layer == layer]
        if given or layer in start.kernels:
            found[layer] = _grade_kernels({*start.kernels.get(layer, ())}, given, answers)
    return found


def _grade_refusal(answers: Sequence[Answer]) -> Grade:
    """The engine stops at its first refusal, so it is enough that the catalog has the model fail."""
    modes = {answer.mode for answer in answers}
    return "right" if modes & {*FAILING_MODES} else "unknown" if "unknown" in modes else "wrong"


def _grade_kernels(selected: set[str], given: Sequence[Answer], answers: Sequence[Answer]) -> Grade:
    named = {answer.kernel for answer in given if answer.kernel}
    if named - selected or any(answer.mode == "refused" for answer in given):
        return "wrong"
    if any(answer.mode == "unknown" for answer in given or answers):
        return "unknown"
    unnamed_crash = any(answer.mode == "crashes" and not answer.kernel for answer in given)  # after the replay ends
    return "right" if named == selected else "unknown" if unnamed_crash else "wrong"

"""What `verify` says about one record in one release."""

from dataclasses import dataclass
from typing import Literal

from gatetables.records.problems import Problem
from gatetables.records.results import Lines, Proof
from gatetables.upstream.proof.comparison import Counterexample

Status = Literal["proved", "cited", "reported", "wrong", "missing", "misquoted", "unreadable", "not checked"]


@dataclass(frozen=True)
class Result:
    """Plain data, which one process can hand to another."""

    gate: str
    release: str
    status: Status
    problems: tuple[Problem, ...] = ()
    lines: Lines | None = None
    counterexample: Counterexample | None = None
    proof: Proof | None = None  # if it passed

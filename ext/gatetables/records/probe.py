"""How a proof calls an upstream symbol, and what stands in for the world around it.

The values here are Python expressions over the engine's inputs, which the prover interprets.
"""

import ast
import warnings

from gatetables.records.fields import Code, Line, Record, RelativePath
from gatetables.rules.syntax import MAX_LENGTH


def parse_code(text: str) -> Code:
    if len(text) > MAX_LENGTH:
        raise ValueError(f"an expression has at most {MAX_LENGTH:,} characters")
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(f"({text}\n)", mode="eval")
    except (SyntaxError, RecursionError, MemoryError) as error:
        raise ValueError(f"`{text[:80]}` is not a Python expression: {getattr(error, 'msg', error)}") from None
    return Code(text)


class Probe(Record, frozen=True, kw_only=True):
    """A record's `source.probe`. Unless it says otherwise, it observes the return value."""

    args: dict[Line, Code] = {}  # by parameter name
    bind: dict[Line, Code] = {}  # further leaves, for this proof alone
    arity: int | None = None  # picks an overload by its number of parameters
    local: Line | None = None  # this variable, which is assigned once, whatever else the function does
    after: Code | None = None  # this expression, in the function's scope, once the function has returned
    decorator: Line | None = None  # the first argument of this decorator
    calls: dict[Line, Line] = {}  # callee pattern to outcome: the first such call ends the run
    value: Code | None = None  # an expression over `result`, what was observed
    outcomes: dict[Line, Line] = {}  # pattern of the result's name to outcome
    raises: Line | None = None  # the outcome where upstream raises


class Bindings(Record, frozen=True, kw_only=True):
    """`ENGINE/_bindings.yaml`. A leaf's key is `NAME`, or `NAME(parameters)` for a function."""

    args: dict[Line, Code] = {}  # by parameter name, where a probe gives none
    python: dict[Line, Code] = {}
    cpp: dict[Line, Code] = {}
    include: tuple[RelativePath, ...] = ()  # where `#include` looks, after the file's own folder
    aborts: tuple[Line, ...] = ()  # C++ functions that never return

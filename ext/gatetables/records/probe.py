"""How a proof calls an upstream symbol, and what stands in for the world around it.

The values here are Python expressions over the engine's inputs, which the prover interprets.
"""

from gatetables.records.fields import Line, Record, RelativePath


class Probe(Record, frozen=True, kw_only=True):
    """A record's `source.probe`. Unless it says otherwise, it observes the return value."""

    args: dict[Line, str] = {}  # by parameter name
    bind: dict[Line, str] = {}  # further leaves, for this proof alone
    arity: int | None = None  # picks an overload by its number of parameters
    local: Line | None = None  # the value first given to this variable, whatever else the function does
    after: Line | None = None  # this expression, in the function's scope, once the function has returned
    decorator: Line | None = None  # the first argument of this decorator
    calls: dict[Line, Line] = {}  # callee pattern to outcome: the first such call ends the run
    value: str | None = None  # an expression over `result`, what was observed
    outcomes: dict[Line, Line] = {}  # pattern of the result's name to outcome
    raises: Line | None = None  # the outcome where upstream raises


class Bindings(Record, frozen=True, kw_only=True):
    """`ENGINE/_bindings.yaml`. A leaf's key is `NAME`, or `NAME(parameters)` for a function."""

    args: dict[Line, str] = {}  # by parameter name, where a probe gives none
    python: dict[Line, str] = {}
    cpp: dict[Line, str] = {}
    include: tuple[RelativePath, ...] = ()  # where `#include` looks, after the file's own folder
    aborts: tuple[Line, ...] = ()  # C++ functions that never return

"""How a proof calls an upstream symbol, and what stands in for the world around it."""

from gatetables.records.fields import Record
from gatetables.rules.expression import Expression


class Probe(Record, kw_only=True):
    """A record's `source.probe`: arguments for its symbol."""

    args: dict[str, Expression] = {}


class Bindings(Record, kw_only=True):
    """`ENGINE/_bindings.yaml`: upstream's leaves, as expressions over the engine's inputs."""

    python: dict[str, Expression] = {}
    cpp: dict[str, Expression] = {}

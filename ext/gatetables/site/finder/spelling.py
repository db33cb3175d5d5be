"""Values as the browser's scripts compare them."""

from collections.abc import Iterable

from gatetables.records.hardware import Arch
from gatetables.rules.values import Value


def spelt(value: Value) -> str:
    """As a script's `String` spells it, and a set of kernels' names as a reader types it."""
    if isinstance(value, frozenset):
        return ",".join(sorted(value))
    return value.name if isinstance(value, Arch) else str(value).lower() if isinstance(value, bool) else str(value)


def listed(values: Iterable[Value]) -> str:
    """A text that holds `|VALUE|` for each."""
    return f"|{'|'.join(map(spelt, values))}|"

"""How the two sizes of a mismatch relate. Packed weights, groups of scales and split layers each leave their factor."""

from math import prod

from gatetables.questions.logs.patterns import MISMATCHES, compiled


def sizes_in(message: str) -> dict[str, str]:
    """For a symptom's setting: their `ratio`, which is `odd` unless it is whole, and how the `tensor` is off."""
    if not (found := next(filter(None, (compiled(text).search(message) for text in MISMATCHES)), None)):
        return {}
    wanted, got = (prod(map(int, shape.split(","))) for shape in found.groups())
    small, large = sorted((wanted, got))
    ratio = str(large // small) if small and large % small == 0 else "odd"
    return {"ratio": ratio, "tensor": "larger" if got > wanted else "smaller"}

"""How the two sizes of a mismatch relate. Packed weights, groups of scales and split layers each leave their factor."""

from math import prod

from gatetables.questions.logs.patterns import compiled

# Messages about two sizes that differ. The first group is the shape that the code wants, and the second the tensor's.
_SHAPE = r"(\d{1,12}(?:, ?\d{1,12}){0,7})"
MISMATCHES = tuple(
    text.replace("#", _SHAPE)
    for text in (
        r"tensor (?:a )?\(#\) must match the (?:size of tensor b|existing size) \(#\)",
        r"\w\.shape=\D{1,14}#\W{1,6}loaded_weight\.shape=\D{1,14}#",
        r"(?:to load weight|copying a param)(?=.{0,150}?(?:to (?:a )?parameter|current model is)\D{1,30}#)\D{1,30}#",
        r"shape '\[#\]' is invalid for input of size #",
        r"start \(0\) \+ length \(#\) exceeds dimension size \(#\)",
        r"cannot be multiplied \(\d+x# and #x",
    )
)


def sizes_in(message: str) -> dict[str, str]:
    """For a symptom's setting: their `ratio`, which is whole, `near` one or `odd`, and how the `tensor` is off."""
    if not (found := next(filter(None, (compiled(text).search(message) for text in MISMATCHES)), None)):
        return {}
    wanted, got = (prod(map(int, shape.split(","))) for shape in found.groups())
    small, large = sorted((wanted, got))
    ratio = str(large // small) if small and large % small == 0 else "near" if large * 9 < small * 10 else "odd"
    return {"ratio": ratio, "tensor": "larger" if got > wanted else "smaller"}

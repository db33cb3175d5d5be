"""Which of a script's commands run. One whose condition cannot be told counts as run."""

import operator
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

KEYWORDS = ("if", "then", "elif", "else", "fi", "do", "{", "}")  # a command may follow them
Truth = bool | None  # None: only running the script would tell
_MAX_TEST = 64  # words
_UNSET = re.compile(r"\$([A-Za-z_]\w*|\{[A-Za-z_]\w*\})")
_ORDERS: dict[str, Callable[[int, int], bool]] = {
    f"-{name}": getattr(operator, name) for name in ("eq", "ne", "lt", "le", "gt", "ge")
}


@dataclass
class _Block:
    """An `if` or a pair of braces."""

    is_reached: bool
    runs: bool  # its present branch
    is_settled: bool = False  # one of its branches is sure to have run


@dataclass
class Branches:
    _blocks: list[_Block] = field(default_factory=lambda: [_Block(is_reached=True, runs=True)])
    _status: Truth = None  # of the commands that `&&` and `||` have joined so far

    def runs(self, joint: str, keywords: Sequence[str], words: Sequence[str]) -> bool:
        """Takes each command in turn. `joint` is the operator before it."""
        deciding = {"&&": False, "||": True}.get(joint)  # the status at which it is left out
        is_left_out = deciding is not None and self._status is deciding
        for keyword in keywords:
            self._enter(keyword, is_left_out)
        if not is_left_out:
            own = _outcome(words)
            self._status = own if deciding is None or self._status is not None or own is deciding else None
        return self._blocks[-1].runs and not is_left_out

    def _enter(self, keyword: str, is_left_out: bool) -> None:
        block, is_nested = self._blocks[-1], len(self._blocks) > 1
        if keyword in ("if", "{"):
            is_reached = block.runs and not is_left_out
            self._blocks.append(_Block(is_reached, runs=is_reached))
        elif keyword in ("fi", "}") and is_nested:
            self._blocks.pop()
        elif keyword == "then" and is_nested:
            block.runs &= self._status is not False
            block.is_settled |= self._status is True
        elif keyword in ("elif", "else"):
            block.runs = block.is_reached and not block.is_settled


def _outcome(words: Sequence[str]) -> Truth:
    match words:
        case ["true" | "false" as program]:
            return program == "true"
        case ["!", *command]:
            return _negated(_outcome(command))
        case ["[[", *test, "]]"]:
            return _test(test, has_patterns=True)
        case ["[", *test, "]"] | ["test", *test]:
            return _test(test, has_patterns=False)
    return None


def _test(words: Sequence[str], *, has_patterns: bool) -> Truth:
    """A variable that has no value is empty, but what a program prints or a script is handed cannot be told."""
    if "(" in words or len(words) > _MAX_TEST:
        return None
    for joints, deciding in (("||", "-o"), True), (("&&", "-a"), False):
        if joint := next((i for i, word in enumerate(words) if word in joints and i), 0):
            sides = {_test(side, has_patterns=has_patterns) for side in (words[:joint], words[joint + 1 :])}
            return deciding if deciding in sides else None if None in sides else not deciding
    known = [_UNSET.sub("", word) for word in words]
    if any(re.search(r"[$`]", word) for word in known):
        return None
    match known:
        case ["!", *negated]:
            return _negated(_test(negated, has_patterns=has_patterns))
        case ["-n", text] | [text] if not text.startswith("-"):
            return bool(text)
        case ["-z", text]:
            return not text
        case [left, "=" | "==" | "!=" as sign, right]:
            return (fnmatchcase(left, right) if has_patterns else left == right) != (sign == "!=")
        case [left, sign, right] if sign in _ORDERS and all(re.fullmatch(r"-?\d{1,18}", n) for n in (left, right)):
            return _ORDERS[sign](int(left), int(right))
    return None


def _negated(truth: Truth) -> Truth:
    return None if truth is None else not truth

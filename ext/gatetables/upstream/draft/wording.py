"""A set of one input's values as a test in the rule language: `100 <= cc < 120`, `cuda >= "12.8"`.

Each function takes the values that the test must hold and those that it may, and gives those that it does hold.
"""

import json
from collections.abc import Callable, Iterable, Sequence, Set
from itertools import groupby

from gatetables.records.hardware import Arch
from gatetables.rules.values import Value, Version

Test = tuple[str, Set[Value]]
_FEW = 8  # values that read better as a list than as ranges


def literal(value: Value) -> str:
    if isinstance(value, Arch):
        return value.name
    if type(value) is int:
        return hex(value) if value >= 1 << 20 else str(value)
    return json.dumps(str(value) if isinstance(value, Version) else value)


def all_of(tests: Iterable[str]) -> str:
    present = [test for test in tests if test]
    return " and ".join(f"({test})" if " or " in test and len(present) > 1 else test for test in present)


def any_of(choices: Sequence[Sequence[str]]) -> str:
    """What all choices test is said once."""
    shared = [test for test in choices[0] if all(test in choice for choice in choices)]
    rest = [all_of(test for test in choice if test not in shared) for choice in choices]
    return all_of([*shared, " or ".join(rest) if all(rest) else ""])


def flag(name: str, needed: Set[Value]) -> Test:
    return name if True in needed else f"not {name}", needed


def listed(name: str, values: Sequence[Value], needed: Set[Value], allowed: Set[Value]) -> Test:
    """By naming the values inside, or those outside if they are fewer."""
    inside, outside = [v for v in values if v in needed], [v for v in values if v not in allowed]
    negated = len(outside) < len(inside)
    return _naming(name, outside if negated else inside, negated), allowed if negated else needed


def ordered(name: str, values: Sequence[Value], needed: Set[Value], allowed: Set[Value]) -> Test:
    """By thresholds, which lie where the allowed values end."""
    stretches = (list(run) for free, run in groupby(range(len(values)), lambda i: values[i] in allowed) if free)
    runs = [run for run in stretches if any(values[i] in needed for i in run)]
    scattered = len(runs) > 1 and min(len(needed), len(values) - len(allowed)) <= _FEW
    if scattered and type(values[0]) is int:
        return listed(name, values, needed, allowed)
    ranges = []
    for run in runs:
        low = literal(values[run[0]]) if run[0] else None
        high = literal(values[run[-1] + 1]) if run[-1] + 1 < len(values) else None
        if low and high:
            single = len(run) == 1 and type(values[0]) is int
            ranges.append(f"{name} == {low}" if single else f"{low} <= {name} < {high}")
        else:
            ranges.append(f"{name} >= {low}" if low else f"{name} < {high}")
    return " or ".join(ranges), {values[i] for run in runs for i in run}


def arches(
    values: Sequence[Arch], needed: Set[Arch], allowed: Set[Arch], cc: Callable[[Arch], int], known: Set[str]
) -> Test:
    """Vendor by vendor. `known` names the arches of the catalog; the others are made up for proofs."""
    vendors = {vendor: list(own) for vendor, own in groupby(values, lambda arch: arch.vendor)}
    tests, held = [], set[Arch]()
    for vendor, own in vendors.items():
        if wanted := needed & set(own):
            text, holds = _of_one_vendor(own, wanted, allowed & set(own), cc, known)
            names_them = text.startswith(("arch ==", "arch in")) and " or " not in text
            tests.append(all_of([f'vendor == "{vendor}"' * (len(vendors) > 1 and not names_them), text]))
            held |= holds
    return " or ".join(tests), held


def _of_one_vendor(
    own: Sequence[Arch], needed: Set[Arch], allowed: Set[Arch], cc: Callable[[Arch], int], known: Set[str]
) -> Test:
    if len(allowed) == len(own):
        return "", allowed
    numbers = sorted({cc(arch) for arch in own})
    free = set(numbers) - {cc(arch) for arch in own if arch not in allowed}
    tests, held = [], set[Arch]()
    if wanted := free.intersection(map(cc, needed)):
        text, covered = ordered("cc", numbers, wanted, free)
        tests, held = [text], {arch for arch in own if cc(arch) in covered}
    rest = [arch for arch in own if arch in needed and arch not in held]  # `cc` cannot tell these from others
    if real := [arch for arch in rest if arch.name in known]:
        tests.append(_naming("arch", real, negated=False))
    for number, alike in groupby((arch for arch in rest if arch not in real), cc):
        tests.append(f"cc == {literal(number)} and {_naming('step', [arch.step for arch in alike], negated=False)}")
    return " or ".join(tests), held | needed


def _naming(name: str, values: Sequence[Value], negated: bool) -> str:
    if len(values) == 1:
        return f"{name} {'!=' if negated else '=='} {literal(values[0])}"
    return f"{name} {'not in' if negated else 'in'} ({', '.join(map(literal, values))})"

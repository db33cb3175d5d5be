"""The GPUs that a log says the machine has."""

import re
from collections.abc import Collection, Iterable
from itertools import takewhile

from gatetables.catalog.catalog import Catalog
from gatetables.questions.gpu.spellings import allowed_by, product_phrases, read_phrases, spelling_table, tokenise
from gatetables.questions.logs.patterns import PATTERNS, compiled, pattern
from gatetables.questions.logs.signs import VENDORS


def mention_pattern(catalog: Catalog) -> str:
    """Its group is the text from a brand's name on, or after a label or a count such as `GPU:` or `8x`."""
    brands = {word for gpu in catalog.gpus for word in takewhile(str.isalpha, gpu.name.lower().split()[:-1])}
    return rf"(?<![a-z])(?:(?=(?:{'|'.join(sorted(brands))})[^a-z])|{PATTERNS['gpu_label']})(?=(.{{0,80}}))"


def products_of(catalog: Catalog) -> set[str]:
    return {text for gpu in catalog.gpus for text in product_phrases(gpu)}


def arches_in(catalog: Catalog, log: str, prose: str = "") -> set[str]:
    """From a capability that the log states of the device, and from products named with their brand, as "RTX 5090".

    Messages use a bare "H100" for what they would have needed, so that counts only in `prose`, and as a last resort.
    """
    log, table, products = log.lower(), spelling_table(catalog), products_of(catalog)
    stated = [] if pattern("amd").search(log) else pattern("capability").findall(log)  # AMD's collide with NVIDIA's
    found = {f"sm{major}{minor}" for major, minor in stated}
    lines = "\n".join(line for line in log.split("\n") if not pattern("requirement").search(line))
    found.update(pattern("gfx").findall(lines))

    def arch_of(mention: str) -> Collection[str]:
        phrases, rest = read_phrases(table, tokenise(mention))
        suffixed = bool(rest) and len(rest[0]) == 1 and rest[0].isalpha() and rest[0] != "x"  # RX 6800M is no RX 6800
        arches = allowed_by(table, phrases) if not suffixed and products.intersection(phrases) else ()
        return arches if len(arches) == 1 else ()

    def named(mentions: Iterable[str]) -> set[str]:
        return {arch for one in {*mentions} for arch in arch_of(one) or arch_of(pattern("afterword").sub("", one))}

    found = (found | named(compiled(mention_pattern(catalog)).findall(lines))) & catalog.arches.keys()
    numbers = (*pattern("bare_arch").findall(prose), *pattern("compiled_for").findall(log))
    bare = [*pattern("bare_gpu").findall(prose), *(f"sm{number}" for number in numbers)]
    return found or (named(bare) | {*bare}) & catalog.arches.keys()


def vendor_of(catalog: Catalog, arches: Collection[str], log: str) -> str | None:
    """The maker of these arches, or without any the one whose signs the log, in lower case, holds."""
    signed = (vendor for vendor, signs in VENDORS.items() if compiled(signs).search(log))
    vendors = {catalog.arches[name].vendor for name in arches} or {*signed}
    return vendors.pop() if len(vendors) == 1 else None


def host_signs(catalog: Catalog) -> list[tuple[str, str | None, str]]:
    """Each has a processor, the arch for which it counts unless it does for all, and a pattern in lower case."""
    gpus = [(gpu.processor, gpu) for gpu in catalog.gpus if gpu.processor]
    return [
        *((name, gpu.arch, rf"\b{re.escape(alias.lower())}\b") for name, gpu in gpus for alias in gpu.aliases),
        *((name, None, f"architecture: +{name}|{name}-linux") for name in sorted({name for name, _ in gpus})),
    ]

"""Every way to spell a GPU, as one table that Python and the browser read alike."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import TypedDict

from gatetables.catalog.catalog import Catalog
from gatetables.records.hardware import Arch, Gpu

_MAKERS = (
    "msi|asus|gigabyte|evga|zotac|pny|palit|gainward|galax|kfa2|inno3d|colorful|manli|maxsun|yeston|leadtek"
    "|sapphire|powercolor|xfx|asrock|acer|dell|hp|lenovo|supermicro"
)
_PRODUCT_LINES = (
    r"ventus|gaming(?: [xz]\b)?|trio|suprim(?: x\b)?|liquid|shadow|inspire|vanguard|mech|armor|slim"
    r"|rog|strix(?! halo| point)|tuf|astral|proart|prime|turbo|evo|aorus|master|elite|xtreme|windforce|eagle|aero|ice"
    r"|ftw3(?: ultra)?|xc3?(?: ultra)?|trinity|amp|extreme|airo|solid|twin edge|xlr8|verto|gamerock|gamingpro|jetstream"
    r"|phoenix|phantom|ichill|igame|hof|nitro|pulse|pure|hellhound|red devil|reaper|fighter|taichi|challenger"
    r"|steel legend|(?:merc|qick|swft) ?(?:\d{3}\b)?|speedster|founders? edition|fe|oc|lhr|white|black"
)
_FITTINGS = (
    r"gddr[5-7]x?|hbm2e?|vram|nvlink|nvswitch|egpu|(?:single|dual|triple)[ -](?:slot|fan)|blower|modded|notebook"
)
# These patterns mean the same in JavaScript. Noise says nothing about the arch.
NOISE = "|".join(
    (
        r"^ *\| +\d+ +(?=[a-z])| +(?:on|off|wddm|tcc|mcdm) *(?:\|.*)?$",  # a row of nvidia-smi
        r"^ *\d{1,2}, (?=[a-z])| +[a-z]*\.{3}.*",  # its index in CSV, and a word that it cut
        r"^.*(?:corporation|\[amd/ati\]|navi)[^\[]*\[|\(rev \w+\)",  # a line of lspci
        r"^ *(?:an|my|the|one|two|four|eight) +|^ *a +(?=[a-z]|(?![1-6][05]00)\d{4})",  # but "a 4000" is the A4000
        rf"\b(?:{_MAKERS}|{_PRODUCT_LINES}|{_FITTINGS})\b",
        r"(?<=[1-5]0[5-9]0|[ahb][12]00)'?s\b|\bw/",  # a plural, as in "two 3090s"; but the RX 7700S is no RX 7700
        r"\+ptx\b|\b\d{3}\.\d{2,3}(?:\.\d+)?\b",  # as in TORCH_CUDA_ARCH_LIST; a driver's version
        r"\((?:r|tm|uuid[^)]*)\)",
        r"\b[a-z]+(?: \d)?: ",  # a label, as in "GPU 0: "
        r"(?<![a-z0-9.])\d{1,2} ?[x×*]|^ *\d{1,2} +(?=[a-z])|(?<![a-z])[x×*] ?\d{1,2}\b|(?<=\w):\d$",  # a count
        r"\bmig[ -]\d[cg][\d.cgb]*(?:\+me)?|(?<=[0-9a-z])-\d{1,2}[cq]\b",  # a slice: MIG 1g.10gb, A10-24Q
        r"(?<![a-z0-9.])(?:\d{1,3}(?:\.\d+)? ?(?:gi?b|g)|\d{4,6} ?mi?b)\b",  # memory
    )
)
STATED_ARCH = r"\b(?:sm[ _-]?\d{2,3}[af]?|gfx[0-9a-f]{3,4}|(?:cc|compute[ _]cap(?:ability)?)[ _:]*\d{1,2}\.\d)\b"
TOKEN = r"[a-z]+|\d+(?:\.\d+)*"
LONGEST = 12  # tokens in a phrase
FILLERS = (
    *("gpu", "gpus", "card", "cards", "graphics", "compute", "capability", "cap", "cc", "sm"),
    *("single", "dual", "triple", "quad", "and", "lovelace"),
)
TARGET_FEATURES = ("sramecc", "xnack")


class SpellingTable(TypedDict):
    """Phrases, as tokens joined by spaces, each with the arches that it allows."""

    noise: str
    stated: str  # an arch, which settles a name that has unknown words
    token: str
    longest: int
    names: dict[str, list[str]]  # products, arches and families
    qualifiers: dict[str, list[str]]  # words such as "GeForce" or "PCIe", which name nothing alone


def tokenise(text: str) -> list[str]:
    """Whole runs of letters or digits, so that A10 is no part of A100."""
    return re.findall(TOKEN, re.sub(NOISE, " ", text.lower(), flags=re.ASCII), flags=re.ASCII)


def phrase(text: str) -> str:
    return " ".join(tokenise(text))


def product_phrases(gpu: Gpu) -> set[str]:
    """Its name and aliases, each also with its words run together, as in `rtxpro6000`."""
    spaced = {phrase(spelling) for spelling in (gpu.name, *gpu.aliases)} - {""}
    return spaced | {re.sub(r"(?<=[a-z]) (?=[a-z])", "", text) for text in spaced}


def _arch_spellings(arch: Arch) -> Iterator[str]:
    yield from (arch.name, arch.family)
    if (number := f"{arch.major}{arch.minor}") == arch.name.removeprefix("sm"):
        yield f"({arch.major}, {arch.minor})"  # as PyTorch prints it
        for suffix in ("", "a", "f"):
            yield f"{arch.major}.{arch.minor}{suffix}"
            yield from (f"{prefix} {number}{suffix}" for prefix in ("sm", "cc", "compute", "capability"))


def spelling_table(catalog: Catalog) -> SpellingTable:
    return catalog.remembered("GPU spellings", lambda: _table(tuple(catalog.arches.values()), catalog.gpus))


def _table(arches: tuple[Arch, ...], gpus: tuple[Gpu, ...]) -> SpellingTable:
    vendor_of = {arch.name: arch.vendor for arch in arches}
    names: defaultdict[str, set[str]] = defaultdict(set)
    vendors: defaultdict[str, set[str]] = defaultdict(set)  # of each qualifier
    for arch in arches:
        for spelling in _arch_spellings(arch):
            names[phrase(spelling)].add(arch.name)
        for word in (arch.vendor, *FILLERS, *TARGET_FEATURES):
            vendors[phrase(word)].add(arch.vendor)
    for gpu in gpus:
        for text in product_phrases(gpu):
            names[text].add(gpu.arch)
        for word in re.split(r"[\s-]+", " ".join((gpu.name, *gpu.aliases))):
            if word[:1].isalpha():
                vendors[phrase(word)].add(vendor_of[gpu.arch])
    return SpellingTable(
        noise=NOISE,
        stated=STATED_ARCH,
        token=TOKEN,
        longest=LONGEST,
        names={text: [arch.name for arch in arches if arch.name in names[text]] for text in sorted(names)},
        qualifiers={
            text: [arch.name for arch in arches if arch.vendor in vendors[text]]
            for text in sorted(vendors.keys() - names.keys())
        },
    )


def read_phrases(table: SpellingTable, tokens: list[str]) -> tuple[list[str], list[str]]:
    """The known phrases that the tokens start with, longest first, and the tokens left over."""
    phrases = []
    while tokens:
        for length in range(min(len(tokens), table["longest"]), 0, -1):
            text = " ".join(tokens[:length])
            if text in table["names"] or text in table["qualifiers"]:
                phrases.append(text)
                tokens = tokens[length:]
                break
        else:
            break
    return phrases, tokens


def allowed_by(table: SpellingTable, phrases: list[str]) -> list[str]:
    """The arches that every phrase allows; none unless one of the phrases is a name."""
    named = next((table["names"][text] for text in phrases if text in table["names"]), [])
    allowed = [table["names"].get(text) or table["qualifiers"][text] for text in phrases]
    return [name for name in named if all(name in arches for arches in allowed)]

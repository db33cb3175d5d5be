"""`ENGINE/_messages/`: how an engine's logs read, and the index of the places where its messages are written."""

import gzip
import hashlib
import zlib
from typing import Literal

import msgspec
from msgspec import Raw, Struct

from gatetables.records.engine import Engine
from gatetables.records.fields import Identifier, Label, Line, Record, ReleaseName
from gatetables.records.files import Records
from gatetables.records.hardware import Layer
from gatetables.records.symptom import Choice, Detour, Variant
from gatetables.records.text import decode, refusal

PLAN_FILE = "_messages/logs.yaml"
INDEX_FILE = "_messages/index.json.gz"
INDEX_VERSION = 2  # raise it when the same source would give another index
MAX_INDEX_BYTES = 64 << 20
BUCKET = 3  # the digits of a fingerprint that name its bucket

Kind = Literal["error", "warning", "reason"]  # raised; logged; or kept as text, for another message to quote


class LateOption(Record, frozen=True, kw_only=True):
    """An option that a fix can name, and that older releases lack."""

    since: ReleaseName
    before: Line | None = None  # what to do in its place


class Feature(Record, frozen=True, kw_only=True):
    """Something that a deployment can do without, and that therefore may bring a bug out."""

    title: Line
    options: tuple[Line, ...]  # each turns it on; with a value, only that does; `*` stands for the rest
    prose: Line | None = None  # a pattern for what people call it
    code: Line | None = None  # and for a message or a frame that shows it at work
    layer: Layer | None = None  # the only kind that it bears on


class LogPlan(Record, frozen=True, kw_only=True):
    """`logs.yaml`. Patterns are matched in lower case, and mean the same in JavaScript."""

    signs: tuple[Line, ...] = ()  # what its logs hold, besides its name
    versions: tuple[Line, ...] = ()  # the first group is the version
    unasked: Line | None = None  # a setting that it prints although no option gave it
    printed: Line | None = None  # from there on, a line lists all its settings, and their names are no clues
    telling: tuple[Line, ...] = ()  # those of them that are
    files: Line | None = None  # how the path of one of its files starts
    libraries: tuple[Label, ...] = ()  # the engines whose messages its logs can hold
    steps: dict[Identifier, Line] = {}  # what a symptom's fix can name, in this engine's options
    detours: tuple[Detour, ...] = ()  # the first that fits counts
    variants: tuple[Variant, ...] = ()  # each that fits counts
    choices: tuple[Choice, ...] = ()
    features: dict[Identifier, Feature] = {}  # the likeliest suspects first
    late_options: dict[Line, LateOption] = {}
    tag: Line | None = None  # the git tag of the version `{}`
    moved: dict[Line, str] = {}  # folders of the package that the repository keeps elsewhere
    folders: tuple[Line, ...] = ()  # wildcards of the files to index
    but: tuple[Line, ...] = ()
    earlier: dict[ReleaseName, Label] = {}  # indexed releases before the catalog's, oldest first, with their tags
    wheel_only: tuple[ReleaseName, ...] = ()  # those of them that were published with no source distribution

    def refs(self, engine: Engine) -> dict[str, str]:
        """Each release to index, oldest first, and what names it in the repository."""
        complete = (release for release in engine.releases if not release.partial)
        own = {r.name: (r.tag or f"v{r.name}") if r.commit == "none" else r.commit for r in complete}
        return {name: tag for name, tag in self.earlier.items() if name not in own} | own

    @property
    def digest(self) -> str:
        """Of all that an index rests on, besides the releases' files."""
        inputs = (INDEX_VERSION, self.folders, self.but, self.wheel_only)
        return hashlib.sha256(msgspec.json.encode(inputs)).hexdigest()[:16]


class Site(Struct, frozen=True, array_like=True):
    """One statement that holds a message."""

    file: int  # a position in `MessageIndex.files`
    scope: int  # and in `scopes`
    kind: Kind
    first: int  # and in `releases`
    lines: list[int]  # in each release from the first on; 0 where the statement is absent


class Indexed(Struct, frozen=True, array_like=True, omit_defaults=True):
    fingerprints: int  # how many the message has
    sites: list[Site]
    removed: bool = False  # a release dropped it, and did not merely reword it


class MessageIndex(Struct, frozen=True):
    digest: str
    releases: list[str]
    files: list[str]
    scopes: list[str]  # such as `Class.method`
    buckets: dict[str, str]  # entries such as ` 3fa9c:12,907`: the rest of a fingerprint, and the messages with it
    messages: list[Raw]

    def holding(self, fingerprint: str) -> list[int]:
        _, found, rest = self.buckets.get(fingerprint[:BUCKET], "").partition(f" {fingerprint[BUCKET:]}:")
        return [*map(int, rest.partition(" ")[0].split(","))] if found else []

    def message(self, number: int) -> Indexed:
        return _decode_message(self.messages[number])


_decode_message = msgspec.json.Decoder(Indexed).decode


def log_plan(records: Records, engine: str) -> LogPlan:
    name = f"{engine}/{PLAN_FILE}"
    return decode(records.contents[name], f"{records.root}/{name}", LogPlan) if name in records.contents else LogPlan()


def stored_index(records: Records, engine: str) -> MessageIndex | None:
    if (name := f"{engine}/{INDEX_FILE}") not in records.contents:
        return None
    try:
        text = zlib.decompressobj(wbits=31).decompress(records.contents[name], MAX_INDEX_BYTES)
        return msgspec.json.decode(text, type=MessageIndex)
    except (zlib.error, msgspec.DecodeError) as error:
        raise refusal(f"{records.root}/{name}", 1, f"{error}; run `gates messages {engine}`") from None


def index_bytes(index: MessageIndex) -> bytes:
    return gzip.compress(msgspec.json.encode(index), mtime=0)

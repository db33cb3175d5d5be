"""A release's wheels, from the index to the text of its result file."""

from collections.abc import Iterator
from email import message_from_string
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version
from pip._internal.models.link import Link

from gatetables.catalog.cache import cache_path
from gatetables.records.binaries import Binaries, Wheel, WheelPlan, digest_of
from gatetables.records.engine import Engine, Package
from gatetables.upstream.extract.binaries.wheel import read_wheel
from gatetables.upstream.sources import Unavailable, as_version, index, open_source


def listed_wheels(engine: Engine, plan: WheelPlan, release: str) -> dict[str, Link]:
    """By build, the wheels that the index has. None is downloaded."""
    package, version = Package(name=plan.package, kind="wheel"), _version(engine, plan, release)

    def link(machine: str) -> Link | None:
        return index.find(package, version, lambda name: "linux" in name and name.endswith(f"_{machine}.whl"))

    return {build: found for build, machine in plan.builds.items() if (found := link(machine))}


def _version(engine: Engine, plan: WheelPlan, release: str) -> Version:
    name = canonicalize_name(plan.package)
    if engine.package and canonicalize_name(engine.package.name) == name and (version := as_version(release)):
        return version
    tree = open_source(engine, release)
    for path in sorted(path for path in tree.paths if path == "PKG-INFO" or path.endswith(".dist-info/METADATA")):
        for needed in map(Requirement, message_from_string(tree.read(path) or "").get_all("Requires-Dist", [])):
            pins = [pin.version for pin in needed.specifier if pin.operator == "=="]
            if canonicalize_name(needed.name) == name and pins:
                return Version(pins[0])
    raise Unavailable(f"{engine.title} {release} pins no version of {plan.package}")


def fetched(link: Link) -> Wheel:
    """The wheel is deleted once it is read."""
    (cache := cache_path()).mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=cache) as scratch:
        return read_wheel(index.fetch(link, Path(scratch)))


def is_listed(wheel: Wheel, link: Link) -> bool:
    """Whether the index vouches for the stored wheel by its hash."""
    return (wheel.file, "sha256", wheel.sha256) == (link.filename, link.hash_name, link.hash)


def differences(stored: dict[str, Wheel], links: dict[str, Link], reread: list[str]) -> Iterator[str]:
    """A wheel is downloaded only if its build is to be read again, or the index does not vouch for it."""
    for build in stored.keys() - links.keys():
        yield f"the index does not have {stored[build].file}"
    for build, link in links.items():
        if build not in stored:
            yield f"{link.filename} has not been read"
        elif (build in reread or not is_listed(stored[build], link)) and fetched(link) != stored[build]:
            yield f"{link.filename} does not hold what is stored"


def result_text(release: str, wheels: dict[str, Wheel]) -> bytes:
    """One symbol a line, so that a diff of two results can be read."""
    text = msgspec.json.encode(Binaries(1, digest_of(release, wheels), wheels))
    return text.replace(b"],", b"],\n").replace(b":{", b":{\n").replace(b"}},", b"}},\n") + b"\n"

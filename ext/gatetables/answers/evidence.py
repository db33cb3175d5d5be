"""How far a record can be trusted in one release. Always derived, never typed."""

from functools import lru_cache
from typing import Literal
from urllib.parse import quote

from gatetables.answers.replayed import Comparison, compare
from gatetables.records.catalog import Case, Catalog
from gatetables.records.engine import Engine, Release
from gatetables.records.gate import Citation
from gatetables.records.problems import UsageError
from gatetables.records.program import Program
from gatetables.records.results import Proof

Evidence = Literal["proved", "replayed", "read", "reported"]


def evidence(catalog: Catalog, program: Program) -> Evidence:
    if (proof := current_proof(catalog, program)) and proof.status == "proved":
        return "proved"
    replayed = _comparisons(catalog, program)
    if replayed and all(found.agrees for found in replayed.values()):
        return "replayed"
    return "read" if all_pinned(program) else "reported"


def is_replayed(catalog: Catalog, program: Program, case: Case, arch: str) -> bool:
    """A replay vouches only for the cells that it ran, on the official build."""
    found = _comparisons(catalog, program).get((case, arch))
    return bool(found and found.agrees)


@lru_cache(maxsize=4096)
def all_pinned(program: Program) -> bool:
    return is_pinned(program) and all(map(all_pinned, program.called))


def is_pinned(program: Program) -> bool:
    """A package's release fixes its source as a commit does."""
    return bool(program.commit or (program.engine.package and program.revision.commit is None))


def current_proof(catalog: Catalog, program: Program) -> Proof | None:
    """The result of `gates verify`, if it was made for the record as it stands."""
    proof = catalog.proofs.get((program.id, program.release.name))
    return proof if proof and proof.digest == program.digest else None


def _comparisons(catalog: Catalog, program: Program) -> dict[tuple[Case, str], Comparison]:
    return _by_route(catalog, program.engine.id, program.release.name).get(program.id, {})


@lru_cache(maxsize=64)
def _by_route(catalog: Catalog, engine: str, release: str) -> dict[str, dict[tuple[Case, str], Comparison]]:
    grouped: dict[str, dict[tuple[Case, str], Comparison]] = {}
    if replay := catalog.replays.get((engine, release)):
        try:
            for found in compare(catalog, engine, replay):
                if not found.inputs:
                    grouped.setdefault(found.program.id, {})[found.case, found.arch] = found
        except UsageError:  # it vouches for nothing, and `replay_problems` says why
            return {}
    return grouped


def permalink(catalog: Catalog, program: Program, citation: Citation | None = None) -> str | None:
    """The source at its pin, down to the lines if a proof has found them."""
    package = program.engine.package
    path = "/".join(filter(None, [package.directory if package else None, (citation or program.source).path]))
    url = file_url(program.engine, program.release, path, (citation and citation.commit) or program.revision.commit)
    proof = None if citation else current_proof(catalog, program)
    return "{}#L{}-L{}".format(url, *proof.lines) if url and proof and proof.lines else url


def file_url(engine: Engine, release: Release, path: str, commit: str | None = None) -> str | None:
    """`path` starts at the repository's root."""
    ref = commit or (release.tag if release.commit == "none" else release.commit)
    repository = engine.repository.rstrip("/").removesuffix(".git")
    return None if ref in (None, "none") else f"{repository}/blob/{ref}/{quote(path)}"

"""Results of earlier runs on this machine, so that `verify` repeats only what an edit could have changed.

They are kept in the user's cache. The committed file is never trusted in their place.
"""

from pathlib import Path

from gatetables.catalog.cache import Shelf
from gatetables.catalog.catalog import Catalog
from gatetables.catalog.digest import digest
from gatetables.catalog.fingerprints import code_digest
from gatetables.catalog.linked import LinkedGate
from gatetables.catalog.proved import every_read, proof_digest
from gatetables.upstream.proof.prover import cited_cpp
from gatetables.upstream.proof.result import Result
from gatetables.upstream.sources import Tree


class Passed:
    """The records that passed in one release of a package."""

    def __init__(self, catalog: Catalog, engine: str, release: str, package: Tree) -> None:
        inputs = catalog.inputs[engine]
        surroundings = inputs.engine, inputs.bindings, inputs.device.values, cited_cpp(catalog, engine)
        self._shelf, self._key = Shelf(catalog.root), ("verified", engine, release)
        self._made_from = digest(code_digest(("upstream",)), _times(package), surroundings)
        self._results: dict[str, tuple[str, Result]] = dict(*self._shelf.get(self._key, self._made_from))

    def result(self, linked: LinkedGate) -> Result | None:
        stamp, result = self._results.get(linked.id, ("", None))
        return result if stamp == _stamp(linked) else None

    def keep(self, results: dict[LinkedGate, Result]) -> None:
        self._results |= {linked.id: (_stamp(linked), result) for linked, result in results.items() if result.proof}
        self._shelf.put(self._key, self._made_from, self._results)


def _stamp(linked: LinkedGate) -> str:
    return digest(proof_digest(linked, every_read(linked)), linked.gate.watches, linked.vendors)


def _times(package: Tree) -> str:
    """When each of its files last changed, which no copy preserves."""
    return repr([(path, Path(f"{package.root}/{path}").stat().st_ctime_ns) for path in sorted(package.paths)])

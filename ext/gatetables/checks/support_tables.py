"""An engine's own support table, beside what its code does."""

from collections.abc import Iterator

from msgspec import Struct

from gatetables.answers.routes import Answer, cases
from gatetables.catalog.catalog import Catalog
from gatetables.records.engine import Claim, Engine
from gatetables.records.gate import FAILING_MODES


class Claimed(Struct, frozen=True):
    claim: Claim
    supported: bool
    answer: Answer

    @property
    def differs(self) -> bool:
        """A fallback contradicts neither a tick nor a cross, and `unknown` contradicts nothing."""
        return self.answer.mode in (FAILING_MODES if self.supported else ("native",))


def claimed(catalog: Catalog, engine: Engine) -> Iterator[Claimed]:
    """Each cell of the vendor's table, with each answer that it speaks of."""
    table = catalog.support_tables[engine.id]
    release = catalog.release(engine.id, table.release)
    known = cases(catalog, engine, release)
    for claim in table.claims:
        for case in known:
            if (
                case.layer == claim.layer
                and case.format in claim.formats
                and case.method in (claim.methods or [case.method])
            ):
                for name in (*claim.supported, *claim.unsupported):
                    answer = Answer(catalog, engine, release, catalog.arches[name], case)
                    yield Claimed(claim, name in claim.supported, answer)

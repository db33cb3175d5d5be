"""The features that may have brought a failure out, and the advice to try without them."""

from typing import NamedTuple

from gatetables.answers.why import decisions
from gatetables.answers.why.symptoms import Rule
from gatetables.questions.logs.features import Use
from gatetables.questions.logs.patterns import LIMITS
from gatetables.questions.logs.searching import search


class Suspects(NamedTuple):
    suspicion: decisions.Suspicion
    uses: list[Use]

    @property
    def titles(self) -> str:
        return _listed([use.title for use in self.uses], "and")

    def options(self, advised: str = "") -> str:
        """Those that the advice does not name already."""
        return _listed([f"`{use.option}`" for use in self.uses if f"`{use.option}" not in advised], "or")


def suspects_of(features: list[Use], stack: str, layer: str | None, symptom: Rule | None) -> Suspects:
    """The features that the message or its traceback shows, or else those that bear on the layer that failed."""
    shown = [use for use in features if use.code and search(use.code, stack)]
    possible = [use for use in features if not (use.layer and layer) or use.layer == layer]
    suspicion = decisions.suspicion(
        any_shown=bool(shown),
        any_possible=bool(possible),
        is_bug=not symptom or symptom.bug,
        is_general=bool(symptom and symptom.general),
    )
    return Suspects(suspicion, (shown or possible)[: LIMITS["suspects"]] if suspicion else [])


def _listed(items: list[str], last: str) -> str:
    return f" {last} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))

"""One message of a log, with what is known of it."""

from dataclasses import dataclass
from typing import Any

from gatetables.answers.why.decisions import Severity, Standing
from gatetables.answers.why.places import Place, repository_of
from gatetables.answers.why.reasons import Reason
from gatetables.catalog.catalog import Catalog
from gatetables.records.hardware import Layer
from gatetables.records.message import Message

# The site gets these sentences too.
WORDS = {
    "gpu": "this GPU ({})",
    "detour": "Or, to do without {kernel}, {avoid}.",
    "phase": "It happened while {phase}. As a last resort, {way}.",
    "without": "try without {}",
    "elsewhere": "The catalog knows this message, but no cause of it {}.",
    "healthy": "No failure was found in this log, only warnings.",
    "more": "More files have the same message: {}.",
    "upgrade": "Upgrade to {} or later.",
    "upgrade_if": "Upgrade to {} or later, if yours is older.",
    "newest": "The catalog knows no later release of {}, so an upgrade may need a nightly build.",
    "forced": "The log shows `{}`. If you set that, try without it too.",
    "issue": "A known issue of this deployment",
    "in_use": "The log shows `{}` in use already, so that step is not enough.",
    "late": "{engine} has `{option}` only from {since}. Before that, {before}.",
    "expected": "The catalog expects this format to fail on this GPU. {}",
    "no_way": "By the catalog, even {} does not run this format on this GPU, whatever the options.",
    "starts": "Upgrade to {}, where this starts.",
    "runs": "{} runs this format on this GPU, so an upgrade may be enough.",
}


@dataclass(frozen=True)
class Finding:
    engine: str | None
    severity: Severity
    wording: str  # of the written cause, or else the log's own
    cause: str
    fix: str
    gate: str | None = None
    url: str | None = None
    place: Place | None = None
    reasons: tuple[Reason, ...] = ()
    message: Message | None = None  # the written cause
    standing: Standing = "known"
    identity: str = ""  # findings that share it say the same
    selects: bool = False  # the routes model what failed
    layer: Layer | None = None  # the kind that failed, if the log shows it

    def as_json(self, catalog: Catalog) -> dict[str, Any]:
        return {
            "engine": self.engine,
            "gate": self.gate,
            "message": self.wording,
            "cause": self.cause,
            "fix": self.fix,
            "url": self.url,
            "severity": self.severity,
            **_place_json(catalog, self.place),
            "reasons": [
                {
                    "kernel": r.kernel,
                    "reason": r.text,
                    "nearest": r.nearest,
                    "gate": r.gate,
                    **_place_json(catalog, r.place),
                }
                for r in self.reasons
            ],
        }


def _place_json(catalog: Catalog, place: Place | None) -> dict[str, Any]:
    if place is None:
        return dict.fromkeys(("source", "release", "path", "line", "permalink", "since", "gone_since"))
    repository = repository_of(catalog, place.engine)
    return {
        "source": place.engine,
        "release": place.release,
        "path": repository.path(place),
        "line": place.line,
        "permalink": repository.permalink(place),
        "since": place.since,
        "gone_since": place.gone_since,
    }

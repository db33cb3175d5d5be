"""What an entry's own words and frames say, without a written cause: its symptom, and the kernel that ran."""

from functools import cached_property

from gatetables.answers.why.decisions import Family
from gatetables.answers.why.findings import WORDS
from gatetables.answers.why.kinds import layer_in
from gatetables.answers.why.places import Place
from gatetables.answers.why.symptoms import Rule, detours_of, filled, first_fitting, steps_of, symptoms_of
from gatetables.catalog.catalog import Catalog
from gatetables.questions.logs.entries import Entry
from gatetables.questions.logs.facts import Facts, setting_of
from gatetables.questions.logs.patterns import LIMITS


class Reading:
    def __init__(self, catalog: Catalog, facts: Facts, entry: Entry, place: Place | None, frames: list[Place]) -> None:
        self.catalog, self.place = catalog, place
        layered = next((one.kind for one in (*frames, place) if one and one.kind.layer), None)
        self.kind = place and (layered if layered and place.kind.is_vague else place.kind)
        opening = entry.says[: LIMITS["opening"]]
        self.engine = facts.engine or (place.engine if place else None)
        self.setting = setting_of(catalog, facts) | {
            "engine": self.engine,
            "code": self.kind and self.kind.name,
            "layer": layered.layer if layered else layer_in(opening),
        }
        self.scene = {
            "says": entry.says,
            "opening": opening,
            "trace": f"{entry.innermost}\n{entry.says}\n{place.path if place else ''}",
            "log": facts.ends,
            "setting": " ".join(f"{name}={value}" for name, value in self.setting.items() if value),
        }

    @cached_property
    def _symptom(self) -> tuple[Rule | None, dict[str, str]]:
        return first_fitting(symptoms_of(self.catalog), self.scene)

    @property
    def symptom(self) -> Rule | None:
        return self._symptom[0]

    @property
    def seen(self) -> str:
        """A piece of the log by which the symptom is known."""
        return self._symptom[1].get("seen", "")

    @property
    def family(self) -> Family:
        return self.symptom and ("general" if self.symptom.general else "specific")

    @property
    def detour(self) -> dict[str, str]:
        return first_fitting(detours_of(self.catalog, self.engine) if self.engine else [], self.scene)[1]

    @cached_property
    def sentences(self) -> dict[str, str | None]:
        """The parts of which `decisions.wording` makes a finding."""
        symptom, place, arch = self.symptom, self.place, self.setting.get("arch")
        gpu = {"gpu": WORDS["gpu"].format(arch)} if arch else {}
        values = steps_of(self.catalog, self.engine) | gpu | self.detour | self._symptom[1]
        return {
            "cause": symptom and filled(symptom.cause, values),
            "fix": symptom and filled(symptom.fix, values),
            "about": self.kind and self.kind.about,
            "advice": self.kind and filled(self.kind.advice, values),
            "gone": place and place.gone_since,
        }

"""What an entry's own words and frames say, without a written cause: its symptom, and the kernel that ran."""

from functools import cached_property

from gatetables.answers.why import decisions
from gatetables.answers.why.asking import deployments_of
from gatetables.answers.why.choosing import choosers_of, chosen
from gatetables.answers.why.findings import WORDS
from gatetables.answers.why.kinds import layer_in, phases_in
from gatetables.answers.why.places import Place, layer_of, layered
from gatetables.answers.why.suspects import suspects_of
from gatetables.answers.why.symptoms import (
    NAMES,
    Rule,
    detours_of,
    filled,
    first_fitting,
    passing,
    steps_of,
    symptoms_of,
    variants_of,
    with_steps,
)
from gatetables.questions.logs.dialects import dialect_of
from gatetables.questions.logs.entries import Entry
from gatetables.questions.logs.facts import Facts, setting_words
from gatetables.questions.logs.patterns import LIMITS, compiled, pattern
from gatetables.questions.logs.sizes import sizes_in


class Reading:
    """A message is `unfitting` if `gpu` or `log` rules out its written causes, which a general symptom repeats.

    Only a `symptomatic` one can have a symptom.
    """

    def __init__(
        self, facts: Facts, entry: Entry, frames: list[Place], unfitting: str, symptomatic: bool, place: Place | None
    ) -> None:
        self.catalog, self.place, self.unfitting, self.symptomatic = facts.catalog, place, unfitting, symptomatic
        self.facts, self.entry, places = facts, entry, [*frames, *filter(None, [place])]
        shown = layered(places)
        yields = place and (place.kind.is_vague or place.kind.layer == "dense")
        self.kind = shown.kind if shown and yields else place and place.kind
        opening = entry.says[: LIMITS["opening"]]
        self.engine = facts.engine or (place.engine if place else None)
        innermost, stack = entry.innermost or facts.spoken_frames, entry.stack or facts.spoken_frames
        self.version, self.phases = facts.versions.get(self.engine or ""), phases_in(stack)
        serves = pattern("serving").search(f"{opening} {entry.innermost}".lower())
        self.setting = facts.setting | {
            "engine": self.engine or ("unknown" if serves else None),
            "code": self.kind and self.kind.name,
            "layer": layer_of(entry, places) or layer_in(opening),
            "unfitting": unfitting,
            "traceback": "cut" if entry.is_open_traceback else None,
            **sizes_in(opening),
        }
        self.recent = dialect_of(self.catalog, self.engine).recent if self.engine else ()
        pairs = [*self.setting.items(), *(("phase", phase.name) for phase in self.phases)]
        self.scene = {
            "says": entry.says,
            "opening": pattern("python_path").sub("", opening),
            "trace": f"{innermost}\n{entry.says}\n{place.path if place else ''}",
            "stack": f"{stack}\n{entry.says}",
            "log": facts.ends,
            "setting": setting_words(pairs),
        }

    @cached_property
    def _symptom(self) -> tuple[Rule | None, dict[str, str]]:
        symptoms = symptoms_of(self.catalog) if self.symptomatic else []
        return first_fitting((s for s in symptoms if not (s.general and self.unfitting)), self.scene)

    @property
    def symptom(self) -> Rule | None:
        return self._symptom[0]

    @property
    def seen(self) -> str:
        """A piece of the log by which the symptom is known."""
        return self._symptom[1].get("seen", "")

    @property
    def family(self) -> decisions.Family:
        return self.symptom and ("general" if self.symptom.general else "specific")

    @property
    def is_routed(self) -> bool:
        """Whether the routes may know more of the failure."""
        of_host = pattern("of_host").search(self.entry.head)
        return self.family != "specific" and not of_host and all(phase.is_routed for phase in self.phases)

    @cached_property
    def detour(self) -> dict[str, str]:
        return first_fitting(detours_of(self.catalog, self.engine) if self.engine else [], self.scene)[1]

    @cached_property
    def steps(self) -> dict[str, str]:
        """What a symptom can name, whatever the deployment has already tried."""
        gpu = {"gpu": WORDS["gpu"].format(arch)} if (arch := self.setting.get("arch")) else {}
        return steps_of(self.catalog, self.engine) | gpu | self.detour | self._symptom[1]

    @cached_property
    def open_steps(self) -> dict[str, str]:
        """Those that can help this deployment."""
        variants = variants_of(self.catalog, self.engine) if self.engine else []
        fitting = (rule for rule in variants if passing(rule.tests, self.scene) is not None)
        return self.steps | {name: text for rule in fitting for name, text in rule.names.items()}

    def routed(self, text: str, upgrade: str = "") -> dict[str, str]:
        """The open steps. Those in the text that ask for another kernel name the ones that run here."""
        steps = self.open_steps | ({"upgrade": upgrade} if upgrade else {})
        frames = f"{self.entry.innermost} {self.detour.get('kernel', '')}"
        for chooser in choosers_of(self.catalog, self.engine) if self.engine else []:
            asks = compiled(chooser.step)
            names = [name for name in pattern("placeholder").findall(text) if asks.match(steps.get(name, ""))]
            if names and passing(chooser.tests, self.scene) is not None:
                deployments = deployments_of(self.facts, chooser.layer, chooser.since)
                if (step := chosen(chooser, deployments, f"{frames} {self.detour.get('seen', '')}")) is not None:
                    last = {"avoid": steps[chooser.otherwise]}
                    steps |= {name: asks.sub(step, steps[name]) if step else last.get(name, "") for name in names}
        return steps

    def fitted(self, fix: str, ends_with_detour: bool) -> str:
        """A written cause's fix."""
        if pattern("placeholder").search(fix):
            steps = self.routed(fix, self._upgrade(fails=True, advice=fix, remedied=False))
            fix = with_steps(fix, steps) or with_steps(fix, self.steps)
        if ends_with_detour and self.detour:
            fix += " " + filled(WORDS["detour"], self.detour | {"avoid": self.routed("{avoid}")["avoid"]})
        if phase := next((phase for phase in self.phases if not phase.is_routed), None):
            way = filled(phase.advice, self.open_steps)
            if way and way[1:-1] not in fix:
                fix += " " + filled(WORDS["phase"], {"phase": phase.about, "way": way[0].lower() + way[1:-1]})
        return fix.strip()

    @cached_property
    def releases(self) -> dict[str, str | None]:
        """What an advice to upgrade can name."""
        place = self.place
        return {
            "engine": self.steps["engine"],
            "version": self.version and self.version.partition("+")[0],
            "newest": self.recent[-1] if self.recent else None,
            "source": place and self.catalog.engines[place.engine].title,
            "gone": place and place.gone_since,
        }

    def _upgrade(self, fails: bool, advice: str, remedied: bool) -> str:
        return decisions.upgrade(
            fails=fails,
            removed=bool(self.place and self.place.gone_since and self.place.removed),
            behind=self.setting["age"] == "old",
            advised="{upgrade}" in advice,
            remedied=remedied,
        ).format_map(self.releases)

    def worded(self, fails: bool, origin: decisions.Origin) -> tuple[str, str]:
        """The cause and the fix."""
        symptom, kind, phase = self.symptom, self.kind, next(iter(self.phases), None)
        advice = symptom.fix if symptom else kind.advice if kind else ""
        remedy = None if self.family == "specific" else pattern("remedy").search(self.scene["says"])
        upgrade = self._upgrade(fails, advice, bool(remedy))
        suspects = suspects_of(
            self.facts.features, self.scene["stack"] + self.scene["trace"], self.setting["layer"], symptom
        )
        steps = self.routed(advice, upgrade)
        if suspects.uses and steps["avoid"] in (NAMES["avoid"], steps["default_backends"]):  # these name no kernel
            steps["avoid"] = WORDS["without"].format(suspects.options())
        rest = pattern("later_upgrade").sub("", advice) if upgrade and self.family != "specific" else advice
        fix, way = filled(rest, steps) or filled(rest, self.steps), filled(phase.advice if phase else "", steps)
        parts = {
            "features": suspects.titles,
            "options": suspects.options(f"{fix} {way}"),
            **self.releases,
            "upgrade": upgrade,
            "cause": symptom and filled(symptom.cause, steps),
            "fix": fix,
            "remedy": remedy and remedy[1],
            "about": None if not kind or (symptom and kind.is_vague) else kind.about + kind.limits * (not symptom),
            "phase": phase and phase.about,
            "phase_fix": "" if way[1:-1] in fix else way,
        }
        sentences = decisions.wording(
            fails=fails,
            family=self.family,
            origin=origin,
            upgrades=bool(upgrade),
            has_it=upgrade[1:] in fix,
            remedied=bool(remedy),
            suspicion=suspects.suspicion,
        )
        cause, fix = (" ".join(filter(None, (filled(one, parts) for one in own))) for own in sentences)
        return cause, fix

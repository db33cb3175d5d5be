"""One engine's answers for what a person has: this checkpoint, on this GPU, with this release and these options."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, get_args

from msgspec import structs

from gatetables.answers.parts import Part, parts_of
from gatetables.answers.routes import Answer
from gatetables.catalog.catalog import Catalog
from gatetables.catalog.computed import DATA_PARALLEL, EXPERT_PARALLEL, TENSOR_PARALLEL
from gatetables.catalog.linked import definite
from gatetables.catalog.outline import Case
from gatetables.questions.checkpoint.groups import Model
from gatetables.questions.command.settings import is_read
from gatetables.records.engine import Engine, Release
from gatetables.records.gate import FAILING_MODES, RUNNING_MODES
from gatetables.records.hardware import Arch, Layer
from gatetables.rules.values import UNKNOWN, Value

Verdict = Literal["starts", "refused", "crashes", "unknown"]
WORST_FIRST: tuple[Verdict, ...] = ("refused", "crashes", "unknown")  # one such layer decides for the model
DRIVER = "driver"
WHOLE_EXPERTS = "enable_expert_parallel"  # an engine's option to deal whole experts out to the GPUs
UNQUANTIZED_EXPERTS = "unquantized_experts"  # an input of attention, which answers for such experts


@dataclass(frozen=True, eq=False)
class Deployment:
    catalog: Catalog
    engine: Engine
    release: Release
    arch: Arch
    subject: Model | Case  # a checkpoint, or one kind of layer of the ideal model
    given: Mapping[str, Value] = field(default_factory=dict)  # inputs, as the user gave them
    driver: int | None = None  # NVIDIA's series, such as 580
    # By layer: options that could change its answer and are no inputs.
    unmodelled: Mapping[Layer, tuple[str, ...]] = field(default_factory=dict)
    release_note: str | None = None
    every_arch: bool = False  # as for an `Answer`
    known_parts: dict[tuple[str, int], tuple[Part, ...]] = field(default_factory=dict)  # shared with its variations

    @property
    def model(self) -> Model | None:
        return None if isinstance(self.subject, Case) else self.subject

    @property
    def tensor_parallel_size(self) -> int:
        return int(self.given.get(TENSOR_PARALLEL, 1))

    @cached_property
    def answers(self) -> list[Answer]:
        """One for each part. Their number and order are the same in every release."""
        if isinstance(self.subject, Case):
            return [self._answer(Part(self.subject))]
        options = self.catalog.inputs[self.engine.id].given(self._own_inputs)
        ranks = dict.fromkeys(get_args(Layer), self.tensor_parallel_size)
        gpus = self.tensor_parallel_size * options.get(DATA_PARALLEL, 1)
        ranks["moe"] = 1 if options.get(WHOLE_EXPERTS) or options.get(EXPERT_PARALLEL) == gpus else gpus
        return [
            self._answer(part)
            for layer, size in ranks.items()
            for part in self._parts(self.subject, size)
            if part.case.layer == layer
        ]

    def _parts(self, model: Model, ranks: int) -> tuple[Part, ...]:
        if (key := (self.engine.id, ranks)) not in self.known_parts:
            self.known_parts[key] = parts_of(self.engine, model, ranks)
        return self.known_parts[key]

    @cached_property
    def _own_inputs(self) -> dict[str, Value]:
        return {name: value for name, value in self.given.items() if name in self.engine.inputs}

    def _answer(self, part: Part) -> Answer:
        given = self._own_inputs | ({"build": self.given["build"]} if "build" in self.given else {})
        given |= {DRIVER: self.driver} if self.driver and DRIVER in self.engine.inputs else {}
        if options := self._unmodelled_options(part):
            part = structs.replace(part, unmodelled=(*part.unmodelled, *options))
        case = self._cache_case(part, given) if self.model and part.case.layer == "kv" else part.case
        return Answer(
            self.catalog, self.engine, self.release, self.arch, case, given, part, self.driver, self.every_arch
        )

    def _unmodelled_options(self, part: Part) -> list[str]:
        commands = self.catalog.records.commands
        layers = (part.case.layer, "moe") if part.computed.get(UNQUANTIZED_EXPERTS) else (part.case.layer,)
        named = (option for layer, options in self.unmodelled.items() if layer in layers for option in options)
        return [
            f"`{option}`"
            for option in dict.fromkeys(named)
            if is_read(self.engine, commands[self.engine.id], self.release, option)
        ]

    def _cache_case(self, part: Part, given: Mapping[str, Value]) -> Case:
        if not self.engine.cache_format or part.unmodelled:
            return part.case
        gate = self.catalog.linked_gates[f"{self.engine.id}/{self.engine.cache_format}"].get(self.release.name)
        if not gate or self.arch.vendor not in gate.vendors:
            return Case("kv", UNKNOWN, None)
        return Case("kv", definite(gate, gate.value(gate.setting_for(self.arch, part.computed, given))), None)

    @cached_property
    def groups(self) -> list[list[Answer]]:
        """The layer groups that a reader sees: parts with the same answer, together."""
        alike: dict[tuple[Value, ...], list[Answer]] = {}
        for answer in self.answers:
            why = None if answer.mode in RUNNING_MODES else answer.reason
            alike.setdefault((answer.case, answer.mode, answer.kernel, answer.runs, why), []).append(answer)
        return [*alike.values()]

    @cached_property
    def verdict(self) -> Verdict:
        modes = {answer.mode for answer in self.answers}
        return next((mode for mode in WORST_FIRST if mode in modes), "starts")

    @property
    def fails(self) -> bool:
        return self.verdict in FAILING_MODES

    @cached_property
    def across_releases(self) -> list["Deployment"]:
        """The same in each complete release that has the build, oldest first."""
        builds, named = self.catalog.inputs[self.engine.id].builds, self.given.get("build")
        return [
            self if release is self.release else replace(self, release=release, release_note=None)
            for release in self.engine.releases
            if release is self.release or not release.partial
            if named is None or any(build.name == named for build in builds[release.name])
        ]

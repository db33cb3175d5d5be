"""What to do about an answer: the smallest changes that work, each found by asking the routes again."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from itertools import islice

from gatetables.answers.deployment import Deployment
from gatetables.answers.json_types import FixJson
from gatetables.answers.options import default_words, option_values, option_words
from gatetables.answers.routes import Answer, cases, routed_engines
from gatetables.catalog.computed import PARALLEL_SIZES, TENSOR_PARALLEL
from gatetables.catalog.inputs import Inputs
from gatetables.catalog.outline import Case
from gatetables.records.gate import FAILING_MODES, RUNNING_MODES
from gatetables.rules.values import Value

MOST_OF_A_KIND = 3
Works = Callable[[Deployment], bool]


def fixes(deployment: Deployment) -> list[FixJson]:
    """For a failure, the ways to start. For a fallback, the options and releases that run it natively."""
    if deployment.fails:
        found = [*ways_to_start(deployment), *_other_engines(deployment)]
        return [*found, *_other_formats(deployment)] or [*_other_gpus(deployment)] or [*_from_defaults(deployment)]
    if deployment.verdict == "starts" and not _is_native(deployment):
        return [*_within_engine(deployment, _is_native, "Runs natively")]
    return []


def ways_to_start(deployment: Deployment) -> Iterator[FixJson]:
    """Those that keep the engine and the checkpoint."""
    return _within_engine(deployment, _starts, "Starts")


def _starts(deployment: Deployment) -> bool:
    return deployment.verdict == "starts"


def _is_native(deployment: Deployment) -> bool:
    return all(answer.mode == "native" for answer in deployment.answers)


def _within_engine(deployment: Deployment, works: Works, does: str) -> Iterator[FixJson]:
    yield from _newer_driver(deployment)
    options = [*islice(_options(deployment, works, does), MOST_OF_A_KIND)]
    yield from options or [*_without_options(deployment, works, does)] or _option_for_each(deployment, works, does)
    yield from _fewer_gpus(deployment, works, does)
    yield from _other_release(deployment, works, does)


def _newer_driver(deployment: Deployment) -> Iterator[FixJson]:
    needs = [answer.driver_need for answer in deployment.answers if answer.lacks_driver and answer.driver_need]
    if needs and _starts(replace(deployment, driver=None)):
        need = max(needs, key=lambda found: found.series or 0)
        yield {"kind": "driver", "text": need.ways_out, "change": {"driver": str(need.series)}}


def _options(deployment: Deployment, works: Works, does: str) -> Iterator[FixJson]:
    """First leave out an option of the user's, then give one another value. Only those that a route reads can help."""
    inputs, given = deployment.catalog.inputs[deployment.engine.id], deployment.given
    mended = set()
    for name in _given_options(inputs, deployment):
        if works(_without(deployment, [name])):
            mended.add(name)
            yield _default_fix(inputs, does, [name])
    read = {
        name for answer in deployment.answers if answer.linked and answer.mode != "native" for name in _reads(answer)
    }
    for name, value in (*option_values(inputs), *_skipping_failures(deployment)):
        if name in read and name not in mended and works(replace(deployment, given={**given, name: value})):
            yield _option_fix(f"{does} {option_words(inputs, name, value)}.", {name: value})


def _skipping_failures(deployment: Deployment) -> Iterator[tuple[str, Value]]:
    inputs = deployment.catalog.inputs[deployment.engine.id]
    if crashing := {answer.kernel for answer in deployment.answers if answer.mode == "crashes" and answer.kernel}:
        for name in (name for name, kind in inputs.kinds.items() if kind == "kernels"):
            yield name, ",".join(sorted(crashing | inputs.parse(name, deployment.given.get(name, ""))))


def _reads(answer: Answer) -> set[str]:
    """Attention also reads what settles its format."""
    names = set(answer.linked.reads if answer.linked else ())
    if answer.case.layer == "kv" and answer.part.modules and (gate := answer.engine.cache_format):
        names |= set(answer.catalog.linked(f"{answer.engine.id}/{gate}", answer.release.name).reads)
    return names


def _given_options(inputs: Inputs, deployment: Deployment) -> list[str]:
    declared = inputs.engine.inputs
    settable = (name for name in deployment.given if name in declared and declared[name].set_by in ("user", "host"))
    return [name for name in settable if name not in PARALLEL_SIZES]


def _without_options(deployment: Deployment, works: Works, does: str) -> Iterator[FixJson]:
    """Where no single change is enough. The options that do no harm stay."""
    inputs = deployment.catalog.inputs[deployment.engine.id]
    names = _given_options(inputs, deployment)
    if len(names) > 1 and works(_without(deployment, names)):
        for kept in [*names]:
            if works(_without(deployment, fewer := [name for name in names if name != kept])):
                names = fewer
        yield _default_fix(inputs, does, names)


def _without(deployment: Deployment, names: Collection[str]) -> Deployment:
    return replace(deployment, given={name: value for name, value in deployment.given.items() if name not in names})


def _default_fix(inputs: Inputs, does: str, names: list[str]) -> FixJson:
    words = " and ".join(default_words(inputs, name) for name in names)
    return _option_fix(f"{does} {words}.", {name: inputs.defaults[name] for name in names})


def _option_for_each(deployment: Deployment, works: Works, does: str) -> Iterator[FixJson]:
    """Where layers fail for different reasons, each may need an option of its own."""
    inputs, changed = deployment.catalog.inputs[deployment.engine.id], deployment
    for position in range(len(deployment.answers) if deployment.fails else 0):
        if position < len(changed.answers) and not _runs(changed, position):
            read = _reads(changed.answers[position])
            trials = (replace(changed, given={**changed.given, n: v}) for n, v in option_values(inputs) if n in read)
            if not (mended := next((trial for trial in trials if _runs(trial, position)), None)):
                return
            changed = mended
    if changed is not deployment and works(changed):
        change = {name: value for name, value in changed.given.items() if deployment.given.get(name) != value}
        yield _option_fix(f"{does} {' and '.join(option_words(inputs, *pair) for pair in change.items())}.", change)


def _runs(deployment: Deployment, position: int) -> bool:
    """Expert parallelism can change the number of answers."""
    return position < len(deployment.answers) and deployment.answers[position].mode in RUNNING_MODES


def _option_fix(text: str, change: dict[str, Value]) -> FixJson:
    texts = {name: ",".join(v) if isinstance(v, frozenset) else str(v) for name, v in change.items()}
    return {"kind": "option", "text": text, "change": texts}


def _fewer_gpus(deployment: Deployment, works: Works, does: str) -> Iterator[FixJson]:
    now = deployment.tensor_parallel_size
    for size in (size for size in range(now - 1, 0, -1) if now % size == 0 or size.bit_count() == 1):
        if works(replace(deployment, given={**deployment.given, TENSOR_PARALLEL: size})):
            words = option_words(deployment.catalog.inputs[deployment.engine.id], TENSOR_PARALLEL, size)
            yield _option_fix(f"{does} {words}, if the model fits in memory.", {TENSOR_PARALLEL: size})
            return


def _other_release(deployment: Deployment, works: Works, does: str) -> Iterator[FixJson]:
    """The first later release in which it works, or else the last earlier one."""
    history = deployment.across_releases
    now = history.index(deployment)
    later, earlier = history[now + 1 :], history[:now][::-1] if deployment.fails else []
    if found := next(filter(works, (*later, *earlier)), None):
        name, verb = found.release.name, "Upgrade" if found in later else "Go back"
        text = f"{verb} to {deployment.engine.title} {name}, where it {does.lower()}."
        yield {"kind": "release", "text": text, "change": {"release": name}}


def _other_engines(deployment: Deployment) -> Iterator[FixJson]:
    kept = {name: value for name, value in deployment.given.items() if name == TENSOR_PARALLEL}
    for engine in routed_engines(deployment.catalog):
        other = replace(deployment, engine=engine, release=engine.newest, given=kept, unmodelled={})
        # Where the driver is at fault, an engine whose need of one is not known is no way out.
        is_known = not any(a.lacks_driver for a in deployment.answers) or all(a.driver_need for a in other.answers)
        if engine is not deployment.engine and is_known and _starts(other):
            yield {
                "kind": "engine",
                "text": f"Starts in {engine.title} {engine.newest.name}.",
                "change": {"engine": engine.id},
            }


def _other_formats(deployment: Deployment) -> Iterator[FixJson]:
    """Formats that run here in the ideal model: native ones first, and those of the same width among them."""
    catalog, failing = deployment.catalog, [a.case for a in deployment.answers if a.mode in FAILING_MODES]
    layers = {case.layer for case in failing}
    if deployment.model and "kv" in layers:  # other weights do not mend attention
        return
    running: dict[tuple[str, str | None], dict[str, str]] = {}
    for case in cases(catalog, deployment.engine, deployment.release):
        if case.layer in layers and case.format not in {failed.format for failed in failing if deployment.model}:
            (answer,) = replace(deployment, subject=case).answers
            has_one_width = not catalog.formats[case.format].precision.startswith("Wn")
            if answer.mode in RUNNING_MODES and not answer.issues and has_one_width:
                running.setdefault((case.format, case.method), {})[case.layer] = answer.mode
    own = catalog.formats.get(failing[0].format)

    def distance(choice: tuple[str, str | None]) -> tuple[bool, ...]:
        entry = catalog.formats[choice[0]]
        return (
            entry is not own,
            set(running[choice].values()) != {"native"},
            not own or entry.precision[:2] != own.precision[:2],
        )

    first_methods: dict[str, str | None] = {}
    for name, method in sorted((choice for choice in running if running[choice].keys() == layers), key=distance):
        first_methods.setdefault(name, method)
    for name, method in islice(first_methods.items(), MOST_OF_A_KIND - 1):
        case, title = Case("dense", name, method), catalog.formats[name].title
        text = f"Use a checkpoint in {title}, by the method `{method}`." if method else f"Use the {title}."
        yield {"kind": "format", "text": text, "change": case.inputs}


def _other_gpus(deployment: Deployment) -> Iterator[FixJson]:
    kin = (arch for arch in deployment.catalog.arches.values() if arch.vendor == deployment.arch.vendor)
    if working := [*islice((arch for arch in kin if _starts(replace(deployment, arch=arch))), MOST_OF_A_KIND)]:
        names = ", ".join(f"{arch.example} ({arch.name})" if arch.example else arch.name for arch in working)
        yield {"kind": "gpu", "text": f"Starts on another GPU, such as {names}.", "change": {"gpu": working[0].name}}


def _from_defaults(deployment: Deployment) -> Iterator[FixJson]:
    """The last resort, where several things fail at once: leave out every option, and mend what still fails."""
    engine, given = deployment.engine, deployment.given
    defaults = {name: engine.inputs[name].default for name in given if name in engine.inputs and engine.option_of(name)}
    if not defaults:
        return
    plain = _without(deployment, defaults)
    listed = " and ".join(f"`{engine.option_of(name)}`" for name in defaults)
    listed += ", if the model fits in memory" if deployment.tensor_parallel_size > 1 else ""
    if _starts(plain):
        yield {"kind": "several", "text": f"Starts without {listed}.", "change": defaults}
    for fix in fixes(plain)[:1] if plain.fails else ():
        text = f"First leave out {listed}. {fix['text']}"
        yield {"kind": "several", "text": text, "change": defaults | fix["change"]}

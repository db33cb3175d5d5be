"""Where the model that an engine builds is not the one that the checkpoint holds."""

from collections.abc import Sequence

from gatetables.questions.checkpoint.layout import Placed
from gatetables.questions.checkpoint.matching.naming import Naming
from gatetables.questions.checkpoint.matching.sglang import InSglang
from gatetables.questions.checkpoint.matching.written import AsWritten
from gatetables.questions.checkpoint.scheme import Scheme
from gatetables.rules.values import Value


def as_held(naming: Naming, written: AsWritten, module: Placed) -> Scheme | None:
    """The checkpoint's own scheme, which a class may have no way to build."""
    held = written.scheme_of(module)
    if held and naming.never_quantizes(module):
        return None if module.role else held.but(misread="unquantized")
    return held


def as_loaded(engine: InSglang, written: AsWritten, module: Placed) -> Scheme | None:
    """An entry that only the engine matches is taken to be meant so: quantizers differ in how loosely they match."""
    if engine.naming.never_quantizes(module):
        return as_held(engine.naming, written, module)
    built, held = engine.scheme_of(module), written.scheme_of(module)
    engine.rely("class", engine.naming.own.changed and not module.role and built != written.usual(module))
    if engine.style == "gptq" and written.is_unpacked(module):  # SGLang tells that from the weights
        engine.rely("weights-index", built)
        return None
    if built and built.misread == "unquantized" and not held:
        return None
    if built == held or (built and (built.misread or built.fused_parts_differ or built.unmodelled)):
        return built
    if held == written.usual(module):
        return built
    return built.but(misread="otherwise") if built else held and held.but(misread="unquantized")


def with_shared_experts(modules: Sequence[Placed], schemes: Sequence[Scheme | None]) -> list[Scheme | None]:
    """Marks what decides whether a shared expert can be fused into the routed ones, and what then follows."""
    routed: dict[int | None, Scheme | None] = {}
    shared: dict[int | None, Scheme | None] = {}
    width: Value = None  # of a routed expert. A shared one of another width is never fused
    elsewhere: set[Scheme | None] = set()
    for module, scheme in zip(modules, schemes, strict=True):
        if module.is_experts:
            routed[module.number], width = scheme, module.shape.facts["n"]
        elif _is_shared(module):
            if module.name.endswith("down_proj") and module.shape.facts["k"] == width:
                shared[module.number] = scheme
        else:
            elsewhere.add(scheme)

    def marked(module: Placed, scheme: Scheme | None) -> Scheme | None:
        if scheme is None or not (module.is_experts or _is_shared(module)) or module.number not in shared:
            return scheme
        if shared[module.number] != routed.get(module.number):
            return scheme.but(shared_expert="apart")
        return scheme if module.is_experts else scheme.but(shared_expert="alike" if scheme in elsewhere else "alone")

    return [*map(marked, modules, schemes)] if shared else [*schemes]


def _is_shared(module: Placed) -> bool:
    return ".shared_expert" in module.shape.name

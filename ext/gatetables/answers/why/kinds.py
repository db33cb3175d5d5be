"""What kind of code a place is, and when it ran: what can be said of a message with no written cause."""

from typing import NamedTuple

from gatetables.questions.logs.patterns import compiled, pattern
from gatetables.records.hardware import Layer


class Kind(NamedTuple):
    name: str  # as a symptom's setting has it, after `code=`
    pattern: str  # matched against `path scope`, in lower case
    about: str
    advice: str  # it can name what a symptom's fix can
    layer: Layer | None = None
    selects: bool = False  # whether the routes model what such code decides
    limits: str = ""  # what follows `about` if no cause is known
    is_vague: bool = False  # a caller that shows the kind of layer says more


_SIZES = "{avoid}, or {upgrade}. If the model is split over GPUs, {fewer_gpus}."
KINDS = (
    Kind(
        "loader",
        r"^(?!\S+ .*quant).*(?:model_loader|weight_mapper|/checkpoints/|/parameter\.py|"
        r"gguf\.cpp|load_\w*(?:weight|scales)|copy_weight|weight_loader)",
        "the checkpoint's loader; not your GPU",
        "{upgrade}, or use another export of the model. If it only fails when split, {fewer_gpus}.",
    ),
    Kind(
        "memory",
        r"^(?!.*kv_buffer).*(?:kv_cache_utils|gpu_worker|ggml-alloc|mem_cache|memory_pool)",
        "the code that divides GPU memory; not the choice of a kernel",
        "Free the GPU, or {less_memory}.",
    ),
    Kind(
        "model",
        r"/models/[^/ ]+\.py|/models/\S+/(?:model|rocm)\.py"
        r"|(?:transformers_utils|srt)/configs/(?!model_config|load_config)",
        "the model's own code",
        "{upgrade}, and check the options that the message names. A new model often needs a nightly build.",
    ),
    Kind(
        "experts",
        r"moe|expert|mmid|get_shuffle_matrix|triton_kernels/",
        "the code for MoE experts",
        _SIZES,
        layer="moe",
        limits=", which takes only some GPUs, formats and sizes",
        selects=True,
    ),
    Kind(
        "attention",
        r"(?<!pay )attention|attn|\bmla|mla(?:\b|sparse|impl|meta|common)|fmha"
        r"|kv[_-]?(?:cache|buffer)|xqa|mqa_logits|/(?:decode|prefill)\.py",
        "the attention code",
        "{avoid}, or {upgrade}. If the KV cache is quantized, {plain_cache}.",
        layer="kv",
        limits=", which takes only some GPUs, cache types and head sizes",
        selects=True,
    ),
    Kind(
        "dense",
        r"^(?!.*get_quant_method).*(?:linear|scaled_(?:fp\d_)?mm|w4a8_mm|wvsplitk"
        r"|gemm(?!a)|matmul|mm_fp\d|marlin|machete|/mm(?:v?[qf])\.cu)",
        "a kernel for dense layers",
        _SIZES,
        layer="dense",
        limits=", which takes only some GPUs, formats and sizes",
        selects=True,
    ),
    Kind(
        "quantization",
        r"quant",
        "the code that reads the checkpoint's quantization and picks its kernels",
        "{upgrade}, or use a checkpoint in another format. Leave the quantization and dtype options unset.",
        selects=True,
    ),
    Kind(
        "platform",
        r"platform|compilation_context|/jit/|common\.cuh",
        "the code that detects the GPU and what was built for it",
        "Check that the build, the driver and the CUDA toolkit all cover this GPU.",
    ),
    Kind(
        "options",
        r"config|server_args|arg_utils|arg_groups",
        "the checks of your options against the model's config; not a kernel",
        "Change or leave out the option that the message names.",
    ),
    Kind(
        "compiled",
        r"\.(?:cuh?|c|cc|cpp|h|hpp|hip) ",
        "the engine's compiled code",
        "{upgrade}, or {avoid}.",
        is_vague=True,
    ),
    Kind(
        "other",
        r"",
        "code outside the choice of kernels",
        "{upgrade}, or read the source at this place.",
        is_vague=True,
    ),
)


class Phase(NamedTuple):
    """What the engine was doing, as a traceback's frames show it."""

    name: str  # as a symptom's setting has it, after `phase=`
    pattern: str
    about: str
    advice: str = ""
    is_routed: bool = True  # the routes model the layers that run in it


# The most telling come first.
PHASES = (
    Phase(
        "draft",
        r"spec_decode/|speculative/|_(?:mtp|eagle3?|nextn)\.py|/mtp\.py|drafter|dflash|dspark",
        "the draft model of speculative decoding was at work",
        "{no_speculation}.",
        is_routed=False,
    ),
    Phase(
        "lora",
        r"/lora/(?:layers|ops|punica|model)",
        "a layer ran under LoRA",
        "Merge the adapter into the weights, and serve them without LoRA.",
        is_routed=False,
    ),
    Phase(
        "vision",
        r"embed_multimodal|get_multimodal_embeddings|get_image_feature|_execute_mm_encoder",
        "the vision or audio encoder ran",
        "{text_only}.",
        is_routed=False,
    ),
    Phase(
        "autotune",
        r"flashinfer_autotune|autotuner\.py.*(?:bench|choose_one|profile)|self\._bench\(",
        "kernels were being tuned",
        "{no_autotune}.",
    ),
    Phase(
        "compile",
        r"compile_fx|convert_frame|symbolic_convert|compilation/backends",
        "the model was being compiled",
        "{eager}.",
    ),
    Phase(
        "capture",
        r"capture_model|capture_cudagraph|capture_one|init_(?:cuda|device)_graphs|profile_cudagraph",
        "CUDA graphs were being recorded",
        "{eager}.",
    ),
    Phase("repack", r"process_weights_after|post_load_weights", "the weights were being repacked for their kernel"),
    Phase(
        "load",
        r"load_weights|weight_loader|create_weights|load_model|initialize_model",
        "the model was being built or loaded",
    ),
    Phase(
        "profile",
        r"profile_run|determine_(?:available_memory|num_available)",
        "the model ran for the first time, on the largest batch",
    ),
    Phase("warmup", r"warm_?up", "kernels were being warmed up"),
)


def phases_in(stack: str) -> list[Phase]:
    return [phase for phase in PHASES if compiled(phase.pattern).search(stack)]


def layer_in(message: str) -> Layer | None:
    """The kind of layer that a message's own words name."""
    words = pattern("proper_name").sub("", message.lower())
    return next((kind.layer for kind in KINDS if kind.layer and compiled(kind.pattern).search(words)), None)


def kind_of(path: str, scope: str) -> Kind:
    return next(kind for kind in KINDS if compiled(kind.pattern).search(f"{path} {scope}".lower()))

"""What the words of a log say of its deployment. The site gets these tables as they stand."""

from gatetables.questions.logs.patterns import PATTERNS

# The method, by the start of the engine's name for the quantization. Any other is a method of its own, with no routes.
METHODS = {
    "awq": "awq",
    "auto_awq": "awq",
    "gptq": "gptq",
    "auto_gptq": "gptq",
    "modelopt": "modelopt",
    "compressed": "compressed-tensors",
    "fp8": "fp8",
    "quark": "quark",
    "mxfp4": "mxfp4",
    "gpt_oss_mxfp4": "mxfp4",
    "deepseek_v4_fp8": "fp8",
    "bitsandbytes": "bitsandbytes",
}
# Signs of each maker's GPUs, in lower case, for a log that names no GPU. A log with both shows neither.
VENDORS = {
    "amd": rf"{PATTERNS['amd']}|rocm error|hip_?error|hsa_status|hip_fatbin|\bgfx\d{{3}}|\bmi[23]\d[05]x?\b|-rocm\b"
    r"|\brocm/|\+rocm\d|/aiter/|vllm_rocm_\w+=1",
    "nvidia": r"nvidia-smi|nvidia (?:geforce|rtx|[abhl]\d)|cuda devices|platform cuda|cuda\.py:|cuda ?error|\+cu1[23]\d"
    r"|\bsm_?\d{2,3}[af]?\b",
}
# The kind of attention, by the name of a model or of a backend, in lower case. The first match counts.
_BACKEND = r"(?:using |attention.backend\W{1,4})\w*"
ATTENTIONS = (
    (
        rf"glm-5|deepseek-v(?:3\.2|4)|{_BACKEND}(?:mla_sparse|[dn]sa\b)|use_sparse=true|[dn]sa_backend\.py"
        r"|attention/[dn]sa/",
        "sparse",
    ),
    (
        rf"deepseek-(?:v[23]|r1(?![\w-]{{0,6}}-(?:distill|qwen)))|kimi-k\d|glm-4\.7-flash|{_BACKEND}mla\b"
        r"|use_mla=true",
        "mla",
    ),
)
# The formats that a checkpoint can be in, by its name and that of its quantization. The first match counts.
FORMATS = (
    (r"nvfp4.?a16|w4a16.nvfp4", ("nvfp4-w4a16",)),
    (r"mxfp4|gpt.oss", ("mxfp4", "mxfp4-w4a4")),
    (r"fp4", ("nvfp4",)),
    (r"mxfp8", ("mxfp8",)),
    (r"w4a(?:fp)?8", ("w4a8-fp8", "w4a8-int8")),
    (r"w8a16|(?:gptq|awq).(?:int8|8bit)", ("int8-w8a16",)),
    (r"awq|gptq|int4|w4a16", ("awq", "gptq")),
    (r"fp8.block|block.fp8", ("fp8-block",)),
    (r"fp8.dynamic", ("fp8-channel",)),
    (r"fp8", ("fp8-tensor", "fp8-channel", "fp8-block")),
    (r"int8|w8a8", ("int8",)),
)
# The KV cache's format, by the start of its type. Other types have no route of their own.
CACHES = {"fp8_ds": "", "fp8_per": "", "fp8_e5m2": "", "fp8": "fp8", "nvfp4": "nvfp4"} | dict.fromkeys(
    ("auto", "bf", "float16"), "unquantized"
)
# What a report says of where it failed, and the frame that this stands for. `$` is the pattern's group.
SPOKEN_FRAMES = (
    (r"(?:\b(?:in|from|at|during|on) |-> )`?(_?[a-z][a-z\d]*(?:_[a-z\d]+)+)(?![\w=/-])", "$"),
    (r"\b(?:in|from|at) `?([\w/]{1,200}\.py)\b", "$"),
    (r"weights? load|loading (?:the |its )?weights|loading an? |(?:fails|dies) (?:to|at) load", "load_weights"),
    (r"graph capture", "capture_model"),
)

"""Made-up logs whose answer depends on the deployment. The site's test reads them too."""

from logs.sample_logs import V, no_kernel, raised, start

BARE_GPUS = {
    "Serving crashes on GB200 since yesterday": ["sm100"],
    "vllm serve acme/chat (MI325X)": ["gfx942"],
    "It works on H100, but not on my 5090": ["sm120"],
    "Fine on A100. The T4 fails": ["sm75"],
    "This is not supported on L4": ["sm89"],
    "GPU 0: NVIDIA A10G\nI also have a V100": ["sm86"],
    "vLLM 0.30.0 gfx1201": ["gfx1201"],
    "On a DGX Spark: vllm serve nvidia/Chat-Nano-30B": ["sm121"],
    "RTX PRO 6000 Blackwell Max-Q -e A=1": ["sm120"],
    "FP4 needs a B200": [],
    "vLLM 0.30.0, Acme Board (SM110a), at the start": ["sm110"],
    "Model Qwen3.5-122B-A10B, context 4090, build b2000": [],
    "WARNING 01-02 10:00:00 [a.py:1] No config for H200": [],
}
BARE_CHECKPOINTS = {
    "Qwen3-32B-AWQ fails": ("qwen3-32b-awq", "awq"),
    "Chat2-8B works, but acme/Chat2-8B-NVFP4 does not": ("acme/chat2-8b-nvfp4", "nvfp4"),
    "Our GPTQ export crashes": (None, "awq"),
    "AWQ is fine. With an FP8 KV cache it dies": (None, None),
    "I pass --kv-cache-dtype fp8 and --moe-runner-backend flashinfer_mxfp4": (None, None),
}


def validated(message):
    """As pydantic prints an error that a config's own check raised."""
    lines = (
        "Traceback (most recent call last):",
        f'  File "{V}/engine/arg_utils.py", line 20, in create_model_config',
        '  File "/usr/lib/python3/dist-packages/pydantic/_internal/_dataclasses.py", line 12, in __init__',
        "pydantic_core._pydantic_core.ValidationError: 1 validation error for ModelConfig",
        f"  Value error, {message} [type=value_error, input_value=ArgsKwargs(()), input_type=ArgsKwargs]",
    )
    return "".join(f"(APIServer pid=1) {line}\n" for line in lines)


NO_MACHETE = no_kernel("MacheteLinearKernel requires capability 90")
# Each with what its first finding must say, and what it must not.
FITTED = {
    "forced backend": (
        start("0.36.0", "A10G", linear_backend="machete") + NO_MACHETE,
        "`--linear-backend",
        "--moe-backend",
    ),
    "another layer's backend": (start("0.36.0", "A10G", moe_backend="triton") + NO_MACHETE, "kernel", "--moe-backend"),
    "arm host": (
        "sglang --model-path Qwen/Qwen3-32B-FP8\n"
        + raised("RuntimeError: odd", "sglang/srt/layers/attention/flashattention_backend.py", gpu="GH200"),
        "Starts with `--attention-backend",
        "`--attention-backend fa3`",
    ),
    "logged with no level": (
        "sglang\n[2026-12-01 10:00:02 TP0] Some weights are not initialized from checkpoints: a\n",
        "It is a warning",
        "cannot read",
    ),
    "split experts of unknown sizes": (
        "sglang serve --model-path acme/Chat-30B-A3B-FP8 --tp 8 --ep 8\n"
        + raised("RuntimeError: odd", "sglang/srt/layers/quantization/fp8.py", gpu="B200"),
        "pgrade SGLang",
        "must divide",
    ),
    "latent attention of an unknown model": (
        "vllm serve acme/Chat-FP8 --attention-backend TRITON_MLA\n"
        + raised("RuntimeError: odd", "vllm/v1/attention/backends/a.py", gpu="B200"),
        "--attention-backend",
        "catalog expects",
    ),
    "only a library's frames": (
        "vLLM\n" + raised("RuntimeError: CUDA error: misaligned address", "flash_attn/flash_attn_interface.py"),
        "FlashAttention",
        "--moe-backend",
    ),
    "the routes tell of another layer": (
        "vLLM 0.22.0\nvllm serve deepseek-ai/DeepSeek-V4-Flash\n"
        + raised("RuntimeError: odd", "vllm/model_executor/kernels/linear/a.py", gpu="B200"),
        "pgrade vLLM",
        "--kv-cache-dtype",
    ),
    "a draft that the command does not show": (
        "vllm serve acme/Chat\n" + raised("RuntimeError: odd", "vllm/model_executor/models/acme_mtp.py"),
        "`--speculative-config`",
        "--moe-backend",
    ),
    "a place that says nothing": (
        "vLLM\n" + raised("RuntimeError: CUDA error: misaligned address", "vllm/v1/worker/a.py"),
        "kernel",
        "outside the choice",
    ),
    "Triton's own check": (
        "vLLM, GPU: MI300X\npython3: /app/triton/lib/A.cpp:8: Assertion `isa<B>(c)' failed.",
        "Triton's compiler",
        "before Ampere",
    ),
    "a check in ggml's scheduler": (
        'llama-server\n/app/ggml/src/ggml-backend.cpp:1: GGML_ASSERT(rows && "rows must be set") failed',
        "own code failed",
        "backend that was chosen",
    ),
    "validator": (start("0.36.0", "A10G") + validated("Unknown ModelOpt quant algo: ODD"), "ODD", "Another library"),
    "signal": (
        "vllm serve a/b-FP4\n[host:1:0:1] Caught signal 8 (Floating point exception: integer divide by zero)",
        "signal 8",
        "No cause",
    ),
}

"""What whole logs of real servers hold besides the failure, in made-up lines. The site's test reads them too."""

from logs.sample_logs import V, crash, start, vllm

START = start("0.30.0", "H200")
ANSWERED = '(APIServer pid=1) INFO:     127.0.0.1:9 - "POST /v1/completions HTTP/1.1" 200 OK\n'
REFUSED_REQUEST = vllm(
    "ERROR",
    "Error in a request",
    "Traceback (most recent call last):",
    f'  File "{V}/entrypoints/openai/serving_chat.py", line 5, in create',
    "ValueError: the prompt is too long",
    origin="serving_chat.py:6",
)
BAR = " 50%|█████     | 1/2 [00:01<00:01,  1.00it/s]"
# What comes before a failure, and is not it.
HARMLESS = {
    "a warning of Python's": "/a/b.py:7: FutureWarning: CUDA out of memory will be worded anew\n  warnings.warn(\n"
    + START,
    "a library's complaint as it is imported": "acme: no module named 'extra'; no kernel image is available\n" + START,
    "a refused request": START + REFUSED_REQUEST + ANSWERED,
    "one with no log of requests": START
    + REFUSED_REQUEST
    + vllm("INFO", "Avg generation throughput: 7", origin="b.py:1"),
    "one with no traceback": START + vllm("ERROR", "Error with a model's name", origin="serving.py:1") + ANSWERED,
    "an error that was only logged": START + vllm("ERROR", "could not parse a tool call", origin="a.py:1") + ANSWERED,
    "a frame of compiled code": START + "frame #0: acme::Error::Error(int) + 0x1 (0x2 in /a/libacme.so)\n",
    "a job's end": START + "slurmstepd: error: *** JOB 7 ON node1 CANCELLED AT 2027-01-02T10:00:00 ***\n",
    "a progress bar": START + BAR + vllm("WARNING", "ValueError: odd is ignored", origin="a.py:1"),
}
# What launchers put before each line.
MARGINS = ("[1,{n}]<stderr>:", "{n}: ", "{n}.5s\t{n}\t", "[2027-01-02 10:00:{n}] [acme.ssh] serve_0  | ", "job/{n} ⟩ ")
APART = "print_info: rocwmma = 1\nllama_context: an error is not found here\nllama_context: done"
DEATH = crash("RuntimeError: EngineCore encountered an issue. See stack trace")
ANNOUNCED = vllm("ERROR", "Error in a stream.") + DEATH
KERNEL_CHECK = "/a/Index.cu:4: {}: block: [0,0,0], thread: [0,0,0] Assertion `{}` failed.\n"
ASSERTED = crash("RuntimeError: CUDA error: device-side assert triggered", frames=[("v1/worker/a.py", 1, "sample")])
TRITON_TYPES = f"""\
  File "{V}/a.py", line 1, in run
triton.compiler.errors.CompilationError: at 3:4:
    x = y
    ^
AssertionError('initial value for `x` is of type fp16[8], but the then block redefines it as bf16[8]')
"""
TOLD = (
    (ANNOUNCED, "earlier in the log"),
    (START + KERNEL_CHECK.format("masked_scatter_size_check", "a <= b") + ASSERTED, "placeholder"),
    (START + KERNEL_CHECK.format("gather", 'i < n && "index out of bounds"') + ASSERTED, "outside the vocabulary"),
    (START + TRITON_TYPES, "A float16 tensor met a bfloat16 one"),
    (
        START + crash("ValueError: Following weights were not initialized from checkpoint: {'visual.a.bias'}"),
        "--language-model-only",
    ),
    (
        START + crash("torch.OutOfMemoryError: out of memory", frames=[("v1/a.py", 1, "profile_run")]),
        "--max-num-batched-tokens",
    ),
    ("usage: a.py [-h]\nvllm serve: error: ambiguous option: --max could match --max-a, --max-b", "whole name"),
    (
        START + ":0:rocdevice.cpp :1: 2 us: Queue 0x1 aborting with error : HSA_STATUS_ERROR_EXCEPTION",
        "crashed on the GPU",
    ),
    (START + crash("RuntimeError: Did not receive response from front-end process"), "waited in vain"),
    ("Unsupported conversion from f16 to f16\n" + crash("RuntimeError: PassManager::run failed"), "Triton 3.2"),
    (START + crash("torch._dynamo.exc.Unsupported: odd"), "`torch.compile` could not"),
    (START + crash("KeyboardInterrupt") + "OSError: [Errno 28] No space left on device", "could not be read"),
    (
        START
        + crash("subprocess.CalledProcessError: Command 'a' failed")
        + crash("NameError: name 'x' is not defined"),
        "never set",
    ),
    (START + crash("RuntimeError: can't start new thread"), "--pids-limit"),
    (START + crash("ImportError: cannot import name 'Odd' from 'vllm.a'"), "renamed or removed"),
    (START + crash("ImportError: cannot import name 'Odd' from 'acme'"), "Install the engine into a fresh"),
    (START + crash("AttributeError: 'AcmeConfig' object has no attribute 'width'"), "`architectures`"),
    (START + crash("KeyError: 'model.layers.8.eh_proj.weight_scale'"), "feeds its MTP layers"),
    (START + crash("ValueError: There is no module or parameter named 'lm_head' in Acme"), "shares the embedding"),
    (START + crash("ValueError: There is no module or parameter named 'layers.0.attn.k_amax' in Acme"), "calibration"),
    ("vllm serve a/b -tp 16\nZeroDivisionError: division by zero", "share of them is zero"),
    ("SGLang\nAssertionError: fa3, aiter or triton is required for Acme model but got None", "such as `triton`"),
    ("SGLang\nRuntimeError: Unimplemented model type: acme_text", "of the type `acme_text`"),
    (
        "SGLang, a/B-8B-NVFP4\nAssertionError: own.shape=torch.Size([8, 4]), loaded_weight.shape=torch.Size([8, 8])",
        "packing in 4 bits",
    ),
    ('os.environ["VLLM_BATCH_INVARIANT"] = "1"\n' + crash("TypeError: odd"), "`VLLM_BATCH_INVARIANT`"),
    (
        crash(
            "NotImplementedError: No compressed-tensors compatible scheme was found",
            frames=[("v1/spec_decode/a.py", 1, "load")],
        ),
        "do without `--speculative-config`",
    ),
    (START + vllm("WARNING", "odd") + "\nno kernel image is available", "compiled without it"),
    (START + "Failed to initialize the TMA descriptor 719", "could not describe its tensors"),
    (START + crash("SyntaxError: '(' was never closed"), "a patch damaged it"),
    (
        START
        + "--speculative-config x\n"
        + crash("RuntimeError: CUDA error: unspecified launch failure", frames=[("v1/a.py", 1, "step")]),
        "verify drafted tokens",
    ),
    (START + crash("ValueError: Invalid value '' for VLLM_ODD_GEMM. Valid options: ['a']"), "Unset `VLLM_ODD_GEMM`"),
    (
        START + crash("AttributeError: Odd does not exist", frames=[("../flashinfer/core.py", 1, "run")]),
        "`flashinfer-cubin`",
    ),
    (
        start("0.30.0", "GB10", moe_backend="flashinfer_b12x")
        + crash("torch.OutOfMemoryError", frames=[("a.py", 1, "allocate_workspace")]),
        "workspace of its own",
    ),
    (
        START + crash("AssertionError", frames=[("utils/flashinfer.py", 1, "flashinfer_scaled_fp4_mm")]),
        "--linear-backend",
    ),
    (
        "vLLM, loading a GPTQ model\nRuntimeError: The size of tensor a (6) must match the size of tensor b (2)",
        "A tensor of the checkpoint",
    ),
    ("vLLM\nKeyError: ...experts.w2_bias", "experts have biases"),
    (
        START
        + "what():  CUDA error: unspecified launch failure\n"
        + crash("RuntimeError: cancelled", frames=[("a.py", 1, "wait")]),
        "crashed on the GPU",
    ),
    (START + "KeyboardInterrupt: terminated", "stopped from outside"),
    (START + crash("RuntimeError: open: Address family not supported by protocol"), "IPv6"),
    ("llama.cpp, -DCMAKE_BUILD_TYPE=Debug\nROCm error: device kernel image is invalid", "debug build"),
    (
        "vLLM 0.27.1 with a draft model\nValueError: hf_overrides must be a dict for get_quant_config",
        "take `quantization` out",
    ),
    (
        START + "RuntimeError: illegal memory access\nException ignored in: <function SymmDeviceMemory.__del__>",
        "does not show which",
    ),
    ("vLLM 0.19\nTypeError: odd", "(0.19 is far behind"),
    ("vLLM version 0.19.1+acme.7\nTypeError: odd", "(0.19.1 is far behind"),
)


def with_margin(margin, log):
    return "".join(margin.format(n=n) + line for n, line in enumerate(log.splitlines(True), 8))


# How a log names a model, and whether that is the catalog's checkpoint of that name.
NAMED = {
    "nvidia/Qwen3.6-27B-NVFP4": True,
    "/data/Qwen3.6-27B-NVFP4": True,
    "models/Qwen3.6-27B-NVFP4": True,
    "/hub/models--nvidia--Qwen3.6-27B-NVFP4/snapshots/1a": True,
    "acme/Qwen3.6-27B-NVFP4": False,
    "/hub/models--acme--Qwen3.6-27B-NVFP4/snapshots/1a": False,
    "/data/Qwen3.6-27B-NVFP4 --quantization compressed-tensors": False,
}


def served(model):
    failure = crash("AssertionError", frames=[("model_executor/layers/linear.py", 1, "apply")])
    return f"GPU: NVIDIA L4\nvllm serve {model}\n{failure}"


NO_FP4 = vllm("WARNING", "Your GPU does not have native support for FP4 computation")
NO_FP8 = NO_FP4.replace("FP4", "FP8")
MARLIN_EXPERTS = vllm("INFO", "Using 'MARLIN' NvFp4 MoE backend out of potential backends", origin="nvfp4.py:1")
FOREBODING = vllm(
    "WARNING",
    "min_p and logit_bias parameters won't work with speculative decoding. Too many open files",
    origin="a.py:1",
)
# Each has one finding.
WARNED = (
    (start("0.30.0", "GB10", moe_backend="marlin") + NO_FP4, "asked for Marlin, which"),
    (start("0.30.0", "GB10") + "VLLM_NVFP4_GEMM_BACKEND=marlin\n" + NO_FP4, "asked for Marlin, which"),
    (start("0.30.0", "GB10") + MARLIN_EXPERTS + NO_FP4, "quantizes weights only"),
    (start("0.34.0", "Jetson Thor") + MARLIN_EXPERTS + NO_FP4, "Thor has FP4"),
    (start("0.30.0", "L4", moe_backend="marlin") + NO_FP4, "no FP4 tensor cores"),
    (start("0.30.0", "L4", linear_backend="marlin") + NO_FP8, "asked for Marlin, which"),
    (START + vllm("WARNING", "Using default MoE config."), "Only the speed"),
    (START + vllm("WARNING", "Using KV cache scaling factor 1.0"), "calibrated scales"),
)


def older(error, quantization):
    failure = crash(error, frames=[("model_executor/layers/quantization/acme.py", 1, "setup")])
    return start("0.15.0", "H200", "acme/Chat-NVFP4") + vllm("INFO", f"quantization={quantization},") + failure


# Logs of a release before the catalog's, and whether the routes bear on their failure.
ROUTED = {
    older("RuntimeError: It is odd. Please mend the oddness.", "modelopt_fp4"): True,
    older("RuntimeError: It is odd. Please mend the oddness.", "acme4"): False,
    older("ModuleNotFoundError: No module named 'acme'", "modelopt_fp4"): False,
}

"""Made-up reports: a command or a description, and below it a message. The site's test reads them too."""

from logs.sample_logs import raised, start

IN_USE = {
    "vllm serve acme/Chat --enable-sleep-mode  --kv-cache-dtype=fp8": ["--enable-sleep-mode", "--kv-cache-dtype"],
    "vllm serve acme/Chat -pp 2 --all2all-backend deepep_low_latency": ["-pp", "--all2all-backend deepep"],
    start("0.30.0", "H200", enable_lora=True, cpu_offload_gb=0.5): ["--cpu-offload-gb", "--enable-lora"],
    "VLLM_USE_FLASHINFER_MOE_FP4=1 vllm serve acme/Chat": ["VLLM_USE_FLASHINFER_MOE_FP4"],
    "vLLM 0.30.0, with MTP and an FP8 KV cache": ["--speculative-config", "--kv-cache-dtype"],
    "server_args=ServerArgs(speculative_algorithm='EAGLE', ep_size=16)": ["--speculative-algorithm", "--ep-size"],
    "llama-server -m a.gguf -sm tensor -ctk q8_0 -ctv f16": ["-sm tensor", "-ctk"],
    "llama-server, with this preset\ncache-type-v = q4_0": ["--cache-type-v"],
    "ollama: OLLAMA_KV_CACHE_TYPE:q8_0 OLLAMA_NOHISTORY:false": ["OLLAMA_KV_CACHE_TYPE"],
    "trtllm-serve acme/Chat\nenable_attention_dp: true": ["enable_attention_dp"],
}
NOT_IN_USE = [
    "Initializing a V1 LLM engine (v0.30.0) with config: speculative_config=None, pipeline_parallel_size=1, "
    "data_parallel_size=1, kv_cache_dtype=auto, cpu_offload_gb=0.0, all2all_backend='naive', enable_eplb=False",
    "server_args=ServerArgs(lora_paths=[], moe_a2a_backend='none', kv_cache_dtype='bfloat16', ep_size=1, dcp_size=1)",
    "VLLM_USE_FLASHINFER_MOE_FP4=0 vllm serve acme/Chat-MTP-FP8 --no-enable-lora --kv-cache-dtype auto",
    "vLLM 0.30.0, without MTP. It works with LoRA",
    "vLLM 0.30.0\nrank 0 in world size 1 is assigned as DP rank 0, PP rank 0, EP rank 0",
    "vLLM 0.30.0\nThe memory is low, so try --cpu-offload-gb 4",
    'vLLM 0.30.0\n  File "/a/vllm/b.py", line 1, in c\n    kv_cache_dtype=kv_cache_dtype,',
    "llama-server -m README.md: -sm layer --cache-type-k f16",
    "ollama: OLLAMA_KV_CACHE_TYPE: OLLAMA_NOHISTORY:false",
]

BUSY = "vllm serve acme/Chat --enable-eplb --kv-cache-dtype fp8 --enable-sleep-mode\n"
EXPERTS, BALANCER = "vllm/model_executor/layers/fused_moe/layer.py", "vllm/distributed/eplb/eplb_state.py"
CRASH = "RuntimeError: CUDA error: an illegal memory access was encountered"
SUSPECTED = [
    (BUSY + "TypeError: odd", "try without `--enable-sleep-mode`, `--enable-eplb` or `--kv-cache-dtype`."),
    (BUSY + raised("TypeError: odd", EXPERTS), "shows sleep mode and the balancer of experts in use"),
    (BUSY + raised("TypeError: odd", EXPERTS), "Also try without `--enable-sleep-mode` or `--enable-eplb`."),
    (BUSY + raised("TypeError: odd", BALANCER), "points to the balancer of experts"),
    (f"vLLM 0.36.0\n[aiter] [fused_moe] using 1stage\n{CRASH}", "The first suspect is AITER's kernel for experts"),
]


def copied(wanted, got, model="acme/Chat-NVFP4", path="vllm/model_executor/parameter.py:load_weight"):
    message = f"RuntimeError: The size of tensor a ({wanted}) must match the size of tensor b ({got}) at dimension 1"
    return f"vllm serve {model}\n{raised(message, path)}"


FORWARD = "vllm/model_executor/models/acme.py:forward"
MISMATCHES = [
    (copied(1024, 2048), "keeps the layer in 16 bits"),
    (copied(2048, 1024), "holds this layer packed"),
    (copied(256, 2048, "acme/Chat-AWQ"), "keeps the layer in 16 bits"),
    (copied(256, 2048), "has another shape"),
    (copied(1024, 2048, "acme/Chat-FP8"), "has another shape"),
    (copied(1024, 2048, path=FORWARD), "another shape or layout"),
    (copied(4096, 4097, path=FORWARD), "buffers for the longest context"),
    (copied(1856, 1792), "pads or splits the layer otherwise"),
    (copied(96, 24, "acme/Chat-FP8 -tp 4", FORWARD), "4 times the other, and that is the number of GPUs"),
    (copied(96, 24, "acme/Chat-FP8 -tp 8", FORWARD), "another shape or layout"),
    ("vLLM, acme/Chat-NVFP4\nmat1 and mat2 shapes cannot be multiplied (3x4096 and 2048x9)", "as if they were plain"),
]

CUT_EXPERT = (
    "ValueError: The output_size of gate's and up's weight = 96 is not divisible by weight quantization block_n"
)
DESCRIBED = [
    ("SGLang, on Blackwell\nsplit_with_sizes expects split_sizes to sum exactly to 4", "another shape or layout"),
    ("vllm serve acme/Chat \\\n  --port 1\nfp8e4nv not supported", "Triton has no e4m3"),
    ("vLLM, with speculative decoding\nUnsupported head_dim: 7", "head size"),
    ("vLLM 0.30.0\nshape '[2, 8]' is invalid for input of size 9\nPlease help", "another shape or layout"),
    ("vLLM 0.30.0\nAttributeError: 'AcmeMLASparseImpl' object has no attribute 'odd'", "chose `AcmeMLASparseImpl`"),
    ("vLLM 0.30.0\nAttributeError: module 'vllm.acme' has no attribute 'odd'", "has renamed or removed"),
    ("vLLM 0.30.0, while loading\nIndexError: index 1 is out of bounds for dimension 0 with size 1", "too few places"),
    ("SGLang 0.5.20\nValueError: Unsupported k_dim 0", "does not take what the message names"),
    ("SGLang, acme/Chat-AWQ\nKeyError: 'layers.0.mlp.experts.w13_weight'", "built those experts packed"),
    ("vllm serve a/b --moe-backend triton\nKeyError: 'layers.0.experts.w2_input_scale'", "that was asked for builds"),
    ("SGLang, with EAGLE3\nValueError: Cannot find the config file for awq", "the draft model is unquantized"),
    ("SGLang 0.5.20\nValueError: Cannot find the config file for awq", "needs an already quantized"),
    (
        "SGLang 0.5.20\nValueError: Weight output_partition_size = 8 is not divisible by weight quantization block_n",
        "A very narrow layer",
    ),
    (
        "SGLang 0.5.20\nValueError: Weight output_partition_size = 88 is not divisible by weight quantization block_n",
        "One GPU's share",
    ),
    ("llama-server -ctk q8_0\nggml.c:1: a: Assertion `ne % ggml_blck_size(type) == 0' failed.", "quantized KV cache"),
    ("vLLM 0.30.0\nWorker failed with error 'name 'odd' is not defined', please check", "never set or imported"),
    ("vLLM 0.30.0\nKeyError: layers.0.mlp.experts.0.down_proj_packed", "no place for the experts' tensor"),
    ("vLLM 0.30.0\nAttributeError: module 'torch' has no attribute 'nvfp4'", "An NVFP4 KV cache"),
    ("vLLM 0.30.0, fails in deep_gemm_warmup\nTypeError: odd", "set `VLLM_USE_DEEP_GEMM=0`"),
    ("vLLM 0.30.0, fails during graph capture\nTypeError: odd", "while CUDA graphs were being recorded"),
    ("llama.cpp\nCUDA Exception: Warp Illegal Address\nkernel: flash_attn_ext", "first suspect is FlashAttention"),
    ("vLLM 0.30.0\nAssertionError: expected size 8==8, stride 4==2 at dim=0", "was told to expect"),
    ("vLLM 0.30.0\nKeyError: 'layers.0.mlp.up_proj.weight_quantizer._amax'", "simulated quantizers"),
    (
        "GPU: RTX 3090\n"
        + raised("ValueError: fp8e4nv not supported", "sglang/srt/mem_cache/a.py:set_kv_buffer", gpu=""),
        "If the KV cache is FP8",
    ),
    ("TensorRT-LLM 1.2.0\nFailed to initialize the TMA descriptor 719", "an earlier kernel had crashed"),
    ("vLLM 0.30.0\nCUDA Error: out of memory at csrc/cumem_allocator.cpp:9", "Leave out `--enable-sleep-mode`"),
    ("vLLM 0.30.0, on waking up\nCUDA Error: out of memory at csrc/cumem_allocator.cpp:9", "while it slept"),
    ("vLLM 0.30.0\nTypeError: data type is not supported for NCCL process group: Float8_e8m0fnu", "between GPUs"),
    ("vLLM 0.30.0\nRuntimeError: size_n = 3420 is not divisible by tile_n_size = 64", "a vision encoder's MLP"),
    ("SGLang 0.5.20\nRuntimeError: KV dtype expected float16, but got float8_e5m2", "The KV cache is FP8"),
    ("vLLM 0.30.0, fails in vllm/lora/ops/a.py\nCUDA error: an illegal memory access", "ran under LoRA"),
    ("vLLM 0.30.0\n[aiter] LoadKernel: a_mla_b\nMemory access fault by GPU node-1", "AITER's MLA kernel"),
    ("vllm serve a/b --model-impl transformers\nTypeError: odd", "without `--model-impl transformers`"),
    (f"sglang serve --tp-size 4 --ep-size 4\n{CUT_EXPERT}", "it is the shared expert"),
    (f"sglang serve --tp-size 4 --ep-size 2\n{CUT_EXPERT}", "raise `--ep-size`"),
]

# How each engine lists its settings, with `{}` for some of them.
SETTINGS = {
    "vllm": "INFO [core.py:9] Initializing a V1 LLM engine (v0.30.0) with config: model='acme/chat', {}, seed=0\n",
    "sglang": "[2027-01-01 09:00:00] server_args=ServerArgs(model_path='acme/chat', {}, port=1)\n",
    "sglang dict": "[2027-01-01 09:00:00] server_args={{'model_path': 'acme/chat', {}, 'port': 1}}\n",
    "tensorrt-llm": "[TRT-LLM] [I] model='acme/chat' tokenizer=None {} seed=0\n",
}
NO_FP8 = "GPU: A100\nValueError: type fp8e4nv not supported in this architecture."
NO_TOKENS = "RuntimeError: Assertion failed: input_activations"
# A failure, settings that say nothing of it, settings that do, and what is then said.
PRINTED = [
    ("vllm", NO_FP8, "'splitting_ops': ['vllm::deepseek_v4_attention']", "kv_cache_dtype=fp8_ds_mla", "sparse"),
    ("sglang", NO_TOKENS, "enable_dp_attention=False", "enable_dp_attention=True", "had no tokens"),
    ("sglang dict", NO_TOKENS, "'attn_dp_size': 1", "'attn_dp_size': 4", "had no tokens"),
]

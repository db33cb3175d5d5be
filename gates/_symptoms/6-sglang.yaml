# SGLang's own failures, where no shared symptom fits.

# Installing and starting.
- says: ['(?:No matching distribution found for|satisfies the requirement) (sgl.kernel|sglang.kernel|flashinfer[\w-]*)']
  cause: The package index has no wheel of `{it}` for this system. The wheels are only for Linux with a recent glibc, and a mirror may lack the newest.
  fix: Install on a recent Linux, or in WSL, with an up-to-date pip and from the main index. Or use the official image.
- says: ["No module named '(sgl_kernel|flashinfer|deep_gemm|deep_ep|aiter)'", '(DeepEP|Mooncake EP|Mori EP) is not installed']
  setting: [engine=sglang]
  cause: SGLang needs the kernel package `{it}` for this model or these options, and it is not installed in this environment.
  fix: Install it in the version that the release pins, or use the official image. For an old release, install `sglang[all]`.
- says: ['^(?:Value|Type|Import|Attribute)Error']
  trace: ['integrations/hub_kernels|-packages/kernels/']
  unless: ['\bforward|build variant']
  setting: [engine=sglang]
  cause: It failed in the `kernels` package, which most likely is newer than the Transformers that SGLang pins.
  fix: Install an older `kernels`, or {upgrade}.
  url: https://github.com/sgl-project/sglang/issues/27654
- says: ['unrecognized arguments: (--[\w-]+)', '(--[\w-]+) (?:was|has been) removed']
  setting: [engine=sglang]
  cause: This release has no option `{it}`. The command was written for a newer or an older one, or for another engine.
  fix: Use the replacement that the message or `--help` gives, or install the release that the command was written for.
- says: ['dynamic_func\(\) (?:missing|got|takes)']
  setting: [engine=sglang]
  bug: true
  cause: SGLang calls a Triton kernel with other arguments than it takes. Most likely that is a bug of this release, on a path that only some formats and options reach.
  fix: "{upgrade}, or go back to the release before. Or {avoid}."
  url: https://github.com/sgl-project/sglang/issues/33660
- says: ["'(\\w+)' object has no attribute '(?:get_embed_and_head|set_\\w+_layers_to_capture)'"]
  setting: [engine=sglang]
  cause: This release's code for `{it}` cannot share its layers with this kind of draft model. The quantization and the GPU play no part.
  fix: "{upgrade}, use the speculative algorithm that the model's draft was made for, or {no_speculation}."
- says: ["^NameError: name '(\\w+)' is not defined"]
  setting: [engine=sglang]
  cause: >-
    Most likely SGLang imports `{it}` only on some GPUs, or only if an optional package is
    installed and switched on, so this format or option has no kernel in this setup. Otherwise it is a slip in this release.
  fix: Upgrade SGLang, and look for a failed import earlier in the log. Otherwise use a checkpoint in another format, or leave the backend options unset.
- says: ['exit code:? -9\b']
  setting: [engine=sglang]
  unless_log: ['hit an exception']
  cause: The system killed a worker. The log does not show why; most often the host's memory or the container's limit ran out while the weights were read.
  fix: Check `dmesg`, and give it more memory. If kernels were being compiled, set `MAX_JOBS=2`.
- says: ['watchdog timeout']
  log: ['DeepGEMM JIT|DeepGEMM warmup']
  setting: [engine=sglang]
  cause: A step outlasted the watchdog. DeepGEMM was compiling kernels in this run, which can take many minutes; otherwise a worker hangs.
  fix: Run `python -m sglang.compile_deep_gemm` with the same options first, or raise `--watchdog-timeout`.
- says: ['MLIRError|DSLRuntimeError|OpError']
  trace: ['\bcute|_cute|cutlass']
  setting: [engine=sglang]
  cause: >-
    A kernel in CuTe DSL, such as FlashAttention 4, did not compile or start. Most often it is not written for {gpu}, or `nvidia-cutlass-dsl` is of
    another version than the kernel was written for.
  fix: Upgrade SGLang, with the `nvidia-cutlass-dsl` that it pins. Until then, {avoid}.
- says: ['allowed dynamic shared memory size to (\d+)']
  cause: A TileLang kernel asks for {it} bytes of shared memory, which is more than {gpu} has. Its tile was sized for a data-centre GPU.
  fix: "{upgrade}, or {avoid}."

# Experts.
- says: ['Hidden size mismatch']
  trace: ['fused_moe|moe_runner|cutlass_moe']
  setting: [engine=sglang]
  cause: The experts' weights are packed or padded for another kernel than the MoE runner that got them, most often 4-bit weights on the Triton runner.
  fix: Leave `--moe-runner-backend` at `auto`, or pass `marlin` for FP4 experts, and upgrade SGLang.
- says: ["'\\w+(?:DispatchOutput|CombineInput)' object has no attribute"]
  cause: The MoE runner does not read the form in which `--moe-a2a-backend` hands it the tokens, and this release does not check the pair.
  fix: Leave `--moe-a2a-backend` at `none`, or choose a runner that takes it, such as `deep_gemm` or `flashinfer_cutedsl` for DeepEP. Or {upgrade}.
  url: https://github.com/sgl-project/sglang/issues/29849
- says: ['(?:use_(?:fp8|int8|int4)_w\w+|[aw][12]_scale|per_channel_quant|block_shape) is not supported|\bw[12]? must be bfloat16']
  trace: ['triton_kernels?_']
  cause: The runner `triton_kernel` takes only BF16 and MXFP4 experts, and these are in another format.
  fix: Pass `--moe-runner-backend triton`, or leave it at `auto`.
- says: ['get_moe_runner_backend\(\)\.is_auto']
  cause: This checkpoint's method picks the kernel for its experts by itself, and refuses any `--moe-runner-backend`.
  fix: Leave `--moe-runner-backend` unset.
- says: ['w(?:13|2)_input_scale']
  stack: ['moe_runner/flashinfer_trtllm']
  and: ['AssertionError']
  cause: The runner `flashinfer_trtllm` needs static activation scales for per-tensor FP8 experts, and this checkpoint's are dynamic.
  fix: Pass `--moe-runner-backend triton`.
- says: ['^(?:Assertion|Attribute|Index|NotImplemented)Error']
  trace: ['moe_runner/flashinfer_trtllm']
  unless: ['mxfp4|moe_runner_backend=(?!flashinfer_trtllm)']
  log: ['deepseek.?v4']
  unless_log: [nvfp4]
  cause: The runner `flashinfer_trtllm` routes inside its kernel and reads FP8, and DeepSeek V4 has its own routing and MXFP4 experts.
  fix: Pass `--moe-runner-backend flashinfer_mxfp4`, or {upgrade}.
  url: https://github.com/sgl-project/sglang/issues/26324
- says: ['^(?:Assertion|Attribute|Index|NotImplemented)Error|Check failed|Routing kernel|routing_(?:logits|bias)']
  stack: ['moe_runner/flashinfer_trtllm|trtllm_\w+_moe|trtllm_fused_moe']
  setting: [engine=sglang]
  unless: ['mxfp4_moe_precision|x\.dtype == torch\.bfloat16|FP4 dispatch|out of memory|illegal|cubin']
  cause: >-
    A check failed in the runner `flashinfer_trtllm`, which is the default for some models on the B200 family. It routes
    inside its kernel, and most likely does not take this model's routing, activation or format.
  fix: Pass `--moe-runner-backend flashinfer_cutlass` for NVFP4 experts or `triton` for FP8 and 16-bit ones, or {upgrade}.
- says: ['^(?:Assertion|Attribute|Index|Key|NotImplemented)Error']
  log: ['--moe-runner-backend[ =](?!auto|triton\b)(\w+)']
  trace: ['layers/moe/']
  unless: ['token_dispatcher/|phase=load']
  setting: [engine=sglang]
  cause: The MoE runner `{it}` was asked for, and most likely this release does not prepare this model's experts for it.
  fix: Leave `--moe-runner-backend` at `auto`, or pass `triton`. A newer release may take it.
- says: ['num_max_dispatch_tokens_per_rank <= 1024']
  setting: [engine=sglang]
  cause: The buffer for low-latency dispatch was set to more than 1024 tokens for one GPU, which is the most that it takes.
  fix: Lower the backend's variable, such as `SGLANG_DEEPEP_NUM_MAX_DISPATCH_TOKENS_PER_RANK`, to 1024 or less.
- says: ['(SGLANG_(?!DEEPEP)\w+_NUM_MAX_DISPATCH_TOKENS_PER_RANK)']
  and: ['exceed|must be >=']
  cause: One GPU can send more tokens in a step than the all-to-all backend's buffer holds.
  fix: Raise `{it}`, or lower `--chunked-prefill-size` and the batch.
- says: ['num_max_dispatch_tokens_per_rank']
  and: ['assert|exceed']
  unless: ['DeepEP v2|FlashInfer|!= -1']
  setting: [engine=sglang]
  cause: One GPU sent more tokens in a step than DeepEP's low-latency buffer holds.
  fix: Raise `SGLANG_DEEPEP_NUM_MAX_DISPATCH_TOKENS_PER_RANK`, up to 1024, or lower the batch and the largest CUDA graph. For prefill, use `--deepep-mode auto`.
- says: ['DeepEP (?:error: )?(?:CPU recv )?timeout']
  cause: DeepEP waited in vain for another GPU. That worker has died, is still compiling DeepGEMM's kernels, or cannot be reached.
  fix: Read the other workers' first errors, run `python -m sglang.compile_deep_gemm` first, and check the links with DeepEP's own tests.
- says: ['ibgda|nvshmem.{0,60}(?:fail|error)|deep_ep\.cpp:\d+']
  and: ['fail|error']
  unless: ['<=|is_contiguous|\.size\(|scalar_type|illegal|launch failure|out of memory|ImportError|ModuleNotFound|undefined symbol|No such file|no kernel image|named symbol']
  cause: Most likely DeepEP could not set up its channels. It needs NVLink within a node and, between nodes or for low latency, RDMA with IBGDA.
  fix: Leave the all-to-all backend (`--moe-a2a-backend` in SGLang) unset, or turn IBGDA on in the driver and give the container the InfiniBand devices.
- says: ['(?:Hidden|Inter) size (\d+) does not meet minimum alignment']
  cause: CUTLASS's kernel for experts needs widths that are multiples of its tile, and one GPU holds a width of {it}. Most often tensor parallelism cut it.
  fix: "{whole_experts}, or {fewer_gpus}. Or {other_experts}, or {upgrade}."

# Loading.

# The KV cache.
- says: ['MXFP8 (?:KV (?:cache|host pool)|HiCache) (?:requires|does not|supports only|needs|moves)|unsupported for MXFP8 KV']
  setting: [engine=sglang]
  cause: An MXFP8 KV cache takes only some models, page sizes and options, and the message names what it needs here.
  fix: Pass `--kv-cache-dtype fp8_e4m3`, or leave it unset.
- says:
    - 'descale|\b[kv]_scale\b|kv.?(?:cache.|data.)?d?type|(?:fp8|e[45]m[23]\w*) (?:kv|cache)|key and value must have the same dtype'
    - '(?:support|implemented|expected|mismatch|same).{0,120}(?:float8|fp8|e[45]m[23])'
    - '(?:float8|fp8|e[45]m[23]).{0,60}(?:not |un)(?:support|implemented)'
  stack: ['layers/attention/|mem_cache/|attention_forward_methods']
  log: ["kv.cache.dtype\\W{1,3}(?:torch\\.float8|fp8|fp4|nvfp4)"]
  setting: [engine=sglang]
  unless:
    - 'layer=(?:moe|dense)|conv_state|ssm|gdn_|mamba|vision\.py|indexer|ninja|nvcc|(?:Attribute|Type|Import|Name)Error'
    - 'requires (?:an? )?(?:fp8|torch)|must be fp8|(?:uniform|born).fp8|flashmla_sparse_q8|mqa_logits|prefill-only|\bcpu fp8|Error: .{0,40}SGLANG_'
    - 'must (?:share|match the storage)|Unsupported kv_cache_dtype|draft kv|is already|store dtype|take the finished|\b[kv]_scale is not set'
  cause: >-
    The KV cache is quantized, by `--kv-cache-dtype` or by the checkpoint, and most likely {kernel} does not read that type for
    this model on {gpu}.
  fix: "{plain_cache}. To keep the small cache, {upgrade}, or {other_attention}."

# AMD.
- says: ['device_gemm (?:with the specified compilation parameters )?does not support', 'This GEMM is not supported']
  cause: AITER has no compiled kernel for the size of this layer on one GPU. Most often tensor parallelism cut it.
  fix: "{fewer_gpus}. For experts, {whole_experts}. Otherwise upgrade {engine} with its AITER, or {avoid}."
  url: https://github.com/ROCm/aiter/issues/1416
- says: ['Error|Exception']
  trace: ['(?:\b|_)aiter']
  setting: [engine=sglang, 'arch=gfx1[012][0-4]\d|arch=gfx115\d']
  unless: ['out of memory']
  cause: It failed in AITER, which SGLang uses by default on ROCm. Most of its kernels are written for the Instinct GPUs, not for {gpu}.
  fix: Pass `--attention-backend triton`, and set `SGLANG_USE_AITER=0` and `SGLANG_USE_AITER_AR=0`.
  url: https://github.com/ROCm/TheRock/issues/7700
- says: ['launch failure|hipErrorLaunchFailure']
  trace: ['topk_(?:softmax|sigmoid)']
  setting: [engine=sglang, 'arch=gfx1\d{3}']
  cause: SGLang launches the experts' router for waves of 64 threads, as the Instinct GPUs have them, and {gpu} has waves of 32.
  fix: Use a build of SGLang that was made for Radeon, or serve the model with vLLM or llama.cpp. No option helps.
  url: https://github.com/sgl-project/sglang/pull/32543
- says: ['memory access fault|Memory Fault Error|HSA_STATUS_ERROR_MEMORY']
  log: ['Memory Fault Error.{0,80}ck_tile.{0,40}Fmha']
  setting: [engine=sglang]
  cause: AITER's attention kernel, which the fault names, read outside its buffers. That is known with speculative decoding.
  fix: Pass `--attention-backend triton`, or {no_speculation}. Or {upgrade} with its AITER.
  url: https://github.com/sgl-project/sglang/issues/39517
- says: ['hipErrorStreamCapture|HIP error: operation (?:failed due to a previous error during capture|not permitted (?:when stream|on an event))']
  unless: ['engine=(?!sglang|unknown)']
  cause: >-
    The recording of a HIP graph was broken off, by a call that cannot be recorded or by an earlier error. In ROCm up to 7.2.0
    another thread can do that too, most often beside AITER's all-reduce.
  fix: "{eager}. To keep the graphs, use an image with ROCm 7.2.1 or later, or set `SGLANG_USE_AITER_AR=0`."
  url: https://github.com/sgl-project/sglang/issues/23580

# Features that fail where the plain model runs.
- says: ['torch\._(?:dynamo|inductor)|InductorError|FakeScriptObject|stream is capturing|during (?:CUDA graph )?capture']
  log: ['--enable-torch-compile|enable_torch_compile\W{1,3}True|CUDAGeneratorImpl::current_seed']
  setting: [engine=sglang]
  cause: "`--enable-torch-compile` is on, and most likely `torch.compile` does not get along with this model's kernels while the CUDA graphs are recorded."
  fix: Leave out `--enable-torch-compile`, or {upgrade}.
- says:
    - 'Piecewise CUDA Graph failed|Capture prefill CUDA graph failed|torch\._(?:dynamo|inductor)|^AttributeError'
    - 'EXECUTION_FAILED|illegal memory access|capturing|during capture|size mismatch|must match|invalid for input'
  stack: ['(?:piecewise|prefill).cuda.graph(?:_runner| failed)']
  setting: [engine=sglang]
  cause: >-
    It failed inside the CUDA graphs for prefill, which SGLang turns on by default and which do not take every model,
    kernel or context length. The log does not show whether the graphs are at fault, or only ran the failing code first.
  fix: Pass `--disable-piecewise-cuda-graph` (from 0.5.14, `--disable-prefill-cuda-graph`), or {upgrade}.
- says: ['probability tensor contains either|NaN in the logits|NaN detected']
  setting: [engine=sglang]
  bug: true
  cause: The model's output is not a number. The log does not show why. It may overflow in float16, its scales may be wrong, or a kernel may compute this format wrongly on {gpu}.
  fix: Upgrade SGLang with the kernel libraries that it pins, or try another attention or MoE backend. In float16, {bfloat16}.
- says: ['((?:\w+, )+\w+ or \w+) is required for .{1,60} but got']
  setting: [engine=sglang]
  cause: This model runs only on some attention backends, and none of them was chosen for {gpu}.
  fix: Pass `--attention-backend` with one of {it}, such as `triton`. Or {upgrade}.

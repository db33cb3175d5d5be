# Kernels that were chosen and do not take the GPU, the sizes or the types.

# Attention.
- says: ['VLLM_USE_V1=1 is not supported with']
  cause: "`VLLM_USE_V1=1` forces the new engine of this old release, which lacks the feature or the GPU that the message names."
  fix: Unset `VLLM_USE_V1`, or {upgrade}.
- says: ['only supports? fp8\w* kv.?cache|requires? (?:an )?fp8\w* kv.?cache|kv.?cache.?dtype must be .?fp8']
  cause: This model's attention, or the backend that was chosen, reads only an FP8 KV cache, and the cache has another type.
  fix: Pass `--kv-cache-dtype` with the type that the message names, or {upgrade}.
- says: ['Invalid attention backend for|Invalid (?:attention backend|value) .{0,60}VLLM_ATTENTION_BACKEND|Unknown attention backend']
  cause: The attention backend that was asked for does not exist in this release, or not for this platform.
  fix: Leave `VLLM_ATTENTION_BACKEND` and the backend options unset, so that one is chosen.
- says: ['block_size .{1,10} must be <= max_num_batched_tokens']
  cause: With prefix caching, a hybrid model's page holds a whole recurrent state, and here has more tokens than one step may.
  fix: Raise `--max-num-batched-tokens` to the page's size, or pass `--no-enable-prefix-caching`.
- says: ["Unknown TurboQuant cache dtype: 'auto'"]
  cause: TurboQuant's backend is asked for the cache's shape with the type `auto`, as for a layer that is not quantized. That is a bug of vLLM from 0.25.0, above all with hybrid models.
  fix: "{upgrade}. Until then, use `--kv-cache-dtype fp8` or `auto`, or go back to 0.24."
  url: https://github.com/vllm-project/vllm/issues/50709
- says: ['(?:indexer_kv_dtype\S*|use_fp4_indexer_cache) (?:on ROCm )?(?:is not supported|is only supported|requires|needs)']
  cause: An option asks for a quantized cache for the sparse attention's indexer, and the indexer on {gpu} does not read that type. Most such types are for the B200 family.
  fix: Leave `indexer_kv_dtype` and `use_fp4_indexer_cache` out of `--attention-config`.
  url: https://github.com/vllm-project/vllm/issues/50856
- says: ['on SM90 currently crashes with sliding.window']
  cause: >-
    This release refuses FlashInfer's attention for layers with a sliding window on Hopper. It was asked for, or an FP8 cache
    made the engine choose it, as for Gemma 4's draft model.
  fix: "{other_attention}, also as the draft model's `attention_backend`, or {plain_cache}. Or {upgrade}."
  url: https://github.com/vllm-project/vllm/issues/48848
- says: ['shuffle (?:KV cache )?layout is not supported']
  cause: AITER's shuffled layout of the KV cache is on, and its kernels lack sliding windows, sinks or speculative decoding in this release.
  fix: Unset `VLLM_ROCM_SHUFFLE_KV_CACHE_LAYOUT`, or {upgrade}.
- says: ['non.1\.0 q_scale']
  cause: The checkpoint brings a scale for FP8 queries, and this attention backend cannot apply one.
  fix: "{other_attention}, or {plain_cache}. Or {upgrade}."
- says: ['bfloat16 KV cache is not supported']
  cause: The KV cache was set to bfloat16, which GPUs before Ampere lack.
  fix: Pass `--kv-cache-dtype float16`, and {float16}.
- says: ['invalid for input of size|Unknown \w+ cache dtype|AssertionError|must be divisible|Unrecognized (?:FP8 )?dtype']
  stack: ["_reshape_kv_cache|get_kv_cache_shape|cache dtype: 'auto'|dtype: auto"]
  cause: >-
    The KV cache was sized for one type or layout and is viewed as another. That is a bug of this release with a
    quantized cache, or with layers or a draft model that keep different kinds of cache.
  fix: "{upgrade}. Until then, give a draft model no cache type of its own, and {plain_cache}. If it fails only while CUDA graphs are measured, {eager}."
  url: https://github.com/vllm-project/vllm/issues/48896
- says: ['Batch(?:Prefill|Decode)With\w+ failed with error (?:code )?invalid argument']
  cause: >-
    FlashInfer's attention could not be launched on {gpu}, most often since it asks for more shared memory than there is.
    That is known of Turing, and of large heads elsewhere.
  fix: "{other_attention}, or {upgrade}."
  url: https://github.com/vllm-project/vllm/pull/44403
- says: ['Batch(?:Prefill|Decode)With\w+ failed with error (?:code )?(?:invalid resource|too many|operation not|invalid config)']
  cause: FlashInfer's attention kernel for this head size and KV cache type could not be launched on {gpu}. An FP8 cache makes the engine choose FlashInfer.
  fix: "{other_attention}, or {plain_cache}. Or {upgrade}."
- says: ['numTokensPerPage <= 128']
  cause: FlashInfer's TRTLLM-Gen attention takes pages of at most 128 tokens, and a hybrid model's page is made as large as its recurrent state.
  fix: "{upgrade}, which cuts such pages up, or {other_attention}."
  url: https://github.com/vllm-project/vllm/issues/25811
- says: ['only supports decode-only full CUDAGraph capture']
  cause: This attention records whole CUDA graphs only for decoding, and one of the recorded sizes does not fit the number of requests, as with speculative decoding.
  fix: "{upgrade}, or keep the largest CUDA graph within `--max-num-seqs`. Or set `cudagraph_mode` to `PIECEWISE`."
- says: ["module 'torch' has no attribute 'nvfp4'", 'kv-cache-dtype nvfp4\w* requires (?:the )?sm100|NVFP4 KV cache requires SM100']
  cause: An NVFP4 KV cache was accepted, but this release has attention kernels for it only on the B200 family.
  fix: "{upgrade}, or ask for an `fp8` cache."
  url: https://github.com/vllm-project/vllm/issues/43562
- says: ['flash attention build does not support (?!headdim)(\w+(?: softcapping)?)']
  cause: The FlashAttention that comes with {engine} was built without {it}, which this model needs.
  fix: "{other_attention}, or {upgrade}. If the vision encoder called it, {other_vision}."
- says: ['(?:Not supported|Unsupported) (?:ViT|multi-modal encoder) attention backend|not supported for vit attention|does not support \S+ backend now']
  cause: The vision encoder cannot run on the attention backend that was chosen, or not with its CUDA graphs.
  fix: "{other_vision}, or {upgrade}."
- says: ['scheduler_metadata must have shape']
  cause: FlashAttention 3 planned the batch for other heads or sizes than the layer has, which is a bug of this release with this model.
  fix: "{upgrade}. Until then, {other_attention}, or {eager}."
- says: ['phase1\.cuh:\d+|sparse_(?:prefill|decode)_fwd']
  and: ['CUDA_SUCCESS|TMA|illegal']
  cause: FlashMLA's sparse kernel could not address its inputs, which long prompts bring about. It is known as a regression of vLLM 0.26.
  fix: "{upgrade}. In vLLM, 0.25 is reported free of it, and `VLLM_USE_BREAKABLE_CUDAGRAPH=0` has avoided it."
  url: https://github.com/vllm-project/vllm/issues/52339
- says: ['does not support headdim not being a multiple of 32']
  cause: >-
    The FlashAttention that comes with the engine is built only for head sizes that are multiples of 32. This model has
    another, most often in its vision or audio encoder.
  fix: "{upgrade}, or {other_vision}. If the text model's heads are at fault, {other_attention}."
- says: ['only supports head dimensions? (?:at most|up to) (\d+)']
  bug: true
  cause: FlashAttention takes heads of up to {it} values, and this model has larger ones, as Gemma 4 and MLA models do.
  fix: "{other_attention}, or {default_backends} in a newer release."
- says: ['FlashAttention only supports Ampere', 'FA2 is only supported on devices with compute capability']
  bug: true
  cause: FlashAttention needs Ampere or newer. It was asked for, or a part of the engine, such as the vision encoder or a TurboQuant cache, calls it regardless.
  fix: "{default_backends}, or {other_attention}. For a vision model, {other_vision}, and remove a separately installed `flash-attn`."
- says: ['Sinks are only supported in FlashAttention 3', 'does not support attention sinks', 'sinks? (?:setting )?(?:is |are )?not supported|does not support s_aux']
  cause: >-
    The model, like gpt-oss, needs attention sinks, and the chosen backend has them only in a kernel that is not in use on {gpu}.
    FlashAttention 3 runs only on Hopper, and FlashInfer's TRTLLM-Gen kernels on the B200 family, unless they are turned off.
  fix: "{other_attention}, which has sinks on every GPU. Or {upgrade}, and {default_backends}."
- says: ['FA3 is only supported', 'FlashAttention v3 Backend requires', 'flash_attn at sgl-kernel is only supported', 'can not import FA3|Only Hopper supports different V headdim']
  cause: FlashAttention 3 was chosen or asked for, and this build has none for {gpu}. It does not run on Blackwell or before Ampere, and takes MLA only on Hopper.
  fix: "{default_backends}, or {other_attention}. If the vision encoder called it, {other_vision}."
- says: ['Sparse Attention .{0,30}only supported on', '(?:Dense|Sparse)? ?(?:decode|MLA).{0,30}only supported on SM90', 'FlashMLA.{0,40}only supported (?:on|for) (?!the mixed)']
  cause: FlashMLA has kernels only for Hopper and, for sparse attention, the B200 family. RTX Blackwell and DGX Spark are not in it.
  fix: For dense MLA, {default_backends}. A sparse model needs one of those GPUs, or a newer release with a backend for {gpu}.
- says: ['has no \w+ kernel for this shape|must go through sparse_mla|num_tokens > 64|_GT\(num_tokens, 64|Unsupported sparse.MLA \w+ configuration']
  stack: ['sparse.mla.sm120|SM120 sparse.MLA|sparse.MLA \w+ configuration']
  cause: >-
    FlashInfer's sparse MLA for RTX Blackwell and DGX Spark is compiled only for some numbers of heads and of selected
    tokens. This model, or its draft model, has another pair.
  fix: "{upgrade} with its FlashInfer, since pairs are added model by model. Until then, {no_speculation}, or try another tensor-parallel size."
  url: https://github.com/flashinfer-ai/flashinfer/issues/3988
- says: ['TllmGenFmhaRunner.{0,200}Unsupported architecture', 'trtllmGenKernels', 'trtllm/fmha/fmhaRunner', 'TRTLLM M[HL]A backend.{0,30}only supported']
  and: ['Unsupported architecture|only supported']
  cause: The TRTLLM-Gen kernels exist only for the B200 family. They were chosen on another GPU, most often RTX Blackwell or DGX Spark.
  fix: "{upgrade}, which then picks another kernel by itself, or {other_attention}."
- says: ['Buffer overflow when allocating memory for', 'Failed to allocate memory for \w+ with size \d+ and alignment', 'workspace buffer (?:is )?too small']
  cause: FlashInfer's workspace, a buffer of fixed size, is too small for this many heads, requests or tokens. The GPU's memory has not run out.
  fix: "{more_workspace}. Lower the batch size, or {other_attention}."
- says: ['Unsupported group_size: (\d+)', 'use_tensor_cores=True.{0,60}for group size (\d+)']
  trace: [flashinfer|decode]
  cause: FlashInfer's decode kernel has no variant for {it} query heads to each KV head.
  fix: "{other_attention}, or {upgrade}."
- says: ['Unsupported h_q', 'MLA.{0,40}(?:only supports|requires).{0,40}heads', 'num_(?:qo_|q_)?heads.{0,40}(?:not supported|must be (?:\d+|a multiple))']
  cause: "{kernel} takes only some numbers of heads, and one GPU holds another. That number is the model's, divided by the tensor-parallel size."
  fix: Use a tensor-parallel size that gives a number that the message allows, {upgrade}, or {avoid}.
- says: ['Missing TRTLLM-GEN kernel|Trtllm-gen kernels not found', 'FMHA kernels are not found', 'Invalid configuration : num_(?:mma|frags)', 'Unsupported max_(?:mma_kv|frags_z)']
  cause: >-
    The attention library has no kernel for this mix of head size, KV cache type and page size on {gpu}. An FP8 cache,
    heads of 256 or more and sizes that are no multiple of 64 are the usual gaps.
  fix: "{plain_cache}, or {other_attention}. A newer release may have the kernel."
- says: ['fp8_e5m2 kv-cache is not supported with (?:fp8 )?checkpoint']
  cause: The engine takes this checkpoint for one with KV cache scales, which are made for e4m3, so it refuses an e5m2 cache.
  fix: "{plain_cache}. From Ada on, or with FlashInfer's attention on Ampere, an `fp8` cache, which is e4m3, works too."
- says: ['For FP8 input, output must']
  cause: FlashAttention 3 writes its output from an FP8 KV cache only in bfloat16, and the model runs in float16, as AWQ and GPTQ checkpoints often do.
  fix: "{bfloat16}, or {plain_cache}."
- says:
    - 'only supports? fp16, bf16, and fp8_e4m3|FlashAttention does not support (?:fp8|FP8)|FlashAttention.{0,30}only supports? fp16 and bf16|FP8 is only supported on|fp8 tensor core is not supported in fa2'
    - 'query and key must have the same dtype|\bq(?:uery|_\w+)? must be (?:bf16|bfloat16)\W{1,3}got torch\.float8|FP8 KV cache not yet supported|with FP8 KV cache not'
    - 'FP8 \w+ MLA not yet supported|FlexAttention does not support quantized|MLA\w* (?:doesn.t support fp8|currently supports only FP16/BF16) kv'
  unless: ['float32|dtype=float\b']
  cause: The attention backend cannot read an FP8 KV cache on {gpu}, or got the queries in another type than the cache. A flag or the checkpoint set that cache type.
  fix: "{plain_cache}, or {default_backends} so that one with FP8 is chosen, or {upgrade}. Except for MLA, FlashInfer reads an FP8 cache from Ampere on."
- says: ['decode requires uniform query lengths']
  cause: FlashInfer's decode kernel needs the same number of new tokens from every request, and this batch had several, as happens with speculative decoding. That is a bug of this release.
  fix: "{upgrade}. Until then, {no_speculation}, or {other_attention}."
- says: ['q_data_type|kv_data_type \S+ is not supported|Query dtype mismatch']
  unless: ['keyword argument|positional argument|no attribute']
  cause: >-
    FlashInfer's attention was planned for one type of queries or cache and got another. That is a bug of this release with a
    quantized KV cache, for which only some of its kernels take FP8 queries.
  fix: "{upgrade}. Until then, {plain_cache}, or {other_attention}."
- says: ['kv must have shape .{0,80}bytes_per_token', 'src_cache and dst must have the same dtype']
  cause: The FP8 cache of an MLA model has a packed layout of its own, and this release hands it to the kernel in another. That is a bug of the release.
  fix: "{upgrade}. Until then, {plain_cache} if the model allows it, and {no_speculation}."
  url: https://github.com/vllm-project/vllm/pull/47716
- says: ['pe_dim must be 64|kv_lora_rank must be 512']
  cause: The packed FP8 cache for sparse MLA has DeepSeek's sizes built in, and this model's differ, as when it has no rotary part.
  fix: "{upgrade}, or {plain_cache} on a GPU whose sparse backend reads that."
- says: ['cannot get heuristic kernel']
  cause: AITER has no MLA kernel for this mix of query type, cache type and heads on one GPU, which the message prints.
  fix: Use a tensor-parallel size that leaves each GPU 16 heads or more, {plain_cache}, or {upgrade} with its AITER. Or {avoid}.
- says: ['CUDAGraphMode\.\w+ is not supported with (\w+)']
  cause: The CUDA graph mode that was asked for records attention too, and `{it}` cannot be recorded so.
  fix: Leave `cudagraph_mode` unset, or set it to `PIECEWISE`.
- says: ['does not support (?:one of the following: )?(?:alibi|logits.soft.cap)|Alibi is not supported']
  unless: [cascade]
  cause: The model needs ALiBi, a sliding window or capped logits, and {kernel} lacks that.
  fix: "{other_attention}, or {upgrade}."
- says: ['No operator found for .memory_efficient_attention', 'xformers/third_party/flash-attention/hopper']
  cause: The installed xFormers has no kernel for {gpu} and these types, or was built for another PyTorch.
  fix: "{upgrade}, which has dropped xFormers, or {other_vision}. Before Ampere, {float16}."
- says: ['exceeds available Mamba cache blocks', 'num_cache_lines >= batch']
  cause: A hybrid model keeps one state for each request, and the memory holds fewer states than the largest batch or CUDA graph needs.
  fix: Lower the number of requests at once (`--max-num-seqs` in vLLM) and the largest CUDA graph to the figure in the message, or give the engine more memory.
- trace: ['unify_kv_cache_spec_page_size|page size of the layer is not divisible|Page size mismatch|Non-uniform page sizes']
  cause: >-
    The model's layers keep caches of different page sizes, which this release cannot bring to one size. That happens
    to hybrid and sparse models with a quantized cache or a draft model. Memory plays no part.
  fix: "{upgrade}. Until then, {plain_cache}, and do without the draft model."
- says: ['Hybrid KV cache manager is disabled but failed']
  cause: A KV connector or an option turned off the manager for hybrid caches, and this model, with Mamba or linear attention layers, needs it.
  fix: Do without the connector or KV offloading, or use one that takes hybrid models and pass `--no-disable-hybrid-kv-cache-manager`.

# DeepGEMM.
- says: ['DeepGEMM only supports Hopper']
  cause: Block FP8 went to a kernel that this release has only for Hopper, and it has no other for {gpu}.
  fix: "{upgrade}, or use a checkpoint with per-tensor FP8, AWQ or BF16."
- says: ['(?:attention|hyperconnection|einsum)\.hpp:\d+\)?:? .?Unsupported architecture']
  cause: >-
    The model's sparse attention or hyper-connections, as in DeepSeek V3.2 and V4 or GLM-5, call DeepGEMM. This build of it
    has those kernels only for Hopper and the B200 family, and none for {gpu}.
  fix: Use such a GPU. For RTX Blackwell and DGX Spark, {upgrade} to a release whose DeepGEMM has that family. Turning DeepGEMM off does not help.
  url: https://github.com/deepseek-ai/DeepGEMM/issues/317
- says: ['Assertion error.{0,120}(?:attention\.hpp|mqa_logits|Failed to open)']
  trace: ['mqa_logits|attention\.hpp']
  bug: true
  cause: >-
    The sparse attention's indexer runs on DeepGEMM, and this build of it has no such kernel for {gpu}, or none for this
    page size or number of draft tokens.
  fix: "{upgrade}, with the DeepGEMM that it pins, and leave the page size unset. Turning DeepGEMM off does not help."
- says: ['Unknown recipe|Unknown SF transformation']
  setting: [engine=vllm, 'version=0\.2[47]\.', 'arch=sm12[01]']
  cause: This release sends block FP8 to DeepGEMM on RTX Blackwell and DGX Spark, but comes with a DeepGEMM that lacks that family. Both 0.24 and 0.27 do so.
  fix: "{no_deep_gemm}, or {upgrade}. vLLM 0.26 is reported to work too."
  url: https://github.com/vllm-project/vllm/issues/51884
- says: ['Unknown recipe', 'Unknown SF transformation|sfa_dtype == ', 'gemm\.hpp:\d+\)?:? .?Unsupported architecture']
  cause: >-
    Block FP8 went to DeepGEMM, and this build of it has no kernel for {gpu} with this layout of scales. It covers Hopper
    and, with UE8M0 scales, the B200 family. RTX Blackwell and DGX Spark came late.
  fix: "{no_deep_gemm}, or {upgrade}."
- says: ['launch.?fail|device-side assert|0x807fffff']
  log: ['smxx_layout\.cuh[\s\S]{0,80}0x807fffff']
  cause: >-
    On Blackwell, DeepGEMM takes only scales that are powers of two (UE8M0), and its check found others. This release does not
    convert this checkpoint's scales for it, or the installed DeepGEMM is newer than the one that it was written for.
  fix: "{no_deep_gemm}, or {upgrade} with the DeepGEMM that it pins."
  url: https://github.com/vllm-project/vllm/issues/54125
- says: [device-side assert triggered]
  log: ['masked_scatter_size_check']
  cause: A request's prompt has more places for an image or a clip than the encoder gave embeddings. The prompt holds stray placeholder tokens, or this release counts them wrongly for the model.
  fix: Use the model's own chat template, with one placeholder for each image. Otherwise {upgrade}, together with Transformers.
- says: [device-side assert triggered]
  log: ['Assertion `[^\n]{0,120}(?:index out of bounds|srcIndex < srcSelectDimSize)']
  bug: true
  cause: >-
    A look-up on the GPU got an index beyond its table. Most often that is a token outside the vocabulary, or a position beyond the
    length that the model was made for.
  fix: Use the model's own tokenizer, and allow no longer context than its config does. Otherwise {upgrade}.
- says: ['\barch_major == (?:9|10)\b']
  cause: The layer went to a kernel of DeepGEMM that exists for one family of GPUs only, 9 for Hopper or 10 for the B200's, and {gpu} is of another. FP4 needs the latter.
  fix: Do without DeepEP and MegaMoE, which call it, and {other_experts}. Or {no_deep_gemm}, or {other_format}.
- says: ['!cubin\.empty\(\)']
  setting: [engine=vllm]
  cause: FlashInfer's own copy of DeepGEMM, for block FP8 on Hopper, found no compiled kernel. Most likely it could not compile one, for lack of nvcc or of a cache that it can write.
  fix: Set `CUDA_HOME` to a whole toolkit. Or set `VLLM_BLOCKSCALE_FP8_GEMM_FLASHINFER=0` for dense layers, and pass `--moe-backend triton` for experts.
- says: ['NVCC compilation failed', 'NVCC version should be', 'jit/(?:compiler|kernel_runtime)\.hpp']
  cause: DeepGEMM compiles its kernels on first use, and that failed. Most often the host's nvcc is missing or older than 12.9, or the cache is damaged. The kernel may also not be written for {gpu}.
  fix: Set `CUDA_HOME` to a whole toolkit of 12.9 or later, and clear DeepGEMM's cache. Or {no_deep_gemm}.

# Matrix products.
- says: ['routing_(?:logits|bias)|router_logits']
  and: ['dtype|float|\b(?:bf|fp)(?:16|32)\b']
  unless: ['keyword argument|positional argument|no attribute']
  cause: >-
    {kernel} routes the tokens itself, and takes the router's logits or bias in one type only. This model routes in
    another, and this release does not check for that.
  fix: "{upgrade}, or {other_experts}."
  url: https://github.com/vllm-project/vllm/issues/33543
- says: ['is_act_and_mul|no act_and_mul|RELU2_NO_MUL|Non-gated activations are only|Only gated activation|gated activations only']
  unless: ['activation in \[|keyword argument|positional argument|no attribute']
  cause: The model's experts have no gate, as Nemotron's do, and this release has no kernel for such experts in the checkpoint's format on {gpu}.
  fix: "{upgrade}, or use the model's BF16 checkpoint or NVIDIA's own export."
- says: ['Only (?:SiLU activation|activation silu) is supported|only supports ActivationType::Swiglu']
  cause: This release has only SiLU in its kernel for experts in this format, and the model uses another function, such as Gemma's GELU or gpt-oss's clamped SwiGLU.
  fix: "{upgrade}, since kernels gain activations. Until then, {own_quantization}, or use a checkpoint in another format."
- says: ['Unsupported mxfp4_backend.{0,60}\bNONE|no compatible MXFP4 MoE backend']
  cause: No kernel for MXFP4 experts was found for {gpu}. On NVIDIA's GPUs they start at Ampere, and on AMD's they need `triton_kernels` or AITER.
  fix: Use the official image and {upgrade}. On an older GPU, serve the model's GGUF file with llama.cpp.
- says: ['Unsupported mxfp4_backend']
  cause: A kernel for the MXFP4 experts was chosen or asked for, but this release cannot convert this model's weights to its layout.
  fix: "{upgrade}, since such conversions have been added. Until then, ask for a `--moe-backend` that the message lists."
  url: https://github.com/vllm-project/recipes/issues/838
- says: ['Current platform does not support NVFP4|No valid NVFP4 GEMM backend']
  setting: [engine=vllm]
  cause: This release finds no kernel for NVFP4 on {gpu}. It has FP4 only on Blackwell, in a build for that GPU, and a weight-only kernel only on some older ones.
  fix: "{upgrade}, which runs the weights from Turing on, or use an AWQ or GPTQ checkpoint."
- says: ['Floating point exception|divide by zero']
  stack: ['routingDeepSeek']
  cause: FlashInfer's TRTLLM-Gen kernel routed the tokens in DeepSeek's way, by groups of experts, and divided by zero, as it does for a model that has no groups.
  fix: "{upgrade}, or {other_experts}."
  url: https://github.com/vllm-project/vllm/issues/28007
- says: ['flashinfer kernels.{0,40}only supported for Llama4|routing function is only supported for Llama4']
  cause: FlashInfer's kernel for these FP8 experts has only Llama 4's way of routing in this release, and a variable asked for it with another model.
  fix: Unset `VLLM_USE_FLASHINFER_MOE_FP8`, or try another `VLLM_FLASHINFER_MOE_BACKEND`, which is `latency` or `throughput`. Or {upgrade}.
  url: https://github.com/vllm-project/vllm/issues/24109
- says: ['sets swiglu_limit']
  cause: The model clamps its experts' activations, and the kernel that was asked for does not, which would spoil the output.
  fix: Leave `--moe-backend` unset, or ask for one that the message names. Or {upgrade}.
- says: ['num_tokens.{0,16}exceeds max_num_tokens']
  log: [b12x]
  cause: The b12x kernel for experts sized its buffers for one rank's batch, and got more tokens, as it does with data parallelism.
  fix: Leave `--moe-backend` unset, or do without data parallelism. Or {upgrade}.
  url: https://github.com/vllm-project/vllm/issues/47982
- says: ['Hidden size mismatch']
  setting: [engine=vllm]
  cause: >-
    The experts' weights are packed otherwise than their kernel assumes. Most often the checkpoint mixes widths or formats
    between layers, and this release applies one to all, or a kernel for 16-bit weights was handed packed ones.
  fix: "{upgrade}, and {default_backends}. Or use a checkpoint whose experts all have one format."
- says: ['Failed to initialize GEMM|Failed to run GEMM']
  stack: ['cutlass_fp4_(?:moe|group)_mm|cutlass_moe_fp4|num_experts=']
  cause: CUTLASS's grouped FP4 kernel for the experts could not start on {gpu}. Most often the build lacks this GPU's own target, as on RTX Blackwell and DGX Spark.
  fix: "{other_experts}. Or {upgrade}, in a build for CUDA 13."
- says: ['Error']
  trace: ['passes/fusion/(?:act_quant|rms_quant)|activation_quant_fusion|rms_norm_(?:per_block|dynamic_per_token|static_fp8)_quant|silu_and_mul_(?:per_block_|nvfp4_)?quant(?!ize)']
  setting: [engine=vllm]
  unless: ['layer=moe|out of memory|OpNamespace|undefined symbol|illegal|no kernel image|PTX']
  cause: The compiler fuses a norm or an activation with the quantization that follows it, and that fused step does not take this model's types or sizes, or this GPU.
  fix: Set `fuse_norm_quant` and `fuse_act_quant` to false in the `pass_config` of `--compilation-config`, or {upgrade}. Or {eager}.
  url: https://github.com/vllm-project/vllm/pull/39387
- says: ['Routing kernel expects|Current routing kernel|n_group (?:should|must)(?! be positive)|top_k must be(?! positive| between one)|Unsupported routing|routing method .{0,40}not (?:implemented|supported)']
  cause: "{kernel} routes the tokens itself, and does not take this model's number of experts, groups or choices."
  fix: "{upgrade}, or {other_experts}."
- says: ['num_experts must be a power of 2']
  cause: The fused kernel that picks the experts takes only a count that is a power of two, and this release sends it another.
  fix: "{upgrade}, which then picks them another way."
- says: ['Unsupported kernel config for moe|heuristic dispatch|No suitable kernel\. h_in']
  cause: "{kernel} has no variant for this mix of types and of the sizes that one GPU holds."
  fix: "{upgrade}, or {avoid}. If the model is split, another tensor-parallel size may give sizes that it takes."
- says: ['same dtype|expected scalar type']
  and: ['Float8|\b(?:Char|Byte)\b|unsigned char']
  trace: ['linear\.py|default_unquantized_gemm|mat1 and mat2']
  unless: ['quantization/|kernels/|layer=(?:kv|moe)']
  cause: A layer that the engine built unquantized holds quantized weights, so the checkpoint's config and this release disagree on which layers are quantized.
  fix: "{upgrade}, or mend the list of ignored layers in `config.json`. {own_quantization}."
- says: ['same (?:dtype|type)|expected scalar type|dtypes? (?:mis)?match|Mismatched type for|block redefines it as']
  and: ['\bHalf\b|\bfloat16|\bfp16', 'bfloat16|\bbf16']
  cause: A float16 tensor met a bfloat16 one. Most often the checkpoint, its scales or its draft model are in one type, and the model runs in the other.
  fix: Set the dtype to the other of the two; AWQ, GPTQ and GGUF kernels often need float16. Or {upgrade}.
- says: ['Unsupported rounding mode for conversion|PassManager::run failed']
  log: [Unsupported conversion from f16 to f16]
  cause: This version of Triton cannot compile the kernel's float16 product for Volta or Turing. That has been seen with the Triton of PyTorch 2.7.
  fix: "{upgrade} with the Triton that it pins, or {avoid}. Triton 3.2 may also help, if the installed PyTorch takes that."
- says: ['cutlass_scaled_mm_sm(?:75|80)']
  log: ['fp[48]|modelopt']
  setting: [engine=vllm]
  unless: ['arch=sm(?:89|90|1\d\d)']
  cause: >-
    An FP8 layer, as mixed NVFP4 checkpoints have too, was handed to CUTLASS, whose kernels for GPUs before Ada take only
    INT8. 0.29.0 and 0.30.0 choose it there by mistake.
  fix: Pass `--linear-backend marlin`, which runs FP8 weights with 16-bit activations, or {upgrade}.
- says: ['a\.dtype\(\) == torch::kInt8|cutlass_scaled_mm_sm(?:75|80)']
  log: ['fp[48]|modelopt']
  cause: An FP8 layer reached one of CUTLASS's INT8 kernels, since this build has no FP8 kernel for {gpu} and fell through to an older GPU's.
  fix: "{upgrade}, and use a build that names this GPU among its targets. Or {avoid}."
  url: https://github.com/vllm-project/vllm/issues/20221
- says: ["_cpu\\W{1,2} not implemented for 'Float8"]
  stack: [load]
  cause: The loader works on FP8 weights while they are on the host, and this PyTorch has no such operation for FP8 there. The GPU plays no part.
  fix: "{upgrade}, with the PyTorch that it pins. If the experts are spread over GPUs, do without expert parallelism until then."
- says: ['dispatch_scaled_mm,.{0,200}scaled_mm_helper\.hpp:1\d\b|b_scales\.(?:dtype|scalar_type)\(\) ==']
  log: ['deepseek.?v4|e8m0']
  cause: >-
    The checkpoint stores its block scales as E8M0, as DeepSeek V4 does, and they reached CUTLASS, which takes only float32
    scales. DeepGEMM reads them, but is off or lacks {gpu} in this release.
  fix: "{upgrade}, and leave `VLLM_USE_DEEP_GEMM` and `--linear-backend` unset. RTX Blackwell and DGX Spark need a release whose DeepGEMM has that family."
  url: https://github.com/vllm-project/vllm/issues/47818
- says: ['float8_e8m0']
  stack: [e4m3fnuz]
  cause: An MI300's FP8 differs from the checkpoint's, so the scales are doubled as they load. These are stored as E8M0, in which PyTorch cannot multiply. That is a bug of this release.
  fix: "{upgrade}."
  url: https://github.com/vllm-project/vllm/issues/41961
- says: ['data type is not supported for NCCL process group\W+(\w+)', 'Unsupported (?:Float8 type|dtype) for NCCL']
  bug: true
  cause: A tensor was to be sent between GPUs, and PyTorch's NCCL backend does not take its type. That is `{it}`. No kernel and no GPU is at fault.
  fix: "{upgrade}, which may send it as bytes. Until then, do without what sends quantized tensors, such as the balancer of experts or a live update of weights."
- says: ['float8_e8m0']
  and: ['KeyError|not implemented|not supported|unsupported']
  cause: The checkpoint stores its block scales as E8M0, and {kernel} takes only float32 scales. Most likely no kernel of this release reads E8M0 on {gpu}.
  fix: "{upgrade}, or {avoid}."
- says: ['misaligned.?address|illegal.?(?:memory|instruction)|CUDNN_STATUS_EXECUTION_FAILED|cudnnSetStream|Segfault|Segmentation fault']
  stack: ['_cudnn_gemm_fp8|fp8_gemm_sm100|bmm_fp8']
  setting: [engine=vllm]
  cause: Most likely FlashInfer's FP8 product for dense layers crashed. Its autotuner can pick a kernel of cuDNN or cuBLAS, and those are known to fail, at the start or under load.
  fix: Pass `--linear-backend cutlass`, or {no_autotune}, or {upgrade} with its FlashInfer. If it began with an FP8 cache, {plain_cache}.
  url: https://github.com/vllm-project/vllm/issues/50934
- says: ['is not supported for the current GPU. Minimum capability: (\d+)']
  cause: In this release the checkpoint's quantization method needs capability {it}, which {gpu} does not reach.
  fix: "{upgrade}, since FP8 and FP4 methods have gained weight-only fallbacks, or use an AWQ or GPTQ checkpoint."
- says: ['No (?:valid )?execution plans? support', 'cudnnGraphNotSupported', 'No valid engine configs|Plan index \S+ is invalid']
  cause: FlashInfer handed this product to cuDNN, and the installed cuDNN has no kernel for it on {gpu}. FP4 and FP8 on RTX Blackwell and DGX Spark need a recent one.
  fix: Upgrade `nvidia-cudnn` and `nvidia-cudnn-frontend`, or {upgrade} with its FlashInfer. Or {avoid}.
- says: ['(?:CU|HIP)BLAS_STATUS_NOT_SUPPORTED']
  trace: ['fp8|e4m3|scaled_?mm']
  cause: The BLAS library has no FP8 product for this case. It needs Ada, an MI300 or newer, sizes that are multiples of 16, and on Blackwell a recent cuBLAS.
  fix: "{upgrade}, or {avoid}. On an older GPU, use an INT8, AWQ or BF16 checkpoint."
- says: ['Only bf16 (?:and fp16 )?high precision output types']
  cause: PyTorch's FP8 product with scales per channel writes only bfloat16, and the model runs in another type.
  fix: "{bfloat16}."
- says: ['_scaled_mm is only supported on', 'Rowwise scaling is not currently supported']
  cause: FP8 layers went to PyTorch's FP8 product, which needs Ada, Hopper or newer, or an MI300 or RDNA 4. This PyTorch has no kernel for {gpu} and these scales.
  fix: Use an INT8, AWQ, GPTQ or BF16 checkpoint. On NVIDIA's GPUs, {upgrade}, which then picks another kernel.
- says: ["KeyError: '(gfx\\w+)'"]
  stack: [aiter]
  cause: AITER's table of GPUs has no entry for {it}, so its kernels are not set up for this GPU.
  fix: "{avoid}, or {upgrade} with its AITER."
- says: ['Must use persistent kernel|Only Hopper swizzling|num_stages >= 1']
  trace: ['triton_kernels|matmul_ogs']
  setting: [engine=vllm]
  unless: [vendor=amd]
  cause: MXFP4 experts, as in gpt-oss, went to `triton_kernels`, whose layouts and tiles are made for Hopper and the B200 family.
  fix: Pass `--moe-backend marlin`, or {upgrade}.
- says: ['(?:MX)?FP4.{0,40}not supported on gfx', 'not support\w* (?:\w+ ){0,2}type\W{1,3}fp4x2']
  unless: [arch=gfx950]
  cause: A kernel for MXFP4 was called on {gpu}, and among AMD's GPUs only the MI350 family has that type.
  fix: >-
    If the checkpoint is not MXFP4, {upgrade}, or in vLLM set `VLLM_ROCM_USE_AITER_FP4BMM=0`. Otherwise use an FP8
    or BF16 checkpoint.
  url: https://github.com/vllm-project/vllm/issues/34641
- says: ['pre SM 80 GPUs do not support bfloat16']
  cause: The model runs in bfloat16, which GPUs before Ampere lack.
  fix: "{float16}."
- says: ['unsupported .a. scalar_type']
  cause: >-
    Marlin got activations that are not floating point. That is a known bug with MLA models, whose prefill of a long prompt
    casts them to the type of the packed weights. Otherwise the model runs in float32.
  fix: "{upgrade}. Until then, use a checkpoint that leaves `kv_b_proj` unquantized, and a 16-bit dtype."
  url: https://github.com/vllm-project/vllm/pull/38771
- says: ['marlin\w* only supports bfloat16 and float16', 'only supports? (?:fp16 and bf16|float16 and bfloat16)']
  cause: The kernel takes only 16-bit activations, and got another type, most often since the model runs in float32.
  fix: "{bfloat16}. Before Ampere, {float16}."
- says: ['\bm must be divisible by (\d+)']
  cause: "{kernel} needs a number of tokens that is a multiple of {it}, and this release does not pad the batch for it."
  fix: "{upgrade}, or {avoid}."
- says:
    - 'intermediate size (?:required )?padding|padding is also implemented for gated|\bM % (?:128|epilogue_tile_m) == 0'
    - 'weight_scale.{0,20} (?:to )?be divisible by|inter(?:mediate)?.?size.{0,60}(?:divisible|multiple of|% \d+)|second dimension of weights must be a multiple'
  cause: >-
    One GPU's share of the experts' width is no multiple of what {kernel} needs for its tiles and scales, and this release
    does not pad it. Most often tensor or data parallelism cut it.
  fix: "{whole_experts}, or {fewer_gpus}. Or {other_experts}, or {upgrade}."
- says: ['\.dim\(\) == 2|must be a? ?2D|too many values to unpack']
  trace: ['scaled_mm|w8a8|marlin|quantization/']
  log: ['(?:\b|_)vision|visual|-VL\b|_vl\b|siglip|clip\.py|pixtral']
  cause: >-
    Most likely a layer of the vision encoder was built quantized, and hands {kernel} a batch of three dimensions where it takes two.
    Most often the checkpoint's list of ignored layers names the encoder otherwise than the engine does.
  fix: "{upgrade}, or add the encoder to `ignore` in `config.json` by a pattern such as `re:.*vision_tower.*` or `re:.*visual.*`."
- says: ['size_[nk] = (?:4304|8608|3420|6840),? (?:is )?not divisible by']
  cause: >-
    That is the width of a vision encoder's MLP, which the kernel's tiles do not divide. Most likely the checkpoint quantizes the encoder, or lists it
    as ignored under names that this release does not match.
  fix: "{upgrade}, or add the encoder's layers, also under their fused names, to the ignored layers in `config.json`. Or {text_only}."
- says: ['size_[nk] = (\d+|\.+),? (?:is )?not divisible by', 'size_k must divisible by|\b[IO]C is not multiple of', 'in features size is not multiple of 16|input feature size is not a multiple of 16', 'MXFP8 requires input\w* .{0,40}divisible|divisible by the OCP MX group size', '\bb\.shape\[\d\] % 16|mat[12].{0,40}must be divisible by 16|dimension of mat1 to be divisible by 16']
  cause: >-
    A layer's size on one GPU is no multiple of the tile or the group that {kernel} needs. Tensor parallelism cut the
    layer, or the checkpoint quantizes a small or odd one, such as a vision layer or a gate.
  fix: >-
    {fewer_gpus}. For experts, {whole_experts}. Or {upgrade}, which pads more sizes, or use a checkpoint
    that leaves this layer unquantized or has smaller groups.
- says: ['intermediate_size % tp_size']
  cause: Tensor and data parallelism both cut each expert over their GPUs, and that number of GPUs does not divide the experts' width.
  fix: Use a number of GPUs that divides it, most often a power of two, or {whole_experts}.
- says: ['(?:heads?\w*|vocab\w*) % (?:\w+\.)?\w*(?:tp|world)_size|tp_size % (?:\w+\.)?\w*heads', 'AssertionError: \d+ is not divisible by \d+', 'heads?\b.{0,40}divisible by (?:tensor.parallel|tp)']
  cause: Tensor parallelism gives each GPU an equal share of the heads and of each layer, and this number of GPUs does not divide one of them.
  fix: Use a tensor-parallel size that divides the heads, most often a power of two, and pipeline parallelism for the other GPUs.
- says: ['experts\w*(?:=\d+| \(\d+\))? (?:must|should) be divisible by(?! n_group| num_expert_group)|experts % (?:\w+\.)?\w*ep_size']
  cause: Expert parallelism gives each GPU an equal number of experts here, and this number of GPUs does not divide them.
  fix: Use a number of GPUs that divides the experts, or pipeline parallelism for the others. Or {upgrade}.
- says: ['BLOCK_SIZE_K // group_size must be']
  cause: The kernel for AWQ and GPTQ experts that Marlin does not take chose a tile that does not fit their groups, at the width that one GPU holds.
  fix: "{whole_experts}, or {fewer_gpus}. Otherwise {upgrade}, or use a checkpoint with groups of 128."
- says: ['b_(?:zeros|scales) dim \d = \d+ is not|part_size_[nk] % scales|b_scales\.size\(\d\)']
  bug: true
  cause: The checkpoint's scales or zero points do not have the shape that Marlin expects, since this release does not prepare this kind of scale for it.
  fix: "{upgrade}, or use a checkpoint with a common scheme, such as FP8 per channel or symmetric W4A16. If the model is split, {fewer_gpus}."
- says: ["shape '\\[-1, (?:32|64)\\]' is invalid"]
  trace: [marlin_permute]
  cause: A quantized layer's width on one GPU is no multiple of Marlin's tile, as in a vision tower or a small gate.
  fix: "{upgrade}, which pads more sizes, or use a checkpoint that leaves this layer unquantized. If the model is split, {fewer_gpus}."
- says: ['Error occurred when running GEMM']
  unless: [engine=tensorrt-llm]
  bug: true
  cause: FlashInfer's TRTLLM-Gen kernel for the experts failed to launch. On the B200 family, for which alone it is written, some versions of FlashInfer have tiles that fail for some sizes of batch.
  fix: "{upgrade} with the FlashInfer that it pins, or go back to a release that ran it. Or {other_experts}. {no_autotune}."
- says: ['Found (VLLM_USE_FLASHINFER_MOE_\w+)=1, but no|(VLLM_USE_FLASHINFER_MOE_\w+)=1 is set but']
  cause: "`{it}` forces FlashInfer's kernels for the experts, and none of them takes this GPU and model in this release."
  fix: Unset `{it}`, so that another kernel is chosen. If you need FlashInfer's, {upgrade}.
- says: ['Marlin.{0,20}W8A8.{0,20}not supported|W8A8\S* is not supported by marlin|weight \+ \S+ activation is not supported|Marlin W4A8-FP8 only support|FP8 only support Ada']
  cause: "`VLLM_MARLIN_INPUT_DTYPE` asks Marlin for 8-bit activations, which it has only for some 4-bit weights, and as FP8 only on some GPUs."
  fix: Unset `VLLM_MARLIN_INPUT_DTYPE`.
- says: ['mm_mxfp8 requires [NK]']
  cause: FlashInfer's MXFP8 product needs sizes of at least 128, and the checkpoint quantizes a smaller or odd layer, such as a gate or a vision layer.
  fix: "{upgrade}, {avoid}, or use an export that leaves this layer unquantized."
- says: ['Hidden Size \d+ (?:not in supported list|is greater than the maximum supported)', 'DeepEP\S*/csrc/.{0,80}Unsupported']
  cause: DeepEP is compiled only for some hidden sizes and types, and this model or kernel hands it another.
  fix: "{avoid}, or {upgrade}."
- says: ['No kernel found for the given options', 'No valid config found for the given problem shape', 'Could not find valid config', 'No valid .{0,40}GEMM tactic', 'Unsupported tile (?:\S+ )?(?:shape )?config']
  unless: ['engine=tensorrt-llm.*family=(?:Pascal|Volta|Turing)']
  cause: "{kernel} has no variant for this mix of types, activation and sizes on {gpu}."
  fix: "{upgrade}, or {avoid}. If the model is split, another tensor-parallel size may give sizes that it takes."
- says: ['GPU lacks the shared memory resources', 'Failed to initialize cutlass TMA WS grouped gemm']
  cause: >-
    CUTLASS's grouped kernel for the experts could not start on {gpu}. Its tile needs more shared memory than the GPU has,
    or it was compiled for another target, as happens on RTX Blackwell and DGX Spark.
  fix: "{upgrade}, with CUDA 13 on those GPUs, or {other_experts}. If the autotuner only skips a tactic, it is harmless."
- says: ['This kernel only supports sm|Arch conditional MMA|EXECUTION_FAILED|launch.?fail|illegal.?instruction|Error Internal|CUDA error: unknown']
  log: ['This kernel only supports sm|Arch conditional MMA instruction used without targeting']
  cause: >-
    A CUTLASS kernel ran on a GPU that it was not compiled for, as when a build for sm120 meets sm121, or one for the B200
    family meets Thor. The kernel prints a line that says so, and a later call may report the failure.
  fix: "{upgrade}, or build it with this GPU's own target and its suffix, such as `12.1a` or `12.0f`. Or {avoid}."
- says: ['\bInvalid status\b']
  trace: ['cutlass_gemm_caller|cutlass_scaled_mm']
  setting: [engine=vllm, 'arch=sm12[01]']
  cause: >-
    CUTLASS refused a dense layer, most likely for its sizes. On {gpu} its kernel for block FP8 needs a number of outputs that is a multiple of 128,
    which DeepSeek's `kv_a_proj` and the gates of linear attention do not have.
  fix: Take Triton's kernel with `--linear-backend triton`, or {upgrade}. If the model is split, {fewer_gpus}.
  url: https://github.com/vllm-project/vllm/issues/47990
- says: ['\bError Internal\b']
  setting: ['arch=sm12[01]']
  cause: >-
    A CUTLASS kernel could not start on {gpu}. Either its tile needs more than the 99 KB of shared memory that RTX Blackwell
    and DGX Spark have, or the build lacks this GPU's own target.
  fix: "{upgrade}, in a build for CUDA 13 that names this GPU among its targets. Until then, {avoid}."
  url: https://github.com/NVIDIA/TensorRT-LLM/issues/11368
- says: ['No implemented (\w+) for current compute capability']
  cause: The installed sglang-kernel has no `{it}` for {gpu}, and the engine does not check before it calls it.
  fix: "{upgrade}, {avoid}, or use a checkpoint in another format."
- says: ['CUBLAS_STATUS_(?:ARCH_MISMATCH|NOT_SUPPORTED)', 'requested functionality is not supported', 'architectural feature absent']
  setting: ['family=(?:Pascal|Volta|Turing)']
  cause: cuBLAS has no product of these types on {gpu}. Most often they are BF16, which starts with Ampere.
  fix: Use float16 in place of BF16, for the weights and for the model, and a build for CUDA 12.
- says: ['CUBLAS_STATUS_(?:INVALID_VALUE|NOT_INITIALIZED)']
  unless: [engine=llama-cpp, ROCm error]
  cause: >-
    cuBLAS refused an ordinary product. Most often two CUDA versions are mixed: `LD_LIBRARY_PATH` brings in another
    cuBLAS or cuBLASLt than PyTorch's own. It can also have found no free memory.
  fix: Unset `LD_LIBRARY_PATH`, or install `nvidia-cublas` in the version of the system's toolkit. Otherwise {less_memory}.
  url: https://github.com/vllm-project/vllm/issues/35608
- says: ['Cannot read .{0,200}TensileLibrary', 'Could not (?:initialize|load) Tensile', 'hipBLASLt on an? unsupported architecture']
  cause: This ROCm's BLAS library has no kernels for {gpu}, or its files are missing. It fails only once a model needs a BLAS product.
  fix: >-
    Install a ROCm that lists the GPU, or set `HSA_OVERRIDE_GFX_VERSION` to a listed target of its family, such as 10.3.0
    for RDNA 2 or 11.0.0 for RDNA 3. Hide an integrated GPU with `HIP_VISIBLE_DEVICES`. llama.cpp can use Vulkan.
- says: ['invalid device function|no kernel image', 'hipErrorNoBinaryForGpu|hipErrorInvalid(?:Image|DeviceFunction)|No compatible code objects found', 'HSA_STATUS_ERROR_INVALID_ISA']
  setting: [vendor=amd]
  cause: The build, or the PyTorch beside it, has no code for the gfx target of {gpu}. An integrated GPU or a wrong `HSA_OVERRIDE_GFX_VERSION` does the same.
  fix: >-
    Install or build for the target that `rocminfo` prints, or set `HSA_OVERRIDE_GFX_VERSION` to a near one that the build has.
    Hide other GPUs with `HIP_VISIBLE_DEVICES`.
- says: ['Failed to (?:download|load) cubin', 'cubin.{0,30}(?:download|not found)', '^(?:.* )?AssertionError: \w+\.h not found|Failed to get checksums\.txt']
  cause: FlashInfer fetches its precompiled kernels and their headers on first use, and this host could not get or store them.
  fix: Install `flashinfer-cubin` in the version of `flashinfer-python`, or {avoid}.
- says: ["'(\\w*MoE\\w*)' object has no attribute 'runner'"]
  cause: The MoE runner that was asked for or chosen does not take this checkpoint's format, so `{it}` set none up.
  fix: "{default_backends}, or ask for a runner that is written for this format."

# What is known of a failure that says little. These come before the other general symptoms.
- general: true
  says: ['misaligned.?address']
  setting: [engine=vllm, 'arch=sm12[01]', 'version=0\.2[0-8]\.']
  log: ['nvidia/\S*(?:fp8|nvfp4)|modelopt']
  unless: ['layer=(?:moe|kv)', linear_backend=]
  cause: >-
    A kernel crashed on the GPU, and the log does not show which. One suspect is FlashInfer's FP8 product, which ModelOpt's FP8 and mixed
    NVFP4 checkpoints use for dense layers. Before vLLM 0.29.0 its autotuner can pick a kernel of cuDNN that does so on this family, often after hours.
  fix: "{upgrade}, or pass `--linear-backend cutlass`. To be sure of the kernel, set `CUDA_LAUNCH_BLOCKING=1`, and {eager}."
  url: https://github.com/vllm-project/vllm/issues/50934
- general: true
  says: ['illegal.?(?:memory|address|instruction)']
  setting: [engine=vllm, 'arch=sm12[01]', format=nvfp4, 'version=0\.1[0-8]\.']
  unless: ['layer=kv|marlin|/fla/|mamba|triton']
  cause: >-
    A kernel crashed on the GPU, and the log does not show which. The first suspects are CUTLASS's for NVFP4, in vLLM or in
    FlashInfer. Those of this release pick tiles that RTX Blackwell and DGX Spark cannot run.
  fix: "{upgrade}, in a build for CUDA 13. Until then, pass `--moe-backend marlin`, and from 0.15.1 on set `VLLM_NVFP4_GEMM_BACKEND=marlin` for dense layers."
  url: https://github.com/vllm-project/vllm/pull/38423
- says: ['\b(?:kv|[kv].cache|kv.cache) dtype\b.{0,60}\bgot\W{1,3}(?:torch\.)?float8']
  cause: The KV cache is FP8, and this attention kernel reads only one of 16 bits.
  fix: "{plain_cache}, or {default_backends}."
- general: true
  says: ['(?:Unsupported (?:d|data )?type|\bgot|not implemented for)\W{1,3}(?:torch\.)?float8_e[45]']
  cause: An FP8 tensor reached code that does not take this FP8 type on {gpu}. That is most likely a gap in this release, and the model's own dtype plays no part.
  fix: "{upgrade}, or {avoid}. If the tensor comes from the KV cache, {plain_cache}."

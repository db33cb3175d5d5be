# The whole engine: its build, the host, memory and the model's config.
- text:
    - Received sigquit from a child process
    - scheduler is dead. Please check if there are relevant logs
    - scheduler died during initialization
    - Capture cuda graph failed
    - Could not load any common_ops library
  severity: consequence
  printed_by: SGLang's scheduler, which is not indexed
  cause: This only says that a process or a step failed. Its own error stands earlier in the log.
  fix: >-
    Paste the whole log, from the first traceback on. If there is none and the exit code is -9, the system killed it for
    lack of the host's memory.
- text: ["gloo ... Connection closed by peer", "gloo ... Connection reset by peer"]
  severity: consequence
  printed_by: Gloo
  with: [sglang]
  cause: Another worker died, and this one only lost its connection to it.
  fix: >-
    Read the first error of the other workers, on every node. If there is none, look in `dmesg` for a process that was
    killed for its memory, and lower `--mem-fraction-static`.
- text: [no kernel image is available]
  printed_by: CUDA
  cause: >-
    SGLang's newest builds cover this GPU, but the installed sglang-kernel or PyTorch was compiled without it, or without
    it in the one kernel that the traceback shows.
  fix: Install the newest SGLang for this platform's CUDA version, with the sglang-kernel that it pins.
  detour: true
  when: vendor == "nvidia" and built
- text: [no kernel image is available]
  printed_by: CUDA
  with: [flash_fwd_launch_template]
  cause: FlashAttention 3 was called, and it has no code for Blackwell. A draft model or a vision encoder can call it although the main model uses another backend.
  fix: >-
    Do not ask for `fa3`. Pass `--speculative-draft-attention-backend triton` for a draft model, and `--mm-attention-backend sdpa` for a
    vision encoder. Or {upgrade}.
  when: vendor == "nvidia" and major >= 10
  url: https://github.com/sgl-project/sglang/pull/22280
- text: [fp8 PLE auto-switch is unsupported]
  cause: The checkpoint stores its n-gram embedding table in FP8 and its config does not say so, so SGLang set the table up in 16 bits on the host. The GPU plays no part.
  fix: "{upgrade}, or set `ple_embedding_dtype` to `float8_e4m3fn` under `text_config` in `config.json`."
  url: https://github.com/sgl-project/sglang/pull/38569
- text: [ModelOptFp8Config only supports]
  cause: The checkpoint is ModelOpt's but not plain FP8, such as NVFP4, and it was read as FP8 because of `--quantization` or of its config.
  fix: Leave `--quantization` unset, or pass `--quantization modelopt_fp4` for NVFP4. {upgrade} for MXFP8 or mixed formats. `FP8_PB_WO` needs another export, or another engine.
- text: [could finish the model loading]
  severity: consequence
  cause: Another worker did not finish loading in time. Most often it failed, ran out of memory or reads from a slow disk.
  fix: Read the other workers' first errors, on every node. If there are none, put the checkpoint on a local disk.
- text: [The memory capacity is unbalanced]
  cause: Another process holds memory on some of the GPUs, so the workers cannot all take the same share.
  fix: >-
    Stop that process, or choose free GPUs with `CUDA_VISIBLE_DEVICES`. If it shares them on purpose, as a trainer does, set
    `SGLANG_ENABLE_TP_MEMORY_INBALANCE_CHECK=0`.
- text: ["Not enough memory. Please try to increase --mem-fraction-static", Loaded weights leave no GPU memory for the KV cache]
  cause: The weights leave no room for a KV cache within the share of memory that SGLang may take.
  fix: >-
    Raise `--mem-fraction-static`, free the GPU, or use more GPUs. For a hybrid model or with speculative decoding, also
    lower `--max-running-requests`, since memory is set aside for each request.
- text: ["Not enough GPU memory for hybrid ... state cache", state cache is too small to serve any requests, Not enough space for mamba]
  cause: A hybrid model keeps a state for each request beside the KV cache, and the memory for those states holds too few.
  fix: Lower `--max-running-requests`, or raise `--mamba-full-memory-ratio` or `--mem-fraction-static`.
- text: [Prefill out of memory, Decode out of memory, alloc_req_slots runs out of memory]
  printed_by: SGLang's scheduler, which is not indexed
  cause: The scheduler admitted more tokens or requests than its pools have room for. The KV cache is full, and the GPU need not be.
  fix: Lower `--max-running-requests` or `--chunked-prefill-size`, raise `--mem-fraction-static`, and {upgrade}.
- text: [memory leak detected]
  printed_by: SGLang's scheduler, which is not indexed
  with: [token to kv pool, req to token pool, available size, pool memory leak]
  cause: The scheduler's own count of KV cache slots does not add up. That is a bug, most often with speculative decoding, pages or a hybrid cache.
  fix: "{upgrade}. Until then, do without speculative decoding, or pass `--disable-radix-cache`."
- text: [To allow overriding this maximum]
  cause: "`--context-length` is longer than the config of the model, or of its draft model, allows."
  fix: Lower it. If the model is meant to run that long, as with YaRN, set `SGLANG_ALLOW_OVERWRITE_LONGER_CONTEXT_LEN=1`.
- text: ["is installed with version ... which is less than the minimum required version", "with minimum required version ... is not installed"]
  cause: The kernel package that the message names is missing, or older than this SGLang needs, as after a `git pull` or a partial upgrade.
  fix: Install that package in the version that the message gives, for your CUDA version, or install SGLang again with its dependencies.
- text: [Cannot find the config file for]
  cause: "`--quantization` names a method that needs an already quantized checkpoint, and this one has no config for it."
  fix: Leave `--quantization` unset, or use a checkpoint that was exported in that format.
- text: [Cannot find the config file for]
  setting: [speculation=on]
  cause: Most likely the draft model is unquantized and was given the main model's quantization. Otherwise `--quantization` names a method that the main checkpoint has no config for.
  fix: Pass `--speculative-draft-model-quantization unquant`, or leave `--quantization` unset. Or {upgrade}.
- text: ["Unsupported copy between dtypes", Downcasting not allowed, init para dtype and loaded weight dtype should be the same]
  cause: >-
    A tensor of the checkpoint has another type than the layer that SGLang built, so most likely the two disagree on whether or how
    that layer is quantized.
  fix: Leave `--quantization` and `--dtype` unset, and {upgrade}. Otherwise mend the list of ignored layers in `config.json`.
- text: ["Unsupported copy between dtypes", Downcasting not allowed]
  with: [nextn py, mtp py, eagle_worker, eagle_worker_v2]
  cause: >-
    The draft model failed to load. Most often the checkpoint leaves its MTP layer unquantized, and SGLang, which renames that
    layer, no longer finds it among the ignored ones.
  fix: "{upgrade}, or pass `--speculative-draft-model-quantization unquant`. Otherwise do without `--speculative-algorithm`."
  url: https://github.com/sgl-project/sglang/pull/34906
- text: [Ignore import error when loading]
  severity: warning
  cause: SGLang imports the code of every model at its start, and skips one that needs a missing or a newer library.
  fix: Nothing needs mending, unless the line names your model's file. Then install the library that it names, as this release pins it.
- text: [not found in params_dict]
  severity: warning
  cause: >-
    The model has no place for this tensor of the checkpoint, and SGLang skips it. If it is a layer's weight or scale, this
    release and the checkpoint disagree on whether that layer is quantized, and the output is garbage or a later step fails.
  fix: "{upgrade}, or use an export that leaves this layer unquantized and lists it as ignored. A tensor of a part that is not in use is harmless."
  url: https://github.com/sgl-project/sglang/issues/38143
- text: ["shared_expert ... not found in params_dict", "shared_experts ... not found in params_dict", "shared_expert ... not found while loading"]
  severity: warning
  with: [shared_expert gate_proj, shared_expert up_proj, shared_expert down_proj, shared_expert gate_up_proj, shared_experts]
  printed_by: the loader of each model
  cause: >-
    The loader skips a tensor of the shared expert. Most often SGLang fused that expert into the routed ones, and this
    model's loader does not follow. The server then starts and gives bad output.
  fix: Pass `--disable-shared-experts-fusion`, or {upgrade}. If only scales are skipped, use an export that leaves the shared expert unquantized.
  url: https://github.com/sgl-project/sglang/pull/38878
- text: ["lm_head ... not found in params_dict"]
  severity: warning
  with: [lm_head.weight_scale, lm_head.input_scale, lm_head.weight_packed]
  printed_by: the loader of each model
  cause: The checkpoint quantizes `lm_head`, and this release builds it unquantized and drops its scales. The output is garbage or repeats itself.
  fixed_in: 0.5.19
  fix: Or use an export that leaves `lm_head` unquantized.
  url: https://github.com/sgl-project/sglang/issues/34895
- text: ["embed_tokens ... not found in params_dict"]
  severity: warning
  with: [embed_tokens.weight_packed, embed_tokens.weight_scale, embed_tokens.qweight]
  printed_by: the loader of each model
  cause: The checkpoint quantizes the embedding table, and SGLang builds it unquantized and never fills it. The server starts, and its output is empty or garbage.
  fix: Use an export that leaves `embed_tokens` unquantized, or serve this one with vLLM.
  url: https://github.com/sgl-project/sglang/issues/38143
- text: ["gate_up_proj.weight_scale_inv not found in params_dict"]
  severity: warning
  with: [mlp.gate_gate_up_proj]
  printed_by: the loader of each model
  cause: >-
    The checkpoint excludes `mlp.gate` from quantization, and this release takes that to cover `mlp.gate_up_proj` too. It drops
    that layer's FP8 scales, and the output is garbage.
  fixed_in: 0.5.11
  fix: Or remove the entries that end in `mlp.gate` from `modules_to_not_convert`, if the model has no experts.
  url: https://github.com/sgl-project/sglang/issues/23687
- text: [scale_fmt of checkpoint is not ue8m0]
  severity: warning
  until: 0.5.16
  cause: On Blackwell, DeepGEMM rounds the block scales to powers of two, and this checkpoint was not quantized for that.
  fix: If the output is poor, set `SGLANG_ENABLE_JIT_DEEPGEMM=0`, or pass `--fp8-gemm-backend triton`.
- text: [requires an AMD ROCm device with FP4 hardware support, MXFP4 quantization for MoE is only supported on AMD GPUs]
  cause: Quark's MXFP4, from a checkpoint or made while loading, runs on AITER's kernels for the MI350 family, and this GPU is another.
  fix: Leave `--quantization` unset, and use an FP8 checkpoint. On NVIDIA's GPUs, NVFP4 runs too.
- text: [Prequant BitsAndBytes models with TP is not supported]
  cause: A checkpoint that bitsandbytes has already quantized cannot be cut for tensor parallelism.
  fix: Use one GPU or `--pp-size`, or an AWQ or GPTQ checkpoint.
- text: [NVFP4 quantization requires group_size and exclude_modules, "Cannot find 'quant_algo' in the model's quantization config", requires a non-empty quantized_layers map]
  cause: >-
    The checkpoint was read as ModelOpt's, and its config lacks a key that SGLang needs for that. Most often another tool
    made it, such as llm-compressor, or `hf_quant_config.json` is missing. The GPU plays no part.
  fix: Leave `--quantization` unset, and {upgrade}. For ModelOpt's own export, add the keys that the message names to its quantization config.
- text: [FP8 quant_config must create weight_scale_inv, "SGLANG_OPT_FP8_WO_A_GEMM is enabled but"]
  cause: SGLang runs DeepSeek V4's `wo_a` projection in block FP8 by default, and this checkpoint stores that layer otherwise.
  fix: Set `SGLANG_OPT_FP8_WO_A_GEMM=0`.
- text: [Hidden size mismatch]
  with: [deepseek v4, dsv4]
  cause: DeepSeek V4's experts are packed MXFP4, and they went to the Triton runner, which takes them for FP8. In many releases `auto` picks that runner.
  fix: >-
    Pass `--moe-runner-backend marlin` on Hopper, or `flashinfer_mxfp4` there and on Blackwell. For a checkpoint that was
    converted to FP8, set `SGLANG_DSV4_FP4_EXPERTS=0`. Ampere and Ada have no runner for the MXFP4 experts.
  when: vendor == "nvidia"
  url: https://github.com/sgl-project/sglang/issues/33693
- text: [split_with_sizes expects split_sizes to sum exactly to 1]
  printed_by: PyTorch
  with: [qwen3.5, _make_packed_weight_loader]
  cause: The loader of 0.5.10 for Qwen3.5 tries to split the single scale of a per-tensor checkpoint among the fused projections.
  fixed_in: 0.5.11
  fix: Or use a checkpoint with block or channel scales.
  url: https://github.com/sgl-project/sglang/issues/23051
- text: [Only support per-tensor scaling factor for fp8 KV cache]
  cause: The checkpoint has a KV cache scale for each head, and SGLang takes only one for a layer.
  fix: Use an export with per-tensor KV cache scales, or with none.
- text: [CompressedTensors24 is not supported now, "CompressedTensorsW4A16Sparse24) is not supported now"]
  cause: The checkpoint has 2:4 sparsity, for which SGLang has no kernel.
  fix: Use a dense checkpoint of the model.

# Backends and options that do not go together.
- text: ["backends are supported on Blackwell GPUs for hybrid GDN models", only supported backends on Blackwell GPUs for hybrid GDN models]
  cause: On Blackwell, a model with linear attention, such as Qwen3-Next or Qwen3.5, takes only some attention backends, and another was chosen.
  fix: Pass `--attention-backend triton`.
- text: ["GptOssForCausalLM requires one of ... attention backend"]
  cause: gpt-oss needs attention sinks, which the attention backend that was asked for lacks.
  fix: Leave `--attention-backend` unset, or pass `triton`.
- text: [does not support triton attention backend, "One of the attention backends in ... is required for", only supports attention backends in]
  cause: This model runs only on some attention backends, and another was asked for or is the default on this GPU.
  fix: Leave `--attention-backend` unset, or name one that the message lists. If it lists none, pass `flashinfer`.
- text: ["only support an fp8_e4m3 KV cache on ROCm"]
  until: 0.5.19
  cause: On NVIDIA's GPUs, the TileLang kernels for sparse attention read only a BF16 KV cache.
  fix: Pass `--kv-cache-dtype bfloat16`, or leave `--dsa-prefill-backend` and `--dsa-decode-backend` unset.
- text: [flashinfer_sparse_mla supports only]
  cause: This backend for sparse attention takes only some of GLM's architectures, with an FP8 KV cache, on RTX Blackwell and DGX Spark. The message shows what it got.
  fix: >-
    If the cache's type differs, pass `--kv-cache-dtype fp8_e4m3`. If the architecture does, upgrade SGLang. On other GPUs,
    leave `--dsa-prefill-backend` and `--dsa-decode-backend` unset.
- text: [NVFP4 prefill supports an FP8 E4M3 workspace, nvfp4 is not supported for DeepseekV4ForCausalLM]
  printed_by: SGLang, in part from words that it joins at run time
  cause: An NVFP4 KV cache was asked for, and this model or attention backend cannot read one.
  fix: Leave `--kv-cache-dtype` unset, or pass `fp8_e4m3`.
- text: [The Triton WNA16 MoE backend only supports]
  cause: "`--moe-runner-backend triton` takes INT4 experts only in symmetric groups of 32 or 128, without `actorder`, and these are otherwise."
  fix: Leave `--moe-runner-backend` at `auto`, which runs them on Marlin on NVIDIA's GPUs.
- text: [GPTQ on ROCm without Marlin, GPTQ on ROCm requires group_size]
  cause: >-
    SGLang's GPTQ kernel for AMD GPUs takes only 4-bit weights in the usual group sizes, and no groups that are reordered by
    activation (`desc_act`). The message names what this checkpoint has.
  fix: Use a 4-bit GPTQ checkpoint in groups of 128 without `desc_act`, or an AWQ or FP8 one.
- text: [The ROCm Triton WNA16 MoE path only supports symmetric]
  cause: The checkpoint's INT4 experts have zero points, which SGLang's runner for AMD GPUs does not read.
  fix: Use a symmetric W4A16 checkpoint in which only the experts are quantized, or an FP8 one. vLLM runs this one.
- text: [Only symmetric quantization is supported for MoE]
  cause: The checkpoint's compressed-tensors experts have zero points, and SGLang takes only symmetric ones. 0.5.14 dropped the check, but the catalog's releases still fail to load such zero points.
  fix: Use a symmetric checkpoint or one of method `awq`, or serve this one with vLLM.
  without: [mxint4]
- text: [Only SiLU activation is supported]
  with: [compressed_tensors_wna16_moe, compressed_tensors_moe, gemma 4, gemma4]
  without: [moe_wna16 py, gguf py, w4a8_fp8_moe]
  cause: This release runs compressed-tensors INT4 experts only with SiLU, and this model has another activation, as Gemma 4 has GELU.
  fixed_in: 1.0.1
  fix: That also takes GELU. Or use an FP8 checkpoint, or vLLM.
  url: https://github.com/sgl-project/sglang/pull/25105
- text: [Triton kernel MoE is only supported when ep_size == 1, Expert parallel is not supported when using triton kernels]
  until: 0.5.23
  cause: The MXFP4 experts, as in gpt-oss, went to the runner `triton_kernel`, which has no expert parallelism.
  fix: Leave `--ep-size` at 1 and split by `--tp-size` alone, or {upgrade}.
- text: [W4A16_NVFP4 MoE layers require --moe-runner-backend]
  cause: The checkpoint's NVFP4 experts have no scales for activations, so they need a weight-only runner, and another was asked for.
  fix: Pass `--moe-runner-backend marlin`, or leave it at `auto`.
- text: [Quark MXFP4 MoE currently requires the AITER runner, Quark MXFP4 MoE weight post-processing requires aiter, QuarkW4A8MXFp4MoE is currently only supported with AITER]
  cause: Quark's MXFP4 experts run on AITER, which is only for AMD's Instinct GPUs. Here it is off or missing, or another runner was asked for.
  fix: On such a GPU, set `SGLANG_USE_AITER=1`, and leave `--moe-runner-backend` at `auto`. On NVIDIA's, use an NVFP4, AWQ or FP8 checkpoint.
- text: [FP4 Marlin requires FP16 or BF16, NVFP4 Marlin requires FP16 or BF16, NVFP4 Marlin MoE requires FP16 or BF16, MXFP4 Marlin requires BF16 activation dtype]
  cause: The FP4 weights run on Marlin, which takes MXFP4 only with bfloat16 activations, and NVFP4 only with 16-bit ones.
  fix: "{bfloat16}."
- text: [share one weight_global_scale]
  cause: SGLang fuses projections, such as gate and up, into one layer with one global scale, and this NVFP4 checkpoint has one for each. The GPU plays no part.
  fix: Export it again with a recent llm-compressor, which gives fused layers one scale, or use another export.
- text: [Block-quantized lm_head is not supported]
  cause: The checkpoint quantizes `lm_head` with block scales, which SGLang's loader for that layer cannot read. The GPU plays no part.
  fix: Use an export that leaves `lm_head` unquantized, or scales it per channel.
- text: [lists only some shards of the fused layer, Detected mixed dense and quantized shards for fused layer]
  cause: SGLang fuses projections, such as q, k and v, into one layer, and this checkpoint quantizes only some of them. The GPU plays no part.
  fix: Use a checkpoint that treats all the parts alike. If it does, name all of them among its excluded layers, or none.
- text: [quantization nvfp4_online is supported only on]
  cause: "`--quantization nvfp4_online` converts the weights for kernels that only the B200 family has."
  fix: Leave `--quantization` unset, or use a checkpoint that is already NVFP4, which runs from Ampere on.
- text: [M3.1 NVFP4 requires --kv-cache-dtype, Kimi-K3.1 requires --kv-cache-dtype, "requires kv_cache_dtype=fp8_e4m3", tokenspeed_mla backend requires kv-cache-dtype, prims_ts needs --kv-cache-dtype, prims_ts DSA backend needs]
  cause: This model or attention backend reads only an FP8 KV cache, and the cache has another type.
  fix: Pass `--kv-cache-dtype fp8_e4m3`, or leave out the backend that the message names.
- text: [kv-cache-dtype mxfp8 requires an SM, "kv-cache-dtype mxfp8 on SM90 ... supports only", MXFP8 KV cache requires the FA4 backend]
  cause: An MXFP8 KV cache was asked for. Only FlashAttention 4 reads one, on Blackwell, and for few models on Hopper.
  fix: Pass `--kv-cache-dtype fp8_e4m3`, or leave it unset.
- text: [TRTLLM MHA backend for prefill requires, TRTLLM MHA backend for prefill is only supported, TRTLLM MLA backend is only supported on, CuteDSL MLA backend is only supported on, tokenspeed_mla backend is only supported on]
  cause: The attention backend that was asked for runs only on the GPUs that the message lists. Commands for a B200 often name it.
  fix: Leave `--attention-backend`, `--prefill-attention-backend` and `--decode-attention-backend` unset. If the GPU is a Blackwell, {upgrade}.
- text: ["for NVFP4 weight-only linears requires SM100"]
  cause: The checkpoint is weight-only NVFP4, and the backend that was asked for needs Blackwell.
  fix: Leave `--fp4-gemm-backend` at `auto`, or pass `marlin`.
- text: [cannot be split into ... TP shards of whole quant blocks]
  cause: Tensor parallelism would cut a GGUF expert inside one of its blocks.
  fix: Serve the file with llama.cpp, or use an AWQ, FP8 or NVFP4 checkpoint. SGLang's GGUF experts fail later on one GPU too.
- text: [Unsupported model when input feature size is not a multiple of 16, Unsupported model when in features size is not multiple of 16]
  layer: dense
  cause: NVFP4 has one scale for 16 inputs, and one GPU's share of this dense layer is no multiple of that. Most often tensor parallelism cut it.
  fix: "{fewer_gpus}, or use a checkpoint that leaves this layer unquantized. `--ep-size` does not help."
- text: [The non-Marlin GPTQ CUDA kernel has been removed]
  cause: On NVIDIA's GPUs SGLang runs GPTQ only on Marlin, and this layer is not for Marlin, by its width, its zero points or its shape.
  fix: Use a checkpoint with symmetric weights of 4 or 8 bits, or serve this one with vLLM.
- text: [index_kpool > 1 appends tail tokens]
  cause: >-
    This model, like GLM-5.3-Flash, pools its index keys, which only some kernels for sparse attention take. An FP8 KV cache on
    Hopper selects `flashmla_kv`, which is not among them.
  fix: Pass `--kv-cache-dtype bfloat16`, and leave `--dsa-prefill-backend` and `--dsa-decode-backend` unset. Or {upgrade}.
  url: https://github.com/sgl-project/sglang/issues/36830
- text: [backend can only be used with MLA models, backend can only be used with non-MLA models]
  cause: The attention backend that was asked for is for another kind of attention. DeepSeek's and Kimi's models use MLA, and most others do not.
  fix: Leave `--attention-backend` unset.
- text: ["only supports topk=1 for speculative decoding", "doesn't support topk > 1 speculative decoding", "with page_size ... is unstable"]
  cause: This attention backend or page size verifies only one chain of draft tokens, and a tree of them was asked for.
  fix: Pass `--speculative-eagle-topk 1`.
- text: [DeepSeek DSA only supports bf16, TensorRT-LLM MLA backend only supports kv-cache-dtype, "expects attention_backend to be one of"]
  cause: The attention backend cannot read a KV cache of the type that was asked for.
  fix: Leave `--kv-cache-dtype` unset, or pass `fp8_e4m3`.
- text: ["Invalid quantization ... MOE supports only", "Invalid quantization ... MOE currently supports only", compressed-tensors FP8 MoE supports --moe-runner-backend, hpc_ops only supports Fp8MoEMethod]
  cause: The MoE runner that was asked for does not take this checkpoint's quantization.
  fix: Leave `--moe-runner-backend` at `auto`. If the checkpoint is in a format that the message lists, name it with `--quantization`.
- text: [Unsupported moe_runner_backend for NVFP4 MoE, moe_runner_backend=cutlass is not supported for NVFP4 MoE]
  cause: >-
    The NVFP4 experts were not prepared for the runner that got them. Before 1.0.1, `auto` can pick `flashinfer_trtllm` too late
    for that, and also on GPUs that it does not run on. Otherwise the runner that was asked for takes no NVFP4.
  fix: >-
    Name the runner: `--moe-runner-backend flashinfer_cutlass` on Blackwell, where the B200 family can also take
    `flashinfer_trtllm_routed`, and `marlin` on older GPUs. Or {upgrade}.
  url: https://github.com/sgl-project/sglang/pull/32229
- text: [apply_router_weight_on_input is not supported for Flashinfer]
  cause: The model weights each expert's input by its routing score, as Llama 4 does, and this FlashInfer runner weights only the output.
  fix: >-
    Upgrade to 0.5.21 or later, whose `flashinfer_cutlass` runner can do that, and name it in `--moe-runner-backend`. Do not
    pass `marlin`, which is reported to start and compute wrongly.
  url: https://github.com/sgl-project/sglang/issues/34192
- text: [Cutlass MoE is only supported with ep_size == 1, cutlass_fp8 MoE requires]
  cause: The runner `cutlass` was asked for. It takes only block-scaled experts, from Hopper on and without expert parallelism.
  fix: Leave `--moe-runner-backend` at `auto`, or pass `triton`.
- text: [MxInt4 only supports]
  without: [only supports flashinfer_trtllm backend]
  cause: INT4 experts with `--moe-runner-backend flashinfer_trtllm` go to a kernel that takes only symmetric groups of 32, as Kimi K2 has them.
  fix: Leave `--moe-runner-backend` at `auto`, which runs them on Marlin.
- text: ["requires a fused func for a2a backend", "permute function for ... is not registered"]
  cause: This MoE runner has no code for the way in which `--moe-a2a-backend` sends tokens to the experts.
  fix: Leave `--moe-a2a-backend` at `none`, or choose a runner that takes it, such as `deep_gemm` for DeepEP with block FP8.
- text: ["DeepEP ... mode requires deep_gemm", forward_deepgemm_contiguous is deprecated, forward_deepgemm_masked is deprecated]
  cause: With DeepEP the experts run on DeepGEMM, which is off, does not run on this GPU, or does not take the checkpoint's format.
  fix: Leave `--moe-a2a-backend` at `none`, or use a block FP8 checkpoint on Hopper or B200 with DeepGEMM on.
- text: [Fused shared experts are not supported for flashinfer trtllm moe, Only 1 fused shared expert is supported]
  cause: SGLang fused the shared expert into the routed ones, and this runner or model cannot take it so.
  fix: Pass `--disable-shared-experts-fusion`.
- text: [Pipeline Parallel is not compatible with this model]
  cause: SGLang's code for this model cannot be split by layers.
  fix: Use `--tp-size` in place of `--pp-size`, or {upgrade}.

# Layers that are split over GPUs.
- text: [Invalid thread config]
  cause: >-
    Marlin has no tile that divides this layer's sizes, which the message gives as `MKN`, and fits the GPU's shared
    memory. Often tensor parallelism cut the layer.
  fix: "{fewer_gpus}, or {upgrade}. For experts, {whole_experts}. Otherwise ask for another kernel, or {other_format}."
- text: ["does not match the quantization method specified in the"]
  cause: "`--quantization` names another method than the checkpoint's config does. A checkpoint's name may mislead."
  fix: Leave `--quantization` unset.
- text: ["does not match the quantization method specified in the"]
  with: [model config w4afp8]
  without: [argument fp8, argument awq, argument w8a8]
  cause: >-
    The checkpoint is ModelOpt's `MIXED_PRECISION`, such as NVFP4 experts beside FP8 layers, and this release takes every
    such checkpoint for W4AFP8. Leaving `--quantization` unset does not help.
  fixed_in: 0.5.15
  fix: Then leave `--quantization` unset. Or use a checkpoint that is NVFP4 throughout.
  url: https://github.com/sgl-project/sglang/pull/28099
- text: [Current MXFP4 MoE layer is not supported by Marlin, does not satisfy Marlin constraints, "requires hidden_size and intermediate_size_per_partition to be multiples of"]
  cause: The runner for these MXFP4 experts needs whole tiles, and one GPU's share of their width holds none. Most often tensor parallelism cut it.
  fix: "{whole_experts}, or {fewer_gpus}. Later releases pad more sizes, so {upgrade}."
- text: [requires effective attention TP size]
  cause: The checkpoint stores its fused projection for q, k and v in a fixed number of shares, and attention is split over another number of GPUs.
  fix: Set `--tp-size` to the number that the message gives. With more GPUs, use data-parallel attention, so that each of its groups has that number.
- text: [Aiter MLA supports num_head of]
  cause: AITER's MLA kernels take only some numbers of heads, and tensor parallelism leaves each GPU another.
  fix: Use a `--tp-size` that leaves each GPU a number that the message lists, or pass `--attention-backend triton`.
- text:
    - "The output_size of gate's and up's weight ... is not divisible by weight quantization block_n"
    - "The input_size of down's weight ... is not divisible by weight quantization block_k"
    - For quantized MoE models, please make sure
  cause: One GPU's share of the experts' width is no whole number of blocks of FP8 scales. Most often tensor parallelism cut it.
  fix: >-
    Lower `--tp-size` until the share is a multiple of the block. To keep all the GPUs, raise `--ep-size`, as in
    `--tp-size 8 --ep-size 2`; that does not help a model with a small shared expert, such as Qwen3-Next, which is still cut.
    On one GPU, use a checkpoint that is scaled per tensor or per channel.
- text: ["The output_size of gate's and up's weight ... is not divisible by weight quantization block_n"]
  setting: ['ep_size=([2-9]|\d\d)\b.*tensor_parallel_size=\1\b|tensor_parallel_size=([2-9]|\d\d)\b.*ep_size=\2\b']
  cause: >-
    Expert parallelism already keeps the routed experts whole. So most likely it is the shared expert that tensor parallelism cut, into
    shares that are no whole number of blocks of FP8 scales.
  fix: "{upgrade}, since this was mended for GLM-4.5 and may be for your model. Or lower `--tp-size` and `--ep-size` together."
- text:
    - size is not aligned with the quantized weight shape
    - "Weight output_partition_size ... is not divisible by weight quantization block_n"
    - "Weight input_size_per_partition ... is not divisible by"
    - "Weight output_size_per_partition ... is not divisible by"
  cause: One GPU's share of a layer does not hold whole groups or blocks of weights, or whole tiles of the kernel.
  fix: >-
    Lower `--tp-size`, and use `--pp-size` for the other GPUs. `--ep-size` does not help, since dense layers and shared
    experts are still cut. On one GPU, use a checkpoint that leaves this layer unquantized.
- text:
    - size is not aligned with the quantized weight shape
    - "Weight output_partition_size ... is not divisible by weight quantization block_n"
    - "The output_size of gate's and up's weight ... is not divisible by weight quantization block_n"
  with: [tp size 1, tp 1, tensor parallel size 1]
  without: [tp0, tp1, tp size 2, tp size 4, tp size 8, tp size 16, tp 2, tp 4, tp 8, tp 16]
  cause: The layer's own size holds no whole number of the checkpoint's groups or blocks, as in a vision tower or a narrow expert. Nothing is split here.
  fix: "Use a checkpoint that leaves this layer unquantized, or is scaled per channel. Or {upgrade}."
- text: ["Weight output_partition_size ... is not divisible by weight quantization block_n"]
  with: [output_partition_size 1 is not, output_partition_size 2 is not, output_partition_size 4 is not, output_partition_size 6 is not, output_partition_size 8 is not, output_partition_size 12 is not, output_partition_size 16 is not, output_partition_size 24 is not, output_partition_size 32 is not]
  cause: >-
    A very narrow layer, such as a gate of the linear attention, was built in block FP8. Checkpoints leave such layers unquantized, so most
    likely this release does not match it to the list of ignored layers.
  fix: "{upgrade}, or add the layer to `modules_to_not_convert` in `config.json`, also under its fused name, such as `in_proj_ba`."

# Single gates and kernels.
- gate: block-fp8-kernel
  text: [--fp8-gemm-backend=cutlass is deprecated on this hardware]
  cause: SGLang's CUTLASS kernel for block FP8 is only for RTX Blackwell and DGX Spark.
  fix: Leave `--fp8-gemm-backend` at `auto`.
  when: not gate("is-sm120")
- gate: block-fp8-kernel
  text: ["requested via --fp8-gemm-backend=deep_gemm, but DeepGEMM is not available"]
  cause: DeepGEMM needs Hopper or newer, its package, and `SGLANG_ENABLE_JIT_DEEPGEMM` not switched off.
  fix: Leave `--fp8-gemm-backend` at `auto`.
  when: vendor == "nvidia"
- gate: dense-awq
  text: [is not supported by AWQMarlin. Falling back to unoptimized AWQ kernels]
  severity: warning
  cause: A layer's shape, after any split across GPUs, does not fit Marlin's tiles.
  fix: Try a smaller `--tp-size`.
  when: vendor == "nvidia"
- gate: dense-fp8-block
  text: [Unsupported weight strategy=...supported strategies are]
  cause: Below Ada, compressed-tensors FP8 falls back to a Marlin scheme that takes no block scales.
  fix: Use a checkpoint of method `fp8`, or one scaled per channel. vLLM runs this one.
  when: not gate("ct-fp8-floor")
- gate: dense-fp8-w8a16
  text: [Unsupported weight strategy=...supported strategies are]
  setting: [arch=]
  cause: The checkpoint is compressed-tensors FP8 without quantized activations, and SGLang's Marlin scheme for that takes no block scales.
  fix: Use a checkpoint that also quantizes the activations, or one scaled per channel.
  when: vendor == "nvidia" and gate("ct-fp8-floor")
- gate: dense-fp8-tensor
  text: [The quantization method modelopt_fp8 is not supported for the current GPU]
  cause: SGLang's loader wants Ada or newer for ModelOpt FP8.
  fix: On Ampere use a checkpoint of method `fp8` or `compressed-tensors`, whose dense layers fall back to Marlin.
  when: not gate("modelopt-fp8-floor")
- gate: dense-fp8-tensor
  text: [Your GPU does not have native support for FP8 computation]
  severity: warning
  cause: Ampere has no FP8 tensor cores, so Marlin runs the layers with 16-bit activations.
  fix: The warning itself is harmless. The weights stay small, but large batches gain no speed.
  when: gate("marlin-fp8")
- gate: dense-gguf
  text: [Unsupported GGUF quantization type]
  cause: SGLang knows the classic types, k-quants and i-quants, but not MXFP4, NVFP4, Q1_0, Q2_0 or the ternary types.
  fix: Use llama.cpp, or for a model without experts another quantization, such as Q4_K_M.
  when: vendor == "nvidia"
- gate: dense-gptq
  text: ["Unknown quantization method: gptq"]
  cause: On NVIDIA GPUs, GPTQ loads only through Marlin, which needs Ampere or newer and symmetric weights of 4 or 8 bits.
  fix: Use such a checkpoint, and leave out `--quantization gptq`.
  when: vendor == "nvidia"
- gate: dense-mxfp4-w4a4
  text: [MXFP4 w4a4 has no native kernel]
  severity: warning
  cause: SGLang runs MXFP4 linear layers on Marlin, with 16-bit activations, on every NVIDIA GPU.
  fix: For FP4 activations on Blackwell, use an NVFP4 checkpoint.
  when: vendor == "nvidia"
- gate: dense-mxfp8
  text: [compressed-tensors MXFP8 W8A8 is only implemented on XPU, Current platform does not support w8a8 mxfp8 quantization]
  cause: SGLang runs compressed-tensors MXFP8 only on Intel GPUs.
  fix: On Blackwell use a ModelOpt MXFP8 checkpoint; elsewhere use block-scaled FP8.
- gate: dense-nvfp4
  text: [ModelOpt NVFP4 native dense GEMM backends require SM100+]
  cause: A FlashInfer backend was asked for on a GPU without FP4 tensor cores.
  fix: Leave `--fp4-gemm-backend` at `auto`, which picks Marlin on Ampere, Ada and Hopper.
  when: not gate("is-blackwell")
- gate: dense-nvfp4
  text: [NVFP4 w4a4...requires compute capability >= 10.0; serving this checkpoint weight-only]
  severity: warning
  cause: The GPU has no FP4 tensor cores, so Marlin runs the layers with 16-bit activations.
  fix: The warning itself is harmless. The weights stay small, but large batches gain no speed.
  when: not gate("ct-nvfp4-floor")
- gate: dense-nvfp4
  text: [The quantization method modelopt_fp4 is not supported for the current GPU, The quantization method modelopt_mixed is not supported for the current GPU]
  cause: The checkpoint has NVFP4 layers, which this release runs only on Blackwell's FP4 tensor cores. It has no weight-only fallback.
  fixed_in: 0.5.13
  fix: That runs the weights on Marlin. Or use an AWQ checkpoint, or from Ada on an FP8 one.
  when: gate("marlin") and not gate("is-blackwell")
- gate: dense-nvfp4
  text: [Current platform does not support w4a4 nvfp4 quantization]
  until: 0.5.21
  cause: This release runs compressed-tensors NVFP4 only on Blackwell, and has no weight-only fallback for it.
  fixed_in: 0.5.22
  fix: Or use ModelOpt's NVFP4 export, AWQ or FP8.
  when: not gate("is-blackwell") and vendor == "nvidia"
- text: [No compressed-tensors compatible scheme was found]
  setting: [speculation=on]
  with: [nextn, mtp]
  cause: >-
    A linear layer matched a scheme that SGLang does not have for it. With MTP on, that is most likely one of the MTP layers, which exports leave
    unquantized and do not list as ignored.
  fix: Add the MTP layers to `ignore` in `config.json`, or {no_speculation}. If it fails without MTP too, {upgrade}, or use an FP8 checkpoint.
- gate: dense-w4a8
  text: [No compressed-tensors compatible scheme was found]
  cause: >-
    This release has no linear scheme for this mix of weights and activations, such as W4A8, MXFP4 and MXFP8 in 0.5.23, or
    INT4 with zero points in 0.5.11.
  fix: "{upgrade}, or use an FP8 checkpoint. On NVIDIA's GPUs, symmetric W4A16 and NVFP4 run too."
- gate: fp8-floor
  text: [is not supported for the current GPU. Minimum capability]
  cause: The GPU is older than the floor of the checkpoint's quantization method, which is Ampere for `fp8`. SGLang's wheels have no kernels for it either.
  fix: Use llama.cpp with a GGUF file, or on Turing vLLM, which runs FP8, AWQ, GPTQ and NVFP4 weights on Marlin. In SGLang no option or format helps.
  when: not gate("fp8-floor")
- gate: gguf-experts-load
  text: ["'GGUFMoEMethod' object has no attribute"]
  printed_by: Python
  cause: SGLang's code for GGUF experts is unfinished on GPUs, so a GGUF model with experts loads and then fails at its first step.
  fix: Serve the file with llama.cpp, or use an AWQ, FP8 or NVFP4 checkpoint of the model. No option helps.
  url: https://github.com/sgl-project/sglang/issues/30122
- gate: int8-scaled-mm
  text: [No implemented int8_scaled_mm for current compute capability]
  printed_by: sglang-kernel
  cause: sglang-kernel has no INT8 GEMM for Blackwell, and SGLang does not check before it calls it.
  fix: Use an FP8 or NVFP4 checkpoint.
  when: gate("is-blackwell")
  url: https://github.com/sgl-project/sglang/pull/28137
- gate: keeps-16-bit-activations
  text: [MoE runner quantizes the activations of W4A16_NVFP4 MoE layers to FP4]
  severity: warning
  cause: On Blackwell the default runner serves weight-only NVFP4 experts as W4A4, which can cost accuracy.
  fix: Pass `--moe-runner-backend marlin`.
  when: gate("is-blackwell")
- gate: kv-nvfp4
  text: [TRTLLM MHA backend for decode is only supported on Hopper]
  cause: An NVFP4 cache selects `trtllm_mha` by itself, and that backend does not take Ampere, Ada or Thor.
  fix: Use `--kv-cache-dtype fp8_e4m3`, and do not ask for `trtllm_mha`.
  when: not (gate("is-sm90") or gate("is-sm100") or gate("is-sm120"))
- gate: kv-nvfp4
  text: [--kv-cache-dtype=nvfp4 requires Blackwell SM100 or SM120]
  cause: SGLang reads an NVFP4 cache only on the B200 and sm120 families.
  fix: Use `--kv-cache-dtype fp8_e4m3`.
  when: not (gate("is-sm100") or gate("is-sm120"))
- gate: marlin
  text: ["Quantization scheme is not supported for...Min capability: 80"]
  cause: The compressed-tensors scheme runs on Marlin, which SGLang has only from Ampere on.
  fix: On Turing, serve the checkpoint with vLLM, whose Marlin starts there. Otherwise use llama.cpp with a GGUF file.
  when: vendor == "nvidia" and not gate("marlin")
- gate: dense-nvfp4
  text: ["Quantization scheme is not supported for...Min capability: 100"]
  cause: The checkpoint is compressed-tensors NVFP4, and this release runs that only on Blackwell's FP4 tensor cores.
  fixed_in: 0.5.22
  fix: That runs the weights on Marlin from Ampere on. Or use an AWQ checkpoint, or from Ada on an FP8 one.
  when: vendor == "nvidia" and not gate("is-blackwell")
- gate: dense-fp8-channel
  text: [The quantization method w8a8_fp8 is not supported for the current GPU]
  cause: "`--quantization w8a8_fp8` needs the FP8 tensor cores of Ada or newer, and has no fallback."
  fix: Leave `--quantization` unset. On Ampere, dense FP8 layers then run on Marlin, while a model with experts needs an AWQ or GPTQ checkpoint.
  when: vendor == "nvidia" and major == 8 and arch != sm89
- gate: moe-w4afp8
  text: [The quantization method w4afp8 is not supported for the current GPU]
  cause: SGLang's kernel for W4AFP8 experts is written only for Hopper, and no release has a fallback. Before 0.5.15, ModelOpt's `MIXED_PRECISION` is taken for W4AFP8 too.
  fix: Use an AWQ or GPTQ checkpoint of the model, or Hopper. If the checkpoint is NVFP4, {upgrade}.
  when: vendor == "nvidia" and major == 8
- gate: moe-awq
  text: [is not supported by AWQMoeMarlin. Falling back to Moe WNA16 kernels]
  severity: warning
  cause: The experts' shape, after any split across GPUs, does not fit Marlin's tiles.
  fix: Try a smaller `--tp-size`, or keep the slower Triton kernels.
  when: vendor == "nvidia"
- gate: moe-gptq
  text: ["however you specified quantization=...explicitly, so forcing"]
  severity: warning
  cause: >-
    Plain `awq` or `gptq` was asked for, which blocks the upgrade to Marlin. In 0.5.23 the defaults for Qwen3-MoE do
    this by themselves on the B200 family.
  fix: Pass `--quantization awq_marlin` or `--quantization gptq_marlin`. Before 1.0.1, GPTQ experts also need `--dtype float16`.
  when: vendor == "nvidia"
- gate: moe-gptq
  text: [moe_wna16_marlin_gemm assumes hidden_states.dtype]
  cause: The experts' scales have another type than the model runs in, which Marlin rejects. Before 1.0.1, GPTQ experts keep theirs in float16.
  fix: Or pass `--dtype float16`.
  fixed_in: 1.0.1
  when: gate("marlin")
- gate: moe-gptq
  text: ["GPTQ Method does not support MoE, please use gptq_marlin"]
  cause: >-
    GPTQ experts run only on Marlin, and plain `gptq` was used. Either `--quantization gptq` asked for it, or the weights are
    not symmetric in 4 or 8 bits.
  fix: Leave `--quantization` unset, or pass `--quantization gptq_marlin`. For weights with zero points, try `--quantization moe_wna16`.
  when: vendor == "nvidia"
- gate: moe-int8
  text: [The W8A8Int8 Fused MoE scheme is implemented only for NPU]
  cause: The compressed-tensors scheme for INT8 experts is not implemented for NVIDIA or AMD GPUs.
  fix: On Ampere, Ada and Hopper, pass `--quantization w8a8_int8` if the checkpoint is scaled per channel. Otherwise use vLLM, or {other_format}.
- gate: moe-mxfp4
  text: [MXFP4 Marlin requires SM90+]
  cause: SGLang admits Marlin for MXFP4 experts only on Hopper and on Blackwell other than Thor.
  fix: Leave `--moe-runner-backend` at `auto`. From 1.0.1 that expands the experts to BF16, so allow for the memory.
  when: not (gate("is-sm90") or gate("is-sm100") or gate("is-sm120"))
- gate: moe-mxfp4-deepseek
  text: [MXFP4 Marlin requires SM90]
  with: [deepseek v4, mxfp4_marlin_moe]
  cause: DeepSeek V4's experts are MXFP4, and SGLang admits Marlin for them only from Hopper on. It has no other runner for them on Ampere or Ada.
  fix: >-
    Use Hopper or Blackwell, or serve the model with llama.cpp. The `auto` runner does not help. From 0.5.15,
    `SGLANG_DSV4_FP4_DEQUANT=1` expands the experts to FP8, but on Ada the model's attention kernels are reported to fail next.
  when: vendor == "nvidia" and major == 8
  url: https://github.com/sgl-project/sglang/pull/33589
- gate: moe-mxfp4
  text: ["moe_runner_backend=flashinfer_mxfp4 requires SM90, SM100, or SM120"]
  cause: FlashInfer's MXFP4 runner is not wired up for Ampere, Ada or Thor.
  fix: Leave `--moe-runner-backend` at `auto`.
  when: not (gate("is-sm90") or gate("is-sm100") or gate("is-sm120"))
- gate: moe-mxfp4
  text: [CTA Not Present]
  printed_by: CUDA
  cause: >-
    One unconfirmed report, on a development version: a test for the B200 family sent a B300 into two kernels that
    fault or hang there, one for BF16 GEMM and one for MXFP4 experts.
  fix: The reporter proposes cuBLAS for BF16 layers and Marlin for the experts.
  when: arch == sm103
  url: https://github.com/sgl-project/sglang/issues/34340
- gate: moe-mxfp8
  text: [MXFP8 MoE quantization requires SM100]
  cause: SGLang has kernels for MXFP8 experts only on the B200 family and on MI350.
  fix: Use a block-scaled FP8 checkpoint from Ada on, or an NVFP4 one on NVIDIA's GPUs. vLLM runs MXFP8 experts weight-only.
  when: not gate("is-sm100")
- gate: moe-mxfp8
  text: [NVIDIA MXFP8 MoE does not support --moe-runner-backend, Triton MoE runner does not support NVIDIA MXFP8]
  cause: >-
    The default runner for MXFP8 follows `--quantization`, which only some model families fill in from the checkpoint.
    For the others the runner stays at `auto`, which has no such kernel.
  fix: Pass `--moe-runner-backend flashinfer_trtllm`.
  when: gate("is-sm100")
- gate: moe-nvfp4
  text: [Current platform does not support NVFP4 quantization]
  cause: >-
    The NVFP4 experts went to a runner that needs Blackwell's FP4 tensor cores. Marlin runs them from Ampere on: ModelOpt's
    checkpoints from 0.5.13, and compressed-tensors ones from 0.5.22.
  fix: "{upgrade}, and leave `--moe-runner-backend` at `auto`, or pass `marlin`. Or use an AWQ checkpoint, or from Ada on an FP8 one."
  when: vendor == "nvidia" and not gate("is-blackwell")
- gate: moe-nvfp4
  text: [object has no attribute 'g1_scale_c']
  printed_by: Python
  cause: In 0.5.23, `auto` can pick `flashinfer_trtllm` for NVFP4 experts without preparing the weights for it.
  fixed_in: 1.0.1
  fix: Or name the runner, `flashinfer_trtllm` on the B200 family and `flashinfer_cutlass` on other Blackwell GPUs.
  when: gate("is-blackwell")
- gate: mxfp8-backend
  text: [No MXFP8 dense GEMM kernel is available on this device, MXFP8 dense linear requires Blackwell]
  cause: MXFP8 linear layers need Blackwell, or Hopper with DeepGEMM.
  fix: Use a block-scaled FP8 checkpoint. On Ampere, a model with experts needs AWQ or NVFP4.
  when: not gate("is-blackwell")
- gate: mxfp8-floor
  text: [The quantization method mxfp8 is not supported for the current GPU]
  cause: SGLang runs MXFP8 checkpoints only on Blackwell, and has no weight-only fallback for them.
  fix: Serve it with vLLM, which has one. Or use the model's BF16 checkpoint, on Ada and Hopper a block-scaled FP8 one, and on Ampere AWQ or GPTQ.
  when: not gate("mxfp8-floor")
- gate: quark-fp8-floor
  text: [No quark compatible scheme was found]
  cause: SGLang has no scheme for this Quark checkpoint here. Quark FP8 needs Ada or newer, and has no fallback.
  fix: On Ampere use a checkpoint of method `fp8` or `compressed-tensors`.
  when: not gate("quark-fp8-floor")
- gate: rocm-moe-nvfp4
  text: [Current platform does not support NVFP4 quantization]
  cause: SGLang's runners for these NVFP4 experts are written for NVIDIA's GPUs.
  fix: Serve it with vLLM, or {other_format}. The MI350 family also runs Quark's MXFP4.
  when: vendor == "amd"
- gate: rocm-dense-gptq
  text: ["Unknown quantization method: gptq"]
  cause: Before 1.0.1, SGLang has no method `gptq` on AMD GPUs.
  fix: Upgrade to 1.0.1 for a dense model in float16, or use a checkpoint of method `awq`.
  when: vendor == "amd"
- gate: rocm-dense-int4
  text: [name 'gptq_marlin_repack' is not defined, name 'gptq_marlin_gemm' is not defined]
  printed_by: Python
  cause: Compressed-tensors FP4 layers and W4A16 linear layers need Marlin, which AMD GPUs do not have.
  fix: Serve the checkpoint with vLLM, or {other_format}. For a dense model in float16, method `awq` runs too, and from 1.0.1 `gptq`.
  when: vendor == "amd"
- gate: rocm-dense-int8
  text: [name 'int8_scaled_mm' is not defined]
  printed_by: Python
  cause: SGLang has no INT8 GEMM for AMD GPUs, and does not check.
  fix: Use an FP8 checkpoint.
  when: vendor == "amd"
- gate: rocm-kv
  text: [KV4 is not tested on non-CUDA platforms]
  cause: SGLang takes 4-bit caches only on CUDA.
  fix: Use `--kv-cache-dtype fp8_e4m3`.
  when: vendor == "amd"
- gate: rocm-modelopt-fp8
  text: [quantization is currently not supported in ROCm]
  cause: >-
    On AMD GPUs SGLang accepts only a fixed list of methods. ModelOpt NVFP4 and GGUF are not on it; `gptq` and, for
    MI350, ModelOpt FP8 joined in 1.0.1; `mxfp8` is on it in 0.5.23, but was reported missing in 0.5.13.
  fix: Use an FP8 checkpoint of method `fp8`, `quark` or `compressed-tensors`, or serve this one with vLLM. For a method that joined the list, {upgrade}.
  when: vendor == "amd"
  url: https://github.com/sgl-project/sglang/issues/28358
- gate: rocm-moe-gptq
  text: ["GPTQ Method does not support MoE, please use gptq_marlin"]
  cause: GPTQ experts need Marlin, which AMD GPUs do not have.
  fix: Use a symmetric W4A16 checkpoint of method `compressed-tensors` in which only the experts are quantized, or an FP8 one. vLLM runs this one.
  when: vendor == "amd"
- gate: rocm-moe-mxfp4
  text: ["Unknown quantization method: mxfp4", Current platform...not support mxfp4 computation]
  cause: Among AMD GPUs, SGLang has method `mxfp4` only for the MI350 family.
  fix: Use a BF16 or FP8 checkpoint of the model.
  when: not gate("is-gfx95")
- gate: rocm-moe-mxfp8
  text: [AITER MXFP8 MoE only supports swiglu-oai]
  cause: With AITER on, MXFP8 experts go to a runner that takes only the SwiGLU variant of gpt-oss.
  fix: Use a block-scaled FP8 checkpoint, or vLLM. `--moe-runner-backend triton` helps only for MiniMax-M3, whose layout alone it takes.
  when: gate("is-gfx95")
- gate: supported-gpu
  text: [SGLang only supports sm75 and above]
  cause: The GPU is a Volta or older.
  fix: Use another engine, such as llama.cpp, or a newer GPU.
  when: not gate("supported-gpu")
- gate: supported-gpu
  text: [failed with error code no kernel image is available, no kernel image is available]
  printed_by: CUDA
  cause: The official sglang-kernel wheels have no code for this GPU. They start at Ampere and leave out Jetson Orin.
  fix: Use llama.cpp, or on Turing vLLM, or a GPU that the wheels cover. No flag helps.
  when: major < 8 or arch == sm87
  url: https://github.com/sgl-project/sglang/issues/24302
- gate: triton-fp8-experts
  text: ["shared memory, Required: ...Hardware limit:"]
  printed_by: Triton
  layer: moe
  cause: >-
    A Triton tile needs more shared memory than the GPU has, about 100 KB on RTX 30, Ada, RTX Blackwell and DGX Spark.
    For FP8 experts, older SGLang versions used such a Triton MoE tile by default. It is also reported of their Triton attention.
  fix: Upgrade to 0.5.23 or later, whose default FP8 tile fits, or supply a tuned MoE config with smaller tiles or fewer stages. If attention failed, try another `--attention-backend`.
  when: arch in (sm86, sm89, sm120, sm121)
  url: https://github.com/sgl-project/sglang/issues/28019
- gate: triton-fp8
  text: [fp8e4nv not supported, fp8e4nv data type is not supported]
  printed_by: Triton
  layer: moe
  cause: Triton has no e4m3 type before Ada, and most often it is FP8 experts that go to it. SGLang's Marlin fallback covers only dense layers, and in old releases not all of those.
  fix: >-
    Use an AWQ, NVFP4 or compressed-tensors W4A16 checkpoint of the model, whose experts run on Marlin. Or use vLLM, which runs
    FP8 experts on Marlin. For a model without experts, upgrade SGLang.
  when: not gate("triton-fp8")
  url: https://github.com/sgl-project/sglang/issues/12887

# Warnings of a start that goes well.
- text: [Using default MoE kernel config]
  severity: warning
  cause: SGLang ships no tuned tile sizes of its Triton kernel for this GPU and these experts, and takes general ones.
  fix: To tune them, run the script in `benchmark/kernels/fused_moe_triton` of SGLang's repository, and name the results' folder in `SGLANG_MOE_CONFIG_DIR`.
- text: [Using FP8 KV cache but no scaling factors provided]
  severity: warning
  cause: The KV cache is in FP8, and no file of scales was given. Unless the checkpoint holds its own, they are all 1, which can cost accuracy.
  fix: If the answers suffer, {plain_cache}, or use a checkpoint that was calibrated for an FP8 cache.

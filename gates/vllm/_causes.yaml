# The whole engine: its build, the host, memory and the model's config.
- text:
    - Engine core initialization failed
    - WorkerProc initialization failed due to an exception in a background process
    - EngineCore encountered an issue. See stack trace
    - Engine process failed to start
    - "Worker failed with error ... please check the stack trace above"
    - EngineCore failed to start
    - WorkerProc hit an exception
    - WorkerProc failed to start
    - EngineCore encountered a fatal error
    - "Worker proc ... died unexpectedly"
    - "Engine core proc ... died unexpectedly"
    - AsyncLLM output_handler failed
  severity: consequence
  cause: This only says that the process with the model died. Its own error stands earlier in the log.
  fix: Paste the whole log, from the first traceback on. If there is none, the system may have killed it for its memory.
- text: [no kernel image is available]
  printed_by: CUDA
  with: [gdn, gated delta]
  setting: [arch=sm110]
  cause: >-
    On Thor, one kernel's own list of targets lacked 11.0 while the guard in Python let it through. That is known of
    the gated delta net kernel.
  fix: The build must be made with CUDA 13.
  fixed_in: 0.31.0
  when: arch == sm110
  url: https://github.com/vllm-project/vllm/issues/53462
- text: [no kernel image is available]
  printed_by: CUDA
  cause: vLLM's official builds start at Turing, and have no code for this GPU. Older builds and forks that have Volta still lack it in Marlin.
  fix: >-
    Use another engine, such as llama.cpp, or a newer GPU. On a V100, an FP16 or plain GPTQ checkpoint may run with a release
    before 0.20.0, in its build for CUDA 12.
  when: vendor == "nvidia" and not built
- text: [no kernel image is available]
  printed_by: CUDA
  cause: >-
    An official vLLM build covers this GPU, but the installed one, or a package beside it such as PyTorch, was
    compiled without it, or without it in the one kernel that the traceback shows. Older releases lack the newer GPUs.
  fix: Install the newest official build, which for DGX Spark, Thor and the B300 must be one for CUDA 13. Or build with the GPU's capability in `TORCH_CUDA_ARCH_LIST`.
  detour: true
  when: vendor == "nvidia" and built
- text: [no kernel image is available, "HIP error: invalid device function"]
  printed_by: HIP
  cause: vLLM's official ROCm images have no code for this GPU.
  fix: Build vLLM and PyTorch with the GPU in `PYTORCH_ROCM_ARCH`, or use another engine, such as llama.cpp.
  when: vendor == "amd" and not built
- text:
    - KV cache is needed, which is larger than the available KV cache memory
    - No available memory for the cache blocks
    - is larger than the maximum number of tokens that can be stored in KV cache
  cause: The memory that the weights leave cannot hold the KV cache of one request of the full length.
  fix: Lower `--max-model-len`, raise `--gpu-memory-utilization`, or use more GPUs.
- text: ["on startup is less than desired ... memory utilization"]
  cause: Another process holds a part of the GPU's memory, so vLLM cannot take the share that it was told to.
  fix: Stop that process, or lower `--gpu-memory-utilization`.
- text: ["on startup is less than desired ... memory utilization"]
  setting: ['arch=(?:sm87|sm110|sm121|gfx115\d)\b']
  cause: This GPU shares the host's memory, so other programs and cached files count against the share that vLLM was told to take.
  fix: Lower `--gpu-memory-utilization`, stop other models, or drop the page cache.
- text: [Invalid thread config, "Unsupported shapes: MNK ="]
  with: [mxfp8, mxfp4]
  setting: ['\bdtype=(?:half|float16)']
  cause: Marlin's kernels for MXFP4 and MXFP8 are compiled only for bfloat16, and the model runs in float16, which nothing checks.
  fix: Pass `--dtype bfloat16`. Turing, which lacks that, needs an NVFP4, AWQ or GPTQ checkpoint.
  url: https://github.com/vllm-project/vllm/issues/45922
- text: [Invalid thread config]
  cause: >-
    Marlin has no tile that divides this layer's sizes, which the message gives as `MKN`, and fits the GPU's shared
    memory. Tensor parallelism cut the layer, or the model's own width is no multiple of 128, as with gpt-oss and Gemma 4.
  fix: >-
    For experts, {whole_experts}. {fewer_gpus}. Newer releases pad more sizes, so {upgrade}, or ask for another kernel.
  detour: true
- text: ["Model architectures ... are not supported for now"]
  cause: This release has no code for the model's architecture. The GPU plays no part.
  fix: "{upgrade}, or try `--model-impl transformers`."
- text: ["does not match the quantization method specified in the"]
  cause: "`--quantization` names another method than the checkpoint's config does. A checkpoint's name may mislead."
  fix: Leave `--quantization` unset.
- text: [Cannot find the config file for]
  cause: "`--quantization` names a method that needs a quantized checkpoint, and this one has no such config."
  fix: Leave `--quantization` unset, or use a checkpoint that was quantized by that method.
- text: [Cannot find the config file for]
  setting: [speculation=on]
  cause: Most likely the draft model is unquantized and was given the main model's quantization. Otherwise `--quantization` names a method that the main checkpoint has no config for.
  fix: Leave `--quantization` unset. Or {upgrade}.
- text: ["Unknown quantization method: ... Must be one of"]
  with: ["Unknown quantization method: bitsandbytes"]
  cause: From 0.28.0, vLLM's code for bitsandbytes is a plugin, and that is not installed.
  fix: Install `vllm-bnb-plugin`, or use an AWQ or GPTQ checkpoint.
- text: ["Unknown quantization method: ... Must be one of"]
  with: ["Unknown quantization method: gguf"]
  cause: From 0.24.0, vLLM's code for GGUF is a plugin, and that is not installed.
  fix: Install `vllm-gguf-plugin`, or serve the file with llama.cpp.
- text: ["Unknown quantization method: ... Must be one of"]
  cause: This release has no loader for the method that the checkpoint or `--quantization` names.
  fix: >-
    {upgrade} if the method is new, or use a checkpoint of a listed method. GGUF needs `vllm-gguf-plugin` from 0.24.0,
    and bitsandbytes needs `vllm-bnb-plugin` from 0.28.0.
- text: ["Total number of attention heads ... must be divisible by tensor parallel size"]
  cause: Tensor parallelism gives each GPU whole heads, and this number of GPUs does not divide them.
  fix: Use a tensor-parallel size that divides the heads, and `--pipeline-parallel-size` for the other GPUs.
- text: ["Model architectures ... failed to be inspected"]
  severity: consequence
  cause: vLLM imports the model's code in a second process, and that import failed. Most often two packages do not go together.
  fix: Paste the whole log, since the import's own error stands above. A fresh environment mends most of these.
- text: ["User-specified max_model_len ... is greater than the derived max_model_len"]
  cause: "`--max-model-len` is above the length that the model's config allows. Neither memory nor the GPU plays a part."
  fix: Lower `--max-model-len`, or extend the model by `--hf-overrides` with the RoPE scaling that its authors give.
- text: [Error in memory profiling]
  cause: The GPU's free memory grew while vLLM measured its own use, since another process shares the GPU or its unified memory.
  fix: Start the processes one after the other, or pass `--kv-cache-memory-bytes`, which needs no measuring.
- text: [No available shared memory broadcast block found in]
  severity: warning
  cause: >-
    A worker has not answered for a minute. That is normal while kernels are compiled. If the line repeats while the
    GPUs stay at full load, the workers hang in an all-reduce, most often since peer access is reported but does not work.
  fix: >-
    Wait if a compiler is running. Otherwise upgrade, set `NCCL_P2P_DISABLE=1`, pass `--disable-custom-all-reduce`, and
    turn off `fuse_allreduce_rms` in the compilation config.
  url: https://github.com/vllm-project/vllm/pull/47544
- text: [Timed out waiting for engine core processes to start]
  cause: Loading the weights and compiling the kernels took longer than the server waits, or a worker hangs.
  fix: Raise `VLLM_ENGINE_READY_TIMEOUT_S`, and keep the weights and the caches of compiled code on a local disk.
- text: [Cannot find any model weights with]
  cause: The folder or repository holds no weights in the format that is sought, as after a cut download or for an adapter alone.
  fix: Check the path and download it again. For Mistral's layout pass `--load-format mistral`; name a GGUF file itself.
- text: ["not found in params_dict, skip loading"]
  severity: warning
  until: 0.24.0
  cause: The model has no place for this tensor, and skips it. If it is a layer's weight or scale, this release misreads that layer's quantization, and the output is garbage.
  fix: Use another export of the model, or {upgrade}. If every layer is named, the tensors' prefix is wrong, so save the checkpoint again.
- text: [Number of experts in the model must be greater than 0]
  cause: Expert parallelism was asked for, and the model or its draft model has no experts that this release knows of.
  fix: Leave out `--enable-expert-parallel`. If the model has experts, {upgrade}.
- text: ["is greater than max_lora_rank"]
  cause: The adapter's rank is above the one that the engine made room for.
  fix: Raise `--max-lora-rank` to the adapter's rank.
- text: ["max_tokens_per_mm_item ... is larger than max_num_batched_tokens"]
  cause: One image or clip of this model must fit one step, and has more tokens than a step may hold.
  fix: Raise `--max-num-batched-tokens` to the message's figure, or pass `--language-model-only`.
- text: [No common block size for]
  cause: The attention backends of the model's layers, or of its draft model, share no page size that divides the cache's.
  fix: Leave `--block-size` and `--attention-backend` unset, and {upgrade}. A sparse MLA model needs a multiple of 64.
- text: [Workspace is locked but allocation from]
  cause: >-
    A kernel asked for more scratch memory than it had used during the warm-up, after which the workspace cannot grow.
    That is a bug of the backend, which long prompts meet.
  fix: "{upgrade}. Until then, use a common `--kv-cache-dtype`, do without speculative decoding, or pass `--enforce-eager`."
  url: https://github.com/vllm-project/vllm/issues/41726
- text: [Window left is not the same for all layers]
  cause: FlashInfer's backend was given layers with and without a sliding window, and plans only one kind at a time.
  fix: Pass `--attention-backend TRITON_ATTN` or `FLASH_ATTN`, or {upgrade}.
- text: ["moe_backend= ... is not supported for ... MoE"]
  cause: >-
    `--moe-backend` holds for all experts, and names a kernel for another format than that of these. A checkpoint can mix
    formats, whatever its name says, and a draft model's experts are often unquantized.
  fix: Leave `--moe-backend` unset, or choose one that the message lists. A draft model takes its own `moe_backend` in `--speculative-config`.
- text: ["--linear-backend= ... was requested but no ... kernel exists for"]
  until: 0.27.0
  cause: >-
    `--linear-backend` holds for every dense layer, and this backend has no kernel for the format of one of them. Many
    NVFP4 checkpoints also have FP8 or weight-only layers.
  fix: Leave `--linear-backend` unset, so that each layer gets its own kernel. From 0.28.0, such a layer does so by itself.
  url: https://github.com/vllm-project/vllm/issues/49076
- text: ["activation ordering ... is no longer supported", "actorder= ... has been removed"]
  cause: >-
    The checkpoint reorders its groups by activation (`desc_act` or `actorder`), and vLLM dropped the kernels' code for
    that in 0.30.0. The GPU plays no part.
  fix: Use a checkpoint with `desc_act` off or with static ordering, or stay on vLLM 0.29.0. Editing the config would spoil the output.
- text: [no longer supports online quantization]
  cause: From 0.31.0, `--quantization fp8` only reads checkpoints that are FP8 already, and this one is not.
  fix: Pass `--quantization fp8_per_tensor`, which quantizes it as it loads, or use an FP8 checkpoint.
- text: [TurboQuant KV cache is not supported for hybrid]
  until: 0.20.0
  cause: The model has Mamba or linear attention layers, as Qwen3.5 does, and this release has TurboQuant only for models without them.
  fix: Or use `--kv-cache-dtype fp8` or `auto`.
  fixed_in: 0.21.0
- gate: attention-checks-e5m2
  text: [fp8_e5m2 kv-cache is not supported with fp8 checkpoints]
  with: [awq, gptq, int4, int8, w4a16, w8a16, 4bit]
  cause: >-
    Before 0.24.0 this check fires on every compressed-tensors checkpoint, even one with integer weights and no scales
    for the KV cache.
  fix: Or leave `--kv-cache-dtype` unset.
  fixed_in: 0.24.0
  url: https://github.com/vllm-project/vllm/issues/39137
- text: ["Cannot use FA version ... is not supported due to"]
  severity: warning
  cause: vLLM tried a version of FlashAttention that this GPU or build lacks. It is logged as an error, but another backend is chosen.
  fix: The line itself is harmless. If the engine stops, the reason stands later in the log.

# Sizes that tensor parallelism has cut.
- gate: linear-wna16
  text:
    - size is not aligned with the quantized weight shape
    - "Weight input_size_per_partition ... is not divisible by min_thread_k"
    - "Weight output_size_per_partition ... is not divisible by min_thread_n"
    - "Weight input_size_per_partition ... is not divisible by group_size"
  cause: One GPU's share of a layer does not hold whole groups of weights, or whole tiles of the kernel.
  fix: >-
    With `--pipeline-parallel-size` for the other GPUs, {fewer_gpus}. If the layer is small or odd by itself, as a vision
    layer can be, {upgrade}, or use a checkpoint that has smaller groups or leaves it unquantized.
- gate: experts-fp8-blocks
  text:
    - "The output_size of gate's and up's weight ... is not divisible by weight quantization block_n"
    - "The input_size of down's weight ... is not divisible by weight quantization block_k"
  cause: One GPU's share of each expert ends in the middle of a block of FP8 scales. Tensor parallelism cuts the experts, and so does data parallelism.
  fix: "{whole_experts}, or {fewer_gpus}. A checkpoint with scales for each channel fits any width."
- gate: dense-fp8-block
  text:
    - "Weight output_partition_size ... is not divisible by weight quantization block_n"
    - "Weight input_size_per_partition ... is not divisible by weight quantization block_k"
  cause: One GPU's share of a dense layer, or of a shared expert, ends in the middle of a block of FP8 scales. Most often tensor parallelism cut it.
  fix: >-
    With `--pipeline-parallel-size` for the other GPUs, {fewer_gpus}. If it fails on one GPU, {upgrade}, or use a checkpoint
    that has scales for each channel or leaves this layer unquantized.
- text: ["Weight output_partition_size ... is not divisible by weight quantization block_n"]
  with: [output_partition_size 1 is not, output_partition_size 2 is not, output_partition_size 4 is not, output_partition_size 6 is not, output_partition_size 8 is not, output_partition_size 12 is not, output_partition_size 16 is not, output_partition_size 24 is not, output_partition_size 32 is not]
  cause: >-
    A very narrow layer, such as a gate of the linear attention, was built in block FP8. Checkpoints leave such layers unquantized, so most
    likely this release does not match it to the list of ignored layers.
  fix: "{upgrade}, or add the layer to `modules_to_not_convert` in `config.json`, also under its fused name, such as `in_proj_ba`."
- gate: experts-aiter
  text: ["device_gemm ... does not support this GEMM problem"]
  printed_by: AITER
  cause: >-
    AITER has no compiled kernel for these types at the sizes that one GPU holds, most often the experts' width after tensor
    parallelism cut it. Its MXFP4 experts needed a multiple of 256.
  fix: >-
    {whole_experts}, or {fewer_gpus}. Or set `VLLM_ROCM_USE_AITER_MOE=0`, which takes a slower kernel for any size.
    Newer releases round more widths up, so {upgrade}. For a dense layer, set `VLLM_ROCM_USE_AITER_LINEAR=0`.
  when: vendor == "amd"
  url: https://github.com/vllm-project/vllm/issues/35637
- text: [This GEMM is not supported]
  printed_by: AITER
  setting: [engine=vllm]
  cause: AITER has no compiled kernel for the size of a dense 8-bit layer on one GPU.
  fix: Set `VLLM_ROCM_USE_AITER_LINEAR=0`, or {fewer_gpus}, or {upgrade} with its AITER.
  when: vendor == "amd"
- text: ["'ParallelLMHead' object has no attribute 'output_size_per_partition'"]
  printed_by: Python
  cause: The checkpoint quantizes `lm_head`, and the kernel that prepares it, most often Marlin's for FP8, reads a size that only ordinary dense layers have.
  fix: >-
    From Ada on, do not force Marlin by `--linear-backend` or `VLLM_TEST_FORCE_FP8_MARLIN`. Or use a checkpoint that leaves
    `lm_head` unquantized.
  fixed_in: 0.31.0
  url: https://github.com/vllm-project/vllm/issues/52434
- text: [qzeros shape mismatch]
  cause: Triton's kernel for 4-bit dense layers, which ROCm uses, transposes the zero points as compressed-tensors needs. GPTQ stores them the other way round.
  fix: Or use a compressed-tensors export, or set `VLLM_DISABLED_KERNELS=TritonW4A16LinearKernel` and {float16}.
  fixed_in: 0.26.0
  url: https://github.com/vllm-project/vllm/issues/47159
- text: [Sparse Attention Indexer CUDA op requires DeepGEMM]
  setting: ['arch=sm12[01]']
  cause: The model's sparse attention needs DeepGEMM, and this release builds it only for Hopper and the B200 family.
  when: vendor == "nvidia" and major == 12
  fixed_in: 0.24.0
  fix: Or use such a GPU.
- text: [Sparse Attention Indexer CUDA op requires DeepGEMM]
  setting: ['arch=sm[5-8]\d\b']
  cause: The model's sparse attention needs DeepGEMM, which starts at Hopper. Installing it does not help.
  when: vendor == "nvidia" and major < 9
  fix: Use a Hopper or Blackwell GPU, or another engine, such as llama.cpp.
- text: [must be less than MAX_TOKENS_PER_EXPERT]
  cause: CUTLASS's kernel for FP4 experts caps the tokens of one step, times the experts that each is routed to. This batch is larger.
  fix: Lower `--max-num-batched-tokens`, or raise `VLLM_MAX_TOKENS_PER_EXPERT_FP4_MOE` above the number that the message prints.

# Attention's selector. `reasons` are those of the backends that came nearest.
- gate: attention-sparse
  text: [No valid attention backend found for]
  with: [use_sparse=True, sparse not supported]
  without: [use_sparse=False]
  cause: >-
    The model needs sparse MLA attention, and this release has no such backend for the 12.x family. No setting of the
    KV cache helps.
  fix: Or use a Hopper or B200-class GPU.
  fixed_in: 0.24.0
  when: major == 12
  url: https://github.com/vllm-project/vllm/issues/31936
- gate: attention-sparse
  text: [No valid attention backend found for]
  with: [use_sparse=True, sparse not supported]
  without: [use_sparse=False]
  reasons: [compute capability not supported, sparse not supported]
  cause: The model needs sparse MLA attention, and no backend of this release has that for this GPU.
  fix: No setting of the KV cache helps. Use a Hopper or B200-class GPU. The 12.x family has a backend from 0.24.0.
  when: major != 12
- gate: attention-nvfp4
  text: [No valid attention backend found for, "Selected backend ... is not valid for this configuration", kv_cache_dtype not supported]
  with: [kv_cache_dtype=nvfp4, "'kv_cache_dtype': 'nvfp4'"]
  cause: Before 0.32.0, only the B200 family has a backend that reads an NVFP4 KV cache.
  fix: Or use `--kv-cache-dtype fp8` or `auto`.
  fixed_in: 0.32.0
  when: major in (8, 9, 12)
  url: https://github.com/vllm-project/vllm/issues/49011
- gate: attention-cache
  text: [No valid attention backend found for, "Selected backend ... is not valid for this configuration"]
  with: [non-causal attention not supported]
  cause: >-
    A draft model such as DFlash attends in both directions. Few backends can, and here none does so with this type of KV
    cache, or the one that was asked for cannot.
  fix: >-
    Leave `--kv-cache-dtype` and `--attention-backend` unset, or do without that draft model. From 0.24.0 FlashInfer's
    backend attends in both directions too.
  url: https://github.com/vllm-project/vllm/issues/41559
- gate: attention-cache
  text: [No valid attention backend found for]
  reasons: [kv_cache_dtype not supported, KV cache]
  without: [kv_cache_dtype=auto]
  cause: The backends for this model and GPU do not read the KV cache's type, which a flag or the checkpoint has set.
  fix: "{plain_cache}. In place of a rarer type, `fp8` may do."
- gate: attention-cache
  text: [kv_cache_dtype not supported]
  cause: >-
    The attention backend does not read this type of KV cache on this GPU. An NVFP4 cache needs the B200 family before
    0.32.0, and Ampere or newer from then on.
  fix: For an NVFP4 cache, upgrade to vLLM 0.32.0 or later. Otherwise use `--kv-cache-dtype fp8` or `auto`, and leave `--attention-backend` unset.
- gate: attention-cache
  text: [kv_cache_dtype not supported]
  with: [kv_cache_dtype=fp8, "'kv_cache_dtype': 'fp8"]
  cause: The attention backend for this model, or for its draft model, does not read this kind of FP8 cache on this GPU.
  fix: Leave `--kv-cache-dtype` and `--attention-backend` unset, or try plain `fp8` in place of a rarer type.
- gate: attention-order
  text: [No valid attention backend found for]
  reasons: [attention sinks not supported, sink]
  cause: The model needs attention sinks, and the backends that otherwise fit have none on this GPU.
  fix: Leave `--attention-backend` and `--kv-cache-dtype` unset, so that Triton's backend can take the model.
- gate: attention-order
  text: [No valid attention backend found for]
  reasons: [head_size not supported]
  cause: No backend for this kind of attention takes the model's head size.
  fix: "{upgrade}, since backends gain head sizes as models need them. No flag changes a head's size."
- gate: attention-order
  text: [No valid attention backend found for]
  reasons: [block_size not supported]
  cause: The backends that otherwise fit need another page size than the one that was set.
  fix: Leave `--block-size` unset.
- gate: attention-order
  text: [No valid attention backend found for]
  cause: No attention backend takes this model on this GPU with these options. The message lists each backend's reason.
  fix: Mend the reason of the backend that came nearest, and leave `--attention-backend` unset.
- gate: attention-one-backend
  text: ["Selected backend ... is not valid for this configuration"]
  with: [multimodal token full attention not supported]
  cause: The model, like Gemma 3 and 4, lets an image's tokens attend to each other in both directions, and the backend that was asked for cannot.
  fix: Leave `--attention-backend` unset, or ask for `TRITON_ATTN`. If you need only text, `--language-model-only` drops that need.
- gate: attention-one-backend
  text: ["Selected backend ... is not valid for this configuration"]
  with: [head_size not supported]
  cause: The attention backend that was asked for does not take this model's head size, as with Gemma 4's 512. No other is tried.
  fix: Leave `--attention-backend` and `VLLM_ATTENTION_BACKEND` unset, or ask for `TRITON_ATTN`. A newer release may take the size.
- gate: attention-one-backend
  text: ["Selected backend ... is not valid for this configuration"]
  with: [sinks not supported, sink setting not supported]
  cause: The model needs attention sinks, as gpt-oss does, and the backend that was asked for has none on this GPU. No other is tried.
  fix: Leave `--attention-backend` and `VLLM_ATTENTION_BACKEND` unset, or ask for `TRITON_ATTN`, which has sinks on every GPU.
- gate: attention-one-backend
  text: ["Selected backend ... is not valid for this configuration"]
  with: [kv_cache_dtype not supported]
  without: [kv_cache_dtype=nvfp4, "'kv_cache_dtype': 'nvfp4'"]
  cause: >-
    The attention backend is fixed, by an option or by vLLM itself as for Gemma 4, and it does not read this type of KV cache
    on this GPU. TurboQuant needs its own backend, and FlashAttention has no FP8 on most GPUs.
  fix: Leave `--attention-backend` unset. If it is unset already, use `--kv-cache-dtype auto`, or `fp8` in place of a rarer type.
  url: https://github.com/vllm-project/vllm/issues/40094
- gate: attention-one-backend
  text: ["Selected backend ... is not valid for this configuration ... compute capability not supported"]
  with: [compute capability not supported]
  cause: The attention backend that was asked for is not written for this GPU in this release, and no other is tried.
  fix: Leave `--attention-backend` and `VLLM_ATTENTION_BACKEND` unset. If you set neither, the model has only this backend, and needs a newer release or another GPU.
- gate: attention-mla-prefill
  text: [No valid MLA prefill backend found, "Selected MLA prefill backend ... is not valid"]
  cause: MLA has a second backend for the prompt, and none, or not the one that was asked for, takes this GPU, dtype and head sizes. The message gives the reasons.
  fix: Leave `mla_prefill_backend` out of `--attention-config`, and {upgrade}. On NVIDIA's GPUs these backends start at Ampere.
- gate: attention-one-backend
  text: ["Selected backend ... is not valid for this configuration"]
  cause: The attention backend that was asked for does not take this model, GPU or KV cache, and no other is tried.
  fix: >-
    Leave `--attention-backend` and `VLLM_ATTENTION_BACKEND` unset, so that one that fits is chosen. If you set neither,
    {upgrade}. A draft model can have its own `attention_backend` in `--speculative-config`.

# The selectors of dense kernels.
- gate: linear-backend-checks
  text:
    - Failed to find a kernel that can implement the WNA16 linear layer
    - Failed to find a kernel that can implement the ScaledMM linear layer
    - Failed to find a kernel that can implement the FP8 or INT8 linear layer
    - Failed to find a kernel that can implement the NVFP4 linear layer
    - Failed to find a kernel that can implement the MXFP4 linear layer
    - Failed to find a kernel that can implement the MXFP8 linear layer
  setting: ['linear_backend=(?!auto)']
  cause: "`--linear-backend` leaves only that backend's kernels, and none of them takes this layer on this GPU. The message gives their reasons."
  fix: Leave `--linear-backend` unset.
- gate: ct-w4a8-fp8
  text: ["Failed to find a kernel that can implement the WNA16 linear layer"]
  with: [Quant type (int4) not supported, does not support 8-bit activations, format w4a8-fp8]
  reasons: [capability of 90, Quant type (int4) not supported, does not support 8-bit activations]
  cause: The checkpoint has INT4 weights with FP8 activations. Their CUTLASS kernel needs exactly Hopper, and no other kernel takes them.
  fix: Use a Hopper GPU, or a W4A16, FP8 or NVFP4 checkpoint.
  when: cc != 90
  url: https://github.com/vllm-project/vllm/issues/35439
- gate: ct-w4a8-fp8  # this reason also stands in the list of every other format
  text: ["Failed to find a kernel that can implement the WNA16 linear layer", requires compute capability of 90 (Hopper)]
  with: [capability of 90]
  without: [MarlinLinearKernel, divisible by, awq, gptq, w4a16, format w4a8-fp8]
  cause: >-
    The CUTLASS kernel for INT4 weights with FP8 activations, like Machete, needs exactly Hopper. Capability 90 is no
    minimum: newer GPUs are turned down too.
  fix: Use a Hopper GPU, or a W4A16, FP8 or NVFP4 checkpoint.
  when: cc != 90
  url: https://github.com/vllm-project/vllm/issues/35439
- gate: rocm-dense-gptq
  text: ["Failed to find a kernel that can implement the WNA16 linear layer"]
  with: [Exllama only supports float16 activations]
  without: [MarlinLinearKernel]
  cause: >-
    Of ROCm's kernels for integer weights, only Exllama is left for this checkpoint, since Conch lacks its group size or is not
    installed. Exllama runs only in float16, and the model runs in bfloat16.
  fix: Pass `--dtype float16`. Or {upgrade}, which from 0.20.0 has a Triton kernel for 4-bit weights in both types.
  when: vendor == "amd"
  url: https://github.com/vllm-project/vllm/issues/39378
- gate: linear-wna16
  text: ["Failed to find a kernel that can implement the WNA16 linear layer"]
  reasons: [is not divisible by, must be divisible by]
  cause: >-
    One GPU's share of the layer does not hold whole groups or tiles, so the kernels for this GPU decline. Tensor parallelism
    cut it, or a layer of odd size was built quantized, as in a vision tower that the list of ignored layers misses.
  fix: >-
    {fewer_gpus}. If the layer is not split, {upgrade}, which pads more sizes, or use a checkpoint that
    leaves it unquantized. If Exllama objects only to the dtype, `--dtype float16` lets it take the layer.
- gate: linear-wna16
  text: ["Failed to find a kernel that can implement the WNA16 linear layer"]
  reasons: [not supported by Marlin, Marlin does not support group_size]
  without: [w4a8 linear, Quant type (int4)]
  cause: Marlin, the general kernel for integer weights, does not take this checkpoint's weight type, its zero points or its group size.
  fix: Use a symmetric checkpoint with 4 or 8 bits in groups of 32, 64 or 128, or {upgrade}, since other kernels have been added.
- gate: linear-wna16
  text: ["Failed to find a kernel that can implement the WNA16 linear layer"]
  cause: >-
    No mixed-precision kernel takes this layer's weight type, group size or shape on this GPU. The message lists each
    kernel's reason.
  fix: Mend the reason of a kernel that is made for this GPU, or use a 4-bit checkpoint with groups of 128.
- gate: linear-backend-checks
  text:
    - Failed to find a kernel that can implement the ScaledMM linear layer
    - Failed to find a kernel that can implement the FP8 or INT8 linear layer
    - Failed to find a kernel that can implement the NVFP4 linear layer
    - Failed to find a kernel that can implement the MXFP4 linear layer
    - Failed to find a kernel that can implement the MXFP8 linear layer
    - "Forced NVFP4 kernel ... is not supported"
  cause: >-
    No kernel for this layer's format takes this GPU and the layer's sizes. Most often an option has narrowed the choice,
    since a weight-only kernel is otherwise left. The message lists each kernel's reason.
  fix: Leave `--linear-backend`, `VLLM_NVFP4_GEMM_BACKEND`, `VLLM_DISABLED_KERNELS` and `VLLM_BATCH_INVARIANT` unset. If none is set, {upgrade}.
  when: vendor == "nvidia"
- gate: rocm-dense-mxfp4
  text: [Failed to find a kernel that can implement the MXFP4 linear layer]
  setting: [vendor=amd]
  cause: This release has no kernel for the checkpoint's dense MXFP4 layers on this AMD GPU, and does not emulate them.
  fix: Or use an AWQ or GPTQ checkpoint.
  fixed_in: 0.27.0
  when: vendor == "amd"

# Floors.
- gate: floor-compressed-tensors
  text: ["Min capability: 80"]
  without: [mxfp4]
  cause: Before 0.12.0, the INT4 scheme of compressed-tensors had a floor of Ampere, though plain AWQ ran on Turing.
  fix: The floor is Turing from then on.
  fixed_in: 0.12.0
  when: arch == sm75
  url: https://github.com/vllm-project/vllm/issues/29707
- gate: floor-ct-mxfp4
  text: ["Min capability: 80"]
  cause: A compressed-tensors scheme in the checkpoint needs Ampere or newer in this release. MXFP4 does in all of them.
  fix: For NVFP4 or FP8, {upgrade}, which runs their weights on Turing. Otherwise use a checkpoint with INT4 or INT8 weights in every quantized layer.
  when: arch == sm75
- gate: floor-ct-mxfp4
  text: ["Quantization scheme is not supported for the current GPU"]
  cause: >-
    The checkpoint is stored as compressed-tensors, whatever its name says, and those schemes need Turing or newer.
    This GPU is older.
  fix: Use a GGUF file on llama.cpp, built with CUDA 12, or a newer GPU.
  when: cc < 75
- gate: floor-ct-mxfp4
  text: ["Quantization scheme is not supported for the current GPU"]
  without: ["Min capability: 80", "Min capability: 75"]
  cause: A scheme of the checkpoint, which is compressed-tensors or Quark, has a floor above this GPU. FP8 activations need Ada.
  fix: "{upgrade}, since floors have come down, or use a checkpoint with 16-bit activations."
  when: cc >= 75

# Triton's FP8 type, by the layer that called it.
- gate: fp8-hardware
  text: [fp8e4nv not supported, fp8e4nv data type is not supported]
  printed_by: Triton
  cause: A Triton kernel met FP8 weights, activations or cache on a GPU older than Ada, where Triton has no e4m3 type.
  fix: >-
    For FP8 experts pass `--moe-backend marlin`, and for an FP8 KV cache go back to 16 bits. For dense layers, {upgrade}.
    Otherwise use an AWQ, GPTQ or BF16 checkpoint.
  when: not gate("fp8-hardware")
- gate: fp8-hardware
  text: [fp8e4nv not supported, fp8e4nv data type is not supported]
  printed_by: Triton
  with: [deepseek_v4, DeepseekV4ForCausalLM, sparse_attn_indexer, fp8_ds_mla]
  cause: >-
    The model's sparse attention keeps its cache or its indexer in FP8 whatever the options say, and Triton has no e4m3 type
    on a GPU older than Ada.
  fix: Use a Hopper or Blackwell GPU, or a release that names this model on Ampere. No setting of the KV cache helps.
  when: not gate("fp8-hardware")
- gate: fp8-hardware
  text: [fp8e4nv not supported, fp8e4nv data type is not supported]
  printed_by: Triton
  layer: moe
  cause: Triton's kernel for FP8 experts ran on a GPU older than Ada, where Triton has no e4m3 type.
  fix: For experts, use `--moe-backend marlin`, which is weight-only, or leave the backend unset.
  when: not gate("fp8-hardware")
  url: https://github.com/vllm-project/vllm/issues/54318
- gate: fp8-hardware
  text: [fp8e4nv not supported, fp8e4nv data type is not supported]
  printed_by: Triton
  layer: dense
  cause: >-
    Triton's kernel for dense block FP8 ran on a GPU older than Ada, where Triton has no e4m3 type. Nightly builds
    between 0.19.0 and 0.20.0 left Marlin out of the kernels for these layers.
  fix: Upgrade to vLLM 0.20.0 or later, which tries Marlin first, and leave `--linear-backend` unset.
  when: not gate("fp8-hardware")
  url: https://github.com/vllm-project/vllm/issues/39610
- gate: fp8-hardware
  text: [fp8e4nv not supported, fp8e4nv data type is not supported]
  printed_by: Triton
  layer: kv
  cause: A Triton attention kernel met FP8 keys or values on a GPU older than Ada, where Triton has no e4m3 type.
  fix: >-
    {plain_cache}. On Ampere,
    `--attention-backend FLASHINFER` reads an FP8 cache, if it takes the model.
  when: not gate("fp8-hardware")
- gate: fp8-hardware
  text: [fp8e4nv not supported, fp8e4nv data type is not supported]
  printed_by: Triton
  layer: kv
  with: [kv_cache_dtype=fp8]
  without: [quantization=fp8]
  cause: A Triton attention kernel met FP8 keys or values on a GPU older than Ada, where Triton has no e4m3 type.
  fix: >-
    {plain_cache}. On Ampere,
    `--attention-backend FLASHINFER` reads an FP8 cache, if it takes the model.
  when: not gate("fp8-hardware")

# Single gates and kernels.
- gate: attention-flashinfer
  text: ["FlashInfer requires GPUs with sm75 or higher"]
  printed_by: FlashInfer
  cause: >-
    Most likely the GPU is new enough, but the host's nvcc is older than 12.9, so FlashInfer's compiler drops the 12.x
    family and is left with no target. PyTorch's CUDA version does not count.
  fix: Set `CUDA_HOME` to a toolkit of 12.9 or later.
  detour: true
  when: arch in (sm120, sm121)
  url: https://github.com/vllm-project/vllm/issues/50705
- gate: attention-flashinfer
  text: ["FlashInfer requires GPUs with sm75 or higher"]
  printed_by: FlashInfer
  setting: ['family=(?:Pascal|Volta)']
  cause: The GPU is older than Turing.
  fix: Use a newer GPU, or another engine.
  detour: true
  when: not gate("floor-fp8")
- gate: bf16
  text: ["Bfloat16 is only supported on GPUs with compute capability of at least 8.0"]
  cause: The GPU is older than Ampere and has no BF16.
  fix: Pass `--dtype half`.
  when: not gate("bf16")
- gate: bf16
  text: ["Unsupported shapes: MNK =", "Turing only support FP16 ... activation"]
  cause: On Turing, Marlin runs in FP16 only, and its MXFP4 and MXFP8 kernels exist in BF16 only.
  fix: Use an NVFP4, AWQ or GPTQ checkpoint, with `--dtype half`.
  when: built and not gate("bf16")
- gate: bf16
  text: ["Unsupported shapes: MNK ="]
  cause: Marlin has no kernel compiled for this layer's mix of types, group size and tile.
  fix: Try another `--dtype` or tensor-parallel size, or ask for another kernel for the layer that failed.
  when: gate("bf16")
- gate: cutlass-dispatch
  text: ["No compiled cutlass_scaled_mm for a compute capability less than"]
  cause: The build holds no CUTLASS FP8 or INT8 kernel for this GPU.
  fix: Install the newest official wheel, or build with the GPU's capability in `TORCH_CUDA_ARCH_LIST`.
  when: vendor == "nvidia"
- gate: cutlass-fp4-dispatch
  text: ["No compiled nvfp4 mm kernel", "No compiled nvfp4 quantization kernel", "No compiled silu_and_mul nvfp4 quantization kernel"]
  cause: The CUTLASS NVFP4 kernel was called on a GPU that the build has no FP4 code for.
  fix: >-
    On Blackwell, install a build made with CUDA 12.8 or later for this GPU. `--linear-backend marlin`, which is
    weight-only, needs no FP4 code.
  when: vendor == "nvidia"
- gate: cutlass-fp4-moe-dispatch
  text:
    - No compiled cutlass_fp4_group_mm kernel
    - No compiled cutlass_mxfp4_group_mm kernel
    - "No compiled ... experts quantization kernel"
    - "No compiled ... MXFP4 experts quant kernel"
  cause: The build holds no FP4 experts kernel for this GPU.
  fix: Install a build made for this GPU, or use `--moe-backend marlin`, which is weight-only.
  when: vendor == "nvidia"
- gate: cutlass-group-gemm-dispatch
  text: ["No compiled cutlass_scaled_mm for CUDA device capability: ... Required capability: 90 or 100", No compiled get_cutlass_moe_mm_data]
  cause: CUTLASS's grouped kernel for experts was called on a GPU that it is not written for, or is missing from the build. For FP8 it needs Hopper or the 10.x family.
  fix: Use `--moe-backend triton`, or `marlin` before Ada and for FP4 experts.
  when: vendor == "nvidia"
- gate: deep-gemm
  text: ["DeepGEMM kernels are disabled"]
  severity: warning
  cause: The host's nvcc is missing or older than 12.9, so block FP8 goes to the next kernel.
  fix: Set `CUDA_HOME` to a CUDA toolkit of 12.9 or later.
  when: gate("deep-gemm-arch")
- gate: dense-fp8-tensor
  text: ["runs QuantKey( ... activations as unquantized"]
  severity: warning
  without: [VLLM_STRICT_QUANT_SCHEME=1 forbids]
  cause: No kernel runs the checkpoint's activation format on this GPU, so a weight-only kernel takes the layer.
  fix: Accept the fallback, or choose a format that is native on this GPU.
- gate: dense-fp8-tensor
  text: ["which VLLM_STRICT_QUANT_SCHEME=1 forbids"]
  cause: No kernel runs the checkpoint's activation format on this GPU, and strict mode forbids the weight-only fallback.
  fix: Unset `VLLM_STRICT_QUANT_SCHEME`, or choose a format that is native on this GPU.
- gate: dense-int8
  text: ["Int8 not supported on SM", Int8 not supported for this architecture]
  cause: >-
    The selector hands INT8 layers to CUTLASS on every NVIDIA GPU, but its kernels for Blackwell and Rubin have
    no INT8 variant. Triton, next in line, is never tried.
  fix: >-
    Use an FP8 checkpoint, or reach Triton with `--linear-backend triton` or `VLLM_DISABLED_KERNELS=CutlassInt8LinearKernel`
    (`CutlassInt8ScaledMMLinearKernel` before 0.36.0).
  when: built and not gate("cutlass-int8")
  url: https://github.com/vllm-project/vllm/issues/54311
- gate: dense-mxfp4-w4a4
  text: ["mm_fp4 does not support backend 'cute-dsl' with capability", "SM12x cute-dsl requires NVFP4 with 128x4 scales"]
  printed_by: FlashInfer
  cause: >-
    vLLM sends dense MXFP4 to FlashInfer's `cute-dsl` backend on every GPU from Blackwell on, but that backend
    runs MXFP4 on the 10.x family only.
  fix: >-
    `--linear-backend marlin` or `VLLM_DISABLED_KERNELS=FlashInferMxFp4LinearKernel` reaches Marlin,
    which is weight-only. On the 12.x family,
    `--linear-backend b12x` picks an FP4 kernel from 0.35.0. An NVFP4 checkpoint runs natively.
  when: arch in (sm110, sm120, sm121)
- gate: dense-mxfp4-w4a4
  text: ["Humming runs ... activations as"]
  severity: warning
  cause: >-
    The GPU cannot multiply the checkpoint's activation format, so Humming uses another: FP8 for MXFP4, and 16
    bits for NVFP4 and MXFP8.
  fix: The warning itself is harmless. `VLLM_STRICT_QUANT_SCHEME=1` forbids the fallback.
  when: vendor == "nvidia"
- gate: dense-w4a8-fp8
  text: ["No compressed-tensors compatible scheme was found"]
  with: [w4a8, w4afp8]
  cause: The checkpoint has 4-bit weights with 8-bit activations. Dense layers run INT4 with FP8 on Hopper only.
  fix: Use a W4A16 or FP8 checkpoint.
- gate: dense-w4a8-fp8
  text: ["No compressed-tensors compatible scheme was found"]
  cause: >-
    This release has no scheme for the checkpoint's pairing of weights and activations on this GPU. Schemes arrive with
    releases, as asymmetric INT4, NVFP4 and MXFP4 did, and INT4 with FP8 activations runs on Hopper only.
  fix: "{upgrade}, or use a symmetric W4A16 or an FP8 checkpoint."
- gate: experts-marlin
  text: ["the provided PTX was compiled with an unsupported toolchain"]
  printed_by: CUDA
  cause: >-
    The driver is older than the CUDA toolkit of the wheel, so it cannot compile a kernel that ships as PTX. From
    Hopper on, Marlin is such a kernel.
  fix: >-
    Upgrade the driver, use the CUDA compatibility libraries (`VLLM_ENABLE_CUDA_COMPATIBILITY=1`), or build vLLM
    on this host.
  when: major >= 9
  url: https://github.com/vllm-project/vllm/issues/38619
- gate: experts-marlin
  text: ["is not divisible by b_scales.size"]
  cause: Tensor parallelism cut the layer in the middle of a scale group, so Marlin's scales do not fit the shard.
  fix: >-
    Choose a tensor-parallel size whose shard is a multiple of the group size (16 for NVFP4), or use expert
    parallelism.
  when: vendor == "nvidia"
  url: https://github.com/vllm-project/vllm/issues/49949
- gate: flashinfer
  text: ["FlashInfer kernels are disabled: flashinfer-cubin is not installed"]
  severity: warning
  cause: >-
    The host has neither nvcc with ninja nor FlashInfer's precompiled kernels, so every FlashInfer GEMM and
    experts kernel is passed over.
  fix: Set `CUDA_HOME` to a CUDA toolkit and put ninja on `PATH`, or run `vllm download-kernels`.
  when: vendor == "nvidia"
- gate: floor-modelopt-fp8
  text: ["The quantization method ... is not supported for the current GPU. Minimum capability"]
  cause: The GPU is older than the lowest capability that the checkpoint's quantization method declares.
  fix: Use a checkpoint of another method, or {upgrade}, since floors have come down. On Turing, AWQ, GPTQ, INT8, NVFP4 and FP8 of method `fp8` all load.
  when: cc >= 75 and not gate("floor-modelopt-fp8")
- gate: floor-modelopt-fp8
  text: ["The quantization method ... is not supported for the current GPU. Minimum capability"]
  cause: The GPU is older than Turing, where the kernels of this quantization method start.
  fix: Use an unquantized checkpoint in float16, a GGUF file on llama.cpp built with CUDA 12, or a newer GPU.
  when: vendor == "nvidia" and cc < 75
- gate: kv-fp8
  text: ["FP8 KV cache is not supported by the Triton ... backend"]
  cause: Triton's attention needs Ada or newer for an FP8 cache, which a flag or the checkpoint has set. Some models, such as gpt-oss, have no other backend here.
  fix: >-
    Pass the 16-bit `--kv-cache-dtype` that the message names. On Ampere, if you asked for Triton's backend, leave
    `--attention-backend` unset, since FlashInfer's reads an FP8 cache.
  when: not gate("fp8-hardware")
- gate: linear-marlin-fp8
  text: ["Your GPU does not have native support for FP8 computation"]
  severity: warning
  cause: >-
    The GPU is older than Ada, so FP8 weights run on Marlin with 16-bit activations. They save the same
    memory.
  fix: The warning itself is harmless. For 8-bit arithmetic on this GPU, use an INT8 checkpoint.
  when: not gate("fp8-hardware")
- gate: linear-marlin-fp8
  text: ["Your GPU does not have native support for FP8 computation"]
  severity: warning
  setting: ['(?:moe|linear)_backend=marlin|forced_marlin=on']
  cause: An option or a variable asked for Marlin, which multiplies in 16 bits and prints this on any GPU. The GPU does have FP8.
  fix: Nothing is wrong with the GPU. For native FP8, {default_backends}, and unset `VLLM_TEST_FORCE_FP8_MARLIN`.
  when: gate("fp8-hardware")
- gate: linear-marlin-fp8
  text: ["Your GPU does not have native support for FP8 computation"]
  severity: warning
  cause: >-
    The GPU has FP8, but vLLM chose Marlin, as it does for block FP8 layers on Ada and for weight-only
    checkpoints. From 0.36.0 only experts print this on such a GPU.
  fix: >-
    For native FP8 use a checkpoint that is scaled per tensor or per channel, or try `--linear-backend triton`
    for block FP8.
  when: gate("fp8-hardware")
- gate: marlin-nvfp4
  text: ["Your GPU does not have native support for FP4 computation"]
  severity: warning
  setting: ['(?:moe|linear)_backend=marlin|forced_marlin=on']
  cause: An option or a variable asked for Marlin, which multiplies in 16 bits and prints this on any GPU. The GPU does have FP4.
  fix: Nothing is wrong with the GPU. For native FP4 with a W4A4 checkpoint, {default_backends}, and unset any variable that names Marlin.
  when: gate("cutlass-fp4")
- gate: marlin-nvfp4
  text: ["Your GPU does not have native support for FP4 computation"]
  severity: warning
  cause: >-
    The checkpoint quantizes weights only (`W4A16_NVFP4`), so vLLM pins Marlin, and Marlin prints this on any
    GPU. Or a variable that the log does not show asked for Marlin. The GPU does have FP4.
  fix: Nothing is wrong with the GPU. Native FP4 needs a W4A4 checkpoint.
  when: gate("cutlass-fp4")
  url: https://github.com/vllm-project/vllm/issues/47749
- gate: marlin-nvfp4
  text: ["Your GPU does not have native support for FP4 computation"]
  severity: warning
  cause: >-
    The GPU has no FP4 tensor cores, so the weights run on Marlin with 16-bit activations. They save the same
    memory.
  fix: The warning itself is harmless. Native FP4 needs Blackwell or Rubin.
  when: not gate("cutlass-fp4")
- gate: marlin-nvfp4
  text: ["Your GPU does not have native support for FP4 computation"]
  severity: warning
  without: [NvFp4 MoE backend, for NVFP4 GEMM]
  cause: >-
    The GPU has FP4, but vLLM has no native kernel for these experts on it: NVFP4 on Thor from 0.34.0, or, up to
    0.35.0, MXFP4 on the 12.x family.
  fix: On the 12.x family, an NVFP4 W4A4 checkpoint runs natively.
  when: arch in (sm110, sm120, sm121)
- gate: marlin-nvfp4
  text: ["Your GPU does not have native support for FP4 computation"]
  severity: warning
  with: [MARLIN NvFp4 MoE backend]
  setting: [arch=sm110]
  cause: Thor has FP4, but from 0.34.0 vLLM has no native kernel for NVFP4 experts on it.
  fix: The warning itself is harmless. The experts run on Marlin with 16-bit activations.
  when: arch == sm110
- gate: experts-checks
  text: ["No ... MoE backend supports the deployment configuration", "MoE backend ... does not support the deployment configuration"]
  with: [VLLM_BATCH_INVARIANT=1, does not support batch invariance]
  cause: "`VLLM_BATCH_INVARIANT=1` allows only kernels whose results do not depend on the batch, and none of those takes these experts here."
  fix: Unset `VLLM_BATCH_INVARIANT`, or use a checkpoint with BF16 experts.
- gate: moe-w4a8-fp8
  text: ["W4A8 MoE backend ... does not support the deployment configuration", No W4A8 MoE backend supports the deployment configuration]
  cause: Before 0.31.0, experts with INT4 weights and FP8 activations have only a CUTLASS kernel, which needs exactly Hopper.
  fix: Or use a W4A16 checkpoint. Dense layers in this format still need Hopper.
  fixed_in: 0.31.0
  when: vendor == "nvidia" and cc >= 89 and cc != 90
- gate: moe-fp8-tensor
  text:
    - No FP8 MoE backend supports the deployment configuration
    - No NvFp4 MoE backend supports the deployment configuration
    - No MXFP4 MoE backend supports the deployment configuration
    - No WNA16 MoE backend supports the deployment configuration
    - No Int8 MoE backend supports the deployment configuration
    - No Unquantized MoE backend supports the deployment configuration
    - No MXFP8 MoE backends available
  cause: No experts kernel of this release takes this model's activation function, routing, parallelism or sizes on this GPU.
  fix: >-
    {upgrade}, since kernels gain GPUs and activations.
    Run with `VLLM_LOGGING_LEVEL=DEBUG` to see each kernel's reason, and try without `--all2all-backend` or expert parallelism.
- gate: experts-checks
  text: ["No ... MoE backend supports the deployment configuration"]
  with: [enable-lora, kernel does not support LoRA]
  without: [enable_lora=False, VLLM_BATCH_INVARIANT=1]
  cause: LoRA is on, and only a few kernels for experts take adapters. Most likely none of those takes this format on this GPU.
  fix: Merge the adapter into the weights and leave out `--enable-lora`, or {upgrade}.
  when: vendor == "nvidia"
- gate: experts-aiter-demanded
  text: ["MoE backend ... AITER ... does not support the deployment configuration"]
  with: [aiter]
  cause: AITER's variables, or `--moe-backend`, demand its kernel for experts, and it does not take this model or GPU, for the reason that ends the message.
  fix: Set `VLLM_ROCM_USE_AITER_MOE=0`, which leaves the rest of AITER on, and leave `--moe-backend` unset. Or {upgrade}.
  when: vendor == "amd"
  url: https://github.com/vllm-project/vllm/pull/56590
- gate: experts-checks
  text: ["MoE backend ... does not support the deployment configuration since"]
  with: [kernel does not support current device]
  without: [aiter]
  cause: >-
    The kernel for experts that was asked for does not count this GPU among its own, or its library, such as FlashInfer, is
    missing or cannot compile. A release may leave a GPU out by mistake, as 0.15.0 did RTX Blackwell.
  fix: >-
    Leave `--moe-backend` and every `VLLM_USE_FLASHINFER_MOE_*` unset, so that a kernel for this GPU is chosen. If this one
    should run here, {upgrade}, and put a CUDA toolkit on `PATH`.
  url: https://github.com/vllm-project/vllm/issues/33416
- gate: experts-checks
  text: ["MoE backend ... does not support the deployment configuration since"]
  with: [kernel does not support quantization scheme]
  without: [aiter]
  cause: The kernel for experts that was asked for does not take this pairing of weights and activations on this GPU, as when the checkpoint is weight-only.
  fix: Leave `--moe-backend` and every `VLLM_USE_FLASHINFER_MOE_*` unset. On NVIDIA's GPUs, `--moe-backend marlin` takes most quantized weights.
- gate: experts-activation
  text: ["MoE backend ... does not support the deployment configuration since"]
  with: [kernel does not support MoEActivation, kernel does not support no act_and_mul]
  without: [aiter]
  cause: The kernel for experts that was asked for lacks this model's activation function, such as Gemma's GELU, a clamped SwiGLU or Nemotron's ungated one.
  fix: Leave `--moe-backend` and every `VLLM_USE_FLASHINFER_MOE_*` unset, or {upgrade}, since kernels gain activations.
- gate: experts-checks
  text: ["MoE backend ... does not support the deployment configuration since"]
  with: [kernel does not support parallel config]
  without: [aiter]
  cause: The kernel for experts that was asked for does not run with this kind of expert or data parallelism.
  fix: Leave `--moe-backend` unset, or leave out `--enable-expert-parallel`, `--data-parallel-size` and `--all2all-backend`.
- gate: moe-fp8-tensor
  text: ["MoE backend ... does not support the deployment configuration since"]
  cause: >-
    `--moe-backend` or an environment variable forces a kernel for the experts that does not take the GPU, format or model,
    for the reason that ends the message.
  fix: Leave `--moe-backend` and every `VLLM_USE_FLASHINFER_MOE_*` unset. If you set none, or need this kernel, {upgrade}.
- gate: moe-int8
  text: ["'arith.extf' op operand #0 must be floating-point-like"]
  printed_by: Triton
  cause: Triton does not use Turing's tensor cores, and its fallback cannot multiply INT8 matrices.
  fix: From 0.25.0 use `--moe-backend humming`, which is weight-only. Or use an AWQ or GPTQ checkpoint.
  when: arch == sm75
  url: https://github.com/triton-lang/triton/issues/9349
- gate: moe-mxfp4-w4a4
  text: ["Requested MXFP4 MoE activation=... Falling back to"]
  severity: warning
  cause: No kernel quantizes the activations of these experts on this GPU, so they stay in BF16.
  fix: The warning itself is harmless. On the 12.x family, NVFP4 experts run natively.
- gate: moe-w4a8-fp8
  text: ["No compatible Humming input schema for"]
  cause: The checkpoint needs FP8 activations, which this GPU cannot multiply, and Humming may not fall back for it.
  fix: Use a W4A16 checkpoint.
  when: not gate("fp8-hardware")
- gate: moe-w4a8-int8
  text: ["W4A8 Int8 MoE is only supported on CPU platforms", No W4A8 Int8 MoE backend supports]
  cause: vLLM has no GPU kernel for experts with INT4 weights and INT8 activations.
  fix: Use a W4A16 checkpoint.
- gate: rocm-dense-fp8-tensor
  text:
    - Failed to find a kernel that can implement the ScaledMM linear layer
    - Failed to find a kernel that can implement the FP8 or INT8 linear layer
  setting: [vendor=amd]
  cause: The AMD GPU has no FP8 matrix units, and ROCm has no weight-only fallback for FP8 layers.
  fix: Use an INT8, AWQ or GPTQ checkpoint, or BF16.
  when: vendor == "amd" and not gate("rocm-torch-fp8")
- gate: rocm-dense-fp8-tensor
  text:
    - Failed to find a kernel that can implement the ScaledMM linear layer
    - Failed to find a kernel that can implement the FP8 or INT8 linear layer
  setting: [vendor=amd]
  cause: No kernel on ROCm takes this layer's kind of scales or its sizes, as with weight-only FP8 in blocks. The message lists each kernel's reason.
  fix: Use a checkpoint with FP8 weights and activations, scaled for each tensor or channel, or {upgrade}.
  when: vendor == "amd" and gate("rocm-torch-fp8")
- gate: rocm-dense-mxfp4-w4a4
  text: ["The current platform does not support native MXFP4 computation"]
  severity: warning
  cause: The GPU has no MX matrix units, so MXFP4 is emulated in 16 bits.
  fix: For speed use an AWQ or GPTQ checkpoint, or FP8 on an MI300 or RDNA 4.
  when: not gate("rocm-mx")
- gate: rocm-dense-nvfp4-w4a16
  text:
    - Forced NVFP4 kernel MarlinNvFp4LinearKernel is not supported
    - Failed to find a kernel that can implement the NVFP4 linear layer
  setting: [vendor=amd]
  cause: The checkpoint is weight-only NVFP4, and every kernel for that needs an NVIDIA GPU.
  fix: Use an AWQ or GPTQ checkpoint.
  when: vendor == "amd"
- gate: rocm-moe-fp8-block
  text: ["No FP8 MoE backend supports the deployment configuration"]
  setting: [family=RDNA3]
  cause: >-
    Up to 0.32.0, vLLM's FP8 gate on ROCm leaves out RDNA 3 and 3.5, such as Strix Halo.
  fix: Or use BF16 or an INT4 checkpoint.
  fixed_in: 0.33.0
  when: family in ("RDNA3", "RDNA3.5")
  url: https://github.com/lemonade-sdk/vllm-rocm/issues/44
- gate: rocm-moe-fp8-block
  text: ["No FP8 MoE backend supports the deployment configuration"]
  setting: [family=RDNA4]
  cause: This release's Triton kernel for experts does not count RDNA 4 among the GPUs with FP8, although it has it.
  fix: Or use BF16 or an INT4 checkpoint.
  fixed_in: 0.20.0
  when: family == "RDNA4"
  url: https://github.com/vllm-project/vllm/pull/40014
- gate: rocm-moe-fp8-block
  text: ["No FP8 MoE backend supports the deployment configuration"]
  setting: [family=RDNA2]
  cause: vLLM's FP8 gate on ROCm leaves out RDNA 2.
  fix: Use BF16 or an INT4 checkpoint.
  when: family == "RDNA2"
- gate: rocm-moe-mxfp4
  text: [No MXFP4 MoE backend supports the deployment configuration]
  setting: [vendor=amd]
  cause: >-
    For these MXFP4 experts this release tries only kernels that need an MI350-class GPU with AITER turned on, or that are
    written for gpt-oss. It does not fall back to emulation by itself.
  fix: >-
    On an MI350-class GPU, set `VLLM_ROCM_USE_AITER=1`. On others, upgrade to vLLM 0.28.0 or later and pass `--moe-backend emulation`,
    which is slow, or use an FP8 or INT4 checkpoint.
  when: vendor == "amd"
  url: https://github.com/vllm-project/recipes/issues/838
- gate: rocm-moe-nvfp4-w4a16
  text: ["No NvFp4 MoE backend supports the deployment configuration"]
  setting: [vendor=amd]
  cause: AMD's GPUs have no NVFP4. Recent releases emulate such experts, but not those of a weight-only checkpoint.
  fix: Use an AWQ, GPTQ or MXFP4 checkpoint. For one that quantizes activations too, an upgrade is enough, but slow.
  when: vendor == "amd"
- gate: rocm-moe-w4a8-fp8
  text: ["No W4A8 MoE backend supports the deployment configuration"]
  setting: [vendor=amd]
  cause: Both kernels for INT4 experts with FP8 activations need an NVIDIA GPU.
  fix: Use a W4A16 checkpoint.
  when: vendor == "amd"
- gate: rocm-sparse-indexer
  text: [Sparse attention indexer ROCm]
  cause: On ROCm, the indexer of a model with sparse attention runs on AITER, which is off by default and made for Instinct GPUs.
  fix: On an MI300 or newer, set `VLLM_ROCM_USE_AITER=1`. On a Radeon, this model needs a newer release or another engine.
  when: vendor == "amd"
- text: [hf_overrides must be a dict for get_quant_config]
  with: [draft, drafter, speculative, dflash, eagle, mtp]
  cause: The draft model is to be quantized as it is loaded. vLLM gives a draft's config a function as its overrides, which this release's search for the quantization refuses.
  fix: Or take `quantization` out of `--speculative-config`, or use a draft that is quantized already.
  fixed_in: 0.29.0

# Warnings of a start that goes well.
- text: [Using default MoE config, Using default W8A8 Block FP8 kernel config]
  severity: warning
  cause: vLLM ships no tuned tile sizes of its Triton kernel for this GPU and this layer's sizes, and takes general ones. Only the speed can suffer.
  fix: To tune them, run `benchmark_moe.py --tune` or `benchmark_w8a8_block_fp8.py` from `benchmarks/kernels` in vLLM's repository.
- text: [Using KV cache scaling factor 1.0, Using uncalibrated q_scale, Checkpoint does not provide a q scaling factor]
  severity: warning
  cause: The KV cache is in FP8, and the checkpoint lacks calibrated scales for the keys, the values or the queries. vLLM fills them in, which can cost accuracy.
  fix: If the answers suffer, {plain_cache}, or use a checkpoint that was calibrated for an FP8 cache.
- text: ["In NVFP4 linear, the ... different for parallel layers"]
  severity: warning
  cause: vLLM fuses projections, such as q, k and v, into one layer with one global scale. This checkpoint has another for each, which is likely to cost accuracy.
  fix: Check the model's answers. If they suffer, use an export in which the fused projections share their global scale.
- text: ["SymmMemCommunicator: Device capability ... not supported"]
  severity: warning
  cause: The all-reduce over symmetric memory is set up only for some data-centre GPUs. vLLM uses its other all-reduces on this one.
  fix: Nothing needs to change.

# ggml's checks say little, so these go by the file or the function that failed.
- says: ['(?:CUDA|ROCm) error', 'BLAS_STATUS_']
  log: ['compiled without support for the current GPU|has no device code compatible']
  cause: The build has no code for {gpu}, as an earlier line says. This error only follows from that.
  fix: Take a build for this GPU, or build on this machine. For Pascal and Volta it must be one with CUDA 12 or earlier.
- trace: ['ggml-backend-meta\.cpp|split_state|tensor_axis_0|SPLIT_MODE_TENSOR']
  cause: "`--split-mode tensor` is experimental, and cannot split this model's graph or this type of KV cache."
  fix: Use `--split-mode layer`. To keep the tensor split, upgrade llama.cpp, leave the cache at `f16`, and do without a draft model.
- says: ['GGML_ASSERT[(:].{0,30}\bsplit\b', 'split buffers?\b', '_Split\) that cannot run']
  cause: "`--split-mode row` handles only plain products, and this model or batch needs another kind, as with experts, MLA or parallel requests."
  fix: Use `--split-mode layer`.
- says: ['pre-allocated tensor \(cache_.{0,80}cannot run the operation', 'unsupported type combination \(\w+ to (?:q|iq)', 'set-rows\.cu:\d+: unsupported type']
  cause: This backend cannot write or shift a KV cache of the type that was asked for.
  fix: "{plain_cache}, or use `q8_0` for both K and V. A newer build may have the type."
- says: ['cannot run the operation \((\w+)\)', 'op not supported \S+ \((\w+)\)', "unsupported op '(\\w+)'"]
  cause: The backend that holds this tensor has no kernel for the operation `{it}` in the tensor's type.
  fix: Upgrade llama.cpp, or keep that tensor on the CPU with `--override-tensor` or fewer `--n-gpu-layers`.
- says: ['n_embd_head_[kv] % ggml_blck_size']
  cause: A quantized cache stores whole blocks, of 32 values for most types, and this model's head size is no multiple of that.
  fix: "{plain_cache}."
- says: ['mmq_x_best=0', 'J_best=0', 'mmq\.cuh:\d+: fatal error']
  cause: >-
    No tile of MMQ fits the shared memory that the driver reported. An impossible value shows that the build's CUDA headers
    and the runtime that was loaded are of different versions, or a fault of the driver.
  fix: Build in a clean folder with one CUDA toolkit, and run with that toolkit's libraries. Or build with `-DGGML_CUDA_FORCE_CUBLAS=ON`.
- says: ['fattn[\w-]*\.cuh?:\d+: (?:fatal error|GGML_ASSERT|Unsupported)', 'Unsupported KV type combination']
  cause: >-
    This build has no FlashAttention kernel on {gpu} for the model's heads, or for this pair of K and V cache types, and
    did not fall back.
  fix: >-
    Use `f16`, `q8_0` or `q4_0` for both K and V, or build with `-DGGML_CUDA_FA_ALL_QUANTS=ON`. If the cache is already
    `f16`, pass `--flash-attn off`, and upgrade llama.cpp.
- says: ['(?:CUDA|ROCm) error: invalid (?:configuration )?argument']
  trace: ['fattn|flash_attn']
  cause: The FlashAttention kernel for this head size asks for more shared memory or threads than {gpu} allows. Large heads, as in MLA, do so on older GPUs.
  fix: Pass `--flash-attn off`, with the V cache at `f16`, and upgrade llama.cpp.
- says: ['CUDA error: (?:invalid argument|shared object initialization failed)']
  trace: ['cudaFuncSetAttribute|MaxDynamicSharedMemory']
  cause: >-
    CUDA refused to load the kernel or to give it its shared memory. On Blackwell this is known of builds whose toolkit
    does not match the runtime or the driver. It also happens when the GPU's memory is full.
  fix: Build in a clean folder with one toolkit for this GPU's own target, upgrade the driver and llama.cpp, and leave some memory free.
- says: ['CUDA error: invalid argument']
  log: ['SOFT_MAX failed|mm_ids_helper']
  setting: [family=Blackwell]
  cause: >-
    The kernel asked for more shared memory than the GPU has, since llama.cpp read an impossible limit. That can come
    from a build whose CUDA headers and runtime are of different versions, or from the driver.
  fix: Build in a clean folder with one CUDA toolkit, and check with `ldd` that it runs with that toolkit's libraries. Upgrade the driver.
  url: https://github.com/ggml-org/llama.cpp/pull/22338
- says: ['wmma']
  and: ['error|not found']
  unless: [no device code]
  setting: [engine=llama-cpp]
  cause: The build uses AMD's matrix instructions, most often through rocWMMA, and the installed ROCm does not have them in this form for this target.
  fix: Build with `-DGGML_HIP_ROCWMMA_FATTN=OFF`, or upgrade ROCm and llama.cpp. RDNA 4 needs rocWMMA from ROCm 7.
- says: ['(?:CUDA|ROCm) error: invalid configuration argument', 'GGML_ASSERT[(:].{0,60}(?:INT_MAX|UINT32_MAX|USHRT_MAX|65535)']
  setting: [engine=llama-cpp]
  cause: A tensor is too large for the kernel's grid or its 32-bit indexes. That happens with a very long context, a large batch or a large image.
  fix: Upgrade llama.cpp, since such limits are lifted one by one. Until then, lower `--ubatch-size` or `--ctx-size`.
- says: ['(?:getrows|binbcast|concat|cpy|norm|unary|rope|im2col|scale)\.cu:\d+: .{0,60}(?:unsupported|type ==|fatal error)']
  cause: This operation has no GPU kernel for the type of one of the file's tensors, which is quantized or BF16 where most files keep F16 or F32.
  fix: Upgrade llama.cpp, or take another conversion of the model or of its projector. With a cache type of your own, {plain_cache}.
- says: ['GGML_ASSERT[(:].{0,60}(?:n_ubatch >= n_tokens|n_tokens_all <= cparams\.n_batch)']
  cause: An image or an input for embeddings must be processed in one step, and has more tokens than a step may hold. The GPU plays no part.
  fix: Raise `--batch-size` and `--ubatch-size` to at least its number of tokens.
- says: ['GGML_SCHED_MAX_(?:SPLIT|BACKENDS)', 'not enough space in the context.s memory pool', 'GGML_ASSERT\(obj_new\)', 'n_nodes < cgraph->size']
  cause: The model's graph has more nodes, splits or devices than this build has room for. The GPU's memory plays no part.
  fix: Upgrade llama.cpp. Until then, lower `--ubatch-size` and `--parallel`, or spread the model over fewer devices.
- says: ['GGML_ASSERT[(:].{0,80}(?:hparams\.|n_expert|n_layer|n_head|id_to_token)']
  cause: The model's sizes or keys are not those that this build expects of its architecture, so the file is newer than the build or was converted wrongly. The GPU plays no part.
  fix: Upgrade llama.cpp, or the program that embeds it. If that is the newest, take a newer conversion of the model.
- says: ['mismatch between text model']
  cause: The projector belongs to another model, or to another size of this one.
  fix: Take the `mmproj` file that was published with this very model.
- says: ['ggml-quants\.c:\d+|found (?:nan|inf) value']
  setting: [engine=llama-cpp]
  cause: Quantizing or checking a tensor met values that are not numbers, in the weights or in the importance matrix. FP16 products on a GPU can overflow so.
  fix: Compute the importance matrix again on the CPU, or from a BF16 file. If only loading fails, download the file again.
- says: ['ErrorDeviceLost']
  cause: The Vulkan driver reset the GPU, most often since one step ran past its time limit.
  fix: Lower `--ubatch-size`, and upgrade the driver and llama.cpp.
- says: ['^Illegal instruction|SIGILL|signal: illegal instruction|0xc000001d']
  cause: The binary uses CPU instructions, such as AVX2 or AVX-512, that this machine lacks. The GPU plays no part.
  fix: Build on this machine, or with `-DGGML_NATIVE=OFF` and the missing sets turned off.

# ggml's checks say little, so these go by the file or the function that failed.
- says: ['(?:CUDA|ROCm) error', 'BLAS_STATUS_']
  log: ['compiled without support for the current GPU|has no device code compatible']
  cause: The build has no code for {gpu}, as an earlier line says. This error only follows from that.
  fix: Take a build for this GPU, or build on this machine. For Pascal and Volta it must be one with CUDA 12 or earlier.
- says: ['SPLIT_AXIS_UNKNOWN']
  log: ['(?:-ct[kv]|--cache-type-[kv])[ =](?:q4_1|q5|iq4)']
  cause: The GPU's FlashAttention has no kernel for this type of KV cache, and under `--split-mode tensor` it cannot fall back to the CPU.
  fix: Use `q8_0`, `q4_0` or `f16` for both K and V, or `--split-mode layer`.
  url: https://github.com/ggml-org/llama.cpp/issues/27116
- trace: ['ggml-backend-meta\.cpp|split_state|tensor_axis_0|SPLIT_MODE_TENSOR']
  cause: >-
    It failed in the code of `--split-mode tensor`, which is experimental. Most often that cannot split this model's graph or this
    type of KV cache over this number of GPUs.
  fix: Use `--split-mode layer`. To keep the tensor split, upgrade llama.cpp, use 2 or 4 GPUs, leave the cache at `f16`, and do without a draft model.
- says: ['GGML_ASSERT\(obj_new\)|not enough space in the context.s memory pool|ggml-(?:backend|alloc)\.c(?:pp)?:\d+: ']
  log: ['(?:-sm|--split-mode)[ =]tensor']
  cause: >-
    The log does not show why this check failed. One suspect is `--split-mode tensor`, which is experimental, and has failed so
    with a draft model or saved prompts.
  fix: "{upgrade}, or use `--split-mode layer`. To keep the tensor split, do without the draft model."
- says: ['pre-allocated tensor \(cache_.{0,80}cannot run the operation \(NONE\)']
  cause: >-
    The KV cache lies on a device that this context does not use. That happens when a draft head, as Gemma 4's, shares the
    main model's cache but does not run on the same GPUs in the same split.
  fix: Use `--split-mode layer`, and leave out `--spec-draft-device`. Otherwise {upgrade}, or do without the draft model.
  url: https://github.com/ggml-org/llama.cpp/issues/24492
- says: ['GGML_ASSERT[(:].{0,30}!\(?split\b(?!->)', 'split buffers?\b', '_Split\) that cannot run']
  cause: "`--split-mode row` handles only plain products, and this model or batch needs another kind, as with experts, MLA or parallel requests."
  fix: Use `--split-mode layer`.
- says: ['pre-allocated tensor \(cache_.{0,80}cannot run the operation', 'set-rows\.cu:\d+: unsupported type']
  cause: This backend cannot write or shift a KV cache of the type that was asked for.
  fix: "{plain_cache}, or {upgrade}, which may have the type."
- says: ['cannot run the operation \((\w+)\)', 'op not supported \S+ \((\w+)\)', "unsupported op '(\\w+)'"]
  cause: The backend that holds this tensor has no kernel for the operation `{it}` in the tensor's type.
  fix: "{upgrade}, or keep that tensor on the CPU with `--override-tensor` or fewer `--n-gpu-layers`."
- says: ['n_embd_head_[kv] % ggml_blck_size']
  cause: A quantized cache stores whole blocks, of 32 values for most types, and this model's head size is no multiple of that.
  fix: "{plain_cache}."
- says: ['\bne\w* % ggml_blck_size']
  setting: [small_cache=on]
  cause: A row holds no whole number of its type's blocks. Most likely it is one of the quantized KV cache, whose blocks do not divide this model's head size.
  fix: "{plain_cache}, or take a type with smaller blocks. If it fails only as a prompt is saved, pass `--cache-ram 0`."
- says: ['argsort\.cu:\d+: GGML_ASSERT\(shared_mem', 'ROCm error: invalid configuration argument']
  log: ['argsort|top.k(?: failed|\.cu|_cuda)']
  cause: >-
    A row is too long for the sort that works in shared memory, the only one that ROCm builds have had. Sampling on the GPU and sparse
    attention sort such rows. An RPC server does not hand them back to the CPU.
  fix: Pass `--no-spec-draft-backend-sampling`, and leave out `--backend-sampling`. For sparse attention, {upgrade}, or use Vulkan.
- says: ['(?:CUDA|ROCm) error']
  trace: ['argsort|top.k|Device(?:Segmented\w*|Radix)Sort']
  unless: ['out of memory|no kernel image|invalid device function|invalid configuration']
  cause: >-
    The error came up in the GPU's sort, which sparse attention, sampling on the GPU and draft heads use. Builds before September
    2026 let that sort overwrite its own input, which crashes for some values. An earlier kernel can also be at fault.
  fix: "{upgrade}. Until then, pass `--no-spec-draft-backend-sampling`, leave out `--backend-sampling`, and lower `--ubatch-size`."
- says: ['mmq_x_best=0', 'J_best=0', 'mmq\.cuh:\d+: fatal error']
  cause: >-
    No tile of MMQ fits the shared memory that the driver reported. On RTX 50 cards that value is known to be read wrongly, with
    some drivers, or when the build's CUDA headers and the runtime that was loaded are of different versions.
  fix: >-
    Upgrade the driver, build in a clean folder with one CUDA toolkit, such as 12.8 or 13.3, and run with that toolkit's libraries.
    Or build with `-DGGML_CUDA_FORCE_CUBLAS=ON`, which newer builds fall back to by themselves.
- says: ['max_blocks_per_sm > 0']
  cause: Not one block of the FlashAttention kernel for this head size fits a multiprocessor of {gpu}. That is known of RDNA 2.
  fix: "{other_attention}, or {upgrade}."
  url: https://github.com/ggml-org/llama.cpp/issues/24672
- says: ['fattn[\w-]*\.cuh?:\d+: (?:fatal error|GGML_ASSERT)']
  log: ['(?:-sm|--split-mode)[ =]tensor']
  cause: >-
    FlashAttention met a tensor that it does not take, and the log does not show why. One suspect is `--split-mode tensor`, which
    is experimental, above all with a draft model or a quantized KV cache.
  fix: "{upgrade}, or go back to a build that ran it. Or use `--split-mode layer`. To keep the tensor split, do without the draft model, and {plain_cache}."
  url: https://github.com/ggml-org/llama.cpp/issues/24324
- says: ['fattn[\w-]*\.cuh?:\d+\b.{0,60}(?:fatal error|GGML_ASSERT)', 'Unsupported KV type combination']
  log: ['Unsupported KV type combination|(?:-ct[kv]|--cache-type-[kv])[ =](?:q4_1|q5|iq4)|[KV] \((?:q4_1|q5|iq4)|(?:-ctk|-type-k)[ =](\w+)\s[\s\S]{0,200}(?:-ctv|-type-v)[ =](?!\1\b)']
  cause: This build has no FlashAttention kernel for this pair of K and V cache types. By default it has them only for equal types, of `f16`, `bf16`, `q8_0` or `q4_0`.
  fix: Use one of those for both K and V, or build with `-DGGML_CUDA_FA_ALL_QUANTS=ON`.
- says: ['fattn[\w-]*\.cuh?:\d+: (?:fatal error|GGML_ASSERT.{0,60}(?:ne\[[02]\]|gqa)|flash-attn tile|Unsupported head)']
  cause: >-
    Most likely FlashAttention has no kernel on {gpu} for the heads of this model or its draft model, by their size, their number
    to each KV head or the cache's type, and this build does not fall back.
  fix: "{upgrade}, since such gaps are mended model by model. Until then, {other_attention}, and {plain_cache}."
- says: ['(?:CUDA|ROCm) error: invalid (?:configuration )?argument']
  trace: ['fattn|flash_attn']
  cause: Most likely the FlashAttention kernel for this head size asks for more shared memory or threads than {gpu} allows. Large heads, as in MLA, do so on older GPUs.
  fix: "{avoid}, and upgrade {engine}."
- says: ['CUDA error: invalid argument']
  log: ['SOFT_MAX failed|cudaFuncSetAttribute|MaxDynamicSharedMemory']
  cause: >-
    The kernel asked for more shared memory than the GPU has, most likely since llama.cpp read an impossible limit, such as 4 GiB. That is
    known of RTX 50 cards, with some drivers, and of builds whose CUDA headers and runtime are of different versions.
  fix: >-
    Build in a clean folder with one CUDA toolkit, such as 12.8 or 13.3, and check with `ldd` that it runs with that toolkit's
    libraries. Upgrade the driver and {engine}.
  url: https://github.com/ggml-org/llama.cpp/pull/22338
- says: ['rocwmma|amdgcn.wmma']
  and: ['error: (?!failed to (?:load|create))|not found']
  unless: ['no device code|(?:CUDA|ROCm) error']
  setting: [engine=llama-cpp]
  cause: The build uses AMD's matrix instructions, most often through rocWMMA, and the installed ROCm does not have them in this form for this target.
  fix: Build with `-DGGML_HIP_ROCWMMA_FATTN=OFF`, or upgrade ROCm and llama.cpp. RDNA 4 needs rocWMMA from ROCm 7.
- says: ['invalid configuration argument', 'GGML_ASSERT[(:].{0,80}(?:INT_MAX|UINT32_MAX|USHRT_MAX|6553[56]|uint32_t>::max)']
  setting: [engine=llama-cpp]
  unless: ['size >= 0 && size <']
  cause: Most likely a tensor is too large for the kernel's grid or its 32-bit indexes. That happens with a very long context, a large batch or a large image.
  fix: "{upgrade}, since such limits are lifted one by one. Until then, {smaller_steps}."
- says: ['CUDA error: invalid argument']
  trace: ['ggml_cuda_kernel_launch|cudaGetLastError']
  unless_log: ['MUL_MAT_ID failed|mmid\.cu|mm_ids_helper']
  bug: true
  cause: >-
    CUDA refused to launch a kernel, and the log does not show which argument it minded. Most often a side of the grid passed the
    limit of 65,535 blocks, which a very long context or a large batch brings about.
  fix: "{upgrade}, or go back to a build that ran it. Until then, {smaller_steps}, or {avoid}."
  url: https://github.com/ggml-org/llama.cpp/issues/27901
- says: ['unsupported value or parameter was passed']
  trace: [mul_mat_cublas]
  unless: ['family=(?:Pascal|Volta|Turing)']
  cause: >-
    cuBLAS refused a product. If the model ran until then, that is a bug of some builds with cuBLAS's workspace, which
    speculative decoding meets most. Otherwise the cuBLAS that was loaded is of another version than the build.
  fix: "{upgrade}. Until then, do without the draft model, set `GGML_CUDA_DISABLE_GRAPHS=1`, and take other CUDA versions out of `LD_LIBRARY_PATH`."
  url: https://github.com/ggml-org/llama.cpp/issues/26554
- says: ['ROCm error: (?:CU|HIP)BLAS_STATUS_(?:NOT_SUPPORTED|INTERNAL_ERROR|INVALID_VALUE|EXECUTION_FAILED)']
  cause: >-
    Most likely the rocBLAS or hipBLASLt that was loaded has no working kernel for this product on {gpu}. It lacks this target's
    files, or is of another ROCm than the build. Long prompts meet it first, since short ones use llama.cpp's own kernels.
  fix: >-
    Run with one whole ROCm that lists the GPU, and build against that one. Try `ROCBLAS_USE_HIPBLASLT=0` or
    `GGML_CUDA_CUBLAS_COMPUTE_TYPE=f32`, hide an integrated GPU with `HIP_VISIBLE_DEVICES`, or use Vulkan.
- says: ['ROCm error: invalid argument']
  log: ['MUL_MAT failed']
  cause: A matrix product could not be launched on {gpu}. Most likely it is rocBLAS's for F16 or BF16 weights, which fails so in some versions of ROCm.
  fix: Set `GGML_CUDA_CUBLAS_COMPUTE_TYPE=f32`, use a quantized file, or use Vulkan. Upgrade ROCm and {engine}.
  url: https://github.com/ggml-org/llama.cpp/issues/25836
- says: ['requested functionality is not supported']
  setting: [engine=llama-cpp]
  cause: >-
    The cuBLAS of this build has no kernel for this product on {gpu}, most often one of BF16 tensors or of a vision encoder. A static
    build, such as that of llama.cpp's install script, may have had its cuBLAS pruned. Short prompts do not reach it.
  fix: >-
    Take a build that uses the toolkit's whole cuBLAS, such as the container or your own. Until then, try
    `GGML_CUDA_CUBLAS_COMPUTE_TYPE=f32`, `--no-mmproj-offload`, or a file without BF16 tensors.
  url: https://github.com/ggml-org/llama.cpp/issues/24999
- says: ['(?:getrows|binbcast|concat|cpy|norm|unary|rope|im2col|scale)\.cu:\d+: .{0,60}(?:unsupported|type ==|fatal error)', 'GGML_ASSERT[(:].{0,80}to_(?:fp32|fp16|bf16)\w* != nullptr', 'GGML_ASSERT\( ?\w+->type == GGML_TYPE_F(?:16|32)']
  unless: ['GGML_ASSERT\( ?(?:dst|mask|Q|KQV|params)->type == GGML_TYPE_F\d+\)|\bmm\w+\.cuh?:\d+: GGML_ASSERT\( ?src1']
  bug: true
  cause: >-
    An operation got a tensor of a type that it has no kernel for, and the log does not show which tensor. It can be one of the
    file's, quantized or BF16 where most files keep F16 or F32, the KV cache, or one that this build computes.
  fix: >-
    {upgrade}, or go back to a build that ran it. Or take a conversion of the model or of its projector that has F16 in its place.
- says: ['GGML_ASSERT[(:].{0,60}(?:n_ubatch >= n_tokens|n_tokens_all <= cparams\.n_batch)']
  cause: >-
    A batch has more tokens than a step may hold. An image or an input for embeddings must be processed in one step; any other
    prompt should have been cut up by the caller.
  fix: Raise `--batch-size` and `--ubatch-size` to at least its number of tokens. If an older build ran it, {upgrade}.
- says: ['GGML_ASSERT\(n_outputs_max <=']
  cause: The model gave more outputs than the program had reserved. Most often it is a model for embeddings or ranking, which gives one for each token, and was run for chat.
  fix: Serve it with `llama-server --embeddings`, or `--reranking`. For another kind of model, {upgrade}, and do without a draft model.
- says: ['tensor (?:read|write) out of bounds']
  unless_log: ['(?:-sm|--split-mode)[ =]tensor']
  bug: true
  cause: >-
    llama.cpp copied more to or from a tensor than it holds. That is a bug of the code around the kernels, most often as a prompt's
    state is saved or restored, or as embeddings are read.
  fix: "{upgrade}. Until then, pass `--cache-ram 0` and `--ctx-checkpoints 0`, use `--split-mode layer`, and do without a draft model."
- says: ['seq_(?:add|div)\(\) is only supported']
  cause: The server tried to shift the KV cache, to reuse a prompt or to make room, and a model with multimodal positions, as Qwen's are, cannot be shifted. The file is sound.
  fix: Leave out `--cache-reuse` and `--context-shift`, or {upgrade}, which turns them off for such a model.
  url: https://github.com/ggml-org/llama.cpp/issues/19915
- says: ['GGML_SCHED_MAX_SPLIT_INPUTS']
  cause: >-
    The model is spread over several devices, and one part of its graph takes more inputs from the others than this build has room for.
    Gemma 4's E2B and E4B do so, since each of their layers has an input of its own.
  fix: "{upgrade}. Until then, keep the whole model on one GPU, with `CUDA_VISIBLE_DEVICES` and every layer offloaded, and try `--fit off`."
  url: https://github.com/ggml-org/llama.cpp/issues/24657
- says: ['GGML_ASSERT\(.{0,40}\bself_[kv]_rot\b']
  cause: A quantized KV cache is stored rotated, and this build's attention for this model cannot undo that. The file and the GPU play no part.
  fix: "{upgrade}. Until then, {plain_cache}, or set `LLAMA_ATTN_ROT_DISABLE=1`."
  url: https://github.com/ggml-org/llama.cpp/pull/27742
- says: ['GGML_SCHED_MAX_(?:SPLITS|BACKENDS)', 'not enough space in the context.s memory pool', 'GGML_ASSERT\(obj_new\)', 'n_nodes < cgraph->size']
  cause: The model's graph has more nodes, splits or devices than this build has room for. The GPU's memory plays no part.
  fix: "{upgrade}. Until then, lower `--ubatch-size` and `--parallel`, or spread the model over fewer devices."
- says: ['GGML_ASSERT\(\w+ >= 0 && \w+ < (?:n_expert|n_as)\)']
  cause: The router chose an expert that the model does not have. Its kernel computed wrongly, or got values that are not numbers; the log does not show which.
  fix: "{upgrade}, or go back to a build that ran it. Until then, use another backend, or {avoid}."
- says: ['GGML_ASSERT[(:].{0,80}(?:hparams\.|id_to_token)', 'llama-model\.cpp:\d+: GGML_ASSERT.{0,80}n_(?:expert|layer|head)']
  unless: ['llama-(?:graph|context|kv-cache|memory)[\w-]*\.cpp:\d+: ']
  cause: >-
    The model's sizes or keys are not those that this build expects of its architecture. The file is newer than the build or was
    converted wrongly, or the check is a bug of this build.
  fix: "{upgrade}, or go back to a build that ran it. Otherwise take a newer conversion of the model."
- says: ['mismatch between text model']
  cause: The projector belongs to another model, or to another size of this one.
  fix: Take the `mmproj` file that was published with this very model.
- says: ['ggml-quants\.c:\d+: GGML_ASSERT\((?:scale >= 0|besti|grid_index|[lL] >= 0)', 'found (?:nan|inf) value']
  setting: [engine=llama-cpp]
  cause: >-
    Most likely quantizing or checking a tensor met values that are not numbers, in the weights or in the importance matrix. FP16
    products on a GPU can overflow so.
  fix: Compute the importance matrix again on the CPU, or from a BF16 file. If only loading fails, download the file again.
- says: ['createDevice: Error(?:DeviceLost|InitializationFailed)']
  cause: The Vulkan driver could not open the GPU. No kernel has run yet, and the model plays no part.
  fix: Upgrade the driver, and reboot. Among several GPUs, choose one in `GGML_VK_VISIBLE_DEVICES`.
- says: ['ErrorDeviceLost']
  cause: The Vulkan driver reset the GPU. A kernel crashed, or one step ran past the driver's time limit; the log does not show which.
  fix: "{upgrade}, or go back to a build that ran it. Otherwise {smaller_steps}, upgrade the driver, or {avoid}."
- says: ['^Illegal instruction|SIGILL|signal: illegal instruction|0xc000001d']
  cause: The CPU met an instruction that it does not have. Most likely the binary uses a set, such as AVX2 or AVX-512, that this machine lacks.
  fix: Build on this machine. For llama.cpp, `-DGGML_NATIVE=OFF` lets you turn the missing sets off.
- says: ['(?:CUDA|ROCm) error: invalid argument', 'GGML_ASSERT\(nbytes_shared <= smpbo']
  log: ['MUL_MAT_ID failed|mmid\.cu|mm_ids_helper']
  unless_log: ['GTX 16[356]0|61-virtual|capability 7\.[05][\s\S]{0,4000}ARCHS = 610(?: |,800)']
  cause: The kernel for the experts could not be launched for a batch of this size on {gpu}. That is a bug, which depends on the prompt's length.
  fix: "{smaller_steps}, and upgrade {engine}. If a short prompt fails too, build in a clean folder with one CUDA toolkit, and run with its libraries."
- says: ['GGML_ASSERT[(:].{0,60}i01 >= 0 && i01 < ne01']
  bug: true
  cause: >-
    A row was looked up outside its table. Most often a token or a position lies beyond the model's own, as with an input
    longer than an embedding model's context, or an image that reaches a draft model.
  fix: "{upgrade}. Until then, do without the draft model, and keep the context within what the model was trained for."
- says: ["llama_sampler_dist_apply|Assertion (?:.|failed: )(?:!isnan|found|sum > 0)"]
  and: [assert]
  log: ['mmproj|mtmd|processing image']
  cause: The model's output is not a number. If that happens only with an image, the projector has most likely overflowed in F16 on the GPU.
  fix: Take the projector in BF16 or F32, or pass `--no-mmproj-offload`. Otherwise {upgrade}, and {plain_cache}.
- says: ['GGML_ASSERT[(:].{0,80}(?:cur_p->size > 0|isnan|isinf)', "llama_sampler_dist_apply|Assertion (?:.|failed: )(?:!isnan|found|sum > 0)"]
  and: [assert]
  cause: The model's output is not a number. It overflows in this quantization or on this backend, a kernel computed wrongly, or the file is damaged.
  fix: "{upgrade}, {other_attention}, and {plain_cache}. Otherwise use another quantization of the model, or its BF16 file."
- says: ['HipVMM Failure', '(?:CUDA|ROCm) error: operation not supported(?! when)']
  setting: [engine=llama-cpp]
  unless: ['Graph|Capture|Peer']
  cause: Most likely the driver does not give this GPU the virtual memory that ggml's pool uses, as in a virtual machine or with some versions of ROCm.
  fix: Build with `-DGGML_CUDA_NO_VMM=ON`, or for ROCm with `-DGGML_HIP_NO_VMM=ON`.
- says: ['(?:CUDA|ROCm) error.{0,200}illegal memory access']
  log: ['MUL_MAT_ID failed|mul_mat_q|mmq\.cu', 'MUL_MAT_ID|-A\d+B|moe\b']
  setting: [engine=llama-cpp]
  cause: >-
    The error came up in a matrix product, in a model with experts. MMQ is known to read past its buffer there,
    since some builds pad that buffer too little for some numbers of tokens. An earlier kernel can also be at fault.
  fix: "{upgrade}, or go back to a build that ran it. Until then, change `--ubatch-size` (Ollama's `num_batch`), or build with `-DGGML_CUDA_FORCE_CUBLAS=ON`."
  url: https://github.com/ggml-org/llama.cpp/issues/27792
- says: ['(?:CUDA|ROCm) error.{0,200}(?:illegal memory access|misaligned address|unspecified launch failure)']
  trace: ['fattn|flash_attn']
  setting: [engine=llama-cpp]
  cause: >-
    Most likely the FlashAttention kernel read or wrote outside its buffers. That is a bug of some builds for some head sizes, above all
    with a long prompt or a quantized KV cache, and no lack of memory.
  fix: "{other_attention}, and {plain_cache}. {upgrade}, or go back to a build that ran it. If it still fails, {smaller_steps}."
- says: ['ROCm error: unspecified launch failure']
  log: ['(?<!;)gfx(?:1103|115\d|103[356])(?!;)|Radeon [678][68]0M']
  unless_log: [no device code]
  cause: >-
    A kernel crashed, or the driver reset the integrated GPU, which had hung or spent too long on one step. The log does not show
    which; `dmesg` shows a reset.
  fix: "{upgrade}, or go back to a build that ran it. Otherwise {smaller_steps}, upgrade the Linux kernel, its firmware and ROCm, or use Vulkan."
- says: ['CUDA error: (?:unknown error|an illegal instruction|an internal operation failed|the function failed to launch)']
  setting: [engine=llama-cpp]
  unless_log: ['\bWSL2?\b']
  bug: true
  cause: >-
    Most likely a GPU kernel crashed or the driver reset the GPU, and the function in the log is only the first to notice. It is a bug
    of some builds for this model and batch size, or a fault of the driver or the card.
  fix: "{upgrade} and the driver. Until then, {avoid}. If every model fails so, look for `Xid` in `dmesg`, and undo any overclocking."
- says: ['(?:CUDA|ROCm) error.{0,200}(?:illegal memory access|misaligned address|unspecified launch failure)', '^Memory access fault']
  setting: [engine=llama-cpp]
  bug: true
  cause: >-
    A GPU kernel read or wrote outside its buffers. The log does not show which, since the function in it may only be the first to
    notice. That is most often a bug of some builds, in FlashAttention or in the quantized products, for this model, batch size or
    set of GPUs.
  fix: "{upgrade}, or go back to a build that ran it. Until then, {avoid}. If every model fails so, check the driver and any overclocking."
- says: ['Segmentation fault|segfault at|SIGSEGV']
  log: ['found \d+ ROCm devices|libamdhip64']
  setting: [engine=llama-cpp]
  bug: true
  cause: >-
    Compiled code crashed, and the log does not show why. It can be a bug of this build. If every model fails so, the build may
    lack the target of one of the GPUs, often an integrated one, or be made for another ROCm. Some distributions' ROCm 7 also
    crashes so on RDNA 2.
  fix: >-
    {upgrade}, or go back to a build that ran it. If every model fails, hide an integrated GPU with `HIP_VISIBLE_DEVICES`, build
    for the target that `rocminfo` prints, try another version of ROCm, or use Vulkan.
- says: ['Segmentation fault|segfault at|SIGSEGV']
  setting: [engine=llama-cpp]
  general: true
  bug: true
  cause: Compiled code crashed without a message, and the log does not show what failed. Most often that is a bug of one build.
  fix: >-
    {upgrade}, or go back to a build that ran it. Otherwise put fewer layers on the GPU, or {avoid}. If every model fails, take
    other CUDA or ROCm versions off the library path.
- says: ['(?:invalid device|unknown buffer type):? .?((?:CUDA|ROCm|Vulkan)\d+)']
  setting: [engine=llama-cpp]
  cause: The options name the device `{it}`, which this build does not have. It lacks that backend, or the backend found no such GPU.
  fix: Compare with `--list-devices`. If it lists no GPU, take or make a build with that backend.
- says: ['llama-(?:vocab|model|model-loader|hparams)\.cpp:\d+: (?:GGML_ASSERT|fatal error)|gguf\.cpp:\d+: GGML_ASSERT|clip\.cpp:\d+: GGML_ASSERT']
  cause: >-
    A check failed in the code that reads the model, its vocabulary or its projector. Most likely the file holds something in
    another form than this build expects, or the build has a bug with it.
  fix: "{upgrade}, or go back to a build that ran it. Or take a recent conversion of the model."
- says: ['GGML_ASSERT[(:].{0,120}(?:ggml_nelements\(a\) ==|ggml_can_(?:mul_mat|repeat)|\ba->ne\[\d\].{0,12} ==|ggml_nbytes\(view_src\)|n_dims <= ne0)']
  unless: ['ggml-(?:cpu|cuda|vulkan|metal|sycl|opencl|cann)\S*:\d+: GGML_ASSERT']
  bug: true
  cause: >-
    Tensors' shapes did not fit as the model's graph was built. This build mishandles the model with this input, such as
    an image or a full context, or the file, projector or adapter does not belong to it. The GPU plays no part.
  fix: "{upgrade}, or go back to a release that ran it. Take the model, projector and adapter from one recent conversion."
- says: ['GGML_ASSERT\(type >= 0 && type < GGML_TYPE_COUNT']
  cause: The file has a tensor type that this build does not know, since it is newer or a fork's. The GPU plays no part.
  fix: "{upgrade}, use the fork that the file was made for, or take a file of a common type."
- says: ['GGML_ASSERT[(:].{0,40}mem_buffer != NULL']
  cause: The host's memory could not hold a buffer that ggml asked for. The GPU plays no part.
  fix: Shorten the context, free or add memory, or use a smaller file.
- says: ['GGML_ASSERT[(:].{0,60}tensor buffer not set|GGML_ASSERT\(buffer\)']
  bug: true
  cause: A tensor has no memory. Either its buffer could not be allocated, which an earlier line then says, or this build leaves an input of this model's graph unused.
  fix: If an allocation failed, {less_memory}. Otherwise {upgrade}.
- says: ['HSA exception.{0,80}alloc failed']
  bug: true
  cause: The GPU's memory ran out as the model ran. The scratch space of the kernels grows with the prompt, above all where FlashAttention converts a quantized KV cache to F16.
  fix: "{upgrade}, since builds from June 2026 reserve that at the start. Or {less_memory}."
- says: ['error loading model']
  log: ['failed to load draft model']
  cause: The main model loaded, and the draft model did not. This build, or the program that embeds it, does not read this kind of draft, or found no room for it on a GPU.
  fix: Do without the draft model, or {upgrade}, and take a draft that its own script converted. An MTP head needs `--spec-type draft-mtp`.
- says: ['error loading model: (?:invalid vector subscript|vector::_M_range_check)']
  bug: true
  cause: The loader looked for a device that is not there. Most often a GPU reports no free memory, so that no share of the layers falls to any device.
  fix: Free the GPU, or give the shares yourself with `--tensor-split`, and check `--main-gpu`. Otherwise {upgrade}.
- says: ['cannot find tokenizer (?:merges|vocab|scores) in model file']
  cause: The GGUF file was converted without a part of its tokenizer, as when the converter was older than the tokenizer's format. The GPU plays no part.
  fix: Convert the model again with the newest script, or take another conversion.
- says: ['error loading model: (?:mmap failed: (?:No such device|Invalid argument|Operation not)|read error: (?:Invalid argument|Bad address))']
  cause: The file system that holds the model does not allow this way of reading it, mapped or direct. The GPU plays no part.
  fix: Pass `--no-mmap` or `--no-direct-io`, or copy the file to a local disk.
- says: ['error']
  log: ['MTLLibraryErrorDomain|failed to initialize the Metal library']
  cause: ggml compiles its Metal kernels as it starts, and this build's do not compile on this macOS and chip. The model plays no part.
  fix: "{upgrade}, or go back to a release that ran."
  url: https://github.com/ollama/ollama/issues/15748
- says: ['createComputePipeline: Error']
  cause: The Vulkan driver could not compile one of ggml's shaders.
  fix: Upgrade the driver and {engine}. Until then, try `GGML_VK_DISABLE_COOPMAT=1` or `GGML_VK_DISABLE_F16=1`.
- says: ['^error: invalid argument: (-[\w-]+)']
  setting: [engine=llama-cpp]
  cause: This build has no option `{it}`. It was removed or renamed, belongs to another of the programs or to a fork, or is newer than the build.
  fix: Look up its successor in `--help`, or {upgrade}.
- says: ['does not support K-shift']
  cause: The context is full, and this model's KV cache cannot be shifted to make room.
  fix: Raise the context size, or pass `--no-context-shift`. A newer release stops at the limit by itself.
- says: ['hf.to.gguf.{0,3}Model (\w+) is not supported']
  cause: The converter has no code for the architecture `{it}`.
  fix: Upgrade llama.cpp. If that is the newest, the model is not supported yet.
- says: ['exception: access violation (?:reading|writing)']
  setting: [engine=llama-cpp]
  cause: >-
    llama.cpp's library crashed under Python, and the log does not show why. If every model fails so, most likely a library that
    it loads is at fault: an old Visual C++ runtime, as conda's, or the GPU's driver. Otherwise it is a bug of this build, or the
    model failed to load earlier in the log.
  fix: >-
    {upgrade}, or go back to a build that ran it. If every model fails, install the newest Visual C++ runtime and GPU driver, and
    try another backend, or no layers on the GPU.
- says: ['Exit code: 1844674407\d{10}']
  cause: LM Studio's runtime crashed, and this number is only Windows' code for that. Most often the runtime does not go with the driver or the model, or memory ran out.
  fix: Upgrade the runtime and the driver, or choose an earlier runtime or Vulkan's. Lower the context and the layers on the GPU. The developer log has the exact reason.
- says: ["Failed to load shared library .{0,300}llama\\.dll"]
  cause: Windows cannot load llama-cpp-python's library, since one that it needs is missing, most often the CUDA runtime of its build.
  fix: Install the CUDA toolkit that the wheel was built for and set `CUDA_PATH`, with the Visual C++ runtime. Or build the package on this host.
- says: ['(?:dmmv|mmvq|mmq|convert)\.cu:\d+: (?:false|fatal error|GGML_ASSERT\(false)', 'GGML_ASSERT\(convert_func != nullptr', 'Unhandled type \w+ .{0,30}\.cuh?:']
  cause: This build has no kernel on {gpu} for the quantization type of one of the file's tensors, most often an i-quant, a ternary type or one that is newer than the build.
  fix: "{upgrade}, or use a file of a common type, such as Q4_K_M. If MMQ failed, a build with `-DGGML_CUDA_FORCE_CUBLAS=ON` goes round it."
- says: ['ggml-cpu/\S+:\d+: (?:fatal error|unsupported type|binary_op: unsupported)']
  cause: An operation that ran on the CPU has no code for its input, most likely for a tensor's type. The log does not show which tensor; it can be a quantized KV cache, or one of the file's.
  fix: "{upgrade}, and {plain_cache}. Otherwise take another conversion of the model."
- says: ['models/([\w-]+)\.cpp:\d+: (?:GGML_ASSERT|fatal error)', '(llama-(?:graph|kv-cache|memory)[\w-]*)\.cpp:\d+: GGML_ASSERT']
  setting: [engine=llama-cpp]
  bug: true
  cause: >-
    A check failed in `{it}`, which builds this model's graph or keeps its cache. Most likely this build mishandles the model or
    one of the options, or the file is of an earlier conversion.
  fix: "{upgrade}, with a recent conversion, or go back to a build that ran it. Until then, {plain_cache}, and pass `--parallel 1`."
- says: ['\bmm(?:v?[qf]|v)\.cuh?:\d+: GGML_ASSERT']
  bug: true
  cause: >-
    A kernel for matrix products got a tensor of a size or layout that it does not take. That is a bug of some builds, and the log
    does not show what brings it out. Known cases are experts, fused operations, an odd context length, and a quantized K cache
    without FlashAttention.
  fix: >-
    {upgrade}, or go back to a build that ran it. Until then, turn FlashAttention on, make the context a multiple of 256, and
    {plain_cache}. Or {smaller_steps}, or set `GGML_CUDA_DISABLE_FUSION=1`.
- says: ['ggml-cuda/(?!ggml-cuda|mm|fattn|common|template)([\w-]+)\.cuh?:\d+: ']
  and: ["GGML_ASSERT|doesn't support|Only support|unsupported"]
  bug: true
  cause: The GPU's kernel for the operation `{it}` does not take the type, the sizes or the layout that this model gives it, and this build does not fall back to the CPU.
  fix: "{upgrade}, since such limits are lifted model by model. Until then, use another backend, such as Vulkan or the CPU."
- says: ['\bggml\.c:\d+: GGML_ASSERT']
  setting: [engine=llama-cpp]
  bug: true
  cause: >-
    A check of ggml's core failed, most likely as the model's graph was built, before any kernel ran. This build mishandles the
    model, or llama.cpp runs with a `libggml` of another version, as from a package manager.
  fix: "{upgrade} together with ggml, or go back to a build that ran it. Otherwise take a recent conversion."
- says: ['\b((?:llama-(?:context|batch|sampl\w+)|server[\w-]*|speculative|sampling))\.cpp:\d+: (?:GGML_ASSERT|fatal error)']
  setting: [engine=llama-cpp]
  bug: true
  cause: A check failed in `{it}`, which handles requests and their batches. Most likely this build mishandles the model with these options.
  fix: "{upgrade}, or go back to a build that ran it. Until then, pass `--parallel 1` and `--cache-ram 0`."

# Ollama's runner, which may leave only its exit status.
- says: ['runner.{0,60}signal: killed']
  cause: The system killed the runner, most often since the host's memory or the container's limit ran out.
  fix: Free or add memory, lower `num_ctx`, or use a smaller model.
- says: ['runner.{0,60}exit status ?(?:127|0xc0000135|0xc0000139)']
  cause: The runner could not start, since a library that it links to is missing or too old. That can be the GPU driver's.
  fix: Upgrade the driver and Ollama, or {reinstall}. On Windows, also install the Visual C++ runtime.
- says: ['timed out waiting for llama runner to start']
  cause: The model made no progress in loading within Ollama's time limit, as from a slow disk or while the host swaps.
  fix: Raise `OLLAMA_LOAD_TIMEOUT`, or set `use_mmap` to false.
- says: ['not supported by your version of Ollama|requires a newer version of Ollama']
  cause: The model is newer than this Ollama. The GPU plays no part.
  fix: Upgrade Ollama, and restart its server.

# Building.
- says: ['(LLAMA_(?:CUBLAS|CUDA|HIPBLAS)) is deprecated', 'Makefile.{0,40}(?:Build system changed|deprecated)']
  cause: The build was started in a way that llama.cpp has dropped. It now builds only with CMake, and its GPU options start with `GGML_`.
  fix: Run `cmake -B build -DGGML_CUDA=ON`, or `-DGGML_HIP=ON`. For llama-cpp-python, put that option in `CMAKE_ARGS`.
- says: ['Could NOT find CURL']
  setting: [engine=llama-cpp]
  cause: This version downloads models with libcurl, whose headers are not installed.
  fix: Install `libcurl4-openssl-dev`, or pass `-DLLAMA_CURL=OFF`.
- says: ['Could NOT find Vulkan|glslc.{0,30}not found|spirv.{0,30}(?:No such file|not found)']
  setting: [engine=llama-cpp]
  cause: The Vulkan backend needs Vulkan's headers, the shader compiler `glslc` and SPIR-V's headers, and one is missing.
  fix: Install the Vulkan SDK, or `libvulkan-dev`, `glslc` and `spirv-headers`.
- says: ['variable cannot be marked constexpr|language dialect "CUDA17"|requires PTX ISA \.version', 'identifier "(?:__h|make_bfloat|__nv_|cu|CU|__float2|__low|__high)\w+" is undefined']
  setting: [engine=llama-cpp]
  cause: >-
    The nvcc that CMake found is too old for this source, or one of the targets is too old for the function. A distribution's own
    toolkit often stands before a newer one on `PATH`.
  fix: >-
    Install CUDA 12 or later, and name it with `-DCMAKE_CUDA_COMPILER=/usr/local/cuda/bin/nvcc`. Build the newest source in a
    clean folder, for your GPU's target alone.
- says: ['Failed to detect a default CUDA architecture|CMAKE_CUDA_ARCHITECTURES must be non-empty|CUDA compiler identification is unknown']
  cause: CMake could not run a working nvcc. It is not on `PATH`, or it rejects the host's C++ compiler.
  fix: Pass `-DCMAKE_CUDA_COMPILER=/usr/local/cuda/bin/nvcc`, in a clean build folder. If that fails, name an older GCC with `-DCMAKE_CUDA_HOST_COMPILER=`.
- says: ['At least ROCM/HIP V[\d.]+ is required', "(?:undeclared identifier|unknown type name) '(?:__)?(?:hip|HIP|rocblas)\\w+'"]
  setting: [engine=llama-cpp]
  cause: The ROCm that was found, often a distribution's own, does not have what this source uses. Most often it is too old.
  fix: Install a recent ROCm from AMD, remove the older one, and build the newest source in a clean folder. Or use Vulkan.
- says: ['configuration file provided by "(?:hip|hipblas|rocblas)"|cannot find ROCm device library|Failed to find ROCm root|does not contain the HIP runtime CMake']
  cause: CMake or Clang does not find a part of ROCm. Its development packages are missing, or it is installed in another folder.
  fix: Install HIP, hipBLAS and rocBLAS with their headers, and set `HIPCXX="$(hipconfig -l)/clang"` and `HIP_PATH="$(hipconfig -R)"`.
- says: ["'(?:cmath|cstdlib|cstdint|iostream)' file not found|Could not find standard C\\+\\+ header|unable to find library -lstdc\\+\\+"]
  cause: Clang uses the newest GCC on the host, and that version's C++ library is not installed.
  fix: Install `libstdc++-N-dev` for the highest N under `/usr/lib/gcc/x86_64-linux-gnu`.
- says: ["no such instruction: .(?:vpdp|vcvtne|tile)|unsupported instruction .vpdp|inlining failed in call to .{0,20}always_inline.{0,120}target specific option"]
  setting: [engine=llama-cpp]
  cause: The compiler or the assembler does not know all the instructions of this CPU, which a native build asks for. The GPU plays no part.
  fix: Upgrade GCC and binutils together, or pass `-DGGML_NATIVE=OFF`.
- says: ['ggml-(?:cuda|hip)[\w/.-]*(?:\(\d+\)|:\d+:\d+): error']
  cause: >-
    This commit of ggml's GPU code does not compile with this toolkit for these targets. Either the toolkit is too old, or
    the commit broke a case that its authors do not build.
  fix: Build the newest source in a clean folder, or go back to a commit that built. Otherwise upgrade CUDA or ROCm, and name only your GPU's target.

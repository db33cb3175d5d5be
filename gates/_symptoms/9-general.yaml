# What a message is about, as far as its words say. The finding adds the kind of code that raised it.
- general: true
  says: ['^KeyboardInterrupt']
  cause: The engine was stopped from outside, by Ctrl-C or by a signal. The traceback only shows what it was doing then.
  fix: If you did not stop it, look for a time limit or a health check that ended it, and give the start more time.
- general: true
  says: ['^']
  setting: [traceback=cut]
  cause: The traceback is cut before its last line, which holds the error.
  fix: Paste the rest of the log. By these frames alone, {upgrade}, or {avoid}.
- general: true
  says: ['\.cu:\d+: (?:CUDA|ROCm) error(?!:| at)']
  unless: ['(?:CUDA|ROCm) error: ']
  cause: This line only says that a call to the GPU failed, most often since a kernel crashed. The lines beside it name the error.
  fix: Paste those too. By this line alone, {upgrade}, or {avoid}.
- general: true
  says: ['^(?:[\w.]+\.)?(?:Attribute|Runtime|Assertion|Key|Type|Value|Index)Error']
  log: ['has no (?:vLLM|SGLang) implementation, falling back to Transformers']
  cause: This release has no code of its own for the model. It fell back to Transformers' code, which most likely does not run for this one.
  fix: "{upgrade}, or take a nightly build if the model is new."
- general: true
  says: ['illegal.?(?:memory|address|instruction)|misaligned.?address|launch.?failure|launch_failed|Segmentation fault|Segfault']
  stack: ['flashinfer_autotune|flashinfer/autotuner']
  cause: A kernel crashed while FlashInfer's autotuner tried its variants. Most likely one of them fails for these sizes on {gpu}, and it may do so only now and then.
  fix: "{no_autotune}, or start again. Or {upgrade} with its FlashInfer, or {avoid}."
  url: https://github.com/flashinfer-ai/flashinfer/issues/3530
- general: true
  says: ['illegal.?(?:memory|address)|misaligned.?address']
  setting: ['arch=sm12[01]']
  log: ['Selected FlashInferFP8\w*LinearKernel']
  unless: ['layer=(?:moe|kv)']
  cause: >-
    A kernel crashed on the GPU, and the log does not show which. One suspect is FlashInfer's FP8 product, which is in use, and is
    known to crash on this family when its autotuner has picked a kernel of cuDNN.
  fix: >-
    {upgrade}, or go back to a release that ran it. Then pass `--linear-backend cutlass`, or {no_autotune}.
    To be sure of the kernel, set `CUDA_LAUNCH_BLOCKING=1`, and {eager}.
  url: https://github.com/vllm-project/vllm/issues/55571
- general: true
  says: ['illegal memory access|launch.?failure|launch_failed|device-side assert triggered|illegal.?address|memory access fault']
  log: ['CUDASymmetricMemory']
  setting: [engine=]
  cause: A kernel crashed on the GPU, and the log does not show which. It names PyTorch's symmetric memory, whose multicast fails on some hosts.
  fix: "{upgrade}, or go back to a release that ran it. Or set `TORCH_SYMM_MEM_DISABLE_MULTICAST=1`. Failing that, {no_speculation}, and {eager}."
  url: https://github.com/vllm-project/vllm/issues/53320
- general: true
  says: ['illegal memory access|device-side assert triggered']
  trace: ['mamba|gdn_|gated_delta']
  log: ['enable.prefix.caching(?!=False)|mamba.cache.mode']
  cause: A crash on the GPU was reported in the recurrent layers, and the log does not show why. One suspect is the copying of their states for a cached prefix, since prefix caching is on.
  fix: "{upgrade}, or turn prefix caching off, and leave the page size unset."
- general: true
  says: ['error: (?:static.assert(?:ion)? failed|no instance of (?:overloaded )?function)']
  and: ['flashinfer|cutlass|deep_gemm|jit_kernel|tilelang']
  cause: Most likely {kernel} has no variant for this mix of types, sizes and GPU, so compiling one failed. The toolkit is seldom at fault.
  fix: "{upgrade} with the kernel libraries that it pins, or {avoid}."
- general: true
  says: ['PassManager::run failed|CompilationError|LLVM ERROR|Triton PTX codegen error|processing an MLIR pass pipeline']
  bug: true
  cause: Triton could not compile a kernel for {gpu}. Most likely the kernel needs another version of Triton, or a type or an instruction that the GPU lacks. The first suspect is {suspect}.
  fix: Install the Triton that {engine} pins, and clear `~/.triton`. Or {upgrade}, or {avoid}.
- general: true
  says: ['/csrc/\S+\(\d+\): error: (?:a value of type|argument of type|too (?:few|many) arguments|no suitable)']
  unless: [-packages/]
  cause: The engine's own source does not compile. Most likely this commit is broken, or the build folder holds CUTLASS or other libraries of an earlier one.
  fix: Pull the newest source or check out a release, and build in a clean folder.
- general: true
  says: ['(?:jit_kernel|flashinfer|tilelang|deep_gemm)/\S+\(\d+\): error']
  setting: ['arch=sm[5-8]\d\b']
  cause: >-
    The source of {kernel} does not compile for {gpu}. Most likely it uses a feature of newer GPUs, such as Hopper's clusters of
    thread blocks. Otherwise the CUDA toolkit is too old for it.
  fix: "{avoid}, or {upgrade}. Failing that, set `CUDA_HOME` to a whole, recent toolkit, and clear the kernels' cache."
- general: true
  says: ['ninja|nv(?:cc|rtc)\b.{0,40}(?:fail|error|fatal)|ptxas|CMake Error|error: static.assert|\(\d+\): error|:\d+:\d+: (?:fatal )?error']
  unless: [engine=llama-cpp, MLIR pass]
  cause: >-
    Compiling {kernel} failed. The usual causes are a CUDA toolkit that is partial, too old
    or unfit for the C++ compiler, and code that was not written for {gpu}.
  fix: >-
    Read the compiler's first error. Set `CUDA_HOME` to a whole, recent toolkit, and clear the build folder or the
    kernels' cache. For a kernel that is compiled on first use, you can also {avoid}.
- general: true
  says: ['ninja|nvcc\b.{0,40}(?:fail|error|fatal)|ptxas|CMake Error|error: static.assert|\(\d+\): error|:\d+:\d+: (?:fatal )?error']
  cause: The build failed. Most often CMake found an old or partial GPU toolkit, or a C++ compiler that does not go with it.
  fix: Read the compiler's first error. Name a recent toolkit with `-DCMAKE_CUDA_COMPILER=`, and build the newest source in a clean folder.
- general: true
  says: ['Could not load any common_ops library']
  cause: The compiled library of sglang-kernel did not load. Most often the host lacks `libnuma`, or the package was built for another PyTorch or CUDA version.
  fix: Install `libnuma1`. Failing that, {reinstall}. With CUDA 13, as on DGX Spark, take that version's wheel of the kernels, or the official image.
- general: true
  says: ['not compiled|no compiled|no device code|not built|recompile (?:with|for)|no kernel image|device function|for gpu arch|named symbol not found']
  cause: The installed build has no code for {gpu} in {kernel}.
  fix: Install a newer build that names this GPU among its targets, or build from a clean folder for this GPU. Or {avoid}.
- general: true
  says: ["no module named '([\\w.]+)'", 'not installed|please install|[.;] install (?:it|a \w+ build)\b|cannot import name|cannot open shared object|DLL load failed']
  setting: [engine=]
  unless: ["cannot import name '\\w+' from '(?:vllm|sglang)\\b"]
  cause: A package is missing, or is of another version than {engine} needs.
  fix: Install the package that provides `{it}`. Or {reinstall}.
- general: true
  says:
    - "unexpected keyword argument '(\\w+)'"
    - 'required (?:positional|keyword-only) argument|positional arguments? but|incompatible function arguments'
    - 'expected at most \d+ argument|is missing value for argument|Mismatched (?:number of arguments|type on argument)|Expected a value of type'
  setting: [engine=]
  bug: true
  cause: >-
    Two pieces of code disagree on a call. A kernel library, a plugin or the compiled part of {engine} is of another version
    than the code that calls it, or this release has a bug on this path. The argument is `{it}`.
  fix: Install the versions that the release pins, and after a `git pull` build the kernels again. Otherwise {upgrade}, or {avoid}.
- general: true
  says: ['assertion error.{0,80}(?:deep_?gemm|csrc/(?:apis|jit_kernels|utils)/)']
  cause: "One of DeepGEMM's checks failed: this build of it does not take the GPU, the scales or the layer's sizes."
  fix: "{no_deep_gemm}, or {upgrade}."
- general: true
  says: ['illegal.?instruction']
  bug: true
  cause: >-
    A kernel ran an instruction that {gpu} lacks, or gave one operands that it does not take. The log does not show which: the
    kernel was compiled for another GPU of its generation, or it has a bug.
  fix: "{upgrade}, or go back to a release that ran it. Then {avoid}. If you built it, name this GPU's own target."
- general: true
  says: ['illegal memory access|launch.?failure|launch_failed|device-side assert triggered|illegal.?address']
  setting: ['engine=(?:vllm|sglang)', speculation=on]
  unless: ['layer=|phase=(?:load|repack|profile|capture|autotune|warmup|compile)|all_?reduce|symm_mem|aiter']
  bug: true
  cause: >-
    A kernel crashed on the GPU, and the log does not show which. The first suspects are those that verify drafted tokens. Those of
    models with linear attention are reported to crash after a few requests.
  fix: "{no_speculation}, or {upgrade}. If it crashes without a draft too, {avoid}."
- general: true
  says: ['illegal memory access|launch.?failure|launch_failed|misaligned.?address|device-side assert triggered|memory access fault|illegal.?address|HSA_STATUS_ERROR', 'Exception: Warp |Memory critical error|driver error.{0,120}: 7(?:00|19)\b']
  bug: true
  cause: A kernel crashed on the GPU. The log does not show which, since a later call can report the crash. The first suspect is {suspect}.
  fix: "{upgrade}, or go back to a release that ran it. Then {avoid}. To be sure of the kernel, set `CUDA_LAUNCH_BLOCKING=1`, and {eager}."
- general: true
  says: ['\berror internal\b|cutlass::status|cutlass (?:\w+ )?(?:error|failed)|(?:initialize|run) cutlass']
  cause: A CUTLASS kernel could not start. Most often the build's kernel was not made for {gpu}; otherwise it does not take the layer's sizes.
  fix: Install the newest build that names this GPU among its targets, or {avoid}.
- general: true
  says: ['unhandled cuda error|ncclUnhandledCudaError', '(?:cu|hip)blas_status_execution_failed']
  bug: true
  cause: >-
    A library found the GPU in a failed state. Most often an earlier kernel had crashed or found no free memory, and
    this call only reports it.
  fix: >-
    Look for an earlier error. To find the kernel, set `CUDA_LAUNCH_BLOCKING=1`, and {eager}. {upgrade}, and leave
    some GPU memory free.
- general: true
  says: ['(?:cu|hip)blas(?:lt)?(?: error|_status)|requested functionality is not supported|unsupported value or parameter was passed|cublas(?:Gemm|Sgemm|Create)']
  cause: >-
    The BLAS library refused a matrix product. It may lack these types on {gpu}, be of another version than the build,
    or have found no free memory.
  fix: Leave some GPU memory free, and take other CUDA versions out of `LD_LIBRARY_PATH`. {upgrade}. Or {avoid}.
- general: true
  says: ['\bnccl (?:error|timeout)|nccl\w+error|collective operation timeout']
  cause: The GPUs could not talk to each other, or one worker had already failed.
  fix: >-
    Look for an earlier error. If there is none, run with `NCCL_DEBUG=INFO`, give a container `--ipc=host`, and try
    `NCCL_P2P_DISABLE=1` or `NCCL_NVLS_ENABLE=0`.
- general: true
  says: ['RPC call to \w+ timed out|watchdog timeout']
  bug: true
  cause: A worker stopped answering. It hangs in a kernel or in a collective, or is still compiling a kernel.
  fix: Look for an earlier error, and check whether a compiler is running. Otherwise {eager}, and try `NCCL_P2P_DISABLE=1`.
- general: true
  says: ['stream is capturing|capturing stream|during (?:CUDA graph )?capture|StreamCapture']
  bug: true
  cause: While a CUDA graph was being recorded, {kernel} did something that cannot be recorded, such as a copy to the host.
  fix: "{eager}, which either works or shows the first error. Or {avoid}."
- general: true
  says: ['(\w+::\w+): attempted to run this operator with Meta tensors', 'no fake impl']
  cause: "`torch.compile`, which also prepares the piecewise CUDA graphs, met the operator `{it}`, and this release gives it no description of its output's shape."
  fix: "{upgrade}. Until then, do without compiling and piecewise graphs, or {eager}. Or {avoid}."
- general: true
  says: ['expected size \d+==\d+, stride']
  bug: true
  cause: An operator returned a tensor of another shape than `torch.compile` was told to expect. That is a bug of this release, or the compiled code in the cache is of another model.
  fix: "{upgrade}, or {eager}. If it ran before, {fresh_cache}."
- general: true
  says: ['torch\._(?:dynamo|inductor)|InductorError|BackendCompilerFailed|\bNode \w+ .{0,60}in the graph']
  unless: ['same reduction dim|shapes cannot be|must match the size|invalid for input of size']
  bug: true
  cause: "`torch.compile` could not trace or compile this model with these kernels."
  fix: "{upgrade}, or {eager}. If it ran before, {fresh_cache}."
- general: true
  says: ['shared memory|\bsmem\b']
  and: ['exceed|requir|insufficient|too (?:much|large)|not enough|limit']
  cause: "{kernel} needs more shared memory than {gpu} has. Large heads and tiles made for data-centre GPUs do that."
  fix: "{avoid}, or {upgrade}."
- general: true
  says:
    - '\b(lora|speculative(?: decoding)?|mtp|eagle|eplb|dcp|(?:expert|pipeline|context).parallel\w*|(?:cpu |weight )?offload\w*|prefix.caching)\b'
    - '(async.scheduling|cascade attention|batch.invarian\w+|sleep mode|kv.connector|dp.attention|radix.cache)'
  and: ['not (?:\w+ ){0,2}(?:support|implement|compatible)|unsupported|incompatible|cannot|only support']
  unless: ['only supported (?:with|for|when) (?:eplb|lora|expert.parallel|speculative|mtp|eagle)']  # the feature is missing
  cause: This release refuses `{it}` together with the model, format, kernel or option that the message names.
  fix: "{no_feature}, or {upgrade}."
- general: true
  says: ['^(?:Assertion|Attribute|Key|Type|Index)Error']
  trace: ['/lora/']
  cause: It failed in the code for LoRA. Most likely this release cannot put an adapter on these layers in this format, or with this kernel.
  fix: "{upgrade}, or merge the adapter into the weights, and serve them without LoRA. Or {avoid}."
- general: true
  says: ['^(?:Attribute|Key|Type|Index)Error']
  trace: ['get_quant_method|quantization/\S+ (?:from_config|get_\w*scheme|create_weights)|_quant_layer']
  cause: Most likely this release does not expect this variant of the checkpoint's quantization, and fails as it sets a layer up. No kernel has run yet.
  fix: "{upgrade}, or use another export of the model. {own_quantization}."
- general: true
  says: ["\\b((?!kv_cache_dtype)\\w+_\\w+)='\\w+' is not supported"]
  cause: "{kernel} does not take this value of `{it}` on {gpu}."
  fix: If you set `{it}`, leave it out. Otherwise {avoid}, or {upgrade}.
- general: true
  says: ['kv.?(?:cache.?)?d(?:ata.?)?type|(?:fp8|fp4|e[45]m[23]|quantized|int8)\W+kv|kv.?cache.{0,30}(?:fp8|fp4|e[45]m[23])']
  and: ['\bonly\b|support|requir|\bneeds?\b|\bmust\b|expect|cannot|not implemented|compatible']
  cause: The KV cache's type does not go with this checkpoint, attention backend or GPU.
  fix: "{plain_cache}, or {default_backends}."
- general: true
  says: ['\bhead.?(?:size|dim)|size per head|\bpage.?size|tokens.?per.?(?:page|block)|\bblock.?size\b(?!_[nk])']
  and: ['\bonly\b|support|requir|\bneeds?\b|\bmust\b|expect|cannot|invalid|multiple']
  unless: ['layer=(?:moe|dense)|code=(?:quantization|options)|must (?:have shape|be \dd|be contiguous|match)|shape \[|rotary_dim', '(?:scale|weight|zero_point).{0,60}block.?size|block.?size.{0,60}(?:scale|weight|zero_point)']
  cause: "{kernel} does not take this model's head size, or the cache's page size."
  fix: "{other_attention}, or {upgrade}. Leave the page or block size unset."
- general: true
  says: ['\w']
  trace: ['kv_cache\w*\.stride|stride_order']
  log: [VLLM_KV_CACHE_LAYOUT]
  cause: Most likely the attention backend cannot read the KV cache in the layout that `VLLM_KV_CACHE_LAYOUT` asks for.
  fix: Unset `VLLM_KV_CACHE_LAYOUT`, or {upgrade}.
- general: true
  says: ['hidden.(?:size|dim)\b.{0,40}(?:divisible|multiple of|% \w+ ==? 0)']
  and: ['^(?!.*(?:intermediate|heads|tp_size|world_size|parallel|partition))']
  setting: ['layer=moe|code=quantization']
  cause: The model's hidden size is no multiple of the tile or the group that {kernel} needs. Tensor parallelism does not change that size.
  fix: "{avoid}, or {upgrade}. Or use a checkpoint in another format."
- general: true
  says: ['divisible|multiple of|% \w+ ==? 0']
  trace: ['create_weights']
  cause: >-
    One GPU's share of a layer does not hold whole groups of scales. Tensor parallelism cut it, or the checkpoint quantizes
    a layer of odd size, such as a vision layer.
  fix: "{fewer_gpus}. For experts, {whole_experts}. Otherwise use a checkpoint that has smaller groups or leaves this layer unquantized, or {upgrade}."
- general: true
  says: ['divisible|multiple of|not aligned|divide(?! by zero)|% \w+ ==? 0']
  unless: ['engine=llama-cpp|code=options|divisible by (?:n_?group|num_kv_heads)|pointers must|head_dim must be|candidate count']
  cause: A size does not fit the tiles or the groups that {kernel} needs. The log does not show whether tensor parallelism cut it, or it is the model's own or the batch's.
  fix: "{fewer_gpus}. For experts, {whole_experts}. If the model is not split, {avoid}."
- general: true
  says: ['(?:requires|only supported on) cuda (?:>= ?)?1\d', 'not (?:supported|implemented) (?:on|for) cuda (?:< ?)?1\d']
  setting: [engine=]
  cause: "{kernel} needs a newer CUDA than the one that it was built with, or that compiles it on this host."
  fix: Install a build for the CUDA version that the message names, with a toolkit of that version, or {avoid}.
- general: true
  says:
    - '\bsm[_ ]?\d{2,3}[a-z]?(?![\w/])|capability|\b(?:hopper|blackwell|ampere|turing|ada)\b(?!/)|\bgfx\d'
    - 'unsupported (?:gpu |cuda |sm )?(?:arch|version)|(?:this|current) (?:gpu|device|platform)|\bon rocm|arch unsupported'
    - 'assert (?:not )?[\w.]*\b_?(?:is|on)_(?:sm\d|blackwell|hopper|cuda\b|hip\b|rocm|gfx)'
  and: ['\bonly\b|support|requir|\bneeds?\b|\bmust\b|expect|cannot|not implemented|assert \S*(?:is|on|has)_']
  # These name the GPU that they are for, and object to something else.
  unless: ['Error: (?:no )?sm\d+\S* .{0,40}(?:requires|only supports|unsupported|tactic)(?!.{0,30}(?:sm.?\d|capability|gpu|device))', ' on sm\d+\S* supports|sm120 sparse.mla (?:v32|decode)|cannot determine|assert (?!current_platform)\w+\.is_cuda\b(?!\()']
  cause: "{kernel} is not written for {gpu}."
  fix: "{avoid}, or {upgrade}. Failing that, it takes a checkpoint in another format or another GPU."
- general: true
  says: ["not implemented for '(Float8\\w+|Float4\\w+|Char|Byte)'", 'Promotion for Float8']
  bug: true
  cause: A quantized tensor reached an ordinary PyTorch operation, so this release does not expect this layer or cache to be quantized.
  fix: "{upgrade}. Until then, {plain_cache}, or use an export that leaves this layer unquantized."
- general: true
  says: ['(?:dtype|scalar_type)\(?\)? ==|expected scalar type|same dtype|dtype mismatch|mismatched (?:data )?type|failed to dispatch data type', 'must (?:be|use|have dtype) (?:an? )?(?:cuda )?(?:torch\.)?(?:float32|fp32|u?int(?:8|32|64))\b', '(?:scales?|bias|_weights?|_state)(?: dtype)? must (?:be|have dtype) \S*float']
  unless: [engine=llama-cpp]
  bug: true
  cause: A tensor reached {kernel} in a type that it does not take. The log does not show whether the checkpoint, the model's dtype or a bug gave it that type.
  fix: "{upgrade}, or {avoid}. Leave the dtype unset, and {own_quantization}."
- general: true
  says: ['float(?:16|32)|\b(?:bf16|fp16|half)\b(?! da\b)']
  and: ['\bonly\b|support|requir|\bneeds?\b|\bmust\b|expect|cannot|not implemented']
  unless: ['lm_head|\bdense\b|unquantized|float8|e4m3|e5m2|ssm.cache|packed int4|output_dtype=|scratch']
  cause: "{kernel} or the quantization method does not take the type that the model runs in."
  fix: Set the dtype to a 16-bit type that the message allows. If the model or the GPU forbids it, {avoid}.
- general: true
  says: ['\b(lm_head|embed_tokens|kv_b_proj)\b']
  and: ['\bdense\b|unquantized|(?:bf|fp|float)16', 'requir|\bmust\b|\bonly\b']
  cause: A feature that is on reads the weights of `{it}` directly, and this checkpoint quantizes that layer.
  fix: "{upgrade}, use an export that leaves this layer unquantized, or do without the feature that the message names."
- general: true
  says: ['^NotImplementedError(?!: \w)']
  trace: ['quantization/\S+ (?!apply)(\w+)\n(?!\S+\.py )']
  cause: The method for this checkpoint's quantization has no `{it}`, which this model or these options need. That is a gap of this release.
  fix: "{upgrade}, or use a checkpoint of the model in another format."
- general: true
  says: ['activation\b(?!.(?:scale|quant|scheme|reorder))|routing(?!_replay)|router(?!_weight\b)|scoring|\btop_?k\b(?!\])|\bsilu\b|\bgelu']
  and: ['\bonly\b|support|requir|\bmust\b|expect|invalid activation', '^(?!.*(?:(?:bit|e4m3|fp8) activation|is required|must be (?:provided|positive|contiguous|(?:a )?\dd\b)|routing requires|e2m1))']
  setting: [layer=moe]
  bug: true
  cause: "{kernel} does not take this model's activation function or its way of routing to experts."
  fix: "{upgrade}, which checks more before it picks a kernel. Or {avoid}."
- general: true
  says: ['per.(?:tensor|token|channel|group)|channel.?wise|symmetric|zero.?point|group.?size|num_bits|act.?order|desc_act|strategy|scheme']
  and: ['\bonly\b|support|requir|\bmust\b|expect']
  setting: ['code=(?:quantization|experts|dense)']
  cause: The checkpoint is quantized in a way that this release does not take for this kind of layer. The message names the trait.
  fix: "{upgrade}, or use a checkpoint with a common scheme, such as symmetric W4A16 in groups of 128, or FP8. {own_quantization}."
- general: true
  says: ['(?:not support|unsupported).{0,60}quant|quant.{0,60}(?:not (?:\w+ )?support|unsupported)|supported only for.{0,60}quant']
  cause: This release does not take this quantization with this model or these options.
  fix: "{upgrade}, {own_quantization}, or use a checkpoint of the model in another format."
- general: true
  says: ['\bbackend']
  and: ['invalid|unknown|not available|\bonly\b|support|requir|\bneeds?\b|\bmust\b|expect|cannot|not implemented']
  unless: [ggml_assert, no fallback function]
  cause: The backend that was chosen does not take this model, GPU or option, or the installed kernel library is too old to have it.
  fix: "{default_backends}, or ask for another backend. {upgrade} with the kernel libraries that it pins."
- general: true
  says: ['too many values to unpack \(expected 2\)|accepts 2d tensors|must be an? 2D']
  trace: ['\b(?:input|x|a|mat1)\.shape|scaled_mm|mm_fp\d|apply_weights']
  setting: ['format=|method=|layer=dense']
  cause: >-
    A quantized layer was handed activations of three dimensions, and {kernel} takes only two. Those of a vision or audio
    encoder are such. Either the checkpoint quantizes the encoder, or this release misses it among the ignored layers.
  fix: "{upgrade}, or use a checkpoint that leaves the encoder unquantized, and see that `ignore` in `config.json` matches it. Or {avoid}."
- general: true
  says: ['cannot be multiplied']
  setting: ['format=\S*fp4.* ratio=2 |format=(?:awq|gptq).* ratio=8 ']
  bug: true
  cause: Most likely the code multiplies by a layer's packed 4-bit weights as if they were plain ones, as the factor between the two sizes shows. This release does not expect that layer to be quantized.
  fix: "{upgrade}, or use an export that leaves this layer unquantized. The output head is the usual one."
- general: true
  says: ['must match|invalid for input']
  setting: [ratio=near]
  unless: ['code=loader|phase=(?:load|repack)']
  bug: true
  cause: The two sizes differ by only a little, so most likely one is rounded or padded and the other is not. The usual ones are buffers for the longest context or the largest batch, and experts that their kernel pads.
  fix: "{upgrade}. Until then, give the context and the largest batch other, rounder values, or {avoid}."
- general: true
  says: ['must match|invalid for input|\.shape|to load weight']
  setting: ['(?:tensor_parallel|ep)_size=([3-9]|\d\d) .*ratio=\1 ']
  cause: >-
    One size is {it} times the other, and that is the number of GPUs. Most likely one tensor still covers the whole layer or all the
    experts, while the other is one GPU's share. This release does not split it for this format and kernel.
  fix: "{upgrade}, or {avoid}. Or split the model another way, with or without expert parallelism."
- general: true
  says: ['(?:size|shapes?) (?:mismatch|cannot)|invalid for input of size|must match the (?:existing|size)|must have shape|must be a? ?\dd\b|contiguous(?!_q)', 'incompatible (?:shapes|dimensions)|Invalid scaling configuration|same reduction dim|Sizes of tensors must match|Dimension out of range|values to unpack|split_with_sizes expects', 'not the same shape|has shape.{0,60}expected']
  unless: ['code=loader|engine=llama-cpp']
  bug: true
  cause: A tensor reached {kernel} in another shape or layout than it expects. Most likely this release mishandles this model in this format.
  fix: "{upgrade}, or {avoid}. If an older release ran it, go back to that."
- general: true
  says: ['scales?\b']
  and: ['non-finite|\bnan\b|\bzeros?\b(?!.point)|uninitialized|not (?:found|loaded)|missing']
  setting: [engine=]
  unless: [FileNotFound]
  bug: true
  cause: >-
    Scales that the kernel needs were not loaded. Either the checkpoint lacks them, or this release quantizes a layer that
    the checkpoint does not, such as a draft model's.
  fix: >-
    {upgrade}, or use another export of the model. If only the activations' scales are at fault, ask for a weight-only kernel such as Marlin.
- general: true
  says: ['only (?:\S+ ){0,12}support|support\w* only|not (?:\w+ )?(?:support|implement)|unsupported|\brequire']
  setting: [code=quantization]
  cause: The checkpoint's quantization has a trait that this release does not take. The message names it.
  fix: "{upgrade}, or use a checkpoint with a common scheme, such as symmetric W4A16 in groups of 128, or FP8. {own_quantization}."
- general: true
  says: ['not (?:supported|implemented) yet|not yet (?:supported|implemented)']
  setting: [engine=]
  cause: This release lacks the feature or the model that the message names.
  fix: "{upgrade}, or do without what the message names."
- general: true
  says: ['only (?:\S+ ){0,12}support|support\w* only|not (?:\w+ )?supported|unsupported|does(?:n.t| not) support|cannot be enabled|\brequire']
  setting: ['layer=']
  unless: [engine=llama-cpp]
  bug: true
  cause: "{kernel} does not take what the message names, which this model, checkpoint or setting needs."
  fix: "{avoid}, or {upgrade}."
- general: true
  says: ['error loading model[\w ]*: |failed to load (?:mtmd context|multimodal model)']
  setting: [engine=llama-cpp]
  cause: Most likely this build cannot read the file, which is newer than the build, was converted for a fork or by an older script, or is damaged.
  fix: "{upgrade}, or take another conversion of the model."
- general: true
  says: ['Assertion failed: .{0,200}tensorrt_llm/']
  setting: [engine=tensorrt-llm]
  unless: ['support|must|requir|should|\bonly\b']
  bug: true
  cause: A check in TensorRT-LLM's compiled code failed. The first suspect is {suspect}, which may not take this GPU or these sizes.
  fix: "{avoid}, or {upgrade}."
- general: true
  says: ['ggml_assert[(:]|\.cuh?:\d+: fatal error|ggml_abort|ggml\S*\.c(?:pp)?:\d+: .{0,60}Assertion']
  bug: true
  cause: One of the checks in {engine}'s own code failed. Most likely that is a bug, which this model meets with these options.
  fix: "{upgrade}, or go back to a build that ran it. Until then, {avoid}."
- general: true
  says: ['error: (?:invalid configuration argument|too many (?:resources requested|blocks in cooperative))', 'Triton Error .CUDA.: invalid argument']
  bug: true
  cause: The launch of {kernel} asked for more blocks, threads or registers than {gpu} has, or for none. Most often a batch was very large, or empty.
  fix: "{upgrade}, or {smaller_steps}, or {avoid}."
- general: true
  says: ['(?:CUDA|driver) error: (?:unknown error|device not ready|OS call failed|mapping of buffer)']
  log: ['\bWSL2?\b']
  cause: Windows' driver refused a request from WSL. Most often it could not find room for an allocation, which it does not report as a lack of memory.
  fix: >-
    Leave more of the GPU's memory free, take `expandable_segments` out of `PYTORCH_CUDA_ALLOC_CONF`, and upgrade the
    Windows driver and WSL. Or {smaller_steps}, and {no_autotune}. Look for `dxg` in `dmesg`.
- general: true
  says: ['(?:CUDA|driver) error: (?:unknown error|device not ready|OS call failed|mapping of buffer|operation not (?:permitted|supported)(?! when| on global)|MPS )']
  cause: >-
    The driver refused a request, and its words do not blame a kernel. Most often a virtual GPU, WSL or a container
    does not offer that way of mapping memory, or the driver is in a bad state.
  fix: >-
    Take `expandable_segments` out of `PYTORCH_CUDA_ALLOC_CONF`, and try one GPU. Look for `Xid` in `dmesg`, then upgrade
    the driver or reboot.
- general: true
  says: ['error: (?:invalid resource handle|invalid device context|context is destroyed|driver shutting down)']
  cause: A stream or a kernel was used on another GPU than it was made for, or after its process had begun to exit.
  fix: Look for an earlier error. If there is none, show the process only its own GPUs in `CUDA_VISIBLE_DEVICES`, or {upgrade}.
- general: true
  says: ['initialize the TMA descriptor']
  bug: true
  cause: >-
    A CUTLASS kernel could not describe its tensors to the GPU. With the code 700, 716 or 719, an earlier kernel had crashed. With 1, a
    size is zero or is no multiple of 16 bytes.
  fix: "{upgrade}, which brings a newer CUTLASS, or {avoid}."
- general: true
  says: ['CUDA error: invalid argument']
  setting: ['arch=sm(?:75|8[69]|12\d)\b']
  unless: [engine=llama-cpp]
  bug: true
  cause: CUDA refused a call, and the log does not show which argument. One suspect is that {kernel} asks for more shared memory than {gpu} has.
  fix: "{upgrade}, or {avoid}."
- general: true
  says: ['(?:CUDA|HIP|ROCm)(?: driver)?[ _]error(?!s)|cudaError|hipError|hip_\w+\.cpp.{0,200}fail|Triton Error|failed with error [a-z]|launch failed']
  bug: true
  cause: The GPU's runtime reported a failure in {kernel}, and the log does not show why. A kernel may not be made for these sizes or this GPU, or an earlier one failed.
  fix: "{upgrade}, or {avoid}."
- general: true
  says: ['tensors to be on the same device|on the same device as the indexed|copy out of meta tensor|\w is not on GPU']
  setting: [engine=]
  bug: true
  cause: A tensor was left on the host or was never loaded. Most often this release does not go with offloading, or misses a weight, for this model and format.
  fix: "{upgrade}. Until then, do without offloading to the CPU, or use another export."
- general: true
  says: ['probability tensor contains|not JSON compliant: nan']
  setting: [engine=]
  cause: The model's output holds NaN. Most often it overflows in float16; otherwise the checkpoint's scales or a kernel are at fault.
  fix: "{bfloat16}, and {plain_cache}. {upgrade}, {eager}, or use another export."
- general: true
  says: ['prompt (?:updates|placeholders) corresponding to|multimodal tokens to \d+ placeholders']
  cause: The model's processor and {engine} count an image's tokens differently. Most often Transformers or the chat template is of another version than the model needs.
  fix: "{upgrade} with the Transformers that it pins, and use the model's own tokenizer and template. {text_only}."
- general: true
  says: ['cuDNN error|CUDNN_STATUS']
  setting: [layer=dense]
  cause: FlashInfer handed a quantized matrix product to cuDNN, whose kernel for it failed on {gpu}.
  fix: "{avoid}, or {upgrade} with its FlashInfer and cuDNN. {plain_cache}, if that is what changed."
- general: true
  says: ['NVRTC_ERROR']
  cause: "{kernel} is compiled on first use, and that failed for {gpu}. Most likely this version of its library does not cover the GPU, or the CUDA headers do not match NVRTC."
  fix: "{avoid}, or {upgrade} with the kernel libraries that it pins."
- general: true
  says: ['cuDNN error|CUDNN_STATUS']
  cause: cuDNN could not start or has no kernel for this call. Most often two of its versions are mixed, or the GPU's memory is full.
  fix: Take other copies of cuDNN out of `LD_LIBRARY_PATH`, install the one that PyTorch pins, and leave some GPU memory free.
- general: true
  says: ['^(?:[\w.]+\.)?(?:Attribute|Key|Type|Value|Import)Error']
  trace: ['-packages/transformers/[^\n]*\n(?:(?![^\n]*(?:vllm|sglang)/)[^\n]*\n){0,7}(?:[\w.]+\.)?\w+Error|transformers_utils/[\s\S]*(?:Attribute|Key|Type|Import)Error']
  setting: [engine=]
  cause: Transformers could not read the model's config, tokenizer or processor. Most likely it is older than the model, or newer than this release of {engine} expects.
  fix: "{upgrade} together with Transformers. If only Transformers has changed, install the version that was current at the release."
- general: true
  says: ["'NoneType' object is not callable"]
  setting: [engine=]
  cause: Most often the function belongs to an optional kernel library, such as FlashInfer, which is not installed or failed to import.
  fix: Install the library of the backend that you asked for, in the version that {engine} pins, or {default_backends}.
- general: true
  log: ['Fatal Python error: (?:Segmentation fault|Aborted|Floating point)|Segfault encountered']
  stack: ['(aiter|ck_tile|flashinfer|deep_?gemm|deep_?ep|tilelang|cutlass|marlin|flash_attn|all_?reduce|symm_mem)']
  unless: ['\wError|Exception']
  bug: true
  cause: Compiled code crashed without a message, most likely in or under `{it}`, which the printed stack shows.
  fix: "{upgrade} with the kernel libraries that it pins, or {avoid}."
- general: true
  says: ['Segmentation fault|Segfault encountered|segfault at|SIGSEGV|0xc0000005']
  setting: [engine=]
  bug: true
  cause: Compiled code crashed without a message, and the log does not show what failed.
  fix: >-
    {upgrade}, or go back to a release that ran it.
    If every release crashes, take other CUDA or ROCm versions off the library path, or build it on this host.
- general: true
  says: ['Floating point exception|SIGFPE']
  setting: [engine=]
  bug: true
  cause: Compiled code divided by zero. Most likely {kernel} does not expect one of this model's sizes, such as no groups of experts or an empty batch.
  fix: "{upgrade}, or {avoid}."
- general: true
  says: ["^UnboundLocalError.{0,40}variable '(\\w+)'", "^NameError: name '(\\w+)'"]
  setting: [engine=]
  bug: true
  cause: >-
    {engine} uses `{it}` on a path where it was never set or imported. That is a bug of this release, which only some
    formats, GPUs or missing packages reach.
  fix: "{upgrade}. Until then, look for a failed import earlier in the log, or use a checkpoint in another format. Or {avoid}."
- general: true
  says: ["^AttributeError: module '(?:vllm|sglang|tensorrt_llm)[\\w.]*' has no attribute '(\\w+)'", "cannot import name '(\\w+)' from '(?:vllm|sglang)\\b"]
  cause: >-
    Some code uses `{it}`, which this release of {engine} has renamed or removed. If the caller is {engine} itself, that is a bug on a path
    that few deployments take. Otherwise a plugin or a trainer was written for another release.
  fix: "{upgrade}, together with any plugin. Until then, {avoid}."
- general: true
  says: ["'(\\w+(?:Impl|Backend|Method|Experts|Kernel|Scheme|Builder|Metadata|Runner|Pool))' object has no attribute"]
  setting: [engine=]
  bug: true
  cause: >-
    {engine} chose `{it}` for this model, format and GPU. That class lacks the field in the message, which its siblings have and
    the calling code reads. That is a bug of this release.
  fix: "{upgrade}, or go back to a release that ran it. Until then, {avoid}."
- general: true
  says: ["'NoneType' object has no attribute '(\\w+)'", "'NoneType' object is not (?:subscriptable|iterable)"]
  setting: [engine=, 'code=(?!loader)|layer=|=on']
  bug: true
  cause: >-
    The code uses something that this release never sets up for this model, format or option. It reads `{it}` from it. Most likely
    that is a bug of {engine}, unless an import failed earlier in the log.
  fix: "{upgrade}, or go back to a release that ran it. Until then, {avoid}."
- general: true
  says: ['index \d is out of bounds for dimension 0 with size [01]\b']
  log: ['\bload']
  setting: [engine=]
  unless: [forward]
  cause: >-
    Most likely the loader writes to a parameter that this quantization built with too few places, such as one scale for all the parts of a
    fused layer, or an empty `g_idx`. That is a bug of this release with this variant of the format.
  fix: "{upgrade}, or use a checkpoint in another variant of the format, such as one with dynamic activation scales."
- general: true
  says: ["^AttributeError: '(\\w+Config)' object has no attribute"]
  setting: [engine=]
  unless: ["'(?:Vllm|Model|Cache|Parallel|Scheduler|Compilation|Speculative|LoRA|Load|\\w*(?:Quant|Fp[48]|FP[48]|MoE(?:Parallel|Runner)|Marlin|AWQ|GPTQ|Tensors|Quark|INC)\\w*)Config'"]
  bug: true
  cause: >-
    The model's code reads a field that the checkpoint's `{it}` lacks. Most likely `architectures` leads this release to the code of another
    model or variant, or the installed Transformers keeps the field elsewhere.
  fix: "{upgrade}, together with Transformers. Check `architectures` and `model_type` in `config.json`, also a draft model's."
- general: true
  says: [ZeroDivisionError]
  setting: ['tensor_parallel_size=(?:[2-9]|1\d)']
  bug: true
  cause: Most likely the model has fewer heads, groups or blocks of some kind than there are GPUs, so one GPU's share of them is zero.
  fix: "{fewer_gpus}, and spread the model by pipeline or data parallelism. Or {upgrade}."
- general: true
  says: ['^AttributeError']
  trace: ['/flashinfer/\S+\.py[^\n]*\n(?:(?![^\n]*\.py)[^\n]*\n){0,3}AttributeError']
  unless: [NoneType]
  cause: FlashInfer's own code misses something that it expects. Most likely this version of it has a bug, or its compiled modules are of another version.
  fix: Install the FlashInfer that {engine} pins, with `flashinfer-cubin` and `flashinfer-jit-cache` in the same version, and clear `~/.cache/flashinfer`. Or {avoid}.
- general: true
  says: ["^AttributeError.{0,100}no attribute '(\\w+)'", '^(?:Attribute|Type|Index|ZeroDivision)Error']
  setting: [engine=, 'code=(?!loader)|layer=']
  bug: true
  cause: >-
    Most likely this is a bug of {engine}. Its code reads `{it}` from an object that has none here. This release does not expect this
    model with this format, kernel or GPU. The first suspect is {suspect}.
  fix: "{upgrade}, or go back to a release that ran it. Until then, {avoid}."
- general: true
  says: ['assert']
  trace: ['process_weights_after_loading']
  and: ['\b(?:layer\.)?[kvq]_scale']
  cause: The checkpoint's scales for the KV cache are incomplete or of another shape than this release reads. No kernel has run yet.
  fix: "{plain_cache}, {upgrade}, or use an export with one `k_scale` and one `v_scale` for each layer."
- general: true
  says: ['^AssertionError:? (?:.*?)assert ([^`"]{3,120}?[^\s,([])(?:, ?[(f"]|,?$)', 'assert|check.{0,20}failed|CHECK_\w+\(|\bexpect|mismatch|does not match|invalid|must be', '^RuntimeError: \w+, \S+\.(?:cuh?|[ch]pp):\d+']
  setting: [engine=, layer=]
  bug: true
  cause: >-
    {kernel} got an input that it does not take. It needs `{it}`. Most likely this release chose it for a model, format or
    size that it does not cover.
  fix: "{upgrade}, or {avoid}. If the model is split, try another tensor-parallel size."
- general: true
  says: ['^(?:Assertion|Key|Index)Error']
  setting: [code=loader, speculation=on]
  cause: The loader misses a tensor or finds it in another form, and speculative decoding is on. Most often the checkpoint lacks the MTP layers, or stores them otherwise.
  fix: "{no_speculation}, or {upgrade}. If it fails without that too, use another export of the model."
- general: true
  says: ['\w']
  and: ['^(?!.*\s--[a-z])']  # a message about an option
  setting: [code=loader]
  unless: ['OSError|FileNotFound|Import|load.format|load_strategy|tensorizer_dir|tensorizer argument|weight_cache/|extra config|enable_multithread|support tensor parallel']
  bug: true
  cause: Most likely this release cannot read the checkpoint as it was exported, for its tensors' names, shapes or types.
  fix: "{own_experts}. {upgrade}, or use another export of the model. {own_quantization}."
- general: true
  says: ['^(?:[\w.]+\.)?(?:Assertion|Runtime|Value|Key|NotImplemented)Error']
  trace: ['(?:aiter|flashinfer|deep_?gemm|deep_?ep|tilelang|cutlass|marlin|triton_kernels|flash_attn|all_?reduce|symm_mem)(?:\b|\w*(?:\.py|\())']
  setting: [engine=]
  unless: ['code=(?:loader|options|memory|platform|quantization)']
  bug: true
  cause: It failed in {kernel}, which most likely does not take this model, size or option in this release.
  fix: "{upgrade}, or {avoid}."
- general: true
  says: ['^AssertionError:? .*assert .{0,80}(?:shape|\.size\(|\.dim\(\)|ndim)']
  setting: [engine=, 'phase=(?:load|repack)']
  cause: The checkpoint's weights or scales have another shape than this release assumes as it prepares a layer. Most likely it handles only another variant of the format, such as scales for blocks and not for channels.
  fix: "{upgrade}, or use a checkpoint in the model's original format."
- general: true
  says: ['^(?:Attribute|Type|Index|Key)Error', '^(?:Assertion|NotImplemented)Error(?!: (?!assert )\w)']
  setting: [engine=]
  bug: true
  cause: Most likely this release has a bug or a gap, which this model meets in this format or with these options.
  fix: "{upgrade}, or go back to a release that ran it. Until then, {avoid}."
- general: true
  says: ['validation errors? for (\w+)']
  setting: [engine=]
  cause: A value of `{it}` has a form that this release does not take. It comes from an option or from the checkpoint's config.
  fix: Mend the field that the message names. If the checkpoint came with it, {upgrade}.
- general: true
  says: ['(?:Unimplemented|Unsupported|Unknown) model.type\W+([\w-]+)']
  setting: [engine=]
  cause: This release has no code for a model of the type `{it}`. A newer Transformers may have saved the checkpoint under that name.
  fix: "{upgrade}, or use a checkpoint with the model's original `config.json`."
- general: true
  says: ['only (?:\S+ ){0,12}support|not (?:\w+ )?(?:support|implement|compatible)|unsupported|incompatible|\brequires\b|can only']
  setting: ['code=(?:options|model)']
  cause: The engine checks for this on purpose. This release does not take the option or the trait of the model that the message names.
  fix: Change or leave out that option, or {upgrade}.
- general: true
  says: ['awq|gptq|qzeros|qweight|weight_(?:scale|packed)|quantiz|\b(?:nv|mx)?fp[48]\b']
  and: ['^(?:Assertion|Value|Runtime|NotImplemented)Error', '\bonly\b|support|requir|\bmust\b|expect|cannot']
  cause: Most likely this release does not take this variant of the checkpoint's quantization, on this GPU or for this layer.
  fix: "{upgrade}, or use a checkpoint of the model in another format. {own_quantization}."
- general: true
  says: ['^(?:Runtime|Value)Error: .{0,200}(?:must be|mismatch|invalid|expected)']
  setting: ['engine=(?:vllm|sglang)']
  log: ['\bWorker|EngineCore|Scheduler hit|tensor.parallel']
  unless: [code=]
  bug: true
  cause: A check failed as the model ran, most likely in a kernel library. This release hands it an input that it does not take, for this model and these options.
  fix: "{upgrade} with the kernel libraries that it pins. Until then, {other_attention}, or {avoid}."
- general: true
  says: ['(?:Error|Exception)\b.{0,200}(?:unsupported|not (?:\w+ )?supported|only support|does not support)', '^(?:unsupported|[\w ]{1,30} is unsupported|llama_init_from_model: cannot)']
  setting: [engine=]
  unless: [code=]
  bug: true
  cause: "{kernel} does not take what the message names, which this model, checkpoint or setting needs."
  fix: "{avoid}, or {upgrade}."

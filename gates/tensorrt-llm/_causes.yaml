# The whole engine.
- text: [Executor worker returned error, Failed to initialize executor on rank, Engine building failed, Failed to build engine for rank]
  severity: consequence
  cause: This only says that the process with the model, or the build of an engine, failed. Its own error stands earlier.
  fix: Paste the whole log, from the first error on.
- text: ["has model type ... but Transformers does not recognize this architecture"]
  with: [model type qwen but, model type gpt but, model type gptnext but]
  cause: >-
    Most likely the checkpoint was written for TensorRT-LLM's engine builder, which has its own model types, and the
    PyTorch backend reads it as a Hugging Face checkpoint.
  fix: Export it from ModelOpt in Hugging Face's format, or before 1.3 build an engine with `trtllm-build`. A newer Transformers does not help.
  url: https://github.com/NVIDIA/TensorRT-LLM/issues/10739
- text: ["trtllm-build: command not found", "trtllm-build: not found", "No module named 'tensorrt_llm._tensorrt_engine'"]
  printed_by: the shell or Python
  cause: TensorRT-LLM 1.3 removed the TensorRT backend, with `trtllm-build`. With an earlier release, most likely another environment is active.
  fix: Give the Hugging Face checkpoint straight to `trtllm-serve`, or to `tensorrt_llm.LLM`. To build engines, use the container of 1.2.
  url: https://nvidia.github.io/TensorRT-LLM/legacy/tensorrt-backend-removal.html
- text: [Attention sinks are only supported for TRTLLM backend]
  cause: The model needs attention sinks, as gpt-oss does, and another attention backend than `TRTLLM` was asked for.
  fix: Leave `attn_backend` at `TRTLLM`.
  url: https://github.com/NVIDIA/TensorRT-LLM/issues/13156
- text: [Expected packed qkv scale tensor with leading dim]
  cause: >-
    The loader for Qwen3.5 splits every attention scale as if it were block FP8, and AWQ's scales have another shape.
    The GPU plays no part.
  fix: Use a BF16 or block FP8 checkpoint of this model, or try a newer release.
  url: https://github.com/NVIDIA/TensorRT-LLM/issues/14561
- text: [Fallback to regular model init, Meta tensor used in unsupported function]
  severity: warning
  cause: TensorRT-LLM could not build the model without memory first, and builds it the ordinary way. It logs a traceback and goes on.
  fix: None is needed. If the start failed, its error stands later in the log.
- text: [w1_weight_scale_2 != w3_weight_scale_2, weight_scale_2 should be same for all the weights]
  without: [selecting the larger value]
  cause: >-
    TensorRT-LLM fuses projections, such as gate and up, and needs one global NVFP4 scale for them. This checkpoint has one
    for each, since its exporter did not tie them for this model. The GPU plays no part.
  fix: Upgrade TensorRT-LLM, which takes the larger scale for experts. Or export the model again with a recent ModelOpt, which ties them.
  url: https://github.com/NVIDIA/TensorRT-LLM/issues/6569
- text: [input_scale should be same for all the weights]
  cause: >-
    TensorRT-LLM fuses q, k and v, and gate and up, and needs one NVFP4 scale for their shared input. This checkpoint has one
    for each projection, as llm-compressor's can. The GPU plays no part.
  fix: Use ModelOpt's export of the model, which ties them, or serve this one with vLLM. Or set each group's input scales to their largest.
- text: [MIXED_PRECISION is ambiguous]
  cause: >-
    The checkpoint gives each layer its own format, as with NVFP4 experts beside FP8 attention, and this release's code for the
    model cannot work out the format of a decoder layer from that. The GPU plays no part.
  fix: Upgrade TensorRT-LLM, to the newest release candidate. Until then, use the model's original checkpoint, or an export in one format.
  url: https://github.com/NVIDIA/TensorRT-LLM/pull/16433
- text: ["declares group_size ... NVFP4 scale blocks", "NVFP4 only supports group_size=16"]
  cause: NVFP4's kernels take one scale for 16 weights, and the checkpoint has other groups. Only weight-only dense layers may have 32.
  fix: Export the model again with groups of 16, as ModelOpt's plain `nvfp4` does.
- text: ["Unsupported kv_cache_scheme"]
  cause: The checkpoint is compressed-tensors, and declares a quantized KV cache other than FP8, the only one that TensorRT-LLM reads there.
  fix: Set `kv_cache_scheme` to `null` in the checkpoint's `config.json`. For a small cache, then set `kv_cache_config.dtype` to `fp8`.
- text: [is not a valid QuantAlgo]
  printed_by: Python
  cause: The checkpoint's `quant_algo` is newer than this release, or is one that only other engines read. The GPU plays no part.
  fix: Upgrade TensorRT-LLM, to a release candidate if need be. Or export the model as plain `FP8` or `NVFP4`.
- text: ["Unsupported quant_bits", "Unsupported inputs_quant_strategy", "Unsupported group_size ... Supported ... for NVFP4", "Unsupported group_size ... Supported ... for MXFP4", config_groups targets matched no checkpoint module]
  cause: >-
    The checkpoint is compressed-tensors, of which TensorRT-LLM reads few schemes: FP8 per channel or per block and, in recent
    releases, NVFP4 with quantized activations and MXFP4. It reads no INT4, and no weight-only NVFP4.
  fix: Use ModelOpt's export of the model, such as NVIDIA's own, or serve this one with vLLM or SGLang. For NVFP4 or a mix of formats, an upgrade may be enough.
  url: https://github.com/NVIDIA/TensorRT-LLM/issues/17723
- text: [FP8_BLOCK_SCALES only supports block_size, "Unsupported group_size ... Supported: 128"]
  cause: TensorRT-LLM reads block FP8 only in blocks of 128 by 128, and this one has others.
  fix: Use a checkpoint with such blocks, or ModelOpt's FP8 export. Or serve this one with vLLM or SGLang.
- text: [Attempting to override KV cache quantization, "Specified kv_cache_quant_algo ... conflicting with"]
  cause: The checkpoint declares a quantized KV cache, and `kv_cache_config.dtype` asks for another type, which this release does not allow.
  fix: Leave `kv_cache_config.dtype` at `auto`, or upgrade TensorRT-LLM. Or change `kv_cache_quant_algo` in the checkpoint's `hf_quant_config.json`.
- text: [Overriding KV cache quantization with an invalid type]
  cause: "`kv_cache_config.dtype` takes only `auto` and the quantized types that the message lists, so it cannot ask for 16 bits."
  fix: Set it to `auto` or `fp8`. For 16 bits with a checkpoint that declares an FP8 cache, remove `kv_cache_quant_algo` from its quantization config.
- text: ["has dtype INT8 but engine expects FP4"]
  cause: The engine was built with managed weights, whose file stores NVFP4 as bytes, and the runtime does not take those for FP4.
  fix: Serve the checkpoint with the PyTorch backend, or build without `--fast_build`, which turns managed weights on.
  url: https://github.com/NVIDIA/TensorRT-LLM/issues/9503
- text:
    - The engine plan file is not compatible with this version of TensorRT
    - The engine plan file is generated on an incompatible device
    - "Serialization assertion ... failed"
    - "Assertion failed: d == a + length"
    - different TensorRT-LLM version to build engine and run engine
  cause: A built engine runs only on the kind of GPU and the very release that built it, and one of them differs here.
  fix: Build the engine again with `trtllm-build`, on this GPU and in the container that will serve it.
- text: [no kernel image is available]
  cause: This build of TensorRT-LLM, or its PyTorch, has no code for the GPU. Its releases start at Ampere, and gained RTX Blackwell in 0.20.
  fix: Use the newest container, or build with this GPU in `--cuda_architectures`. Before Ampere, use another engine.
- text: [WFP4A16 MoE is unsupported on SM]
  cause: The kernel for MXFP4 experts with 16-bit activations, as in gpt-oss, exists only for Hopper.
  fix: Use Hopper or Blackwell, or serve the model with vLLM or llama.cpp, which run it on older GPUs.
  url: https://github.com/NVIDIA/TensorRT-LLM/issues/6717
- text: [W4AFP8 MoE is unsupported on SM]
  cause: The kernel for experts with INT4 weights and FP8 activations exists only for Ada and Hopper.
  fix: On Blackwell, use an NVFP4 or block FP8 checkpoint of the model. On Ampere, use 16-bit experts, or AWQ in vLLM or SGLang.
- text: [K shape is required to be multiple of 128]
  cause: W4A8 experts have one scale for 128 weights, and an expert's width on one GPU is no multiple of that. Most often tensor parallelism cut it.
  fix: "{whole_experts}, or {fewer_gpus}. If the experts are whole already, use an FP8 checkpoint."
- text: [Triton kernels are not available]
  with: [fused_moe_triton, triton_linear, tensorrt_llm, trtllm]
  cause: The `TRITON` MoE backend needs the package `triton_kernels`, which this release does not ship, and it could not be imported.
  fix: Set `moe_config.backend` to `CUTLASS`. Or build the commit of Triton that this release's gpt-oss example names, and set `TRITON_ROOT` to its folder.
- text: [bias not supported in, swiglu_alpha and swiglu_beta are only supported in, swiglu_limit is only supported in]
  with: [create_moe]
  cause: The model's experts have a bias or a clamped activation, as gpt-oss's do, and the MoE backend that was asked for has neither.
  fix: Leave out `moe_config.backend`, or set it to `CUTLASS`. The B200 family also has `TRTLLM`, and Hopper `TRITON`.
- text: [Failed to find TensorRT LLM installation]
  severity: warning
  cause: TensorRT-LLM looks for the headers of its block FP8 kernels with `pip show tensorrt_llm`, which fails in an environment without pip, such as uv's.
  fix: Install `pip` into the same environment, and put it first on `PATH`. Or use NVIDIA's container.
- text: [maxTokensInPagedKvCache must be large enough to process at least, Impossible to fit in any sequence in kvCache]
  cause: The memory that the weights leave cannot hold the KV cache of one request of the full length.
  fix: Lower `max_seq_len` or the beam width, raise `free_gpu_memory_fraction`, or use more GPUs.
- text: ["Prompt length ... exceeds maximum input length", should not exceed max_num_tokens]
  cause: The prompt is longer than one step may hold, or than the engine was built for.
  fix: Raise `max_num_tokens`, with `max_input_len` and `max_seq_len`, or turn on `enable_chunked_prefill`.
- text: ["cudaDeviceGetDefaultMemPool ... operation not supported", "cudaMallocAsync ... operation not supported", "cudaMemPoolCreate ... operation not supported"]
  cause: The driver offers no memory pools on this GPU, as on a vGPU without unified memory, and TensorRT-LLM allocates from one.
  fix: Turn on unified memory for the vGPU, or pass the whole GPU through. Also upgrade the driver and TensorRT-LLM.
  url: https://github.com/triton-inference-server/tensorrtllm_backend/issues/363
- text: ["mpiSize == tp * pp", "Engine world size ... Runtime world size", "With communicationMode kLEADER, MPI worldSize is expected to be equal to"]
  cause: A built engine has one part for each GPU, and another number of processes was started.
  fix: Start it with `mpirun -n`, or Triton's `--world_size`, set to its tensor-parallel size times its pipeline-parallel size.
- text: ["given huggingface model architecture ... is not supported in TRT-LLM"]
  cause: The TensorRT backend has no code for the model's architecture. New models come only to the PyTorch backend. The GPU plays no part.
  fix: Serve it with `--backend pytorch`, in a release that lists the model.

# Attention.
- text: [FP8 FMHA cannot be enabled on Pre-Hopper Arch, FP8 FMHA cannot be enabled except on Ada or Hopper]
  cause: >-
    This release has no FP8 attention kernel for the GPU. Ada gained one in 0.12 and RTX Blackwell, such as the 5090, in
    0.20. Ampere has none.
  fix: On Ada or Blackwell, upgrade to TensorRT-LLM 0.20 or later. Otherwise build with `--use_fp8_context_fmha disable`.
  url: https://github.com/NVIDIA/TensorRT-LLM/issues/2855
- text: [FP8 FMHA cannot be enabled on Pre-Hopper Arch, FP8 FMHA cannot be enabled except on Ada or Hopper, "FP8 FMHA can only be enabled on sm_"]
  setting: [family=Ampere]
  without: [trtllm-build, GPTAttentionPlugin]
  cause: FP8 weights or an FP8 KV cache switched on FP8 attention, and Ampere has no FP8 tensor cores. No release changes that.
  fix: >-
    If only the cache is FP8, leave `kv_cache_config.dtype` at `auto`, and set `kv_cache_quant_algo` to `null` in the checkpoint's
    `hf_quant_config.json`. If the weights are FP8, use a BF16 or ModelOpt AWQ checkpoint, or vLLM, which runs them weight-only.
- text: [FP8 FMHA cannot be enabled because Context FMHA is not supported]
  cause: FP8 attention for the prompt needs a fused kernel, and that is turned off, or this release has none for this GPU, head size and type.
  fix: Serve with the PyTorch backend of a newer release, or build with `--use_fp8_context_fmha disable` and a 16-bit KV cache.
- text: ["getIdx() should not be used with entry"]
  with: [use_fp8_context_fmha enable, use_fp8_context_fmha to True]
  cause: FP8 attention needs the scales of an FP8 KV cache, and the checkpoint was quantized without them.
  fix: Quantize again with `--kv_cache_dtype fp8`, or build with `--use_fp8_context_fmha disable`.
  url: https://github.com/NVIDIA/TensorRT-LLM/issues/2112
- text: ["Paged Context FMHA doesn't work with ... kv cache", FP8 Paged Context FMHA only works with fp8 quantization workflow, must be used together with the fp8 quantization workflow]
  cause: >-
    Paged attention for the prompt, which cache reuse and chunked prefill need, reads a quantized KV cache only in FP8
    attention. That in turn needs FP8 weights.
  fix: >-
    With FP8 weights and cache, build with `--use_fp8_context_fmha enable`. Otherwise build with that and
    `--use_paged_context_fmha` at `disable`, or keep the KV cache in 16 bits.
- text: [Deepseek should be supported by fmha]
  cause: MLA, the attention of DeepSeek's models, runs only on a fused kernel, and this release has none for this GPU and these types.
  fix: >-
    Upgrade TensorRT-LLM, and keep the model and its KV cache in BF16. A build from source must name this very GPU, such as
    `103-real` for a B300. If that fails before Hopper, use a newer GPU or another engine.
- text: ["MLA(Deepseek v2) only supports qk_rope_head_dim"]
  cause: The kernels for MLA are compiled for the head sizes of DeepSeek's models, and this model has others.
  fix: Serve it with vLLM or SGLang, or upgrade TensorRT-LLM to a release that lists the model.
- text: [FP4 MLA does not support, FP4 MLA requires]
  cause: The KV cache is NVFP4, by the checkpoint or `kv_cache_config.dtype`, and MLA on such a cache rules out the setting that the message names.
  fix: Set `kv_cache_config.dtype` to `fp8`, or change that setting.
- text: [Deepseek should be supported by fmha]
  with: [deepseek v4, deepseek v3.2, glm 5]
  cause: The model has sparse MLA, which runs only on a fused kernel. This release has one for Hopper and the B200 family at most, and none for this GPU.
  fix: Use such a GPU, or upgrade TensorRT-LLM. On RTX Blackwell and DGX Spark, recent releases of vLLM and SGLang run some of these models.
  when: major == 12 or major == 8
  url: https://github.com/NVIDIA/TensorRT-LLM/issues/18039
- text: [attention sinks is only supported on SM90]
  cause: The model needs attention sinks, as gpt-oss does, and in this release only Hopper and the B200 family have a kernel with them.
  fix: Upgrade TensorRT-LLM. Until then, serve the model with vLLM or llama.cpp.
  url: https://github.com/NVIDIA/TensorRT-LLM/issues/6892
- text: ["Head size ... is not supported by MMHA"]
  cause: The attention kernels are compiled for a fixed list of head sizes, and this model's is not on it.
  fix: Upgrade TensorRT-LLM, try `attn_backend` at `FLASHINFER`, or use another engine.
- text: [No available XQA kernels are found for speculative decoding]
  cause: Speculative decoding needs an XQA kernel, and there is none for this GPU, head size, ratio of heads and cache type.
  fix: Do without speculative decoding, keep the KV cache in 16 bits, or upgrade TensorRT-LLM.
- text: [No available kernels are found for FP4 KV cache]
  cause: No decoding kernel reads an NVFP4 KV cache for this GPU and model.
  fix: Set `kv_cache_config.dtype` to `fp8`.
- text: ["KV cache data type ... the same as input data type"]
  cause: >-
    Outside the B200 family, the fused attention kernel needs the queries and the KV cache in one type. The cache is quantized
    to a type, such as NVFP4, that it does not compute in here.
  fix: Set `kv_cache_config.dtype` to `fp8` in place of `nvfp4`. If it is FP8 already, keep the cache in 16 bits, or upgrade TensorRT-LLM.
- text: ["KV cache data type e4m3 is not the same as input data type"]
  with: [input data type fp16, input data type bf16]
  cause: >-
    The KV cache is FP8, and a layer runs its attention in 16 bits, which the fused kernel cannot pair outside the B200 family. Most
    often that is an unquantized draft model, such as EAGLE-3's, beside an FP8 one.
  fix: Upgrade TensorRT-LLM. Until then, {plain_cache}, or {no_speculation}.
  url: https://github.com/NVIDIA/TensorRT-LLM/issues/7842
- text: [detected negative values after abs, detected nan values in amax, detected inf values in amax]
  printed_by: ModelOpt
  with: [tensorrt_llm, trtllm]
  cause: A weight or an activation was NaN or infinite while ModelOpt calibrated the model. The message does not show where that began.
  fix: Check that the unquantized model answers sensibly in the same dtype and on the same GPUs. Calibrate in the model's own dtype, and on one GPU if it fits.
- text: [Fall back to unfused MHA]
  severity: warning
  cause: No fused attention kernel takes this GPU, head size or type. The plain one's memory grows with the square of the prompt.
  fix: Keep the model and its KV cache in 16 bits, and upgrade TensorRT-LLM. If memory runs out, lower `max_seq_len` and `max_batch_size`.

# Building an engine.
- text: [require hardware with FP8 support]
  cause: The checkpoint is FP8, and the GPU has no FP8 tensor cores. They start with Ada and Hopper, so an A100 or an RTX 30 has none.
  fix: Quantize to INT4 AWQ, INT8 or SmoothQuant instead, or use a newer GPU.
  url: https://github.com/NVIDIA/TensorRT-LLM/issues/1428
- text: [require hardware with BF16 support]
  cause: The model is in bfloat16, which starts with Ampere.
  fix: Convert it with `--dtype float16`, and give the plugins the same type.
- text: [could not find any supported formats consistent with input/output data types]
  cause: A plugin was set to another type than the checkpoint has, as with `--gemm_plugin float16` for a bfloat16 model.
  fix: Set `--gemm_plugin` and `--gpt_attention_plugin` to `auto`, or to the `--dtype` of the conversion.
- text: [Could not find any implementation for node]
  cause: >-
    TensorRT found no kernel for a part of the graph. It is of another version than this release needs, the GPU lacks
    the type, or every kernel was skipped for lack of memory.
  fix: >-
    Read the lines that start with `Skipping tactic`. Build in this release's container, on a free GPU, with
    `--gemm_plugin auto` and a lower `--max_batch_size` and `--max_num_tokens`.
- text: [No valid weight only groupwise GEMM tactic, "No valid SQ GEMM tactic ... weightOnlyGroupwise"]
  cause: >-
    No INT4 kernel could run for a layer when the engine was built. They take groups of 64 or 128 weights that divide each
    GPU's share of the layer, and W4A8 needs Ada or Hopper.
  fix: Quantize with `--awq_block_size 128`, or 64 if that does not divide the share, or lower `--tp_size`. The build's warnings name the shape.
  url: https://github.com/NVIDIA/TensorRT-LLM/issues/1547
- text: ["Can't free tmp workspace for GEMM tactics profiling"]
  cause: A plugin's kernel crashed while the builder timed it, and this later call only reports that. Most often it does not take the layer's sizes or this GPU.
  fix: Read the warnings above, which name the shape. Choose another quantization or `--tp_size`, or serve the model with the PyTorch backend of a recent release.
- text: ["Unsupported Arch ... cutlass_preprocessors"]
  cause: INT8 and INT4 weights are reordered for the GPU as they are converted, and this release has no layout for this one. It is older or newer than those that the release knows.
  fix: For a new GPU, upgrade TensorRT-LLM, or use FP8 or NVFP4. Before Ampere, use 16-bit weights or another engine.
- text: [Required but not provided tensors, Provided tensor names are different from those expected]
  cause: >-
    The converted checkpoint does not hold the tensors that the builder expects. It was converted by another release, or
    this release does not take that quantization for this model. Scales of activations are also missing if it was quantized
    without calibration. The GPU plays no part.
  fix: Convert and build with one release, and its own example scripts, which calibrate. If you did, choose another quantization, or use the PyTorch backend.

# Single gates and kernels.
- gate: candidate-list
  text: ["Not Implemented: SM120 GEMM only supports nvfp4", "Not Implemented: SM120 group GEMM only supports"]
  cause: A GEMM that is not FP4 asked for the sm120 candidate list, which holds FP4 tiles only.
  fix: Use ModelOpt's NVFP4, or try a newer release, which is reported to give such GEMMs the generic list.
  when: major == 12
- gate: cutlass-moe
  text: ["CutlassFusedMoE ... only supports SM", "CutlassFusedMoE ... requires SM >="]
  cause: The CUTLASS MoE kernel does not take this format on this GPU.
  fix: Leave `moe_config.backend` at `AUTO`. If it is, use a format that this GPU has a kernel for.
- gate: cutlass-nvfp4
  text: ["Arch unsupported for CUTLASS FP4 GEMM", "FP4 Gemm not supported before Blackwell"]
  cause: The FP4 GEMM has no kernel for this GPU. It needs Blackwell's FP4 tensor cores.
  fix: >-
    Use a Blackwell GPU, or another checkpoint: FP8 or W4A8 AWQ on Ada and Hopper, and ModelOpt's AWQ on Ampere. NVFP4, but not
    MXFP4, also runs as W4A16 on Ada and Hopper with `marlin` in `nvfp4_gemm_config.allowed_backends`. On RTX Blackwell, upgrade to 0.20 or later.
  when: not gate("cutlass-nvfp4")
- gate: cutlass-nvfp4
  text: ["Arch unsupported for CUTLASS FP4 GEMM", No supported MoE GEMM tactic]
  setting: ['family=(?:Ada|Hopper)', 'format=\S*nvfp4']
  cause: NVFP4 goes to CUTLASS's kernels by default, and those need Blackwell's FP4 tensor cores. Ada and Hopper have none.
  fix: >-
    Use an FP8 checkpoint, or a Blackwell GPU. Or run the weights as W4A16 in a recent release of 1.3: list `marlin` in
    `nvfp4_gemm_config.allowed_backends`, and for experts set `moe_config.backend` to `MARLIN`.
  url: https://github.com/NVIDIA/TensorRT-LLM/pull/17293
- gate: cutlass-moe
  text: [No supported MoE GEMM tactic]
  cause: The CUTLASS MoE backend has no kernel for the experts' format on this GPU. Most often they are NVFP4, which needs Blackwell.
  fix: For NVFP4 on Ada or Hopper, set `moe_config.backend` to `MARLIN`, or upgrade TensorRT-LLM. Otherwise use a checkpoint in another format.
  url: https://github.com/NVIDIA/TensorRT-LLM/pull/17293
- gate: cutlass-nvfp4
  text: ["FP4 Gemm not supported before Blackwell, nor GeForce Blackwell", "Arch unsupported for CUTLASS FP4 GEMM"]
  cause: The release is older than the FP4 kernel for sm120 (GeForce Blackwell), which 0.19 lacks.
  fix: Upgrade to TensorRT-LLM 0.20 or later.
  when: major == 12
  url: https://github.com/NVIDIA/TensorRT-LLM/issues/5018
- gate: dense-awq
  text: ["Unsupported quantization_config: "]
  cause: The PyTorch backend does not read this checkpoint's `quant_method`. It reads neither `awq` nor `gptq`.
  fix: Use ModelOpt's export of the model, which can be AWQ if it has no experts. Or serve this checkpoint with vLLM or SGLang.
- gate: checkpoint-reader
  text: ["Unsupported quantization_config: ... compressed-tensors"]
  with: [compressed-tensors]
  cause: The checkpoint is compressed-tensors, as llm-compressor writes it, and this release has no reader for that, or for this scheme of it.
  fix: Use ModelOpt's export of the model, or serve this one with vLLM or SGLang. For FP8 per channel or per block, an upgrade may be enough.
- gate: dense-fp8-block
  text: [Scale dtype must be Int32]
  cause: The release prepares block FP8 scales for the sm120 kernel on sm120 only, though sm121 runs that kernel too.
  fix: Upgrade TensorRT-LLM, or use ModelOpt's per-tensor FP8 or NVFP4.
  when: arch == sm121
  url: https://github.com/NVIDIA/TensorRT-LLM/issues/17126
- gate: dense-fp8-tensor
  text: ["Unsupported weights_quant_strategy: ... Supported strategies"]
  cause: Of the 8-bit schemes of compressed-tensors, TensorRT-LLM reads only those scaled per channel or per block.
  fix: From Ada on, use ModelOpt's FP8 checkpoint.
- gate: dense-gptq
  text: ['inputs_quant_strategy = inputs_quant_config["strategy"]']
  cause: The reader of compressed-tensors expects quantized activations, and this checkpoint quantizes only its weights.
  fix: Use ModelOpt's export of the model, or another engine.
- gate: dense-int8
  text: ["unsupported quant mode: "]
  cause: The PyTorch backend has no linear layer for this quantization, such as SmoothQuant INT8 or GPTQ.
  fix: Use an FP8, NVFP4 or AWQ checkpoint exported by ModelOpt.
- gate: fp4-gemm-types
  text: ["Arch unsupported for CUTLASS MXFP8 GEMM"]
  cause: The dense MXFP8 GEMM exists for the SM100 family only.
  fix: On sm120 and sm121, upgrade or set `TRTLLM_MXFP8_GEMM_BACKEND=flashinfer`. Otherwise use ModelOpt's per-tensor FP8.
  when: not gate("sm100-family")
- gate: fp8-attention
  text: ["FP8 FMHA can only be enabled on sm_", "FP8 Generation MLA is supported on Ada, Hopper or Blackwell"]
  cause: FP8 attention was switched on for a GPU that has no kernel for it.
  fix: "{plain_cache}. FP8 weights also need Ada or newer."
  when: not gate("fp8-attention")
- gate: fp8-block-gemm
  text: ["Unsupported SM version for FP8 block scaling GEMM"]
  cause: Block-scaled FP8 has no dense kernel for this GPU, and there is no weight-only fallback.
  fix: Use ModelOpt's AWQ or a 16-bit checkpoint, or an engine that runs FP8 weight-only.
  when: not gate("fp8-block-gemm")
- gate: fp8-block-gemm
  text: ["Unsupported SM version for FP8 block scaling GEMM"]
  cause: This release is older than the kernel for block-scaled FP8 on this GPU. The first ones were for Hopper and the B200 family.
  fix: Use ModelOpt's per-tensor FP8 or a 16-bit checkpoint, or upgrade TensorRT-LLM. On Ada, an upgrade helps only a model without experts.
  when: gate("fp8-block-gemm") and arch in (sm89, sm120, sm121)
  url: https://github.com/NVIDIA/TensorRT-LLM/issues/5581
- gate: fp8-rowwise-gemm
  text: ["Arch unsupported for CUTLASS Fp8 Rowwise GEMM"]
  cause: The GEMM for per-channel FP8, often published as FP8-dynamic, has no kernel for this GPU.
  fix: On Blackwell use ModelOpt's per-tensor FP8, and on Ampere its AWQ.
  when: gate("fp8-rowwise-gemm") == "throws"
- gate: int4-gemm
  text: ["Arch unsupported for CUTLASS mixed type GEMM"]
  cause: The INT4 GEMM for AWQ and GPTQ has no branch for this GPU.
  fix: Use another format or engine on this GPU.
  when: gate("int4-gemm") == "throws"
- gate: int4-gemm
  text: ["INT4xFP8 GEMM for Ada needs CUDA>=12.4"]
  cause: The build's CUDA is older than 12.4, which W4A8 needs on Ada.
  fix: Build with CUDA 12.4 or later.
  when: family == "Ada"
- gate: int4-gemm
  text: ["[fpA_intB Runner] Please recompile with support for"]
  cause: The build left out the INT4 kernels for this GPU.
  fix: Build again with `90-real` for Hopper, or `100-real` for Blackwell, among the arches.
- gate: int4-gemm
  text: ["W4A(fp)8 kernel is unsupported"]
  cause: The release has the W4A8 AWQ kernel for Hopper only. Ada's came after 0.9.0.
  fix: On Ada, upgrade TensorRT-LLM. Older GPUs have no FP8, so use W4A16 AWQ there.
  url: https://github.com/NVIDIA/TensorRT-LLM/issues/1496
- gate: int4-op-limit
  text: ["SM version ... is not supported for ... finegrained mixed dtype GEMM"]
  cause: The op for AWQ turns down this GPU as too new. Later code allows W4A16 on sm120 and sm121, but not W4A8.
  fix: For W4A16, upgrade. In place of W4A8, use ModelOpt's NVFP4 or per-tensor FP8.
  when: major >= 10
- gate: kv-nvfp4
  text: ["FP4 KV cache requires FP8 context FMHA"]
  cause: An NVFP4 KV cache was requested without FP8 attention.
  fix: Set `kv_cache_config.dtype` to `fp8`, or use sm100 or sm103 with an FP8 checkpoint.
- gate: marlin-nvfp4-dense
  text: ["Marlin NVFP4 GEMM is only supported on SM", "Marlin backend requires SM ... but got SM"]
  cause: Marlin was requested for NVFP4 on a GPU outside its range. Older code allows Hopper only.
  fix: Remove `marlin` from `nvfp4_gemm_config.allowed_backends`, or on Ada, sm120 and sm121 upgrade.
- gate: marlin-nvfp4
  text: ["only supports SM89-SM99 (Ada/Hopper), got SM"]
  cause: Marlin's MoE kernel was requested on a GPU that is neither Ada nor Hopper.
  fix: Leave `moe_config.backend` at `AUTO`.
  when: not gate("marlin-nvfp4")
- gate: moe-backend
  text: ["no MoE implementation can serve this layer"]
  cause: No MoE kernel of the requested family, or of CUTLASS, takes this format on this GPU with these shapes.
  fix: >-
    Leave `moe_config.backend` at `AUTO`, and read the reason of the candidate for your format. Experts run in per-tensor FP8 from Ada on,
    block FP8 and MXFP4 from Hopper on, W4A8 on Ada and Hopper, and NVFP4 on Blackwell. No GPU runs them in AWQ or per-channel FP8.
- gate: moe-nvfp4
  text: ["no MoE implementation can serve this layer"]
  with: [TrtllmCutlassNvfp4Impl supports SM100]
  without: [MarlinCudaNvfp4Impl]
  cause: The experts are NVFP4, whose default kernel needs Blackwell's FP4 tensor cores, and nothing falls back by itself.
  fix: >-
    On Ada and Hopper, set `moe_config.backend` to `MARLIN`, and list `marlin` in `nvfp4_gemm_config.allowed_backends`, or use an FP8
    checkpoint. On Ampere, use BF16, or serve this one with vLLM.
- gate: moe-mxfp4
  text: ["no MoE implementation can serve this layer"]
  setting: ['family=(?:Ampere|Ada)', 'format=\S*mxfp4']
  cause: The experts are MXFP4, as gpt-oss's are, and TensorRT-LLM has kernels for those only from Hopper on.
  fix: Serve the model with vLLM or llama.cpp, which run it on older GPUs, or use Hopper or Blackwell.
- gate: moe-backend
  text: ["MoE backend ... cannot serve this layer... running ... instead"]
  severity: warning
  cause: The requested MoE backend does not take this layer, so a CUTLASS kernel runs in its place.
  fix: None is needed for the model to run. The message gives the reason.
- gate: moe-backend
  text: ["unsupported quantization mode: "]
  cause: The MoE backend that was chosen has no method for the experts' quantization, such as weight-only AWQ, or NVFP4 on `TRITON` or `DEEPGEMM`.
  fix: Leave out `moe_config.backend`, or set it to `CUTLASS`, which takes the most formats. Otherwise use an FP8 or NVFP4 checkpoint from ModelOpt.
- gate: moe-channel-scaled
  text: ["unsupported quantization mode: ", "no MoE implementation can serve this layer"]
  setting: ['format=fp8-channel(?: |$)']
  cause: The experts are FP8 with scales per channel, often published as FP8-dynamic. TensorRT-LLM has that format for dense layers only, on any GPU.
  fix: Use the model's block FP8 checkpoint, or ModelOpt's per-tensor FP8. Or serve this one with vLLM or SGLang.
- gate: moe-fp8-block
  text: ["fp8 blockscale gemm only support Hopper", "Unsupported SM version for FP8 block scaling MoEGEMM", "DeepGEMM only supports Hopper (SM90)"]
  cause: Block FP8 experts went to the CUTLASS MoE backend, whose kernel for them is for Hopper only. Older releases pick it by default.
  fix: >-
    On B200 and B300 set `moe_config.backend` to `TRTLLM` or `DEEPGEMM`, or upgrade so that the default follows the format. On
    RTX Blackwell and DGX Spark, upgrade or use NVFP4. On Ada, use ModelOpt's per-tensor FP8.
  when: family != "Hopper"
  url: https://github.com/NVIDIA/TensorRT-LLM/issues/5064
- gate: moe-fp8-block
  text:
    - fp8 blockscale gemm only support Hopper
    - Unsupported SM version for FP8 block scaling MoEGEMM
    - DeepGEMM only supports Hopper (SM90)
    - no MoE implementation can serve this layer
  with: [fp8 blockscale gemm, block scaling MoEGEMM, DeepGEMM only supports, DeepgemmCudaHopperFp8BlockScalesImpl supports SM90]
  setting: ['family=(?:Ampere|Ada)']
  cause: The experts are block FP8, which needs Hopper or Blackwell in every MoE backend. Ada has the kernel for dense layers only.
  fix: On Ada, use ModelOpt's per-tensor FP8. Otherwise use the BF16 checkpoint, or serve this one with vLLM.
  url: https://github.com/NVIDIA/TensorRT-LLM/issues/6805
- gate: nvfp4-kv-fallback
  text: ["NVFP4 KV cache is not supported by trtllm-gen on SM107"]
  severity: warning
  cause: Rubin has no attention kernel for an NVFP4 KV cache, so the cache is stored as FP8.
  fix: Allow for the memory of an FP8 cache.
  when: gate("nvfp4-kv-fallback")
- gate: oldest-arch
  text: [pre SM 80 GPUs do not support bfloat16, "Assertion failed: Unsupported architecture...fmhaRunner.cpp"]
  cause: TensorRT-LLM's attention needs Ampere or newer. Support for the T4 ended with 0.14.
  fix: Use a newer GPU, or another engine. Up to 0.14, convert to float16 and build with `--context_fmha disable`.
  when: not gate("oldest-arch")
  url: https://github.com/NVIDIA/TensorRT-LLM/issues/2620
- gate: sm100-family
  text: ["requires the SM100 family, got SM", TRTLLMGenFusedMoE does not support SM120, "TRTLLMGenFusedMoE requires SM100", "Only SM100f is supported by ... MOE"]
  cause: The `TRTLLM` MoE backend was requested on a GPU outside the SM100 family. sm120 is not in it.
  fix: Set `moe_config.backend` to `CUTLASS`, or leave it out.
  when: not gate("sm100-family")
- gate: triton-moe
  text: ["TritonFusedMoE only supports SM90, got SM", TritonFusedMoE is only supported on Hopper]
  cause: The `TRITON` MoE backend was requested on a GPU other than Hopper.
  fix: Leave out `moe_config.backend`, or set it to `CUTLASS`.
  when: not gate("triton-moe")

# TensorRT-LLM's own failures that a shared symptom would explain less well.
- says: ["cannot import name '\\w+' from 'tensorrt_llm|No module named 'tensorrt_llm\\.(?!bindings)|module 'tensorrt_llm[\\w.]*' has no attribute"]
  unless: ['_torch/\S+\.py']  # then the fault is in the package itself
  cause: The script was written for another release of TensorRT-LLM than the installed one, as when the examples of `main` run with a released wheel.
  fix: Check out the tag of the installed version, and use its scripts. Or install the release that the script belongs to.
- says: ["libnvinfer[\\w.]*: cannot open|No module named 'tensorrt(?:_bindings|_libs)?'|module 'tensorrt' has no attribute|'tensorrt[\\w.]*\\.I\\w+' object has no attribute"]
  setting: [engine=tensorrt-llm]
  cause: TensorRT itself is missing, is not on the library path, or is of another version than this release of TensorRT-LLM was built with.
  fix: Install the `tensorrt` that the release pins, and put its libraries on `LD_LIBRARY_PATH`. The surest way is to {reinstall}.
- says: ['(libpython3[\d.]*\.so)[\d.]*: cannot open']
  setting: [engine=tensorrt-llm]
  cause: TensorRT-LLM's bindings link to `{it}`, which this Python, as conda's or uv's, keeps off the library path or does not have.
  fix: Add the `lib` folder of that Python to `LD_LIBRARY_PATH`, or install the system's `libpython3-dev`.
  url: https://github.com/NVIDIA/TensorRT-LLM/issues/6102
- says: ['FMHA kernels are not found']
  setting: [engine=tensorrt-llm]
  cause: >-
    This build has no fused attention kernel for this mix of GPU, head size and types. The usual gaps are an FP8 KV cache
    beside AWQ or 16-bit weights, a GPU newer than the release, and a source build for a narrow list of GPUs.
  fix: >-
    {plain_cache}, or turn off cache reuse and chunked prefill. Otherwise use NVIDIA's newest container, or build with the
    default list of architectures.
  url: https://github.com/NVIDIA/TensorRT-LLM/pull/8862
- says: ["file format not recognized|treating as linker script|'version' does not name a type|git-lfs\\.github|library is truncated or incomplete"]
  setting: [engine=tensorrt-llm]
  cause: Most likely the source tree holds Git LFS pointers in place of its prebuilt kernels and libraries.
  fix: Run `git lfs install && git lfs pull`, and build again in a clean folder.
- says: ["Didn't find wheel for tensorrt.llm|(?:No matching distribution found for|satisfies the requirement) tensorrt.llm"]
  cause: pip found no wheel of this release for this Python and system, or did not reach NVIDIA's index. The wheels are for Linux, and for Python 3.10 or 3.12.
  fix: Use such a Python, with `--extra-index-url https://pypi.nvidia.com`, or use NVIDIA's container.
- says: ['MPI_ERR_SPAWN|MPI_Init(?:_thread)?\b.{0,60}(?:error|fail)|error occurred in MPI_Init|OPAL ERROR|not enough slots available']
  setting: [engine=tensorrt-llm]
  cause: Open MPI could not start TensorRT-LLM's workers, as under Slurm or with too few slots.
  fix: Start the program with `mpirun -n 1 --oversubscribe --allow-run-as-root`. Under Slurm, use `srun --mpi=pmix` with `trtllm-llmapi-launch`.
- says: ["LLM got invalid argument: (\\w+)", 'validation errors? for \w*LlmArgs ([\w.]+) Extra inputs are not permitted']
  cause: This release, or this backend, has no option `{it}`. The options' file was written for another.
  fix: Use the name that this release's reference gives, or install the release that the file was written for.

# The loader asks the checkpoint for each layer's tensors. So a KeyError names one that the checkpoint lacks, unlike vLLM's.
- says: ["^KeyError: '[\\w.]*(?:weight|scale)\\w*'", "assert .{0,20}['\"]weight['\"] in |w[123]_weight is not None"]
  stack: ['load_\w*weight']
  log: ['decoding_type\W{1,4}MTP|MTPDecodingConfig']
  setting: [engine=tensorrt-llm]
  cause: >-
    The loader asks for a tensor that the checkpoint lacks. The log does not show whose it is. With MTP on, one suspect is the MTP layer, which quantized
    exports often leave out or keep in another format. The other is a format that this loader does not read.
  fix: "{no_speculation}, or use an export that has the MTP layer. If it fails without MTP too, {upgrade}, or use ModelOpt's export."
- says: ["^KeyError: '(\\d+\\.w[123]\\.weight_scale_inv)'"]
  setting: [engine=tensorrt-llm]
  cause: >-
    The loader asks for the experts' scale `{it}`, and the checkpoint has no such tensor. Most often it calls them
    `weight_scale`, as ModelOpt and compressed-tensors do, or leaves these experts unquantized. The GPU plays no part.
  fix: Use the model's own FP8 checkpoint, whose `quant_method` is `fp8`, or {upgrade}. Or serve this one with vLLM or SGLang.
- says: ["^KeyError: '(\\d+\\.w[123]\\.input_scale)'"]
  setting: [engine=tensorrt-llm]
  cause: >-
    The experts' format needs a calibrated scale for each one's input, and the checkpoint lacks `{it}`. It was exported
    without them, or its quantization config is of another export. The GPU plays no part.
  fix: Export it again with calibration that reaches every expert, and see that the scales' file is in the folder and its index. Or use a published export.
  url: https://github.com/NVIDIA/TensorRT-LLM/issues/6530
- says: ["output with shape \\[\\d+\\] doesn't match the broadcast shape \\[\\d+, \\d+\\]"]
  stack: ['load_weights|copy_weight']
  setting: [engine=tensorrt-llm]
  cause: The checkpoint keeps its per-channel FP8 scales as a column, as compressed-tensors does, and this release's loader expects a flat list. The GPU plays no part.
  fix: Upgrade to a release of 1.3 from after June 2026, which flattens them. Or use ModelOpt's FP8 export.
  url: https://github.com/NVIDIA/TensorRT-LLM/pull/15415
- says: ['unflatten|is invalid for input of size|split_with_sizes|must match the size']
  trace: ['load_kv_b_proj']
  setting: [engine=tensorrt-llm]
  cause: >-
    The loader splits the scales of `kv_b_proj` by head. Most likely it is block FP8 and this model's heads are no multiple of
    128, as in GLM-5, so it must be expanded instead. This release does that only if the layer is excluded.
  fix: Add `*kv_b_proj*`, `*k_b_proj*` and `*eh_proj` to `exclude_modules` in the checkpoint's quantization config, or {upgrade}.
  url: https://github.com/NVIDIA/TensorRT-LLM/issues/18659
- says: ['must match the (?:existing )?size']
  trace: ['load_expert_all_weight_scale_fp8_block_scale']
  setting: [engine=tensorrt-llm]
  unless_log: ['(?:--tp_size|tensor_parallel_size)\W{1,3}1\b']
  cause: Most likely tensor parallelism cut the experts inside a block of FP8 scales. An expert's width on one GPU must be a multiple of 128.
  fix: "{whole_experts}, or {fewer_gpus}."
- says: ["^KeyError: '(?:[\\w.]*scale\\w*|[qkv])'|object has no attribute '(?:weight|input)_scale"]
  stack: ['load_weight']
  setting: [engine=tensorrt-llm]
  cause: >-
    The loader and the checkpoint disagree on a layer's scales. This release built the layer in another quantization than
    the checkpoint stores, or does not map its scales for this model. The GPU plays no part.
  fix: Upgrade TensorRT-LLM, to a release candidate if the model is new. Otherwise use a BF16 checkpoint, or one that NVIDIA lists for this release.
- says: ["assert .{0,20}['\"]weight['\"] in |w[123]_weight is not None|^KeyError: '(?:[\\w.]*\\.)?weight'"]
  stack: ['load_\w*weight']
  setting: [engine=tensorrt-llm]
  unless_log: ['\bMTP\b|nextn|speculative_config(?!=None)']
  cause: >-
    The loader finds no tensor named `weight` for a layer. Most often the checkpoint is compressed-tensors, AWQ or GPTQ, which
    name packed weights otherwise than ModelOpt does. Or the export is incomplete, or this release expects other names for the model.
    The GPU plays no part.
  fix: Use ModelOpt's export of the model, such as NVIDIA's own, or {upgrade}. Or serve this checkpoint with vLLM or SGLang.
  url: https://github.com/NVIDIA/TensorRT-LLM/pull/16447
- says: ['^(?:Index|Assertion|Runtime)Error']
  trace: ['qwen3_(?:5|next)_weight_mapper']
  unless: ['out of memory|CUDA error|modules/|fused_moe']
  log: ['fp4|fp8|awq']
  cause: >-
    The loader for this family splits and joins the projections of the linear attention, and most likely does not expect
    their scales in this format, such as one scale for a whole tensor.
  fix: "Use an export that leaves `linear_attn.in_proj_*` unquantized, or Qwen's block FP8 checkpoint. Or {upgrade}, to the newest release candidate."
  url: https://github.com/NVIDIA/Model-Optimizer/pull/1936
- says: ["^KeyError: 'group_0'|'NoneType' object is not subscriptable"]
  trace: ['load_hf_quant_config|_update_from_hf_quant_config|quant_config_utils']
  cause: >-
    Most likely the checkpoint is compressed-tensors, and this release's reader expects one scheme, named `group_0`, that quantizes
    both weights and activations. The GPU plays no part.
  fix: Use ModelOpt's export of the model, or {upgrade}. For weight-only INT4, use vLLM or SGLang.
- says: ['size mismatch for|Only Tensors of floating point']
  stack: ['from_pretrained|load_state_dict']
  log: ['-VL\b|vl\.py|(?<!re)vision|llava', 'fp4|awq']
  setting: [engine=tensorrt-llm]
  cause: Most likely this release loads the whole checkpoint with Transformers to get the vision encoder, and Transformers cannot read its packed weights.
  fix: "{upgrade}, which builds the encoder by itself for more models. Or use a BF16 or FP8 checkpoint."
  url: https://github.com/NVIDIA/TensorRT-LLM/issues/8077
- says: ['must match the (?:existing )?size']
  stack: ['load_\w*weight']
  log: ['fp4|awq|w4a']
  setting: [engine=tensorrt-llm]
  cause: >-
    A tensor of this 4-bit checkpoint has another shape than its layer. If one size is twice the other, this release and the checkpoint disagree on
    whether the layer is quantized, most often since the names in `exclude_modules` or `quantized_layers` are not those of its
    own modules. Otherwise tensor parallelism may have cut a group of scales.
  fix: "{upgrade}, to the newest release candidate, or mend those names in `hf_quant_config.json`. If the model is split, {whole_experts}, or {fewer_gpus}."
  url: https://github.com/NVIDIA/TensorRT-LLM/pull/18823
- says: ['Unrecognized model in|does not appear to have a file named|Cannot determine model architecture']
  log: ['trtllm-build|convert_checkpoint|(?:Unrecognized model in) \S*(?:engine|ckpt)|rank0\.(?:engine|safetensors)']
  setting: [engine=tensorrt-llm]
  cause: Most likely the folder holds a built engine or a converted checkpoint, and the PyTorch backend, the default from 1.0, reads it as a Hugging Face model.
  fix: Give it the Hugging Face checkpoint. For a built engine, pass `--backend tensorrt` and `--tokenizer`, in a release before 1.3.
- says: ["'NoneType' object"]
  log: ['--use_(?:fp8|nvfp4)\b']
  stack: ['convert_checkpoint|model_weights_loader']
  cause: The conversion script's `--use_fp8` and `--use_nvfp4` only read the scales of a checkpoint that is already quantized, and most likely this one has none.
  fix: Quantize with ModelOpt first, as by `quantize.py --qformat fp8` or `nvfp4`. Or serve a quantized checkpoint with the PyTorch backend.
  url: https://github.com/NVIDIA/TensorRT-LLM/issues/10034

# Kernels for another GPU, which older releases pick without a check.
- says: ['Unsupported architecture']
  trace: ['TllmGenFmhaRunner|trtllm/fmha|trtllmGenKernels/fmha']
  log: ['gemma.?4']
  setting: [engine=tensorrt-llm]
  cause: This release runs Gemma 4's attention on the TRTLLM-Gen kernels whatever the GPU, and those exist only for the B200 family.
  fix: Upgrade to the newest release candidate, which uses FlashInfer's FA2 on other GPUs. Until then, serve the model with vLLM or SGLang.
  url: https://github.com/NVIDIA/TensorRT-LLM/pull/17557
- says: ['Error|Assertion']
  stack: ['fused_moe_trtllm_gen|block_scale_moe_runner|trtllmGenKernels/(?:batchedGemm|blockScaleMoe)']
  setting: [engine=tensorrt-llm, 'arch=sm(?:8\d|90|110|12\d)']
  unless: ['ImportError|ModuleNotFound|<module>|out of memory']
  cause: "`moe_config.backend` is `TRTLLM`, whose kernels exist only for the B200 family, and this release does not check that before it runs them on {gpu}."
  fix: Set `moe_config.backend` to `CUTLASS`, or leave it out.
  url: https://github.com/NVIDIA/TensorRT-LLM/pull/17570
- says: ['sf[ab]_dtype == torch::kFloat|Unknown recipe|Unsupported architecture']
  log: ['fused_moe_deepgemm|backend\W{1,4}DEEPGEMM']
  setting: [engine=tensorrt-llm]
  unless: ['arch=sm10\d|attention\.hpp|fmha']
  cause: "`moe_config.backend` is `DEEPGEMM`, which TensorRT-LLM has only for the B200 family. It packs the scales in a form that DeepGEMM does not take on {gpu}."
  fix: Set `moe_config.backend` to `CUTLASS`, or leave it out.
  url: https://github.com/ai-dynamo/dynamo/pull/8410
- says: ['CUBLAS_STATUS_(?:NOT_SUPPORTED|ARCH_MISMATCH)']
  trace: ['scaled_?mm|fp8|e4m3']
  setting: [engine=tensorrt-llm, family=Ampere]
  cause: The checkpoint is FP8, and {gpu} has no FP8 tensor cores. TensorRT-LLM has no weight-only fallback for it.
  fix: Use a BF16 or ModelOpt AWQ checkpoint, or serve this one with vLLM, which runs it weight-only.
- says: ['Failed to initialize cutlass TMA WS grouped gemm|grouped GEMM requires \d+ bytes shared memory']
  setting: [engine=tensorrt-llm, 'arch=sm12[01]']
  cause: >-
    Most likely this release offers CUTLASS tiles for the experts that need more than the 99 KB of shared memory that {gpu} has. That
    is harmless where the autotuner only skips them.
  fix: Upgrade to the newest release candidate, which leaves such tiles out. For NVFP4 experts, `moe_config.backend` there also takes `CUTEDSL`.
  url: https://github.com/NVIDIA/TensorRT-LLM/pull/12704
- says: ['Failed to (?:initialize|run) cutlass FP4 gemm.{0,40}Error Internal']
  setting: [engine=tensorrt-llm, 'arch=sm12[01]']
  cause: CUTLASS does not say what failed. Most likely this release's tiles for NVFP4 were sized for the B200, and need more than the 99 KB of shared memory that {gpu} has.
  fix: Set `nvfp4_gemm_config.allowed_backends` to `[cublaslt]`, or upgrade to a recent release of 1.3, which has a smaller tile.
  url: https://github.com/NVIDIA/TensorRT-LLM/pull/12141
- says: ["Feature '\\.rs' not supported"]
  log: ['mamba|nemotron']
  setting: [engine=tensorrt-llm]
  cause: A Triton kernel uses the B200's instruction for stochastic rounding, which {gpu} lacks. Most likely it rounds the Mamba state.
  fix: Upgrade to 1.3.0rc17 or later, or set `kv_cache_config.mamba_ssm_stochastic_rounding` to `false`. If it comes only with MTP, {no_speculation}.
  url: https://github.com/NVIDIA/TensorRT-LLM/issues/14575
- says: ['NVRTC compilation failed']
  log: ['fp8|deep_?gemm']
  setting: [engine=tensorrt-llm]
  unless: ['arch=sm(?!90)', 'xqa|fmha|attention']
  cause: >-
    On Hopper, the kernels for block FP8 are compiled on first use, and that failed. Most likely their headers were not found.
    Most releases look for them with `pip show tensorrt_llm`, which fails in an environment without pip, such as uv's.
  fix: >-
    Make that command work where the server runs, or use NVIDIA's container. Otherwise set `TRTLLM_DG_JIT_USE_NVCC=1`, with a
    CUDA toolkit installed. `TRTLLM_DG_JIT_DEBUG=1` shows more.
- says: ['Input matrix dtype must be BF16', 'assert input\.dtype == torch\.bfloat16']
  stack: ['modules/linear\.py|fp8_quantize']
  unless: ['fp4_quantize|nvfp4_gemm']
  setting: [engine=tensorrt-llm]
  cause: The kernels for block FP8 take only BF16 activations, and the model runs in another type, most often the float16 that its config names.
  fix: Set `torch_dtype`, or `dtype`, to `bfloat16` in the checkpoint's `config.json`.
- says: ['kv\.dtype\(\) == torch::kBFloat16']
  setting: [engine=tensorrt-llm]
  cause: On Hopper, sparse attention runs on FlashMLA, which here reads only a BF16 KV cache. The checkpoint or `kv_cache_config.dtype` made it FP8.
  fix: Leave `kv_cache_config.dtype` at `auto`, and remove `kv_cache_quant_algo` from the checkpoint's quantization config. Or {upgrade}.
  url: https://github.com/NVIDIA/Model-Optimizer/issues/763
- says: ['out of memory|OutOfMemory']
  log: ['Fall back to unfused MHA']
  unless: ['phase=(?:load|repack)|load_weights|fused_moe']
  cause: >-
    Most likely the plain attention kernel took the memory. An earlier warning says that no fused one takes this GPU, head size
    and cache type, and the plain one's workspace grows with the square of the prompt.
  fix: "{plain_cache}, or {upgrade}. Otherwise turn off cache reuse and chunked prefill, and lower `max_seq_len` and `max_batch_size`."
  url: https://github.com/NVIDIA/TensorRT-LLM/issues/17911

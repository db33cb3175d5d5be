# TensorRT-LLM's own failures, where no shared symptom fits.

# Converting and building.
- says: ['Target GPU SM (\d+) is not supported by this TensorRT']
  cause: The installed TensorRT does not know sm{it}. It is older than the GPU, or has dropped it, as 10.5 did Volta.
  fix: For a new GPU, use the newest container of TensorRT-LLM. For an old one, use an older release or another engine.
- says: ["_cpu_?\\W{1,2} not implemented for 'Half'"]
  setting: [engine=tensorrt-llm]
  cause: The model was run in float16 on the CPU, as calibration does when the model is loaded there or does not fit the GPUs.
  fix: Leave out `--load_model_on_cpu`, and give the conversion enough GPUs. Or upgrade PyTorch.
- says: ['^(?:Key|Attribute|Assertion|NotImplemented|Runtime)Error']
  log: ['--smoothquant|--int8_kv_cache']
  stack: ['convert']
  unless: ['out of memory|CUDA error|same device']
  setting: [engine=tensorrt-llm]
  cause: The conversion script's own SmoothQuant and INT8 calibration covers only some models, none with experts, and most likely not this one in this release.
  fix: Quantize with ModelOpt's `quantize.py`, as with `--qformat int8_sq`, or {upgrade}. For a model with experts, use FP8 or weight-only quantization.
- says: ['^(?:Key|Attribute|Assertion)Error']
  trace: ['convert_checkpoint\.py|/convert\.py|model_weights_loader\.py']
  unless: ['torch not compiled|tp_size|pp_size|world_size|divisible']
  setting: [engine=tensorrt-llm]
  cause: >-
    The conversion script does not find what it expects in this checkpoint or its options. Most often the model, or its quantization, is newer than
    the release or is not one that this script reads.
  fix: Use the script for this model, from the tag of the installed release, on the 16-bit checkpoint. Otherwise {upgrade}, and serve it with the PyTorch backend.
- says: ['Failed to deserialize cuda engine']
  cause: TensorRT could not load the built engine. Another release or another kind of GPU built it, or it does not fit the GPU's memory; an earlier line says which.
  fix: Build the engine again with `trtllm-build`, on this GPU and in the container that will serve it.
- says: ["Can't allocate new blocks|No free blocks? (?:left|found)"]
  setting: [engine=tensorrt-llm]
  cause: The KV cache has no free page left for the requests that were admitted.
  fix: Raise `kv_cache_config.free_gpu_memory_fraction`, lower `max_batch_size` or `max_seq_len`, or turn cache reuse off. Or {upgrade}.
- says: ['json\.exception\.(?:out_of_range|type_error)']
  setting: [engine=tensorrt-llm]
  cause: A JSON file, most likely the engine's `config.json`, is not as this runtime expects. Another release wrote it, or the folder holds a checkpoint and no built engine.
  fix: Build the engine again with `trtllm-build`, in the container that will serve it, and give the folder that this writes.

# Kernels.
- says: ['Assertion failed|CUDA (?:runtime )?error|GPUassert|CUTLASS']
  and: ['kernel|cutlass|gemm|fmha|\barch|\bsm_?\d*\b|not supported|unsupported|invalid device function|tactic']
  setting: [engine=tensorrt-llm, 'family=(?:Pascal|Volta|Turing)']
  unless: ['out of memory|driver|batch_manager/|executor/']
  cause: Most likely this kernel is written for Ampere or newer, as most of TensorRT-LLM's are, and does not run on {gpu}.
  fix: Do without the feature that needs it, such as LoRA, quantization or fused attention. Otherwise use a newer GPU, or another engine.
- says: ['trtllmGenKernels/(?:batchedGemm|blockScaleMoe)|Error occurred when running GEMM|routing kernel only supports']
  setting: [engine=tensorrt-llm]
  unless: ['out of memory']
  cause: It failed in the `TRTLLM` MoE backend, which most likely has no kernel for this model's routing, its sizes or this many tokens. It runs only on the B200 family.
  fix: Set `moe_config.backend` to `CUTLASS`, lower `max_num_tokens`, or {upgrade}.
- says: ['invalid argument|invalid configuration argument|no kernel|not supported']
  and: ['tensorrt_llm/kernels/']
  unless: ['allreduce|communicationKernels|userbuffers|peer access']
  setting: [engine=tensorrt-llm, 'arch=sm12[01]']
  cause: >-
    This release most likely chose a kernel that was written for data-centre GPUs. RTX Blackwell and DGX Spark have less
    shared memory than those, and lack some of their instructions.
  fix: Upgrade TensorRT-LLM, to a release candidate if need be, since these GPUs gain kernels with each.
- says: ['^IndexError']
  trace: ['_find_nearest_profile|_optimization_profiles']
  setting: [engine=tensorrt-llm]
  cause: The autotuner's description of a kernel's inputs does not fit those that it got. That is a bug of this release with this kernel on {gpu}.
  fix: "{upgrade}. If `moe_config.backend` is set, leave it out. Otherwise {no_autotune}."
  url: https://github.com/NVIDIA/TensorRT-LLM/issues/12230
- says: ['num_rows % \w+ == 0|Number of bytes for rows and cols must be a multiple|number of (?:rows|cols|columns) must be a multiple']
  setting: [engine=tensorrt-llm]
  cause: >-
    The kernels for INT8 and INT4 weights need each side of a layer to be a multiple of 64, and this release does not pad it.
    Most often tensor parallelism cut the layer; otherwise the model has an odd width or vocabulary.
  fix: "{fewer_gpus}. For experts, {whole_experts}. On one GPU, leave that layer unquantized, or use FP8."
  url: https://github.com/NVIDIA/TensorRT-LLM/pull/16198
- says: ['weight shape is invalid for mapping\.tp_size']
  cause: A layer's groups of weights cannot be divided evenly among this number of GPUs.
  fix: "{fewer_gpus}, or use a checkpoint with smaller groups, such as of 64."
- says: ['value updated is not the same shape as the original']
  cause: >-
    The builder made a layer in another shape than the checkpoint's tensor. If the two differ by a few rows, the vocabulary was padded to
    a multiple of 64 on one side only. Otherwise the options name another quantization or number of GPUs than the checkpoint has.
  fix: "{upgrade}, and convert and build with the same options. For the vocabulary, resize the model's embedding to the padded size first."
- says: ['(?:Decoding operators|thop library|operators?) failed to load']
  setting: [engine=tensorrt-llm]
  cause: TensorRT-LLM's compiled operators were built for another version of PyTorch than the installed one. The checkpoint and the GPU play no part.
  fix: Install the PyTorch that this release pins, or {reinstall}.
- says: ['Expected [kn] to be divisible by (\d+)', '\b[KN] must be a multiple of (\d+)', 'in_features \S+ must be divisible by (?:scaling_vector|group)_size \(?(\d+)']
  setting: [engine=tensorrt-llm]
  cause: The quantized product needs a layer's size on one GPU to be a multiple of {it}. Tensor parallelism cut the layer, or the model has an odd width.
  fix: "{fewer_gpus}, or set `enable_attention_dp`, which leaves attention whole, and in most models the other dense layers. On one GPU, use an export that leaves this layer unquantized, or {upgrade}."

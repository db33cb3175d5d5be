# The whole engine.
- text: [Executor worker returned error, Failed to initialize executor on rank]
  severity: consequence
  cause: This only says that the process with the model died. Its own error stands in the traceback.
  fix: Paste the whole log, from the first traceback on.
- text: ["has model type ... but Transformers does not recognize this architecture"]
  with: [model type qwen but, model type gpt but, model type gptnext but]
  cause: >-
    Most likely the checkpoint was written for TensorRT-LLM's engine builder, which has its own model types, and the
    PyTorch backend reads it as a Hugging Face checkpoint.
  fix: Export it from ModelOpt in Hugging Face's format, or build an engine with `trtllm-build`. A newer Transformers does not help.
  url: https://github.com/NVIDIA/TensorRT-LLM/issues/10739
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
- text: [FP8 FMHA cannot be enabled because Context FMHA is not supported]
  cause: FP8 attention for the prompt needs a fused kernel, and this release has none for this GPU, head size and cache type.
  fix: Keep the KV cache in 16 bits, build with `--use_fp8_context_fmha disable`, or serve with the PyTorch backend of a newer release.
- text: [maxTokensInPagedKvCache must be large enough to process at least]
  cause: The memory that the weights leave cannot hold the KV cache of one request of the full length.
  fix: Lower `max_seq_len` or the beam width, raise `free_gpu_memory_fraction`, or use more GPUs.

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
  fix: On Ada or Hopper, list `marlin` in `nvfp4_gemm_config.allowed_backends` to run W4A16. On Ampere, use ModelOpt's AWQ.
  when: not gate("cutlass-nvfp4")
- gate: cutlass-nvfp4
  text: ["FP4 Gemm not supported before Blackwell, nor GeForce Blackwell", "Arch unsupported for CUTLASS FP4 GEMM"]
  cause: The release is older than the FP4 kernel for sm120 (GeForce Blackwell), which 0.19 lacks.
  fix: Upgrade to TensorRT-LLM 0.20 or later.
  when: major == 12
  url: https://github.com/NVIDIA/TensorRT-LLM/issues/5018
- gate: dense-awq
  text: ["Unsupported quantization_config: "]
  cause: The PyTorch backend does not read this checkpoint's `quant_method`. It reads neither `awq` nor `gptq`.
  fix: For a model without experts, use ModelOpt's AWQ. Otherwise use another format or engine.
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
  fix: Use a 16-bit KV cache, and a checkpoint without FP8 attention.
  when: not gate("fp8-attention")
- gate: fp8-block-gemm
  text: ["Unsupported SM version for FP8 block scaling GEMM"]
  cause: Block-scaled FP8 has no dense kernel for this GPU, and there is no weight-only fallback.
  fix: Use ModelOpt's AWQ or a 16-bit checkpoint, or an engine that runs FP8 weight-only.
  when: not gate("fp8-block-gemm")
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
  fix: Read each candidate's reason in the message. Leave `moe_config.backend` at `AUTO`, or use another format.
- gate: moe-backend
  text: ["MoE backend ... cannot serve this layer... running ... instead"]
  severity: warning
  cause: The requested MoE backend does not take this layer, so a CUTLASS kernel runs in its place.
  fix: None is needed for the model to run. The message gives the reason.
- gate: moe-fp8-block
  text: ["fp8 blockscale gemm only support Hopper", "Unsupported SM version for FP8 block scaling MoEGEMM"]
  cause: Block FP8 experts went to the CUTLASS MoE backend, whose kernel for them is for Hopper only. Older releases pick it by default.
  fix: On B200 and B300 set `moe_config.backend` to `TRTLLM` or `DEEPGEMM`, or upgrade so that the default follows the format.
  when: family != "Hopper"
  url: https://github.com/NVIDIA/TensorRT-LLM/issues/5064
- gate: nvfp4-kv-fallback
  text: ["NVFP4 KV cache is not supported by trtllm-gen on SM107"]
  severity: warning
  cause: Rubin has no attention kernel for an NVFP4 KV cache, so the cache is stored as FP8.
  fix: Allow for the memory of an FP8 cache.
  when: gate("nvfp4-kv-fallback")
- gate: oldest-arch
  text: [pre SM 80 GPUs do not support bfloat16, "Assertion failed: Unsupported architecture...fmhaRunner.cpp"]
  cause: TensorRT-LLM's attention needs Ampere or newer. Support for the T4 ended with 0.14.
  fix: Use a newer GPU, or another engine.
  when: not gate("oldest-arch")
  url: https://github.com/NVIDIA/TensorRT-LLM/issues/2620
- gate: sm100-family
  text: ["requires the SM100 family, got SM"]
  cause: The `TRTLLM` MoE backend was requested on a GPU outside the SM100 family. sm120 is not in it.
  fix: Leave `moe_config.backend` at `AUTO`.
  when: not gate("sm100-family")
- gate: triton-moe
  text: ["TritonFusedMoE only supports SM90, got SM"]
  cause: The `TRITON` MoE backend was requested on a GPU other than Hopper.
  fix: Leave `moe_config.backend` at `AUTO`.
  when: not gate("triton-moe")

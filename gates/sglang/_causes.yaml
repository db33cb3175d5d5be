# The whole engine: its build, the host, memory and the model's config.
- text: [Received sigquit from a child process, "scheduler is dead. Please check if there are relevant logs", Capture cuda graph failed, Could not load any common_ops library]
  severity: consequence
  printed_by: SGLang's scheduler, which is not indexed
  cause: This only says that a process or a step failed. Its own error stands earlier in the log.
  fix: Paste the whole log, from the first traceback on. If there is none, the system may have killed it for its memory.
- text: [no kernel image is available]
  printed_by: CUDA
  cause: >-
    SGLang's newest builds cover this GPU, but the installed sglang-kernel or PyTorch was compiled without it, or without
    it in the one kernel that the traceback shows.
  fix: Install the newest SGLang for this platform's CUDA version, with the sglang-kernel that it pins.
  detour: true
  when: vendor == "nvidia" and built
- text: [ModelOptFp8Config only supports]
  cause: The checkpoint is ModelOpt's but not plain FP8, such as NVFP4, and it was read as FP8 because of `--quantization` or of its config.
  fix: Leave `--quantization` unset, or pass `--quantization modelopt_fp4` for NVFP4. Upgrade SGLang for MXFP8 or mixed formats.
- text: [The memory capacity is unbalanced]
  cause: Another process holds memory on some of the GPUs, so the workers cannot all take the same share.
  fix: Stop that process, or choose free GPUs with `CUDA_VISIBLE_DEVICES`.
- text: ["Not enough memory. Please try to increase --mem-fraction-static"]
  cause: The weights leave no room for a KV cache within the share of memory that SGLang may take.
  fix: Raise `--mem-fraction-static`, free the GPU, or use more GPUs.
- text: ["Invalid thread config: thread_m_blocks"]
  cause: >-
    Marlin has no tile that divides this layer's sizes, which the message gives as `MKN`, and fits the GPU's shared
    memory. Often tensor parallelism cut the layer.
  fix: >-
    Lower `--tp-size`, keep experts whole with `--ep-size`, or upgrade. On one GPU, ask for another kernel or use a
    checkpoint in another format.
- text: ["does not match the quantization method specified in the"]
  cause: "`--quantization` names another method than the checkpoint's config does. A checkpoint's name may mislead."
  fix: Leave `--quantization` unset.
- text:
    - "The output_size of gate's and up's weight ... is not divisible by weight quantization block_n"
    - "The input_size of down's weight ... is not divisible by weight quantization block_k"
  cause: Tensor parallelism cuts the experts in the middle of a block of FP8 scales.
  fix: Raise `--ep-size`, so that fewer GPUs share one expert, or lower `--tp-size`.
- text:
    - size is not aligned with the quantized weight shape
    - "Weight output_partition_size ... is not divisible by weight quantization block_n"
    - "Weight input_size_per_partition ... is not divisible by"
    - "Weight output_size_per_partition ... is not divisible by"
  cause: One GPU's share of a layer does not hold whole groups or blocks of weights, or whole tiles of the kernel.
  fix: Lower `--tp-size`, and use `--pp-size` for the other GPUs.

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
  fix: Use a checkpoint of method `fp8`, or one scaled per channel.
  when: not gate("ct-fp8-floor")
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
  fix: Use another quantization of the model, such as Q4_K_M, or llama.cpp.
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
  text: [The quantization method modelopt_fp4 is not supported for the current GPU]
  cause: NVFP4 needs Ampere or newer. Older SGLang versions, without the Marlin fallback, ask for Blackwell.
  fix: Upgrade SGLang if the GPU is an Ampere, Ada or Hopper.
  when: not gate("is-blackwell")
- gate: dense-w4a8
  text: [No compressed-tensors compatible scheme was found]
  cause: SGLang has no linear scheme for this mix of weights and activations, such as W4A8, or MXFP4 and MXFP8 in 0.5.23.
  fix: Use a W4A16, FP8 or NVFP4 checkpoint.
- gate: fp8-floor
  text: [is not supported for the current GPU. Minimum capability]
  cause: The GPU is older than the floor of the checkpoint's quantization method, which is Ampere for `fp8`.
  fix: Use a newer GPU, or another engine.
  when: not gate("fp8-floor")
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
  cause: The compressed-tensors scheme needs Ampere or newer.
  fix: Use a newer GPU, or another engine.
  when: not gate("marlin")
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
  fix: Pass `--quantization awq_marlin` or `--quantization gptq_marlin`.
  when: vendor == "nvidia"
- gate: moe-gptq
  text: [moe_wna16_marlin_gemm assumes hidden_states.dtype]
  cause: In 0.5.23, GPTQ experts keep their scales in float16, which Marlin rejects in a BF16 model.
  fix: Or pass `--dtype float16`.
  fixed_in: 1.0.1
  when: gate("marlin")
- gate: moe-int8
  text: [The W8A8Int8 Fused MoE scheme is implemented only for NPU]
  cause: The compressed-tensors scheme for INT8 experts is not implemented for NVIDIA or AMD GPUs.
  fix: On Ampere, Ada and Hopper, pass `--quantization w8a8_int8` if the checkpoint is scaled per channel.
- gate: moe-mxfp4
  text: [MXFP4 Marlin requires SM90+]
  cause: SGLang admits Marlin for MXFP4 experts only on Hopper and on Blackwell other than Thor.
  fix: Leave `--moe-runner-backend` at `auto`. From 1.0.1 that expands the experts to BF16, so allow for the memory.
  when: not (gate("is-sm90") or gate("is-sm100") or gate("is-sm120"))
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
  fix: Use a block-scaled FP8 or an NVFP4 checkpoint.
  when: not gate("is-sm100")
- gate: moe-mxfp8
  text: [NVIDIA MXFP8 MoE does not support --moe-runner-backend]
  cause: >-
    The default runner for MXFP8 follows `--quantization`, which only some model families fill in from the checkpoint.
    For the others the runner stays at `auto`, which has no such kernel.
  fix: Pass `--moe-runner-backend flashinfer_trtllm`.
  when: gate("is-sm100")
- gate: moe-nvfp4
  text: [Current platform does not support NVFP4 quantization]
  cause: A runner that needs FP4 tensor cores was chosen on a GPU without them. Older SGLang versions had no other.
  fix: On Ampere, Ada and Hopper, upgrade SGLang and leave `--moe-runner-backend` at `auto`, or pass `marlin`.
  when: not gate("is-blackwell")
- gate: moe-nvfp4
  text: [object has no attribute 'g1_scale_c']
  printed_by: Python
  cause: In 0.5.23, `auto` can pick `flashinfer_trtllm` for NVFP4 experts without preparing the weights for it.
  fixed_in: 1.0.1
  fix: Or name the runner, `flashinfer_trtllm` on the B200 family and `flashinfer_cutlass` on other Blackwell GPUs.
  when: gate("is-blackwell")
- gate: mxfp8-backend
  text: [No MXFP8 dense GEMM kernel is available on this device]
  cause: MXFP8 linear layers need Blackwell, or Hopper with DeepGEMM.
  fix: Use a block-scaled FP8 checkpoint.
  when: not gate("is-blackwell")
- gate: mxfp8-floor
  text: [The quantization method mxfp8 is not supported for the current GPU]
  cause: MXFP8 checkpoints need Blackwell or newer.
  fix: On Ada and Hopper use a block-scaled FP8 checkpoint, and on Ampere AWQ or GPTQ.
  when: not gate("mxfp8-floor")
- gate: quark-fp8-floor
  text: [No quark compatible scheme was found]
  cause: Quark FP8 needs Ada or newer, and has no fallback.
  fix: On Ampere use a checkpoint of method `fp8` or `compressed-tensors`.
  when: not gate("quark-fp8-floor")
- gate: rocm-dense-gptq
  text: ["Unknown quantization method: gptq"]
  cause: Before 1.0.1, SGLang has no method `gptq` on AMD GPUs.
  fix: Upgrade to 1.0.1 for a dense model in float16, or use a checkpoint of method `awq`.
  when: vendor == "amd"
- gate: rocm-dense-int4
  text: [name 'gptq_marlin_repack' is not defined]
  printed_by: Python
  cause: Compressed-tensors FP4 layers and W4A16 linear layers need Marlin, which AMD GPUs do not have.
  fix: For a dense model in float16, use a checkpoint of method `awq`, or from 1.0.1 of method `gptq`.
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
  fix: Upgrade SGLang, or use a checkpoint of method `fp8`, `quark` or `compressed-tensors`.
  when: vendor == "amd"
  url: https://github.com/sgl-project/sglang/issues/28358
- gate: rocm-moe-gptq
  text: ["GPTQ Method does not support MoE, please use gptq_marlin"]
  cause: GPTQ experts need Marlin, which AMD GPUs do not have.
  fix: Use a symmetric W4A16 checkpoint of method `compressed-tensors` in which only the experts are quantized.
  when: vendor == "amd"
- gate: rocm-moe-mxfp4
  text: ["Unknown quantization method: mxfp4", Current platform...not support mxfp4 computation]
  cause: Among AMD GPUs, SGLang has method `mxfp4` only for the MI350 family.
  fix: Use a BF16 or FP8 checkpoint of the model.
  when: not gate("is-gfx95")
- gate: rocm-moe-mxfp8
  text: [AITER MXFP8 MoE only supports swiglu-oai]
  cause: With AITER on, MXFP8 experts go to a runner that takes only the SwiGLU variant of gpt-oss.
  fix: Pass `--moe-runner-backend triton`.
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
  fix: Use a GPU that the wheels cover, or another engine. No flag helps.
  when: major < 8 or arch == sm87
  url: https://github.com/sgl-project/sglang/issues/24302
- gate: triton-fp8-experts
  text: ["shared memory, Required: ...Hardware limit:"]
  printed_by: Triton
  layer: moe
  cause: >-
    A Triton tile needs more shared memory than the GPU has, about 100 KB on RTX 30, Ada, RTX Blackwell and DGX Spark.
    For FP8 experts, older SGLang versions used such a Triton MoE tile by default.
  fix: Upgrade to 0.5.23 or later, whose default FP8 tile fits, or supply a tuned MoE config with smaller tiles or fewer stages.
  when: arch in (sm86, sm89, sm120, sm121)
  url: https://github.com/sgl-project/sglang/issues/28019
- gate: triton-fp8
  text: [fp8e4nv not supported, fp8e4nv data type is not supported]
  printed_by: Triton
  layer: moe
  cause: FP8 experts go to Triton, which has no e4m3 type before Ada. SGLang's Marlin fallback covers only dense layers.
  fix: Use an AWQ, GPTQ or NVFP4 checkpoint of the model, whose experts run on Marlin.
  when: not gate("triton-fp8")
  url: https://github.com/sgl-project/sglang/issues/12887

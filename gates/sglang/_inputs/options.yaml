# SGLang's own flags and variables.
tensor_parallel_size:
  type: number
  values: [1, 2, 4, 8]
  default: 1
  set_by: user
  label: tensor parallelism
  about: The number of GPUs over which each layer is split.
ep_size:
  type: number
  values: [1, 2, 4, 8]
  default: 1
  set_by: user
  label: expert parallelism
  about: The number of groups into which the experts are dealt. If it is the tensor-parallel size, each GPU holds whole experts.
pp_size:
  type: number
  values: [1, 2]
  default: 1
  set_by: user
  label: pipeline parallelism
  about: It changes no kernel, but limits speculative decoding.
dp_size:
  type: number
  values: [1, 2]
  default: 1
  set_by: user
  label: replicas
  about: Without DP attention, which is not modelled, each is a whole copy with the same kernels.
nnodes: {type: number, values: [1, 2], default: 1, set_by: user, label: machines}
enable_flashinfer_allreduce_fusion:
  default: false
  set_by: user
  about: It fuses the exchange between GPUs with the norm after it, as SGLang does by itself for some models.
dtype:
  type: choice
  values: [auto, float16, bfloat16, float32]
  aliases: {half: float16, float: float32}
  default: auto
  set_by: user
  about: The type of the activations and of unquantized weights.
quantization:
  type: choice
  values:
    [auto, fp8, mxfp8, modelopt, modelopt_fp8, modelopt_fp4, modelopt_mixed, awq, awq_marlin, gptq, gptq_marlin,
     compressed-tensors, quark, mxfp4, w4afp8, auto-round, gguf, bitsandbytes, moe_wna16, w8a8_int8, w8a8_fp8, marlin,
     petit_nvfp4, nvfp4_online, quark_mxfp4, quark_int4fp8_moe, auto-round-int8, humming, unquant]
  default: auto
  set_by: user
  about: "`auto` stands for leaving the flag out. It is traced where it names the checkpoint's own method."
attention_backend:
  type: choice
  values:
    [auto, triton, flashinfer, fa3, fa4, trtllm_mha, trtllm_mla, flashmla, aiter, dsa, dsv4, torch_native,
     flex_attention, cutedsl_mla, tokenspeed_mla, hpc_ops, wave, qsa, ernie55, unlimited_ocr_v2,
     llada2_cfg_flashinfer, minicpm_flashattn, minicpm_flashinfer, intel_amx, intel_xpu, ascend, mlu, nsa, compressed]
  default: auto
  set_by: user
  about: "`auto` stands for leaving the flag out."
kv_cache_dtype:
  type: choice
  values: [auto, bf16, bfloat16, fp8_e4m3, fp8_e5m2, nvfp4, mxfp8, int8, fp4_mx_block16, fp4_e4m3_block16]
  default: auto
  set_by: user
moe_runner_backend:
  type: choice
  values:
    [auto, triton, marlin, flashinfer_cutlass, flashinfer_trtllm, flashinfer_trtllm_routed, flashinfer_mxfp4, aiter,
     deep_gemm, cutlass, triton_kernel, flashinfer_cutedsl, flashinfer_megamoe, megamoe, humming, hpc_ops, gluon,
     experimental_sgl_trtllm, experimental_sgl_marlin, lora_cutedsl, lora_triton, lora_marlin, intel_xpu]
  default: auto
  set_by: user
nvfp4_moe_backend:
  type: choice
  label: --moe-runner-backend
  values: [auto, flashinfer_cutlass, flashinfer_trtllm, marlin]
  default: auto
  set_by: user
  option: none
  about: "`moe_runner_backend`, for NVFP4 experts alone."
disable_shared_experts_fusion:
  default: false
  set_by: user
  about: Keeps a shared expert apart from the routed ones, as linear layers.
fp8_gemm_backend:
  type: choice
  label: --fp8-gemm-backend
  values:
    [auto, triton, cutlass, deep_gemm, flashinfer_trtllm, flashinfer_cutlass, flashinfer_cutedsl, flashinfer_deepgemm,
     aiter, halops, xpu_scaled_mm]
  default: auto
  set_by: user
  about: It chooses the kernel of block FP8 and MXFP8 linear layers. Method `fp8` also checks it for per-tensor ones.
fp4_gemm_backend:
  type: choice
  label: --fp4-gemm-backend
  values: [auto, marlin, flashinfer_cutlass, flashinfer_cutedsl, flashinfer_trtllm, flashinfer_cudnn]
  default: auto
  set_by: user
SGLANG_ENABLE_JIT_DEEPGEMM: {default: true, set_by: user, about: "`0` turns DeepGEMM off."}
SGLANG_USE_AITER:
  default: true
  set_by: user
  about: Turns on AMD's AITER kernels. SGLang's ROCm images set it; elsewhere it is off unless you do.
speculative_algorithm:
  type: choice
  values: [none, EAGLE, EAGLE3, NEXTN, STANDALONE, NGRAM, DFLASH, DSPARK, DFLY, UNO, FROZEN_KV_MTP]
  default: none
  set_by: user
  about: "`none` stands for leaving the flag out."
speculative_num_steps: {type: number, values: [3], default: 3, set_by: user, about: The tokens in a draft's chain.}
speculative_eagle_topk: {type: number, values: [1, 4], default: 1, set_by: user, about: "Above 1, a draft is a tree."}
speculative_num_draft_tokens: {type: number, values: [4], default: 4, set_by: user, about: The tokens verified at once.}
draft_tokens_stated:
  {default: false, set_by: user, stated: speculative_num_draft_tokens, label: "`--speculative-num-draft-tokens` given"}
steps_stated: {default: false, set_by: user, stated: speculative_num_steps, label: "`--speculative-num-steps` given"}
topk_stated: {default: false, set_by: user, stated: speculative_eagle_topk, label: "`--speculative-eagle-topk` given"}

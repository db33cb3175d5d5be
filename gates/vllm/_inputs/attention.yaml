# The user's options. Each lists every value of the newest release.
kv_cache_dtype:
  type: choice
  values: [
    auto, float16, bfloat16, fp8, fp8_e4m3, fp8_e5m2, fp8_inc, fp8_ds_mla, fp8_per_token_head, int8_per_token_head,
    int4_per_token_head, nvfp4, nvfp4_4over6, nvfp4_swa_fp8, nvfp4_4over6_swa_fp8, nvfp4_ds_mla, mxfp4_mla,
    turboquant_k8v4, turboquant_4bit_nc, turboquant_k3v4_nc, turboquant_3bit_nc, octave_k3v4, octave_k3v3,
    octave_k3v3_compact, ultraquant_4bit]
  default: auto
  set_by: user
  about: "`--kv-cache-dtype`, the type in which keys and values are stored."
attention_backend:
  type: choice
  values: [
    auto, FLASH_ATTN, FLASHINFER, TRITON_ATTN, FLEX_ATTENTION, TURBOQUANT, TRITON_FLASH_ATTN, TRITON_FLASHINFER,
    FLASH_ATTN_DIFFKV, TRITON_ATTN_DIFFKV, FLASHINFER_TS, CAKE, B12X, HPC_ATTN, TREE_ATTN,
    ROCM_ATTN, ROCM_AITER_FA, ROCM_AITER_UNIFIED_ATTN, ROCM_SEGMENTED_ATTN, ROCM_RDNA_ATTN, ROCM_OCTAVE, ULTRAQUANT,
    TRITON_MLA, FLASHMLA, FLASH_ATTN_MLA, FLASHINFER_MLA, CUTLASS_MLA, TOKENSPEED_MLA, ROCM_AITER_MLA,
    ROCM_AITER_TRITON_MLA, FLASHMLA_SPARSE, FLASH_ATTN_MLA_SPARSE, FLASH_ATTN_MLA_SPARSE_FA4, FLASHINFER_MLA_SPARSE,
    FLASHINFER_MLA_SPARSE_SM90, FLASHINFER_MLA_SPARSE_SM120, ROCM_AITER_MLA_SPARSE,
    FLASHMLA_SPARSE_DSV4, FLASHINFER_MLA_SPARSE_DSV4, ROCM_FLASHMLA_SPARSE_DSV4, FLASHMLA_SPARSE_DSV41,
    FLASHINFER_MLA_SPARSE_DSV41, ROCM_FLASHMLA_SPARSE_DSV41, FLASHMLA_MEGA_ATTN_DSV41, KIMI_K3_KV_BALANCED_MLA,
    MINIMAX_M3_SPARSE, CUTLASS_MSA, TRITON_MSA, STEP5_DSA, NEMOTRON_SHORTCUT_SDSA,
    XPU_ATTN, XPU_MLA_SPARSE, CPU_ATTN, CPU_MLA, AMX_MLA, TORCH_SDPA, NO_ATTENTION, CUSTOM]
  default: auto
  set_by: user
  about: "`--attention-backend`, which names the only backend to try."
block_size:
  type: number
  values: [0, 1, 16, 32, 64, 128, 256]
  default: 0
  set_by: user
  about: "`--block-size`, the tokens in a block of the cache. At 0, vLLM chooses."
language_model_only:
  default: false
  set_by: user
  about: "`--language-model-only` serves a multimodal model for text alone."

# The model.
attention:
  type: choice
  values: [standard, narrow-values, sparse, mla, sparse-mla, other]
  default: standard
  set_by: model
  label: kind of attention
  about: >-
    `narrow-values` is MiMo-V2's attention, with keys of 192 and values of 128, and `sparse` is MiniMax-M3's. MLA is
    DeepSeek's latent attention.
  from: >-
    attention if attention != "standard" or value_head_size == head_size
    else "narrow-values" if model_type in ("mimo_v2", "mimo_v2_flash") and head_size == 192 and value_head_size == 128
    else "other"
attention_model:
  type: choice
  values: [deepseek_v32, deepseek_v4, glm_moe_dsa, gemma4, kimi_linear, other]
  default: other
  set_by: model
  label: model with attention rules of its own
  about: The models whose backend or cache type vLLM picks by their name.
  from: '"gemma4" if model_type in ("gemma4", "gemma4_text", "gemma4_unified_text") and mixed_head_sizes else model_type'
recent_model:
  type: choice
  values: [
    mimo_v2, qwen3_5_text, qwen3_5_moe_text, kimi_k3, minimax_m3_vl, minimax_m3_vl_text, step3p7, laguna, gemma4_unified,
    muse_glimmer, other]
  aliases: {muse_glimmer_text: muse_glimmer}
  default: other
  set_by: model
  label: model that older releases lack
  from: model_type if outer_model_type == "" else outer_model_type
latent_shape:
  type: choice
  values: [deepseek, glm, other]
  default: deepseek
  set_by: model
  label: MLA sizes
  about: The sizes of latent attention. DeepSeek's keys and values are 192 and 128 wide, and GLM's are both 256.
  from: >-
    "other" if latent_size != 512 or rope_size != 64 or index_topk not in (0, 2048)
    else "deepseek" if head_size == 192 and value_head_size == 128
    else "glm" if head_size == 256 and value_head_size == 256
    else "other"
head_size:
  type: number
  values: [16, 32, 64, 80, 96, 100, 128, 160, 192, 224, 256, 512]
  default: 128
  set_by: model
  label: head size
  from: head_size
heads:
  type: number
  values: [4, 8, 16, 20, 32, 64, 128]
  default: 32
  set_by: model
  label: query heads on one GPU
  from: heads
sinks: {default: false, set_by: model, label: attention sinks, from: sinks}
sliding_window: {default: false, set_by: model, label: sliding window, from: sliding_window}
soft_cap: {default: false, set_by: model, label: capped attention logits, from: soft_cap}
hybrid: {default: false, set_by: model, label: Mamba or linear-attention layers, from: hybrid}
image_prefix:
  default: false
  set_by: model
  label: two-way attention over images
  about: The tokens of an image attend to each other in both directions, as in Gemma 3 and 4.
  from: image_prefix
cache_scheme:
  type: choice
  values: [none, fp8, fp8-per-head, nvfp4, other]
  default: none
  set_by: model
  label: the checkpoint's cache type
  about: The cache type for which the checkpoint holds scales.
  from: '"none" if cache_scheme == "" else cache_scheme'
cache_scales:
  type: choice
  values: [fp8, modelopt, compressed-tensors, quark, other]
  default: other
  set_by: model
  label: method that loads cache scales
  about: The checkpoint's quantization method, if it is one that can bring scales for the cache.
  from: '"modelopt" if quant_method in ("modelopt_fp4", "modelopt_mxfp8", "modelopt_mixed", "mxfp8") else quant_method'

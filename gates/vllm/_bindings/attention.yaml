python:
  # The questions that the selector puts to a backend, ending at the first no. Images are left to the replays.
  standard_takes(backend): >-
    not backend.is_mla() and backend_takes(backend, head_size, sinks, False)
    and (not sinks or backend.supports_sink())
    and (cache_scheme != "fp8-per-head" or backend.supports_per_head_quant_scales())
  latent_takes(backend): >-
    backend.is_mla() and backend.is_sparse() == (attention == "sparse-mla")
    and backend_takes(backend, 576, False, backend.is_sparse())
  backend_takes(backend, size, has_sink, is_sparse): >-
    backend.supports_dtype(gate("run-dtype")) and backend.supports_head_size(size)
    and backend.supports_kv_cache_dtype(cache_dtype()) and backend.supports_compute_capability(attention_device)
    and backend.supports_combination(size, gate("run-dtype"), cache_dtype(), None, backend.is_mla(), has_sink,
    is_sparse, device_capability=attention_device, **no_images) is None
  attention_device: vllm.platforms.current_platform.get_device_capability()
  no_images: "{'use_mm_prefix': False}"
  cache_dtype(): >-
    {"unquantized": "auto", "e4m3": "fp8_e4m3" if kv_cache_dtype == "fp8_e4m3" else "fp8", "e5m2": "fp8_e5m2",
    "per-token-head": "int8_per_token_head", "packed-fp8": "fp8_ds_mla", "nvfp4": "nvfp4", "nvfp4-4over6": "nvfp4_4over6",
    "packed-nvfp4": "nvfp4_ds_mla", "turboquant": "turboquant_k8v4", "octave": "octave_k3v4",
    "ultraquant": "ultraquant_4bit", "other": "fp8_inc"}[gate("attention-cache")]
  backend_classes(backends): "[backend.value.split('.')[-1] for backend in backends]"
  has_model_class(registry): >-
    {"mimo_v2": "MiMoV2ForCausalLM", "qwen3_5_text": "Qwen3_5ForCausalLM", "qwen3_5_moe_text": "Qwen3_5MoeForCausalLM",
    "kimi_k3": "KimiK3ForConditionalGeneration", "minimax_m3_vl": "MiniMaxM3SparseForConditionalGeneration",
    "minimax_m3_vl_text": "MiniMaxM3SparseForCausalLM", "step3p7": "Step3p7ForConditionalGeneration",
    "laguna": "LagunaForCausalLM", "gemma4_unified": "Gemma4UnifiedForConditionalGeneration",
    "muse_glimmer": "MuseGlimmerForCausalLM", "other": "Qwen3ForCausalLM"}[recent_model] in registry

  # Default options, and the sizes of DeepSeek-V3.2 or GLM-5
  attention_config: >-
    obj(attention_config=obj(flash_attn_version=None, use_trtllm_attention=None, backend=None, hisparse_config=None),
    parallel_config=obj(decode_context_parallel_size=1, prefill_context_parallel_size=1),
    kernel_config=obj(flashinfer_sparse_mla_kernel="auto"), cache_config=obj(cache_dtype=cache_dtype()),
    model_config=obj(hf_config=latent_config, hf_text_config=latent_config, is_diffusion=False, is_mm_prefix_lm=False,
    rswa_window=None, get_num_attention_heads=lambda parallel: heads))
  latent_config: >-
    obj(qk_nope_head_dim=128 if latent_shape == "deepseek" else 192, v_head_dim=128 if latent_shape == "deepseek" else 256,
    qk_rope_head_dim=64, kv_lora_rank=512, index_topk=2048, attn_logit_softcapping=None)

  # What the wheel holds beside its Python
  vllm.vllm_flash_attn.flash_attn_interface.FA2_AVAILABLE: "True"
  vllm.vllm_flash_attn.flash_attn_interface.FA3_AVAILABLE: "True"
  vllm.vllm_flash_attn.flash_attn_interface.FA4_AVAILABLE: "True"
  import vllm._flashmla_C: true
  import vllm._flashmla_extension_C: true
  import vllm.vllm_flash_attn.cute.*: true
  import tokenspeed_mla: true
  import vllm.platforms.current_platform: true
  import aiter: true
  "*.has_flashinfer_sm90_nope_mla()": gate("flashinfer")
  "*.has_flashinfer_prims_ts_sparse_mla()": gate("flashinfer")
  vllm._aiter_ops.rocm_aiter_ops.register_ops_once(): None
  vllm.envs.VLLM_ROCM_USE_AITER: VLLM_ROCM_USE_AITER

by_release:
  - until: 0.23.0
    python: {no_images: "{}"}

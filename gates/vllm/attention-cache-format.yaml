title: Format of the KV cache
summary: The format in which keys and values are stored, from `--kv-cache-dtype`, the checkpoint and the model.
vendors: [nvidia, amd]
outcomes: [unquantized, fp8, nvfp4, other-cache]
watches:
  - {path: vllm/model_executor/models/config.py, code: [Deepseek*, Glm*]}
  - {path: vllm/*/layers/attention/mla_attention.py, code: ["*kv_cache_dtype*"]}
  - {path: vllm/*/layers/attention/attention.py, lines: ["if *kv_cache_scheme*", "kv_cache_dtype = *"]}
revisions:
  - since: 0.20.0
    source:
      path: vllm/utils/torch_utils.py
      symbol: resolve_kv_cache_dtype_string
      quote: ['kv_cache_dtype != "auto"']
      unproved: The engine's arguments, a hook for the model and the attention layer each rewrite the type in turn.
      also:
        - {path: vllm/model_executor/models/config.py, symbol: DeepseekV32ForCausalLM.verify_and_update_config}
    rules:
      - when: cache_scales == "compressed-tensors" and cache_scheme != "none" and not gate("attention-latent")
        until: 0.21.0
        then: fp8
        note: A compressed-tensors cache scheme overrides the flag.
      - when: attention == "narrow-values"
        until: 0.31.0
        then: '"fp8" if cache_scales == "compressed-tensors" and cache_scheme != "none" else "unquantized"'
        note: MiMo-V2 does not pass `--kv-cache-dtype` on to its layers before 0.32.0.
      - when: kv_cache_dtype in ("fp8", "fp8_e4m3", "fp8_e5m2", "fp8_inc", "fp8_ds_mla", "fp8_per_token_head")
        then: fp8
      - when: kv_cache_dtype in ("nvfp4_swa_fp8", "nvfp4_4over6_swa_fp8")
        then: '"fp8" if sliding_window else "nvfp4"'
      - when: kv_cache_dtype in ("nvfp4", "nvfp4_4over6", "nvfp4_ds_mla")
        then: nvfp4
      - when: kv_cache_dtype not in ("auto", "float16", "bfloat16")
        then: other-cache
      - when: >-
          kv_cache_dtype == "auto" and cache_scheme != "none"
          and (cache_scales == "modelopt" or cache_scales == "compressed-tensors" and not gate("attention-latent"))
        then: '"nvfp4" if cache_scheme == "nvfp4" else "fp8"'
        note: The checkpoint declares the cache's type.
      - {when: gate("attention-cache-named") or attention != "sparse-mla", then: unquantized}
      - when: attention_model == "deepseek_v4"
        since: 0.30.0
        then: >-
          "unquantized" if vendor == "nvidia" and major != 12 and attention_backend == "FLASHINFER_MLA_SPARSE_DSV4"
          else "fp8"
        note: DeepSeek-V4's default backends read a packed FP8 cache only.
      - when: attention_model == "glm_moe_dsa" and vendor == "nvidia" and major == 10
        since: 0.32.0
        then: fp8
        note: GLM-5 defaults to an FP8 cache on the 10.x family.
      - when: attention_model != "deepseek_v4" and vendor == "nvidia" and major == 12
        since: 0.24.0
        then: fp8
        note: The 12.x family's only sparse backend always packs its cache as FP8.
      - {then: unquantized}
expect: |
  >>> cell(sm90, cache_scheme="fp8", cache_scales="modelopt")
  "fp8"
  >>> cell(sm90, cache_scheme="fp8", cache_scales="modelopt", kv_cache_dtype="bfloat16")
  "unquantized"
  >>> cell(sm90, cache_scheme="fp8", cache_scales="compressed-tensors", attention="mla")
  "unquantized"
  >>> archs("fp8", attention="sparse-mla", attention_model="glm_moe_dsa")
  span(sm100, sm121) - {sm110}
  >>> archs("fp8", attention="sparse-mla", attention_model="glm_moe_dsa", release="0.31.0")
  {sm120, sm121}
  >>> archs("unquantized", attention="sparse-mla", attention_model="deepseek_v4", attention_backend="FLASHINFER_MLA_SPARSE_DSV4")
  span(sm60, sm110)
  >>> cell(sm90, attention="narrow-values", kv_cache_dtype="fp8", release="0.31.0")
  "unquantized"

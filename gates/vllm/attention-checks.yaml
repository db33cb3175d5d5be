title: Checks before an attention backend is chosen
summary: What vLLM refuses on sight, from the model and the options alone, and what the catalog has not traced.
vendors: [nvidia, amd]
order: true
watches:
  - {path: vllm/*/layers/attention/*attention.py, checks: ["*Attention.__init__"]}
revisions:
  - since: 0.20.0
    source:
      path: vllm/v1/attention/selector.py
      symbol: get_attn_backend
    rules:
      - {include: experts-unquantized}
      - when: not gate("model-class-exists")
        then: unknown
        note: This release has no class of its own for the model, and its fallbacks are not traced.
      - {when: not gate("attention-cache-exists"), then: refused, note: This release has no such `--kv-cache-dtype`.}
      - {when: not gate("attention-backend-exists"), then: refused, note: This release has no such `--attention-backend`.}
      - {when: not gate("experts-backend-exists"), then: refused, note: This release has no such `--moe-backend`.}
      - {include: linear-backend-checks}
      - {include: speculation, when: method_stated or draft_tokens_stated}
      - {when: attention_backend == "TORCH_SDPA", then: refused, note: "`TORCH_SDPA` serves vision encoders only."}
      - when: kv_cache_dtype != "auto" and gate("attention-cache-format") != format
        then: unknown
        note: This `--kv-cache-dtype` gives a cache of another format than the one asked about.
      - when: gate("attention-cache-named") and kv_cache_dtype != gate("run-dtype")
        since: 0.33.0
        then: refused
        note: A 16-bit cache must have the dtype that the model runs in.
      - when: gate("attention-cache-named") and kv_cache_dtype != gate("run-dtype")
        until: 0.32.0
        then: unknown
        note: Nothing checks that a 16-bit cache has the model's dtype, and what the kernels do then is not traced.
      - when: gate("attention-latent") and gate("attention-cache") in ("nvfp4", "nvfp4-4over6")
        then: refused
        note: Latent attention cannot use the plain NVFP4 cache.
      - when: >-
          attention == "other" or cache_scheme == "other"
          or gate("attention-latent") and (sinks or latent_shape == "other") and attention_model != "deepseek_v4"
        then: unknown
        note: Attention of this kind or of these sizes is not traced.
      - when: not gate("attention-block-size")
        then: unknown
        note: Some backends for this kind of attention refuse this `--block-size`, and which is not traced.
      - {include: attention-checks-e5m2, when: gate("attention-cache") == "e5m2" and attention_model != "deepseek_v4"}
      - when: gate("attention-backend-kind") == "other"
        then: unknown
        note: This backend is made for another device or model, and is not traced.
      - when: >-
          attention_backend != "auto" and gate("attention-backend-kind") != attention
          and attention not in ("narrow-values", "sparse") and attention_model != "deepseek_v4"
          and not (vendor == "amd" and attention == "sparse-mla")
        then: refused
        note: The backend asked for computes another kind of attention than the model has.

title: Order for an NVFP4 cache
summary: An NVFP4 cache picks its own backends, in place of the defaults.
vendors: [nvidia, amd]
order: true
watches:
  - {path: sglang/srt/arg_groups/kv_cache_hook.py, checks: ["*"]}
revisions:
  - since: 0.5.20
    source:
      path: sglang/srt/arg_groups/kv_cache_hook.py
      symbol: handle_kv4_compatibility
      quote: [get_platform().is_sm100 or get_platform().is_sm120]
    rules:
      - {when: vendor == "amd", then: refused, note: SGLang takes 4-bit caches only on CUDA.}
      - when: not (gate("is-sm100") or gate("is-sm120"))
        then: refused
        note: Needs Blackwell other than Thor.
        switch: "`--kv-cache-dtype fp4_mx_block16 --attention-backend triton` is another 4-bit recipe."
      - when: gate("is-sm120")
        then: unknown
        until: 0.5.20
        note: Before 0.5.21 the backends for prefill and decoding must be named, which is not traced.
      - when: >-
          attention_backend not in ("auto", "flashinfer", "trtllm_mha") or attention_backend == "trtllm_mha" and
          gate("is-sm120")
        then: refused
        since: 0.5.21
        note: Prefill from an NVFP4 cache needs FlashInfer, or `trtllm_mha` on the B200 family.
      - when: attention_backend != "auto" or attention != "standard"
        then: unknown
        until: 0.5.20
        note: An NVFP4 cache with another backend is not traced.
      - when: >-
          attention_backend == "auto" and (model in ("gpt_oss", "llama4", "gemma4", "olmo2") and gate("is-sm120") or
          model == "qwen3_next" and gate("is-sm100") or model == "step3")
        then: refused
        since: 0.5.21
        note: The model's defaults name a backend that cannot prefill from an NVFP4 cache.
      - when: >-
          model in ("gemma4", "mimo_v2", "exaone4", "granite_hybrid") or model in ("step3", "qwen3_next") and
          gate("is-sm100")
        then: unknown
        note: How this model's own default meets an NVFP4 cache is not traced.
      - {try: attention-trtllm}
expect: |
  >>> cell(sm100, format="nvfp4", method="fp8", attention_backend="triton")
  "refused"

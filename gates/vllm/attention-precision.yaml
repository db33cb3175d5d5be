title: Precision of attention
summary: What a backend reads from the cache, once it is selected and nothing of its own fails.
vendors: [nvidia, amd]
outcomes: [native, crashes]
watches:
  - {path: vllm/*/sparse_attn_indexer.py, checks: ["*.__init__"]}
  - {path: vllm/models/kimi*/mla.py, checks: ["*"]}   # the models of `attention_model` that have layers of their own
  - {path: vllm/models/deepseek_v*/attention.py, checks: ["*Attention"]}
revisions:
  - since: 0.20.0
    source:
      path: vllm/utils/torch_utils.py
      symbol: kv_cache_dtype_str_to_dtype
      unproved: It describes what happens after selection.
    rules:
      - when: attention == "sparse-mla" and vendor == "nvidia" and not nvcc
        then: unknown
        selected: true
        note: Sparse attention picks its tokens with DeepGEMM, and how that fares without nvcc is not traced.
      - when: attention == "sparse-mla" and vendor == "amd" and not gate("rocm-sparse-indexer")
        then: crashes
        note: The step that picks the tokens for sparse attention needs AITER, and fails on the first batch without it.
      - when: attention_model == "kimi_linear" and vendor == "nvidia" and format == "fp8"
        since: 0.27.0
        then: crashes
        note: With an FP8 cache, Kimi's attention needs FP8 queries for prompts, which are off by default.
        switch: On the 10.x family, `use_prefill_query_quantization` in `--attention-config` turns them on.
      - when: format == "fp8" and vendor == "amd" and arch not in (gfx942, gfx950) and major != 12
        then: unknown
        selected: true
        note: The GPU has no FP8 matrix units, and what Triton makes of the kernel there is not traced.
      - {when: format == "unquantized" and gate("run-dtype") == "float32", then: native, runs: KV32}
      - {when: format == "unquantized", then: native, runs: KV16}
      - {when: format == "fp8" or kv_cache_dtype == "int8_per_token_head", then: native, runs: KV8}
      - {then: native, runs: KV4}
expect: |
  >>> archs("native", format="fp8") & amd - archs("unknown", format="fp8")
  {gfx942, gfx950, gfx1200, gfx1201, gfx1250}
  >>> archs("native", format="unquantized", attention="sparse-mla") & amd
  {gfx950}

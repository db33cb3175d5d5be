title: FlashAttention kernel
summary: Which FlashAttention kernel reads the KV cache, if any.
details: >-
  The rules are for one causal sequence, heads of 128 and four query heads for each KV head, as in Llama 3 8B. Other
  shapes move the batch sizes at which one kernel hands over to the next.
vendors: [nvidia, amd]
outcomes: [none, vec, tile, mma]
revisions:
  - since: 2026-08-21
    source:
      path: src/ggml-cuda/fattn.cu
      symbol: ggml_cuda_get_best_fattn_kernel
      quote: [K->type != V->type, "Q->ne[1] * gqa_ratio_eff <= 16"]
      probe:
        outcomes: {"*_NONE": none, "*_VEC": vec, "*_TILE": tile, "*_MMA_F16": mma}
        bind:
          dst.src[0]: '"query"'
          dst.src[1]: '"keys"'
          dst.src[2]: '"values"'
          dst.src[3]: '"causal"'
          query.type: '"GGML_TYPE_F32"'
          query.ne[0]: '128'
          query.ne[1]: batch
          query.ne[2]: '32'
          query.ne[3]: '1'
          keys.type: '"GGML_TYPE_" + cache_type.upper()'
          keys.ne[0]: '128'
          keys.ne[1]: '4096'
          keys.ne[2]: '8'
          values.type: '"GGML_TYPE_" + (("F16" if cache_type == "q8_0" else "Q8_0") if mixed_cache else cache_type.upper())'
          values.ne[0]: '128'
          causal.type: '"GGML_TYPE_F16"'
          causal.ne[2]: '1'
          turing_mma_available(cc): gate("turing-mma")
          volta_mma_available(cc): gate("volta-mma")
          amd_mfma_available(cc): gate("amd-mfma")
          amd_wmma_available(cc): gate("amd-wmma")
          GGML_MAX_DIMS: '1'   # no stride is misaligned
          memcpy(): 'None'
          gqa_opt_applies: 'True'   # it reads ALiBi's bias, a float
    rules:
      - when: mixed_cache and not GGML_CUDA_FA_ALL_QUANTS
        then: none
        note: K and V of different types need a build with `GGML_CUDA_FA_ALL_QUANTS`.
      - {when: not gate("fattn-cache-type"), then: none, note: The build has no GPU kernel for this cache type.}
      - when: gate("turing-mma") and cache_type in ("f16", "bf16") and not mixed_cache and (cc < 890 or batch > 1)
        then: mma
      - {when: gate("turing-mma") and batch <= (2 if cc >= 890 else 1), then: vec}
      - {when: gate("turing-mma"), then: mma}
      - {when: (gate("volta-mma") or gate("amd-mfma")) and batch > 4, then: mma}
      - {when: gate("amd-wmma") and batch > 2, then: mma}
      - when: batch <= 2 and not gate("volta-mma") and (mixed_cache or cache_type not in ("f16", "bf16"))
        then: vec
        note: A quantized cache is read directly for one or two tokens.
      - {then: tile, note: "The GPU has no matrix cores, or the batch is too small for them."}
expect: |
  >>> archs("tile") == archs("tile", batch=5) == {sm60, sm61, gfx906, gfx1030, gfx1031, gfx1032}
  >>> archs("mma", batch=3) == archs("mma", batch=4) == span(sm75, sm121) | span(gfx1100, gfx1250)
  >>> archs("mma", batch=2) == archs("mma", batch=3, cache_type="q8_0") & nvidia == span(sm75, sm121)
  >>> archs("vec", batch=1)
  span(sm89, sm121)
  >>> archs("vec", batch=1, cache_type="q8_0")
  (nvidia | amd) - {sm70}
  >>> archs("vec", batch=2, cache_type="q8_0")
  (nvidia | amd) - span(sm70, sm87)
  >>> not archs("vec", batch=3, cache_type="q8_0")
  >>> archs("none", mixed_cache=True) == archs("none", cache_type="q4_1") == nvidia | amd

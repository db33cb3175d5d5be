title: FP8 KV cache
summary: The attention backend that reads a cache stored with `--kv-cache-dtype fp8_e4m3`.
route:
  layer: kv
  formats: [fp8]
  assumes: [A model like Llama.]
  switch: "`--attention-backend` picks another kernel."
revisions:
  - since: 0.5.23
    source:
      path: sglang/srt/mem_cache/kv_cache_dtype.py
      symbol: configure_kv_cache_dtype
      quote: ['server_args_kv_cache_dtype == "fp8_e4m3"']
    rules:
      - {when: not gate("supported-gpu"), then: refused, note: Needs Turing or newer.}
      - {when: not built, then: unknown, note: "No official build has code for this GPU, and source builds are not traced."}
      - {when: gate("attention-backend") == "fa3", then: native, kernel: fa3, runs: KV8}
      - {when: gate("attention-backend") == "trtllm_mha", then: native, kernel: trtllm_mha, runs: KV8}
      - {then: native, kernel: flashinfer, runs: KV8}
expect: |
  >>> archs(kernel="flashinfer", built=True)
  span(sm75, sm89) | span(sm110, sm121)

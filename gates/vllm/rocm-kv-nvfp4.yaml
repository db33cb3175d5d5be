title: NVFP4 KV cache on ROCm
summary: The attention backend that reads an NVFP4 KV cache on AMD GPUs.
vendors: [amd]
route:
  layer: kv
  formats: [nvfp4]
  assumes:
    - Plain attention with heads of 128, not MLA, and no attention sinks.
revisions:
  - since: 0.31.0
    source:
      path: vllm/platforms/rocm.py
      symbol: _get_backend_priorities
      quote: ["AttentionBackendEnum.ROCM_ATTN"]
    rules:
      - {then: refused, note: No ROCm attention backend reads an NVFP4 cache.}
expect: |
  >>> archs("refused")
  amd

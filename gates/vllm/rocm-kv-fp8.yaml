title: FP8 KV cache on ROCm
summary: The attention backend that reads an FP8 KV cache on AMD GPUs.
vendors: [amd]
route:
  layer: kv
  formats: [fp8]
  switch: "`--attention-backend` picks another backend."
  assumes:
    - AITER is off, as it is by default.
    - Plain attention with heads of 128, not MLA, and no attention sinks.
revisions:
  - since: 0.31.0
    source:
      path: vllm/platforms/rocm.py
      symbol: _get_backend_priorities
      quote: ["AttentionBackendEnum.ROCM_ATTN"]
    rules:
      - when: not built
        then: unknown
        note: No official build has code for this GPU, and source builds are not traced.
        switch: A source build can name it in `PYTORCH_ROCM_ARCH`, unless it is gfx1031 or gfx1032.
      - {when: gate("rocm-torch-fp8"), then: native, kernel: RocmAttentionBackend, runs: KV8}
      - then: unknown
        kernel: RocmAttentionBackend
        note: >-
          vLLM selects `RocmAttentionBackend`, but the GPU has no FP8 matrix units, and what Triton makes of
          the kernel there is not traced.
  - since: 0.34.0
    note: Triton goes first on gfx1100 and gfx1201.
    source:
      also:
        - path: vllm/platforms/rocm.py
          symbol: RocmPlatform.get_valid_backends
          quote: ["on_gfx1201() or on_gfx1100()"]
    rules:
      - when: not built
        then: unknown
        note: No official build has code for this GPU, and source builds are not traced.
        switch: A source build can name it in `PYTORCH_ROCM_ARCH`, unless it is gfx1031 or gfx1032.
      - when: arch in (gfx1100, gfx1201) and gate("rocm-torch-fp8")
        then: native
        kernel: TritonAttentionBackend
        runs: KV8
      - when: arch in (gfx1100, gfx1201)
        then: unknown
        kernel: TritonAttentionBackend
        note: >-
          vLLM selects `TritonAttentionBackend`, but the GPU has no FP8 matrix units, and what Triton makes of
          the kernel there is not traced.
      - {when: gate("rocm-torch-fp8"), then: native, kernel: RocmAttentionBackend, runs: KV8}
      - then: unknown
        kernel: RocmAttentionBackend
        note: >-
          vLLM selects `RocmAttentionBackend`, but the GPU has no FP8 matrix units, and what Triton makes of
          the kernel there is not traced.
expect: |
  >>> archs("native") - archs("unknown")
  {gfx942, gfx950, gfx1200, gfx1201, gfx1250}
  >>> kernel(gfx1201, release="0.33.0")
  "RocmAttentionBackend"
  >>> kernel(gfx1201, release="0.34.0")
  "TritonAttentionBackend"

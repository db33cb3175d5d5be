title: AITER for linear layers
summary: Whether AITER's kernels for linear layers are on.
vendors: [amd]
watches:
  - {path: vllm/_aiter_ops.py, code: ["*.is_*linear*_enabled", is_aiter_found*]}
revisions:
  - since: 0.20.0
    source:
      path: vllm/_aiter_ops.py
      symbol: rocm_aiter_ops.is_linear_enabled
      quote: ["cls._AITER_ENABLED and cls._LINEAR_ENABLED"]
      unproved: A decorator adds the test of the GPU, which has a gate of its own.
    rules:
      - {when: not VLLM_ROCM_USE_AITER_LINEAR, then: false, note: "`VLLM_ROCM_USE_AITER_LINEAR=0` turns them off."}
      - {then: gate("aiter")}
expect: |
  >>> archs(VLLM_ROCM_USE_AITER=True)
  {gfx942, gfx950, gfx1250}
  >>> not archs(VLLM_ROCM_USE_AITER=True, VLLM_ROCM_USE_AITER_LINEAR=False)

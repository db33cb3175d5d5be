title: FP8 GEMM backend
summary: What `--fp8-gemm-backend` becomes at start; `auto` is rewritten on Thor and the sm120 family, before any dispatch sees it.
outcomes: [auto, cutlass, deep_gemm, triton]
revisions:
  - since: 0.5.23
    source:
      path: sglang/srt/layers/quantization/fp8_utils.py
      symbol: initialize_fp8_gemm_config
      quote: ['backend == "auto" and get_platform().is_sm120', 'backend == "auto" and get_platform().is_sm110']
      probe: {after: FP8_GEMM_RUNNER_BACKEND.value}
    rules:
      - {when: fp8_gemm_backend != "auto", then: fp8_gemm_backend}
      - {when: gate("is-sm120"), then: cutlass}
      - {when: gate("is-sm110"), then: triton}
      - {then: auto}
expect: |
  >>> archs("cutlass")
  {sm120, sm121}
  >>> archs("triton")
  {sm110}

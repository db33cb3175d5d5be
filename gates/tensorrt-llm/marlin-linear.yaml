title: Marlin for weight-only NVFP4
summary: Whether a dense W4A16 NVFP4 layer takes Marlin, which it does by default on sm120 and sm121 and elsewhere on request.
revisions:
  - since: pinned-files
    commit: 4a3782ddad174561b09d0d04b98457e30bacaba3
    source:
      path: tensorrt_llm/_torch/modules/linear.py
      symbol: MarlinNVFP4LinearMethod.is_enabled
      quote: ["not cls.is_supported(module)", "is_sm_120f(sm_version)"]
      unproved: The definition of `is_sm_120f` is not pinned. The layer documents it as sm120 and sm121.
    rules:
      - {when: not gate("marlin-nvfp4-dense"), then: false, note: Marlin has no kernel for this GPU.}
      - when: cc in (120, 121) or marlin
        then: true
      - {then: false, note: On Ada and Hopper it runs only on request.}
expect: |
  >>> archs()
  {sm120, sm121}
  >>> archs(marlin=True)
  {sm89, sm90, sm120, sm121}

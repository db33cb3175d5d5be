title: CUTLASS 3.x kernels in the build
summary: Whether the build holds the CUTLASS 3.x FP8 kernels for this GPU, which serve Hopper and everything after it.
revisions:
  - since: 0.36.0
    source:
      path: csrc/quantization/w8a8/cutlass/scaled_mm_entry.cu
      symbol: cutlass_scaled_mm_c3x_compiled_for
      quote:
        - cuda_device_capability >= 120 && cuda_device_capability < 130
        - cuda_device_capability >= 100 && cuda_device_capability < 120
        - cuda_device_capability >= 90 && cuda_device_capability < 100
    rules:
      - {when: 120 <= cc < 130, then: ENABLE_SCALED_MM_SM120}
      - {when: 100 <= cc < 120, then: ENABLE_SCALED_MM_SM100}
      - {when: 90 <= cc < 100, then: ENABLE_SCALED_MM_SM90}
      - {then: false, note: Needs Hopper or newer.}
expect: |
  >>> archs()
  span(sm90, sm121)
  >>> archs(ENABLE_SCALED_MM_SM100=False)
  {sm90, sm120, sm121}
  >>> archs(ENABLE_SCALED_MM_SM90=False, ENABLE_SCALED_MM_SM120=False)
  span(sm100, sm110)

title: Start-up check for dense NVFP4
summary: Whether a dense NVFP4 layer passes the arch check that is made before its weights are created.
details: At this commit the check makes no exception for Marlin or for weight-only layers, and it leaves out sm107.
revisions:
  - since: pinned-files
    commit: 30d2c50cffa7cb02284d339c0caa335431df007b
    source:
      path: tensorrt_llm/quantization/mode.py
      symbol: is_mxfp4_supported
      quote: ["quant_mode.has_nvfp4()", "sm in (100, 103, 120, 121)"]
    rules:
      - when: cc in (100, 103, 120, 121)
        then: true
      - {then: false, note: "Needs sm100, sm103, sm120 or sm121."}
messages:
  - text: ["is not supported on SM... Supported on newer architectures only"]
    cause: The checkpoint's FP4 format has no dense kernel on this GPU.
    fix: Use an FP8 checkpoint on Ada or Hopper, and ModelOpt's AWQ on Ampere.
expect: |
  >>> archs()
  {sm100, sm103, sm120, sm121}

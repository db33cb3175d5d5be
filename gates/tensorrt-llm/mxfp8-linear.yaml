title: Dense MXFP8 GEMM choice
summary: Whether a dense MXFP8 layer calls the CUTLASS GEMM instead of expanding its weights.
revisions:
  - since: pinned-files
    commit: 30d2c50cffa7cb02284d339c0caa335431df007b
    source:
      path: tensorrt_llm/_torch/modules/linear.py
      symbol: _mxfp8_cutlass_op_available
      quote: ["torch.cuda.get_device_capability()[0] >= 10"]
    rules:
      - {when: major >= 10, then: true}
      - {then: false, note: Needs Blackwell or newer.}
expect: |
  >>> archs()
  span(sm100, sm121)

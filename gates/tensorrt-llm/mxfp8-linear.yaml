title: Dense MXFP8 GEMM choice
summary: Whether a dense MXFP8 layer calls the engine's own CUTLASS GEMM, calls FlashInfer's, or expands its weights.
outcomes: [cutlass, flashinfer, reference]
revisions:
  - since: pinned-files
    commit: 4a3782ddad174561b09d0d04b98457e30bacaba3
    source:
      path: tensorrt_llm/_torch/modules/linear.py
      symbol: _mxfp8_flashinfer_only
      quote: ["not _mxfp8_cutlass_op_available()", "torch.cuda.get_device_capability()[0] >= 10", "not is_sm_100f()"]
    rules:
      - {when: gate("sm100-family"), then: cutlass}
      - {when: major >= 10, then: flashinfer}
      - {then: reference, note: Needs Blackwell or newer.}
expect: |
  >>> archs("cutlass")
  {sm100, sm103, sm107}
  >>> archs("flashinfer")
  {sm110, sm120, sm121}

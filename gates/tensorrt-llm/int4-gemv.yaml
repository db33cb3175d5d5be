title: INT4 GEMV for small batches
summary: Whether the CUDA-core kernel for a few tokens takes group-scaled INT4 weights with FP16 activations.
details: On Turing it takes FP16 only. That it runs there says nothing about larger batches, which need [[tensorrt-llm/int4-gemm]].
revisions:
  - since: pinned-files
    commit: 2a9abd9536aa62ad3e4b9314be9286b1b1be523b
    source:
      path: cpp/tensorrt_llm/kernels/weightOnlyBatchedGemv/kernelLauncher.h
      symbol: is_supported
      quote: ["arch >= 75 && arch < 80", "KernelType::FP16Int4Groupwise", "arch >= 80"]
    rules:
      - {when: cc >= 75, then: true}
      - {then: false, note: Needs Turing or newer.}
expect: |
  >>> archs()
  span(sm75, sm121)

title: Fast FP16 arithmetic
summary: Whether weights that cuBLAS multiplies are expanded to FP16, and not to FP32.
vendors: [nvidia, amd]
revisions:
  - since: 2026-08-21
    source:
      path: src/ggml-cuda/common.cuh
      symbol: fast_fp16_hardware_available
      quote: [cc >= GGML_CUDA_CC_PASCAL && cc != 610]
    rules:
      - {when: cc < 600 or cc == 610, then: false, note: FP16 is slow on consumer Pascal.}
      - {then: true}
expect: |
  >>> archs(False)
  {sm61}

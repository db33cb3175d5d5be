title: Volta tensor cores
summary: Whether the kernels use Volta's FP16 matrix instructions, which only FlashAttention and unquantized layers do.
vendors: [nvidia, amd]
revisions:
  - since: 2026-08-21
    source:
      path: src/ggml-cuda/common.cuh
      symbol: volta_mma_available
      quote: [ggml_cuda_highest_compiled_arch(cc) == GGML_CUDA_CC_VOLTA]
    rules:
      - {when: vendor == "nvidia" and gate("compiled-arch") == 700, then: true}
      - {then: false, note: Needs Volta.}
expect: |
  >>> archs()
  {sm70}

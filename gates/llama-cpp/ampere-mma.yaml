title: Ampere tensor cores
summary: Whether the kernels use the BF16 and TF32 matrix instructions of Ampere and later.
vendors: [nvidia, amd]
revisions:
  - since: 2026-08-21
    source:
      path: src/ggml-cuda/common.cuh
      symbol: ampere_mma_available
      quote: [ggml_cuda_highest_compiled_arch(cc) >= GGML_CUDA_CC_AMPERE]
    rules:
      - {when: vendor == "nvidia" and gate("compiled-arch") >= 800, then: true}
      - {then: false, note: Needs NVIDIA's Ampere or newer.}
expect: |
  >>> archs()
  span(sm80, sm121)

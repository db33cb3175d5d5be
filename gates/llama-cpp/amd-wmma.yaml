title: Matrix cores (RDNA)
summary: Whether the kernels use the WMMA instructions of RDNA3 and RDNA4.
details: The test for RDNA4 has no upper bound, so it also takes gfx1250, which is a CDNA part.
vendors: [nvidia, amd]
revisions:
  - since: 2026-08-21
    source:
      path: src/ggml-cuda/common.cuh
      symbol: amd_wmma_available
      quote: [GGML_CUDA_CC_IS_RDNA4(cc) || GGML_CUDA_CC_IS_RDNA3(cc)]
    rules:
      - {when: cc >= 0x1001100, then: true}
      - {then: false, note: Needs RDNA3 or newer.}
expect: |
  >>> archs()
  span(gfx1100, gfx1250)

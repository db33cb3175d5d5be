title: BF16 matrix hardware
summary: Whether cuBLAS has BF16 matrix hardware to use.
vendors: [nvidia, amd]
revisions:
  - since: 2026-08-21
    source:
      path: src/ggml-cuda/common.cuh
      symbol: bf16_mma_hardware_available
      quote: [cc >= GGML_CUDA_CC_AMPERE, GGML_CUDA_CC_IS_CDNA(cc) || cc >= GGML_CUDA_CC_RDNA3]
    rules:
      - {when: vendor == "nvidia", then: cc >= 800}
      - {then: 0x1000908 <= cc < 0x1001010 or cc >= 0x1001100}
expect: |
  >>> archs(False)
  span(sm60, sm75) | {gfx906, gfx1030, gfx1031, gfx1032}

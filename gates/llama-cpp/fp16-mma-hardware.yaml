title: FP16 matrix hardware
summary: Whether cuBLAS has FP16 matrix hardware to use, which makes expanding the weights worth while at large batches.
vendors: [nvidia, amd]
revisions:
  - since: 2026-08-21
    source:
      path: src/ggml-cuda/common.cuh
      symbol: fp16_mma_hardware_available
      quote: [cc >= GGML_CUDA_CC_VOLTA, GGML_CUDA_CC_IS_CDNA(cc) || GGML_CUDA_CC_IS_RDNA3(cc) || GGML_CUDA_CC_IS_RDNA4(cc)]
    rules:
      - {when: vendor == "nvidia", then: cc >= 700}
      - {then: 0x1000908 <= cc < 0x1001010 or cc >= 0x1001100}
expect: |
  >>> archs(False)
  {sm60, sm61, gfx906, gfx1030, gfx1031, gfx1032}

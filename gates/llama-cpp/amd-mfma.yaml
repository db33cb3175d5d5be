title: Matrix cores (CDNA)
summary: Whether the kernels use the MFMA instructions of AMD's Instinct GPUs.
vendors: [nvidia, amd]
revisions:
  - since: 2026-08-21
    source:
      path: src/ggml-cuda/common.cuh
      symbol: amd_mfma_available
      quote: ["!defined(GGML_HIP_NO_MMQ_MFMA)", GGML_CUDA_CC_IS_CDNA(cc)]
    rules:
      - {when: 0x1000908 <= cc < 0x1001010, then: GGML_HIP_MMQ_MFMA}
      - {then: false, note: Needs CDNA.}
expect: |
  >>> archs()
  span(gfx908, gfx950)
  >>> not archs(GGML_HIP_MMQ_MFMA=False)

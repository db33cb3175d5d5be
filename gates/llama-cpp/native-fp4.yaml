title: FP4 activations
summary: Whether MMQ quantizes the activations to FP4 and multiplies on FP4 tensor cores. Otherwise they become INT8.
vendors: [nvidia, amd]
revisions:
  - since: 2026-08-21
    source:
      path: src/ggml-cuda/mmq.cu
      symbol: ggml_cuda_mul_mat_q
      quote: [blackwell_mma_available(cc) && (src0->type == GGML_TYPE_MXFP4 || src0->type == GGML_TYPE_NVFP4)]
      probe:
        local: use_native_fp4
        bind:
          blackwell_mma_available(cc): gate("blackwell-mma")
    rules:
      - when: type in ("gguf-mxfp4", "gguf-nvfp4")
        then: gate("blackwell-mma")
      - {then: false, note: Only MXFP4 and NVFP4 weights multiply as FP4.}
expect: |
  >>> archs(type="gguf-mxfp4") == archs(type="gguf-nvfp4") == {sm120, sm121}
  >>> not archs(type="gguf-q4-k") | archs(type="gguf-iq4-nl")

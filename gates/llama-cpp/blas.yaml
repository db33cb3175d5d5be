title: Expanding for cuBLAS
summary: The last resort of every layer, which expands the weights for each multiplication and calls the vendor's library.
vendors: [nvidia, amd]
outcomes: [dequantized]
revisions:
  - since: 2026-08-21
    source:
      path: src/ggml-cuda/ggml-cuda.cu
      symbol: ggml_cuda_mul_mat_cublas
      quote: ["? GGML_TYPE_F16 : GGML_TYPE_F32"]
      unproved: It names the library and precision of a step that always expands the weights.
    rules:
      - when: gate("fast-fp16-hardware")
        then: dequantized
        kernel: cuBLAS or hipBLAS
        runs: W16A16
        note: The weights stay quantized in memory. Generating tokens takes MMVQ, which does not expand them.
      - then: dequantized
        kernel: cuBLAS
        runs: W32A32
        note: FP16 is slow on this GPU, so the weights are expanded to FP32. Generating tokens takes MMVQ.

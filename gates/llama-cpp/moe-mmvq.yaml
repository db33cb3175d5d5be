title: MMVQ for small MoE batches
summary: Whether an MoE layer takes the matrix-vector kernel, which generates tokens and always multiplies as INT8.
vendors: [nvidia, amd]
revisions:
  - since: 2026-08-21
    source:
      path: src/ggml-cuda/ggml-cuda.cu
      symbol: ggml_cuda_mul_mat_id
      quote: [ne2 <= mmvq_mmid_max]
      probe:
        calls: {ggml_cuda_mul_mat_vec_q: true, ggml_cuda_should_use_mmq: false}
        bind:
          dst.src[0]: '"src0"'
          dst.src[1].type: '"GGML_TYPE_F32"'
          dst.type: '"GGML_TYPE_F32"'
          ne2: batch
          get_mmvq_mmid_max_batch(type, cc): gate("moe-mmvq-batch")
    rules:
      - {when: batch <= gate("moe-mmvq-batch"), then: true}
      - {then: false, note: "Takes at most 8 tokens at a time, and fewer of some types."}
expect: |
  >>> archs(batch=4) == nvidia | amd and not archs(batch=9)
  >>> archs(False, batch=5)
  {sm60, sm61}

title: Order of the dense kernels
summary: Which kernel a dense layer with quantized weights takes, tried in the order MMVQ, MMQ, cuBLAS.
details: Two kernels for unquantized tensors come first in upstream's order, and take no quantized type.
vendors: [nvidia, amd]
outcomes: [mmvq, mmq, blas]
revisions:
  - since: 2026-08-21
    source:
      path: src/ggml-cuda/ggml-cuda.cu
      symbol: ggml_cuda_mul_mat
      quote: ["ggml_cuda_should_use_mmvq(src0->type, cc, ne11)"]
      probe:
        calls:
          ggml_cuda_mul_mat_vec_q: mmvq
          ggml_cuda_mul_mat_q: mmq
          ggml_cuda_mul_mat_cublas: blas
          ggml_cuda_op_mul_mat: blas   # in earlier versions
        bind:
          ggml_get_op_params_i32(tensor, index): '0'
          ggml_backend_buffer_get_usage(buffer): '"GGML_BACKEND_BUFFER_USAGE_WEIGHTS"'
          ggml_cuda_should_use_mmvf(): 'False'
          ggml_cuda_should_use_mmf(): 'False'
          ggml_cuda_should_use_mmvq(type, cc, ne11): gate("use-mmvq")
          ggml_cuda_should_use_mmq(type, cc, ne11, n): gate("use-mmq", experts=n)
          src1.type: '"GGML_TYPE_F32"'
          dst.type: '"GGML_TYPE_F32"'
          src1.ne[1]: batch
          ne11: batch
    rules:
      - {when: gate("use-mmvq"), then: mmvq}
      - when: gate("use-mmq", experts=0)
        then: mmq
      - {then: blas}
expect: |
  >>> archs("mmvq", batch=1) == nvidia | amd
  >>> archs("blas")
  {sm60, sm70, gfx908, gfx90a, gfx950}

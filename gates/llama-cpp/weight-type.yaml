title: Weight types on the GPU
summary: Whether the CUDA and HIP backend multiplies weights of this type at all. The others stay on the CPU.
vendors: [nvidia, amd]
revisions:
  - since: 2026-08-21
    source:
      path: src/ggml-cuda/ggml-cuda.cu
      symbol: ggml_backend_cuda_device_supports_op
      quote: ["case GGML_OP_MUL_MAT_ID:", switch (a->type)]
      probe:
        bind:
          GGML_MAX_SRC: '0'   # the operands are on this device
          op.op: '"GGML_OP_MUL_MAT"'
          op.src[0]: '"src0"'
          op.src[1].type: '"GGML_TYPE_F32"'
          op.src[1].nb[0]: '1'
          src0.nb[0]: '1'
          ggml_element_size(tensor): '1'
    rules:
      - when: type in ("gguf-tq1-0", "gguf-tq2-0")
        then: false
        note: The ternary types have no GPU kernel.
      - {then: true}
expect: |
  >>> archs(type="gguf-iq1-m") == nvidia | amd
  >>> not archs(type="gguf-tq1-0") and not archs(type="gguf-tq2-0")

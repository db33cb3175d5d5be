title: FP4 tile depth
summary: How many FP4 weights of a row MMQ takes in one iteration. Tiles that stay FP4 hold twice as many.
numeric: true
revisions:
  - since: 2026-08-21
    source:
      path: src/ggml-cuda/mmq.cuh
      symbol: ggml_cuda_mmq_get_K_vram
      quote: ["ggml_cuda_mmq_get_config(type, J, fallback, cc).K_vram"]
      probe:
        arity: 4
        bind:
          blackwell_mma_available(cc): gate("blackwell-mma")
          __CUDA_ARCH_LIST__: 'None'   # beyond that, it only chooses between two tables that both get tried
        args: {type: '"GGML_TYPE_" + fp4_type.upper()'}
    rules:
      - {when: gate("blackwell-mma"), then: 512}
      - {then: 256}
history:
  - date: 2027-01-02
    kind: confirmed
    now: The iteration sizes noted on 2026-10-05 are those of the pinned source.
    check: |
      >>> cell(sm120)
      512
      >>> cell(sm100)
      256

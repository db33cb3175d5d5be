title: FP4 tile layout
summary: How MMQ holds a tile of FP4 weights in shared memory, which is as FP4 only where it multiplies them as FP4.
details: >-
  Elsewhere the values are widened to INT8. MXFP4 then shares the layout of Q8_1, and NVFP4 has its own, with a scale
  for each 16 values. So the layout named `nvfp4` is the integer one. Without matrix cores, dp4a tile sizes replace
  these: those of Q8_1 for MXFP4, and of Q8_0 with a scale for each 16 values for NVFP4.
outcomes: [fp4, q8_1, nvfp4]
revisions:
  - since: 2026-08-21
    source:
      path: src/ggml-cuda/mmq.cuh
      symbol: ggml_cuda_mmq_get_sram_layout
      quote: ["ggml_cuda_mmq_get_config(type, J, fallback, cc).sram_layout"]
      also:
        - path: src/ggml-cuda/mmq.cuh
          symbol: mmq_get_dp4a_tile_x_sizes
          quote: [MMQ_DP4A_TXS_Q8_1, MMQ_DP4A_TXS_Q8_0_16]
      probe:
        arity: 4
        bind:
          blackwell_mma_available(cc): gate("blackwell-mma")
          __CUDA_ARCH_LIST__: 'None'   # beyond that, it only chooses between two tables that both get tried
        args: {type: '"GGML_TYPE_" + fp4_type.upper()'}
        outcomes: {"*_LAYOUT_FP4": fp4, "*_LAYOUT_Q8_1": q8_1, "*_LAYOUT_NVFP4": nvfp4}
    rules:
      - {when: gate("blackwell-mma"), then: fp4}
      - {when: fp4_type == "mxfp4", then: q8_1}
      - {then: nvfp4}
expect: |
  >>> archs("fp4", fp4_type="mxfp4") == archs("fp4", fp4_type="nvfp4") == {sm120, sm121}
history:
  - date: 2027-01-02
    kind: confirmed
    now: The layouts noted on 2026-10-05 are those of the pinned source.
    check: |
      >>> cell(sm100, fp4_type="mxfp4")
      'q8_1'
      >>> cell(sm100, fp4_type="nvfp4")
      'nvfp4'

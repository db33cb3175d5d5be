title: FlashInfer CUTLASS, block FP8
summary: FlashInfer's groupwise GEMM on its CUTLASS backend.
kernel: {asked_by: [flashinfer_cutlass]}
revisions:
  - since: 0.5.20
    name: flashinfer_cutlass
    source:
      path: sglang/srt/layers/quantization/fp8_utils.py
      symbol: flashinfer_gemm_w8a8_block_fp8_linear_with_fallback
      quote: [backend == "cutlass"]
    rules:
      - when: n_align < 128 or k_align < 128
        then: crashes
        note: An assertion wants whole blocks, at the first forward pass.
      - {when: major == 11, then: unknown, selected: true, note: Whether it runs on Thor is not traced.}
      - {include: weights-fit}
      - {then: native, runs: W8A8}
expect: |
  >>> cell(sm100, n_align=128, k_align=128)
  "native"
  >>> cell(sm100, k_align=127)
  "crashes"
  >>> cell(sm100, n_align=127)
  "crashes"
  >>> cell(sm110)
  unknown

title: FlashInfer CUTLASS, NVFP4
summary: FlashInfer's `mm_fp4` on its CUTLASS backend.
kernel: {asked_by: [flashinfer_cutlass]}
revisions:
  - since: 0.5.20
    name: flashinfer_cutlass
    source:
      path: sglang/srt/layers/quantization/fp4_utils.py
      symbol: Fp4GemmRunnerBackend
    rules:
      - when: not gate("flashinfer/fp4-gemm-cutlass")
        then: crashes
        note: FlashInfer does not list this GPU for its CUTLASS backend.
      - {include: weights-fit}
      - {then: native, runs: W4A4}
expect: |
  >>> cell(sm120)
  "native"

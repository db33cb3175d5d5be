title: CuTe DSL, NVFP4
summary: FlashInfer's `mm_fp4` on its CuTe DSL backend.
kernel: {asked_by: [flashinfer_cutedsl]}
revisions:
  - since: 0.5.20
    name: flashinfer_cutedsl
    source:
      path: sglang/srt/layers/quantization/fp4_utils.py
      symbol: Fp4GemmRunnerBackend
    rules:
      - when: not gate("flashinfer/fp4-gemm-cute-dsl")
        then: crashes
        note: FlashInfer does not list this GPU for its CuTe DSL backend.
      - {include: weights-fit}
      - {then: native, runs: W4A4}
expect: |
  >>> cell(sm100)
  "native"

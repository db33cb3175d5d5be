title: cuDNN, NVFP4
summary: FlashInfer's `mm_fp4` on its cuDNN backend.
kernel: {asked_by: [flashinfer_cudnn]}
revisions:
  - since: 0.5.20
    name: flashinfer_cudnn
    source:
      path: sglang/srt/layers/quantization/fp4_utils.py
      symbol: Fp4GemmRunnerBackend
    rules:
      - when: arch not in (sm100, sm120)
        then: unknown
        selected: true
        note: The cuDNN backend is traced only on sm100 and sm120.
      - {include: weights-fit}
      - {then: native, runs: W4A4}
expect: |
  >>> cell(sm100)
  "native"

title: FlashInfer CUTLASS experts, FP8
summary: FlashInfer's CUTLASS kernel for ModelOpt's FP8 experts.
kernel: {asked_by: [flashinfer_cutlass]}
revisions:
  - since: 0.5.20
    name: flashinfer_cutlass
    source:
      path: sglang/srt/layers/quantization/modelopt_quant.py
      symbol: ModelOptFp8MoEMethod.create_moe_runner
      quote: [MoeRunnerBackend.FLASHINFER_CUTLASS]
    rules:
      - when: not gate("triton-fp8")
        then: unknown
        note: What this runner does without FP8 tensor cores is not traced.
      - {include: official-build}
      - {include: weights-fit}
      - {then: native, runs: W8A8}
expect: |
  >>> cell(sm89)
  "native"

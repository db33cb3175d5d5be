title: DeepGEMM experts
summary: DeepGEMM's grouped GEMM for block FP8 experts.
kernel: {asked_by: [deep_gemm]}
revisions:
  - since: 0.5.20
    name: deep_gemm
    source:
      path: sglang/srt/layers/moe/moe_runner/deep_gemm.py
      symbol: DeepGemmRunnerCore
    rules:
      - when: >-
          format != "fp8-block" or not gate("deep-gemm") or not (gate("is-sm90") or gate("is-sm100")) or
          gate("run-dtype") != "bfloat16" or activation != "silu"
        then: unknown
        note: >-
          This runner is traced only for block FP8 in a BF16 model with SiLU, on Hopper and the B200 family with
          DeepGEMM on.
      - {include: weights-fit}
      - {then: native, runs: W8A8}
expect: |
  >>> archs("native", format="fp8-block", method="fp8") - archs("unknown", format="fp8-block", method="fp8")
  span(sm90, sm107)

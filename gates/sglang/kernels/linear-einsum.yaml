title: Batched BF16
summary: Expands DeepSeek-V4's `wo_a` to BF16 at load, and multiplies by it in 16 bits.
revisions:
  - since: 1.0.1
    name: einsum
    source:
      path: sglang/srt/models/deepseek_v4.py
      symbol: wo_a_fp8_gemm_enabled
    rules:
      - {include: weights-fit}
      - {then: dequantized, runs: W16A16, note: Only DeepGEMM on the B200 family keeps this projection in FP8.}
expect: |
  >>> cell(sm90)
  "dequantized"

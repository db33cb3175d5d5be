title: Triton, MXFP8
summary: A Triton kernel that uses the MX instructions of the MI350 family.
vendors: [amd]
revisions:
  - since: 0.5.20
    name: gfx95_dot_scaled
    source:
      path: sglang/srt/layers/quantization/fp8_utils.py
      symbol: resolve_mxfp8_dense_gemm_backend
      quote: [_is_hip and _is_gfx95_supported]
    rules:
      - {when: not gate("is-gfx95"), then: declines}
      - {when: k_align < 128, then: unknown, note: Only input sizes that 128 divides are traced.}
      - {include: weights-fit}
      - {then: native, runs: W8A8}
expect: |
  >>> archs("native", k_align=128)
  {gfx950}
  >>> cell(gfx950, k_align=127)
  unknown

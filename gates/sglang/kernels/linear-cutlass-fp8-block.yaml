title: CUTLASS, block FP8
summary: SGLang's own GEMM for FP8 blocks, on the sm120 family.
kernel: {asked_by: [cutlass]}
revisions:
  - since: 0.5.20
    name: cutlass
    source:
      path: sglang/srt/layers/quantization/fp8_utils.py
      symbol: cutlass_w8a8_block_fp8_linear_with_fallback
      quote: [shape_supported]
      probe:
        args:
          input: batch_of(k_align, "bfloat16")
          weight: block_weights
          block_size: "[128, 128]"
          weight_scale: obj(dtype="float32", T=None)
        calls: {triton_*: false, fp8_blockwise_scaled_mm: true}
    rules:
      - {when: n_align < 128 or k_align < 128, then: declines, note: Both sizes must be multiples of 128.}
      - {include: weights-fit}
      - {then: native, runs: W8A8}
expect: |
  >>> cell(sm120, n_align=128, k_align=128)
  "native"
  >>> cell(sm120, k_align=127)
  "declines"
  >>> cell(sm120, n_align=127)
  "declines"

title: DeepGEMM, block FP8
summary: DeepSeek's GEMM for FP8 blocks of 128 by 128.
kernel: {asked_by: [deep_gemm]}
revisions:
  - since: 0.5.20
    name: deep_gemm
    source:
      path: sglang/srt/layers/quantization/fp8_utils.py
      symbol: deepgemm_w8a8_block_fp8_linear_with_fallback
      probe:
        args:
          input: batch_of(k_align, gate("run-dtype"))
          weight: block_weights
          block_size: "[128, 128]"
          weight_scale: obj(dtype="float32", T=None)
        calls: {triton_*: false, w8a8_block_fp8_matmul_deepgemm: true}
    rules:
      - {when: gate("run-dtype") != "bfloat16", then: declines, note: It writes only BF16.}
      - when: n_align < 64 or k_align < 128
        then: declines
        note: The output size must be a multiple of 64, and the input size of 128.
      - {when: major == 11, then: unknown, note: DeepGEMM's own code was not read for Thor.}
      - {include: weights-fit}
      - then: native
        runs: W8A8
        note: On Blackwell the weights are requantized at load to scales that are powers of two.
expect: |
  >>> cell(sm90, method="fp8", n_align=64, k_align=128)
  "native"
  >>> cell(sm90, method="fp8", k_align=127)
  "declines"
  >>> cell(sm90, method="fp8", n_align=63)
  "declines"
  >>> cell(sm110, method="fp8")
  unknown

title: Dense FP8 on ROCm, block-scaled
summary: The kernel for linear layers with FP8 blocks of 128 by 128.
vendors: [amd]
route:
  layer: dense
  formats: [fp8-block]
  methods: [fp8, compressed-tensors, quark]
  switch: "`--fp8-gemm-backend` picks another kernel."
revisions:
  - since: 0.5.23
    source:
      path: sglang/srt/layers/quantization/fp8_utils.py
      symbol: _dispatch_auto_backend
      quote: ["return aiter_w8a8_block_fp8_linear"]
    rules:
      - when: not (gate("is-gfx942") or gate("is-gfx95"))
        then: unknown
        note: Only the MI300 and MI350 families are traced.
      - {when: fp8_gemm_backend == "auto" and aiter, then: native, kernel: aiter, runs: W8A8}
      - {when: fp8_gemm_backend == "auto" or fp8_gemm_backend == "triton", then: native, kernel: triton, runs: W8A8}
      - {then: refused, note: The backend that was asked for is only for NVIDIA GPUs.}
expect: |
  >>> kernel(gfx942, method="fp8")
  "aiter"
  >>> kernel(gfx950, method="fp8", aiter=False)
  "triton"

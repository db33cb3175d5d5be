title: Dense FP8 on ROCm, block-scaled
summary: The kernel for linear layers with FP8 blocks of 128 by 128.
vendors: [amd]
route:
  layer: dense
  formats: [fp8-block]
  methods: [fp8, compressed-tensors, quark]
  assumes: ["A model like Qwen3, whose loader keeps the block scales. For method `fp8`, Llama's drops them."]
  switch: "`--fp8-gemm-backend` picks another kernel."
revisions:
  - since: 0.5.23
    source:
      path: sglang/srt/layers/quantization/fp8_utils.py
      symbol: _dispatch_auto_backend
      quote: ["return aiter_w8a8_block_fp8_linear"]
      also:
        - {path: sglang/srt/layers/quantization/fp8_utils.py, symbol: aiter_w8a8_block_fp8_linear, quote: [gemm_a8w8_blockscale_bpreshuffle]}
        - {path: sglang/srt/layers/quantization/compressed_tensors/schemes/compressed_tensors_w8a8_fp8.py, symbol: CompressedTensorsW8A8Fp8.process_weights_after_loading}
    rules:
      - when: not (gate("is-gfx942") or gate("is-gfx95"))
        then: unknown
        note: Only the MI300 and MI350 families are traced.
      - when: method == "quark" and fp8_gemm_backend in ("auto", "triton")
        then: unknown
        note: >-
          It depends on the model. Llama's loader drops Quark's block scales, so the output is wrong, and Qwen3's fails on them;
          a few, such as DeepSeek's, load them and are not traced.
      - when: fp8_gemm_backend == "auto" and aiter and method == "compressed-tensors" and gate("is-gfx95")
        then: unknown
        note: From ROCm 7.2 most shapes go to AITER's GEMM for shuffled weights, which this method never shuffles. Expect wrong output.
        switch: "`--fp8-gemm-backend triton` reads the weights as they are."
      - {when: fp8_gemm_backend == "auto" and aiter, then: native, kernel: aiter, runs: W8A8}
      - {when: fp8_gemm_backend == "auto" or fp8_gemm_backend == "triton", then: native, kernel: triton, runs: W8A8}
      - {then: refused, note: The backend that was asked for is only for NVIDIA GPUs.}
issues:
  - url: https://github.com/sgl-project/sglang/pull/30234
    summary: Llama's loader renames the block scales and then drops them with a warning, so the output is wrong.
    fix: For a Llama model, use an FP8 checkpoint that is scaled per channel.
    when: method == "fp8" and (gate("is-gfx942") or gate("is-gfx95"))
  - url: https://github.com/sgl-project/sglang/pull/38999
    summary: Quark names block scales `weight_scale`, where SGLang expects `weight_scale_inv`. The report is about GLM-5.3-Flash.
    fix: Unless the model's loader renames them, use a checkpoint that is scaled per channel.
    when: method == "quark" and (gate("is-gfx942") or gate("is-gfx95"))
expect: |
  >>> kernel(gfx942, method="fp8")
  "aiter"
  >>> kernel(gfx950, method="fp8", aiter=False)
  "triton"
  >>> cell(gfx950, method="compressed-tensors")
  unknown
  >>> cell(gfx950, method="fp8") == cell(gfx942, method="compressed-tensors") == "native"
  >>> kernel(gfx950, method="compressed-tensors", fp8_gemm_backend="triton")
  "triton"
  >>> archs("unknown", method="quark") == amd

title: Dense MXFP8 on ROCm
summary: The kernel for MXFP8 linear layers; an MI300 runs them as block FP8.
vendors: [amd]
route:
  layer: dense
  formats: [mxfp8]
  methods: [modelopt, mxfp8, compressed-tensors]
  assumes: ["A model like Qwen3, whose loader keeps the block scales; Llama's drops them."]
revisions:
  - since: 0.5.23
    source:
      path: sglang/srt/layers/quantization/fp8.py
      symbol: Fp8LinearMethod.__init__
      quote: [_mxfp8_to_block_fp8_required]
      also:
        - {path: sglang/srt/layers/quantization/fp8_utils.py, symbol: resolve_mxfp8_dense_gemm_backend, quote: ["_is_hip and _is_gfx95_supported"]}
    rules:
      - when: not (gate("is-gfx942") or gate("is-gfx95"))
        then: unknown
        note: Only the MI300 and MI350 families are traced.
      - {when: method == "compressed-tensors", then: refused, note: SGLang has no compressed-tensors MXFP8 scheme for this GPU.}
      - {when: fp8_gemm_backend != "auto", then: unknown, note: Only the default backend is traced.}
      - {when: not gate("mxfp8-to-block-fp8"), then: native, kernel: gfx95_dot_scaled, runs: W8A8}
      - {when: aiter, then: converted, kernel: aiter, runs: W8A8 (block FP8), note: The weights are requantized at load.}
      - {then: converted, kernel: triton, runs: W8A8 (block FP8), note: The weights are requantized at load.}
issues:
  - url: https://github.com/sgl-project/sglang/pull/30234
    summary: Llama's loader renames the block scales and then drops them with a warning, so the output is wrong.
    fix: For a Llama model, use an FP8 checkpoint that is scaled per channel.
    when: method != "compressed-tensors" and (gate("is-gfx942") or gate("is-gfx95"))
  - url: https://github.com/sgl-project/sglang/issues/28358
    summary: SGLang 0.5.13.post1 rejected MXFP8 on an MI300X at start, although its cookbook recommended it.
    fix: Use 0.5.23 or later, which converts the weights to block FP8.
    when: gate("is-gfx942")
expect: |
  >>> cell(gfx950, method="mxfp8")
  "native"
  >>> cell(gfx942, method="mxfp8")
  "converted"

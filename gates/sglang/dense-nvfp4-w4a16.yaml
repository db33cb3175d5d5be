title: Dense NVFP4, weights only
summary: The kernel for linear layers with NVFP4 weights and 16-bit activations, which is Marlin on Blackwell too.
route: {layer: dense, formats: [nvfp4-w4a16], methods: [modelopt, compressed-tensors]}
revisions:
  - since: 0.5.23
    source:
      path: sglang/srt/layers/quantization/modelopt_quant.py
      symbol: ModelOptNvFp4A16LinearMethod.apply
      quote: ["apply_fp4_marlin_linear("]
      also:
        - {path: sglang/srt/layers/quantization/compressed_tensors/compressed_tensors.py, symbol: CompressedTensorsConfig._get_scheme_from_parts, quote: ["return CompressedTensorsW4A16Fp4()"]}
    rules:
      - {when: not (gate("modelopt-fp4-floor") if method == "modelopt" else gate("marlin")), then: refused, note: Needs Ampere or newer.}
      - {when: not built, then: unknown, note: No official wheel has kernels for this GPU.}
      - {then: native, kernel: marlin, runs: W4A16}
expect: |
  >>> archs("native", method="modelopt", built=True)
  span(sm80, sm121)

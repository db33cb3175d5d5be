title: MoE W4A8
summary: The kernel for experts with 4-bit integer weights and 8-bit activations, which is known only for Hopper.
route:
  layer: moe
  formats: [w4a8-fp8, w4a8-int8]
  methods: [compressed-tensors]
  assumes:
    - Packed weights in groups of 128, and linear layers in another scheme, since those have no W4A8.
    - In 0.5.23, that the experts' scheme is the one whose target is `Linear`.
revisions:
  - since: 0.5.23
    source:
      path: sglang/srt/layers/quantization/compressed_tensors/compressed_tensors.py
      symbol: CompressedTensorsConfig._is_wint4afp8
      quote: ["[QuantizationType.FLOAT, QuantizationType.INT]"]
      also:
        - {path: sglang/srt/layers/quantization/compressed_tensors/schemes/compressed_tensors_w4a8_fp8_moe.py, symbol: CompressedTensorsW4AFP8MoE.apply_weights, quote: ["cutlass_w4a8_moe("]}
    rules:
      - {when: not gate("supported-gpu"), then: refused, note: Needs Turing or newer.}
      - {when: not built, then: unknown, note: "No official build has code for this GPU, and source builds are not traced."}
      - {when: gate("w4a8-grouped-mm") and format == "w4a8-fp8", then: native, kernel: cutlass_w4a8_moe, runs: W4A8 (FP8)}
      - {when: gate("w4a8-grouped-mm"), then: converted, kernel: cutlass_w4a8_moe, runs: W4A8 (FP8), note: Activations are quantized to FP8 in place of INT8.}
      - then: crashes
        kernel: cutlass_w4a8_moe
        note: sglang-kernel 0.4.10 has this kernel only for Hopper, and SGLang does not check.
expect: |
  >>> archs("native", format="w4a8-fp8", built=True, release="0.5.23")
  {sm90}
  >>> archs("converted", format="w4a8-int8", built=True, release="0.5.23")
  {sm90}
  >>> archs("unknown", format="w4a8-fp8", built=True)
  span(sm100, sm121)

title: Dense INT8
summary: The kernel for INT8 linear layers. SGLang selects it on Blackwell too, where it fails.
route: {layer: dense, formats: [int8], methods: [compressed-tensors]}
revisions:
  - since: 0.5.23
    source:
      path: sglang/srt/layers/quantization/compressed_tensors/schemes/compressed_tensors_w8a8_int8.py
      symbol: CompressedTensorsW8A8Int8.apply_weights
      quote: ["int8_scaled_mm("]
    rules:
      - {when: not gate("ct-int8-floor"), then: refused, note: Needs Ampere or newer.}
      - {when: not built, then: unknown, note: "No official build has code for this GPU, and source builds are not traced."}
      - {when: gate("int8-scaled-mm"), then: native, kernel: int8_scaled_mm, runs: W8A8}
      - then: crashes
        kernel: int8_scaled_mm
        note: The INT8 GEMM in sglang-kernel 0.4.10 stops at Hopper, and SGLang does not check. Later versions were not read.
issues:
  - url: https://github.com/sgl-project/sglang/pull/28137
    summary: The INT8 GEMM raises on the sm120 family; this pull request sends it to the Ampere code.
    fix: Use an FP8 or NVFP4 checkpoint, or a sglang-kernel that has the change.
    when: gate("is-sm120")
expect: |
  >>> archs("crashes", release="0.5.23") - {sm87}
  span(sm100, sm121)
  >>> archs("native") - archs("unknown")
  {sm80, sm86, sm89, sm90}
  >>> archs("unknown")
  {sm87, sm120, sm121}

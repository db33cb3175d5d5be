title: Dense NVFP4, weights only
summary: The kernel for linear layers with NVFP4 weights and 16-bit activations, which is Marlin on most of Blackwell too.
route:
  layer: dense
  formats: [nvfp4-w4a16]
  methods: [modelopt, compressed-tensors]
  assumes: [A model in BF16; one in float16 gets Marlin.]
revisions:
  - since: 0.5.23
    source:
      path: sglang/srt/layers/quantization/modelopt_quant.py
      symbol: ModelOptNvFp4A16LinearMethod.apply
      quote: ["apply_fp4_marlin_linear("]
      also:
        - {path: sglang/srt/layers/quantization/compressed_tensors/compressed_tensors.py, symbol: CompressedTensorsConfig._get_scheme_from_parts, quote: ["return CompressedTensorsW4A16Fp4()"]}
        - {path: sglang/srt/layers/quantization/compressed_tensors/schemes/compressed_tensors_w4a16_nvfp4.py, symbol: _use_flashinfer_bf16_fp4, quote: ["backend.is_flashinfer_cutedsl()"]}
    rules:
      - {when: not (gate("modelopt-fp4-floor") if method == "modelopt" else gate("marlin")), then: refused, note: Needs Ampere or newer.}
      - {when: not built, then: unknown, note: "No official build has code for this GPU, and source builds are not traced."}
      - when: >-
          method == "compressed-tensors" and gate("fp4-backend") == "flashinfer_cutedsl"
          and gate("is-blackwell") and gate("flashinfer/bf16-fp4-gemm-cute-dsl")
        then: native
        kernel: flashinfer_cutedsl
        runs: W4A16
        note: FlashInfer's `mm_bf16_fp4`.
        switch: "`--fp4-gemm-backend marlin` picks Marlin."
      - {when: method == "modelopt" or gate("fp4-backend") != "flashinfer_cutedsl", then: native, kernel: marlin, runs: W4A16}
      - {then: refused, note: FlashInfer's FP4 backends need Blackwell.}
expect: |
  >>> archs("native", method="modelopt", built=True)
  span(sm80, sm121)
  >>> archs(kernel="flashinfer_cutedsl", method="compressed-tensors", built=True)
  {sm100, sm103, sm107}

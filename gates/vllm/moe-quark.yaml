title: Quark experts
summary: The kernel for experts that AMD's Quark quantized.
vendors: [nvidia, amd]
route:
  layer: moe
  formats: [fp8-tensor, fp8-channel, fp8-block, int8, mxfp8, nvfp4, mxfp4, mxfp4-w4a4]
  methods: [quark]
  rare: true
watches:
  - {path: vllm/*/quantization/quark/quark_moe.py, code: [QuarkMoEMethod.get_moe_method]}
  - {path: vllm/*/quantization/quark/quark_moe.py, lines: ["select_*_backend,"]}   # the selectors that it imports
revisions:
  - since: 0.24.0
    source: {path: vllm/model_executor/layers/quantization/quark/quark_moe.py, symbol: QuarkMoEMethod.__init__}
    rules:
      - include: experts-fp8-order
        when: format in ("fp8-tensor", "fp8-channel")
      - {include: experts-fp8-order, when: format == "fp8-block", since: 0.30.0}
      - {include: experts-int8-order, when: format == "int8", since: 0.27.0}
      - {include: experts-mxfp8-order, when: format == "mxfp8", since: 0.33.0}
      - {include: experts-nvfp4-order, when: format == "nvfp4"}
      - include: experts-mxfp4
        when: format == "mxfp4-w4a4" or (format == "mxfp4" and (gate("static-activations") or not mxfp4_with_fp8))
        since: 0.25.0
      - {then: unknown, note: Quark's experts are not traced in this format and release.}
expect: |
  >>> kernel(gfx950, format="mxfp4-w4a4", VLLM_ROCM_USE_AITER=True)
  'AiterMxfp4Experts'
  >>> cell(gfx950, format="mxfp4-w4a4")
  'dequantized'
  >>> kernel(gfx942, format="fp8-channel", VLLM_ROCM_USE_AITER=True)
  'AiterFp8ChannelExperts'

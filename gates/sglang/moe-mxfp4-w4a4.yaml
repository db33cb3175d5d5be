title: MoE MXFP4, W4A4
summary: The runner for compressed-tensors MXFP4 experts, which depends on how the model's loader names them.
route:
  layer: moe
  formats: [mxfp4-w4a4]
  methods: [compressed-tensors]
  assumes: ["A model like Qwen3-MoE, on the default runner; other families have their own defaults on the B200 family."]
revisions:
  - since: 0.5.20
    source:
      path: sglang/srt/layers/quantization/compressed_tensors/compressed_tensors.py
      symbol: CompressedTensorsConfig.get_quant_method
      quote: [return Mxfp4MoEMethod(prefix=prefix)]
    rules:
      - {include: experts-mxfp4-schemes-order}
expect: |
  >>> archs("unknown")
  span(sm75, sm121)

title: MoE MXFP4 from compressed-tensors
summary: The runner for compressed-tensors MXFP4 experts with 16-bit activations.
route: {layer: moe, formats: [mxfp4], methods: [compressed-tensors], rare: true}
revisions:
  - since: 0.5.20
    source:
      path: sglang/srt/layers/quantization/compressed_tensors/compressed_tensors.py
      symbol: CompressedTensorsConfig.get_quant_method
    rules:
      - {include: experts-mxfp4-schemes-order}
expect: |
  >>> kernel(sm90, model="qwen3_moe")
  "triton"

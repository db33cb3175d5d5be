title: Order for compressed-tensors MXFP4 experts
summary: SGLang gives them the method of gpt-oss, whose weights have other names. Few models' loaders translate those.
order: true
revisions:
  - since: 0.5.20
    source:
      path: sglang/srt/layers/quantization/compressed_tensors/compressed_tensors.py
      symbol: CompressedTensorsConfig.get_quant_method
      quote: [return Mxfp4MoEMethod(prefix=prefix)]
    rules:
      - try: experts-triton-bf16
        when: >-
          gate("moe-runner") in ("auto", "triton") and model in ("qwen3_moe", "qwen3_vl_moe", "glm4_moe", "minimax_m2",
          "mixtral", "mimo_v2")
        then: crashes
        since: 1.0.1
        note: This model's loader does not give the checkpoint's `weight_packed` to that method, so the experts do not load.
      - then: unknown
        note: >-
          SGLang selects Triton on experts expanded to BF16, but that method does not know this checkpoint's
          `weight_packed` names, so real weights may not load.
expect: |
  >>> cell(sm90, method="compressed-tensors", format="mxfp4", model="qwen3_moe")
  "crashes"
  >>> cell(sm90, method="compressed-tensors", format="mxfp4", model="deepseek")
  unknown

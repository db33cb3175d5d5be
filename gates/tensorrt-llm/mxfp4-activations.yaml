title: MXFP8 activations for MXFP4
summary: Whether a gpt-oss checkpoint, which declares 16-bit activations, is run with MXFP8 ones.
revisions:
  - since: pinned-files
    commit: 00458fc23dafc82f8201bdff8867ed4da9c9d8c8
    source:
      path: tensorrt_llm/_torch/model_config.py
      symbol: ModelConfig.get_mxfp4_quant_algo
      quote: ["get_sm_version() >= 100", QuantAlgo.W4A8_MXFP4_MXFP8]
    rules:
      - {when: cc >= 100, then: true}
      - {then: false, note: Before Blackwell the activations stay at 16 bits.}
expect: |
  >>> archs()
  span(sm100, sm121)

title: MoE GPTQ
summary: What happens to experts with INT4 GPTQ weights, which the PyTorch backend does not load.
route:
  layer: moe
  formats: [gptq]
  methods: [gptq, compressed-tensors]
revisions:
  - since: pinned-files
    commit: 00458fc23dafc82f8201bdff8867ed4da9c9d8c8
    source:
      path: tensorrt_llm/_torch/moe/fused_moe/moe_resolution.py
      symbol: resolve_moe_impl
      quote: ["_candidates_for(requested)", "eligible[0] if eligible else None"]
      also:
        - path: tensorrt_llm/_torch/model_config.py
          symbol: ModelConfig.load_hf_quant_config
          quote: ['hf_quant_config.get("quant_method")']
          commit: 00458fc23dafc82f8201bdff8867ed4da9c9d8c8
        - path: tensorrt_llm/models/quant_config_utils.py
          symbol: update_quant_config_from_compressed_tensors
          quote: ['weights_quant_config["num_bits"] == 8', 'inputs_quant_config["strategy"]']
          commit: 7ed07f0691dff2c1c89196adee670ce9f4f15f67
    rules:
      - when: method == "compressed-tensors"
        then: refused
        note: The reader of compressed-tensors has no INT4 scheme, and stops at start with a `TypeError`.
      - {then: refused, note: The PyTorch backend has neither a reader nor a MoE kernel for GPTQ weights.}
expect: |
  >>> archs("refused", method="gptq") == archs("refused", method="compressed-tensors") == nvidia

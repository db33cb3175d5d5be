title: MoE FP8, per tensor
summary: The kernel for experts with FP8 weights and one scale for each tensor.
route:
  layer: moe
  formats: [fp8-tensor]
  methods: [modelopt, fp8, compressed-tensors]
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
        note: The reader of compressed-tensors takes 8-bit scales per channel or per block only.
        switch: From Ada on, use a checkpoint exported by ModelOpt.
      - {when: not gate("oldest-arch"), then: refused, note: "In any build, attention rejects GPUs older than Ampere at warm-up."}
      - {when: not built, then: unknown, note: Builds for Jetson are not traced.}
      - when: method == "fp8"
        then: unknown
        note: The reader takes a static per-tensor checkpoint for a block-scaled one. What follows is not traced.
      - when: gate("cutlass-moe", quant_algo="FP8")
        then: native
        kernel: TrtllmCutlassFp8Impl
        runs: W8A8
      - {then: refused, note: "FP8 experts need Ada or newer, and there is no weight-only fallback."}
expect: |
  >>> archs("native", method="modelopt") - archs("unknown", method="modelopt")
  span(sm89, sm121) - {sm110}
  >>> archs("refused", method="modelopt") - archs("unknown", method="modelopt") - span(sm60, sm75)
  {sm80, sm86}
  >>> archs("refused", method="compressed-tensors")
  nvidia
  >>> sm90 in archs("unknown", method="fp8")
  True

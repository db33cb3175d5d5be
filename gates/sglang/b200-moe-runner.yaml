title: MoE runner on the B200 family
summary: The runner that each model's defaults pick on the B200 family.
outcomes: [auto, marlin, flashinfer_trtllm, flashinfer_trtllm_routed]
revisions:
  - since: 0.5.20
    source:
      path: sglang/srt/arg_groups/model_overrides/qwen3_moe.py
      symbol: _qwen3_moe_family_overrides
      quote: ['overrides["moe_runner_backend"] = "flashinfer_trtllm"']
      also:
        - path: sglang/srt/arg_groups/overrides.py
          symbol: _deepseek_moe_quant_resolution
          quote: [is_kimi_k2_k25_thinking_int4]
        - path: sglang/srt/arg_groups/model_overrides/glm4_moe.py
          symbol: _glm4_moe_overrides
        - path: sglang/srt/arg_groups/model_overrides/gemma4.py
          symbol: _gemma4_overrides
        - path: sglang/srt/arg_groups/model_overrides/llama4.py
          symbol: _llama4_overrides
        - path: sglang/srt/arg_groups/model_overrides/mimo_v2.py
          symbol: _mimo_v2_overrides
        - path: sglang/srt/arg_groups/model_overrides/minimax_m2.py
          symbol: _minimax_m2_overrides
      unproved: Each family of models has a function of its own.
    rules:
      - when: >-
          model in ("ideal", "qwen3_moe", "qwen3_vl_moe", "qwen3_next", "deepseek", "glm4_moe") and (side_file and
          quantization == "auto" or method == "gguf")
        then: flashinfer_trtllm
        note: Without a `quantization_config`, the defaults take the model for an unquantized one.
      - when: >-
          model in ("ideal", "qwen3_moe", "qwen3_vl_moe", "qwen3_next", "deepseek", "glm4_moe") and quantization ==
          "modelopt"
        then: auto
        note: These defaults do not know the short name.
      - when: >-
          model in ("ideal", "qwen3_moe", "qwen3_vl_moe", "qwen3_next") and mixed_precision and format == "nvfp4-w4a16"
          and not side_file
        then: marlin
      - when: >-
          model in ("ideal", "qwen3_moe", "qwen3_vl_moe", "qwen3_next") and gate("loader-method") in ("fp8",
          "modelopt_fp4", "modelopt_mixed")
        then: flashinfer_trtllm
      - when: model == "deepseek" and gate("loader-method") in ("fp8", "modelopt_fp8", "modelopt_fp4", "modelopt_mixed")
        then: flashinfer_trtllm
      - when: model == "deepseek" and method == "compressed-tensors" and format in ("gptq", "awq") and group_size == 32
        then: flashinfer_trtllm
        note: This is the scheme of Kimi K2 Thinking and K2.5.
      - {when: 'model in ("glm4_moe", "gemma4") and gate("loader-method") == "modelopt_fp4"', then: flashinfer_trtllm}
      - {when: model == "minimax_m2" and gate("loader-method") == "modelopt_fp4", then: flashinfer_trtllm_routed}
      - when: model == "nemotron_h" and method == "modelopt" or model == "mimo_v2" and method == "fp8"
        then: flashinfer_trtllm
      - {when: 'model == "llama4" and quantization in ("fp8", "modelopt_fp8")', then: flashinfer_trtllm}
      - {then: auto, note: "For this checkpoint, the defaults leave `--moe-runner-backend` at `auto`."}
expect: |
  >>> cell(sm100, model="deepseek", method="compressed-tensors", format="gptq", group_size=32)
  "flashinfer_trtllm"
  >>> cell(sm100, model="glm4_moe", method="fp8", format="fp8-block")
  "auto"

title: Default attention on AMD GPUs
summary: The backend that the model gives on ROCm where no flag names one.
vendors: [amd]
order: true
revisions:
  - since: 0.5.20
    source:
      path: sglang/srt/arg_groups/model_override_base.py
      symbol: get_default_attn_backend
      quote: [head_num == 128 or head_num == 16]
      probe:
        args: {use_mla_backend: attention == "mla", model_config: plain_model}
        bind: {cfg.speculative_algorithm: None, cfg.tp_size: 1, is_no_spec_infer_or_topk_one(view): "True"}
        given:                # the models that have no override of their own
          model: ideal, plain, llama, qwen3_moe, glm4_moe, minimax_m2, mixtral
          attention: standard, mla
          head_size: usual, multiple-of-64, small
        value: '[result, "triton"]'
    rules:
      - when: model == "exaone4"
        then: unknown
        note: EXAONE 4 gets Triton if it has a sliding window, which is not modelled.
      - {try: attention-aiter, when: 'model not in ("gemma4", "olmo2") and (attention == "standard" or aiter_heads)'}
      - {try: attention-triton}
expect: |
  >>> kernel(gfx942, format="unquantized", method="fp8", attention="mla", aiter_heads=False)
  "triton"

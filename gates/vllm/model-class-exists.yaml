title: Models by release
summary: Whether this release has a class for the model. It has one for every other family that the catalog reads.
vendors: [nvidia, amd]
revisions:
  - since: 0.20.0
    source:
      path: vllm/model_executor/models/registry.py
      symbol: _VLLM_MODELS
      probe:
        value: has_model_class(result)
    rules:
      - {when: 'recent_model in ("mimo_v2", "laguna")', until: 0.20.0, then: false}
      - {when: 'recent_model in ("step3p7", "gemma4_unified")', until: 0.22.0, then: false}
      - {when: 'recent_model in ("minimax_m3_vl", "minimax_m3_vl_text")', until: 0.23.0, then: false}
      - {when: 'recent_model in ("kimi_k3", "qwen3_5_text", "qwen3_5_moe_text")', until: 0.26.0, then: false}
      - {when: recent_model == "muse_glimmer", until: 0.27.0, then: false}
      - {then: true}
expect: |
  >>> cell(sm90, recent_model="qwen3_5_text", release="0.26.0")
  False
  >>> cell(sm90, recent_model="qwen3_5_text", release="0.27.0")
  True

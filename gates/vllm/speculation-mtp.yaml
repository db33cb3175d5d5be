title: Drafting with the model's own MTP layer
summary: Where the method `mtp` builds one more layer like the model's last, with the same kernels. It decides nothing there.
vendors: [nvidia, amd]
order: true
revisions:
  - since: 0.20.0
    source:
      path: vllm/config/speculative.py
      symbol: SpeculativeConfig.hf_config_override
      quote: [num_nextn_predict_layers]
      unproved: It marks where the records stop.
    rules:
      - {then: unknown, note: The method `mtp` is traced from 0.34.0.}
  - since: 0.34.0
    source:
      path: vllm/v1/worker/gpu/spec_decode/mtp/config.py
      symbol: MTPSpeculatorConfig
      quote: [get_args(MTPModelTypes), target.quantization]
      also:
        - {path: vllm/v1/worker/gpu/spec_decode/eagle/utils.py, symbol: load_eagle_model}
      unproved: It marks where the records stop.
    rules:
      - {when: not draft_tokens_stated, until: 0.34.0, then: refused, note: The method `mtp` needs `num_speculative_tokens`.}
      - when: not draft_tokens_stated
        since: 0.35.0
        then: crashes
        note: The method `mtp` needs `num_speculative_tokens`, which vLLM compares before it fills in a default.
      - when: own_draft == "absent"
        then: refused
        note: The method `mtp` needs a layer for drafting, and this architecture has none.
      - when: own_draft == "other"
        then: unknown
        note: The method `mtp` is not traced for this model in this format, or its config does not state one MTP layer.
      - when: vendor != "nvidia" or major not in (9, 10)
        then: unknown
        note: The method `mtp` is traced only on Hopper and the B200 family.
      - when: num_speculative_tokens > 5
        then: unknown
        note: The method `mtp` is traced for drafts of up to 5 tokens.
      - when: data_parallel_size > 1 or tensor_parallel_size not in (1, 2, 4, 8)
        then: unknown
        note: The method `mtp` is traced for tensor parallelism over 1, 2, 4 or 8 GPUs, without data parallelism.
      - when: attention_backend != "auto" or moe_backend != "auto" or linear_backend != "auto" or block_size != 0
        then: unknown
        note: The method `mtp` is traced only where vLLM chooses the backends and the cache's block size.
      - when: gate("run-dtype") != "bfloat16" or format not in ("unquantized", "fp8")
        then: unknown
        note: The method `mtp` is traced in BF16, with an unquantized or an FP8 cache.
expect: |
  >>> nvidia - archs("unknown", format="fp8", own_draft="traced", num_speculative_tokens=5, tensor_parallel_size=8)
  span(sm90, sm107)
  >>> cell(gfx942, format="fp8", own_draft="traced", num_speculative_tokens=1)
  unknown
  >>> cell(sm90, format="fp8", own_draft="absent", num_speculative_tokens=1)
  "refused"
  >>> cell(sm90, format="fp8", own_draft="traced", num_speculative_tokens=6)
  unknown
  >>> cell(sm90, format="fp8", own_draft="traced", num_speculative_tokens=1, data_parallel_size=2)
  unknown
  >>> cell(sm90, format="nvfp4", own_draft="traced", num_speculative_tokens=1)
  unknown
  >>> cell(sm90, format="fp8", own_draft="traced", release="0.33.0")
  unknown
  >>> cell(sm90, format="fp8", own_draft="traced")
  "crashes"
  >>> cell(sm90, format="fp8", own_draft="traced", release="0.34.0")
  "refused"

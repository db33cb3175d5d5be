title: Attention under speculative decoding
summary: Where `--speculative-config` stops vLLM, and where the answer without a draft also stands for the draft.
vendors: [nvidia, amd]
order: true
revisions:
  - since: 0.20.0
    source:
      path: vllm/config/speculative.py
      symbol: SpeculativeConfig._verify_args
      quote: [self.num_speculative_tokens is None, self.num_speculative_tokens <= 0]
      also:
        - {path: vllm/config/speculative.py, symbol: SpeculativeConfig.__post_init__}
        - {path: vllm/config/speculative.py, symbol: SpeculativeConfig.hf_config_override}
      unproved: It marks where the records stop.
    rules:
      - when: num_speculative_tokens < 1
        then: refused
        note: "`num_speculative_tokens` must be at least 1."
      - when: speculative_method not in ("ngram", "mtp")
        then: unknown
        note: Speculative decoding is traced only for the methods `ngram` and `mtp`.
      - when: speculative_method == "ngram" and not draft_tokens_stated
        then: refused
        note: The method `ngram` needs `num_speculative_tokens`.
      - when: speculative_method == "ngram" and async_scheduling
        until: 0.32.0
        then: refused
        note: Before 0.33.0, `--async-scheduling` does not go with the method `ngram`.
      - when: pipeline_parallel_size > 1
        then: unknown
        note: Speculative decoding is not traced under pipeline parallelism.
      - {include: speculation-mtp, when: speculative_method == "mtp"}
expect: |
  >>> cell(sm90, format="fp8", speculative_method="ngram", num_speculative_tokens=4)
  "none"
  >>> cell(sm90, format="fp8", speculative_method="ngram")
  "refused"
  >>> cell(sm90, format="fp8", speculative_method="ngram", num_speculative_tokens=0)
  "refused"
  >>> cell(sm90, format="fp8", speculative_method="ngram", num_speculative_tokens=1, async_scheduling=True)
  "none"
  >>> cell(sm90, format="fp8", speculative_method="ngram", num_speculative_tokens=4, pipeline_parallel_size=2)
  unknown
  >>> cell(sm90, format="fp8", speculative_method="eagle3", num_speculative_tokens=3)
  unknown
history:
  - date: 2027-01-04
    kind: corrected
    release: 0.32.0
    was: A command with the method `ngram` starts whenever it does without it.
    now: It is refused without `num_speculative_tokens`, and up to 0.32.0 with `--async-scheduling`.
    check: |
      >>> cell(sm90, format="fp8", speculative_method="ngram", num_speculative_tokens=4, async_scheduling=True)
      "refused"

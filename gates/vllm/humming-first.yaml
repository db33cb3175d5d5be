title: Humming before Marlin
summary: Whether Humming moves ahead of Marlin in every kernel order that holds both.
details: >-
  With it Hopper's default for NVFP4, MXFP4, MXFP8 and INT4 experts went from Marlin to Humming, although neither
  kernel's own gate changed.
revisions:
  - since: 0.32.0
    source:
      path: vllm/model_executor/layers/quantization/utils/humming/priority.py
      symbol: prefers_humming
      quote: ["compute_capability in _HUMMING_PREFERRED_CAPABILITIES"]
      also:
        - path: vllm/model_executor/layers/quantization/utils/humming/priority.py
          symbol: _HUMMING_PREFERRED_CAPABILITIES
          quote: ["frozenset({90})"]
    rules:
      - {when: cc == 90, then: true}
      - {then: false, note: Humming goes ahead of Marlin on Hopper only.}
expect: |
  >>> archs()
  {sm90}

title: b12x usable
summary: Whether the b12x library is installed and supports the GPU.
details: From 0.35.0 it is part of the FlashInfer that vLLM pins.
watches:
  - {path: requirements/cuda.txt, lines: ["flashinfer-python==*"]}
revisions:
  - since: 0.28.0
    source:
      path: vllm/utils/b12x.py
      symbol: _get_submodule
      also:
        - {path: setup.py, quote: ['"b12x": ["b12x==']}
      unproved: The answer comes from the library, and from what is installed.
    rules:
      - {when: major != 12, then: false, note: b12x needs the 12.x family.}
      - {when: not extras, then: false, until: 0.34.0, note: "Before 0.35.0, b12x comes only with `vllm[b12x]`."}
      - {then: true}
  - since: 0.35.0
    note: The package comes with FlashInfer.
    source:
      also:
        - {path: setup.py, quote: ['"b12x": []']}
expect: |
  >>> archs() == archs(extras=True, release="0.34.0") == {sm120, sm121}
  >>> not archs(release="0.34.0")

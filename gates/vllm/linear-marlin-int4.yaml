title: Marlin INT4
summary: Whether Marlin takes AWQ and GPTQ layers.
revisions:
  - since: 0.31.0
    source:
      path: vllm/model_executor/kernels/linear/mixed_precision/marlin.py
      symbol: MarlinLinearKernel.get_min_capability
      quote: ["return 75"]
      probe:
        value: cc >= result
    rules:
      - {when: cc >= 75, then: true}
      - {then: false, note: Needs Turing or newer.}
messages:
  - text: ["Failed to find a kernel that can implement the WNA16 linear layer"]
    cause: >-
      No mixed-precision kernel takes this layer's weight type, group size or shape on this GPU. The lines that
      follow give each kernel's reason.
    fix: Lower the tensor-parallel size so that shards hold whole groups, or use a 4-bit checkpoint with groups of 128.
expect: |
  >>> archs()
  span(sm75, sm121)

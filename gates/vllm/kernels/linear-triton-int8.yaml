title: Triton INT8
summary: A Triton kernel for INT8 weights and activations.
vendors: [nvidia, amd]
kernel:
  asked_by: [triton]
watches:
  - {path: requirements/cuda.txt, lines: ["torch==*"]}
revisions:
  - since: 0.20.0
    source:
      path: vllm/model_executor/kernels/linear/scaled_mm/triton.py
      symbol: TritonInt8ScaledMMLinearKernel
      probe:
        accepts: [is_supported, can_implement]
        args: {c: obj()}
    rules:
      - when: arch == sm75
        then: crashes
        since: 0.31.0
        note: Triton 3.7.1 and 3.8.0 cannot compile an INT8 matrix product for Turing.
      - when: arch == sm75
        then: unknown
        selected: true
        until: 0.30.0
        note: Whether this release's Triton compiles an INT8 matrix product for Turing is not traced.
      - {then: native, runs: W8A8 (INT8)}
  - since: 0.36.0
    source:
      path: vllm/model_executor/kernels/linear/int8/triton.py
      symbol: TritonInt8LinearKernel
expect: |
  >>> archs("crashes")
  {sm75}

title: Humming INT8
summary: Multiplies INT8 weights by 16-bit activations.
kernel:
  asked_by: [humming]
watches:
  - {path: vllm/*/quantization/utils/humming*, code: ["*_schema*", "*input_quant_key"]}
revisions:
  - since: 0.25.0
    source:
      path: vllm/model_executor/kernels/linear/scaled_mm/humming.py
      symbol: HummingInt8ScaledMMLinearKernel
      probe:
        accepts: [is_supported, can_implement]
        args: {config: obj()}
    rules:
      - {when: cc < 75, then: declines, note: Humming needs Turing or newer.}
      - {include: linear-half-only}
      - {then: weight-only, runs: W8A16}
  - since: 0.36.0
    source:
      path: vllm/model_executor/kernels/linear/int8/humming.py
      symbol: HummingInt8LinearKernel
expect: |
  >>> archs("weight-only")
  span(sm75, sm121)

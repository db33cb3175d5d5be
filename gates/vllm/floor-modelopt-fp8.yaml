title: Oldest GPU for ModelOpt FP8
summary: Whether the GPU is new enough for vLLM to load FP8 of method `modelopt`.
revisions:
  - since: 0.31.0
    source:
      path: vllm/model_executor/layers/quantization/modelopt.py
      symbol: ModelOptFp8Config.get_min_capability
      quote: ["return 80"]
      probe:
        value: cc >= result
    rules:
      - {when: cc >= 80, then: true}
      - {then: false, note: Needs Ampere or newer.}
messages:
  - text: ["The quantization method ... is not supported for the current GPU. Minimum capability"]
    cause: The GPU is older than the lowest capability that the checkpoint's quantization method declares.
    fix: Use a checkpoint of another method. On Turing, AWQ, GPTQ, INT8, NVFP4 and FP8 of method `fp8` all load.
    when: not gate("floor-modelopt-fp8")
expect: |
  >>> archs()
  span(sm80, sm121)

title: Marlin FP8
summary: Whether Marlin can run FP8 weights with 16-bit activations.
revisions:
  - since: 0.31.0
    source:
      path: vllm/model_executor/kernels/linear/scaled_mm/marlin.py
      symbol: MarlinFP8ScaledMMLinearKernel.is_supported
      quote: ["not is_fp8_marlin_supported()"]
      also:
        - path: vllm/model_executor/layers/quantization/utils/marlin_utils_fp8.py
          symbol: is_fp8_marlin_supported
          quote: ["has_device_capability(75)"]
    rules:
      - {when: cc >= 75, then: true}
      - {then: false, note: Needs Turing or newer.}
  - since: 0.36.0
    note: "`scaled_mm/` is split into `fp8/` and `int8/`, and the class is renamed."
    source:
      path: vllm/model_executor/kernels/linear/fp8/marlin.py
      symbol: MarlinFp8LinearKernel.is_supported
messages:
  - text: ["Your GPU does not have native support for FP8 computation"]
    cause: >-
      The GPU is older than Ada, so FP8 weights run on Marlin with 16-bit activations. The model works, and saves
      the same memory.
    fix: Nothing needs mending. For 8-bit arithmetic on this GPU, use an INT8 checkpoint.
    when: not gate("fp8-hardware")
  - text: ["Your GPU does not have native support for FP8 computation"]
    cause: >-
      The GPU has FP8, but vLLM chose Marlin, as it does for block FP8 layers on Ada and for weight-only
      checkpoints. From 0.36.0 only experts print this on such a GPU.
    fix: >-
      For native FP8 use a checkpoint that is scaled per tensor or per channel, or try `--linear-backend triton`
      for block FP8.
    when: gate("fp8-hardware")
expect: |
  >>> archs()
  span(sm75, sm121)

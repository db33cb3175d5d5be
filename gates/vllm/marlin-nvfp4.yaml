title: Marlin NVFP4
summary: >-
  Whether Marlin can run NVFP4 weights with 16-bit activations, which is how a W4A4 checkpoint runs without FP4 tensor
  cores.
contrasts: [vllm/cutlass-fp4]
revisions:
  - since: 0.31.0
    source:
      path: vllm/model_executor/kernels/linear/nvfp4/marlin.py
      symbol: MarlinNvFp4LinearKernel.is_supported
      quote: ["is_fp4_marlin_supported()"]
      also:
        - path: vllm/model_executor/layers/quantization/utils/marlin_utils_fp4.py
          symbol: is_fp4_marlin_supported
          quote: ["has_device_capability(75)"]
    rules:
      - {when: cc >= 75, then: true}
      - {then: false, note: Needs Turing or newer.}
messages:
  - text: ["Your GPU does not have native support for FP4 computation"]
    cause: >-
      The checkpoint quantizes weights only (`W4A16_NVFP4`), so vLLM pins Marlin, and Marlin prints this on any
      GPU. The GPU does have FP4.
    fix: Nothing is wrong with the GPU. Native FP4 needs a W4A4 checkpoint.
    when: gate("cutlass-fp4")
    url: https://github.com/vllm-project/vllm/issues/47749
  - text: ["Your GPU does not have native support for FP4 computation"]
    cause: >-
      The GPU has no FP4 tensor cores, so the weights run on Marlin with 16-bit activations. The model works, and
      saves the same memory.
    fix: Nothing needs mending. Native FP4 needs Blackwell or Rubin.
    when: not gate("cutlass-fp4")
  - text: ["Your GPU does not have native support for FP4 computation"]
    cause: >-
      The GPU has FP4, but vLLM has no native kernel for these experts on it: NVFP4 on Thor from 0.34.0, or, up to
      0.35.0, MXFP4 on the 12.x family.
    fix: On the 12.x family, an NVFP4 W4A4 checkpoint runs natively.
    when: arch in (sm110, sm120, sm121)
expect: |
  >>> archs()
  span(sm75, sm121)
history:
  - date: 2027-01-02
    kind: confirmed
    now: "`MarlinNvFp4LinearKernel` serves a W4A4 checkpoint as W4A16 where no FP4 kernel does."
    check: |
      >>> cell("vllm/dense-nvfp4", sm89, method="modelopt", release="0.31.0")
      'weight-only'

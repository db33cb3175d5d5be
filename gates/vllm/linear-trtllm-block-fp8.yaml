title: FlashInfer block FP8 on B200 and B300
summary: Whether FlashInfer's TensorRT-LLM kernel takes block FP8 layers.
revisions:
  - since: 0.36.0
    source:
      path: vllm/model_executor/kernels/linear/fp8/flashinfer.py
      symbol: FlashInferTrtllmFp8BlockLinearKernel.is_supported
      quote: ["is_device_capability(100)", "is_device_capability(103)"]
    rules:
      - when: cc not in (100, 103)
        then: false
        note: Needs a B200 or B300.
      - when: not gate("flashinfer")
        then: false
        note: FlashInfer needs nvcc on the host, or its precompiled kernels.
      - {then: gate("cutlass-block-fp8")}
expect: |
  >>> archs()
  {sm100, sm103}

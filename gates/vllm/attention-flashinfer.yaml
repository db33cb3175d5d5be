title: FlashInfer attention
summary: Whether FlashInfer's attention backend, which reads FP8 and NVFP4 caches, takes the GPU.
revisions:
  - since: 0.31.0
    source:
      path: vllm/v1/attention/backends/flashinfer.py
      symbol: FlashInferBackend.supports_compute_capability
      quote: ["capability >= DeviceCapability(8, 0)", "capability <= DeviceCapability("]
    rules:
      - {when: 80 <= cc <= 121, then: true}
      - {then: false, note: "Needs Ampere or newer, up to capability 12.1."}
messages:
  - text: ["FlashInfer requires GPUs with sm75 or higher"]
    cause: >-
      The GPU is new enough, but the host's nvcc is older than 12.9, so FlashInfer's compiler drops the 12.x
      family and is left with no target. PyTorch's CUDA version does not count.
    fix: Set `CUDA_HOME` to a toolkit of 12.9 or later, or use `--attention-backend TRITON_ATTN`.
    when: arch in (sm120, sm121)
    url: https://github.com/vllm-project/vllm/issues/50705
  - text: ["FlashInfer requires GPUs with sm75 or higher"]
    cause: The GPU is older than Turing.
    fix: Use a newer GPU, or another engine.
    when: not gate("floor-fp8")
expect: |
  >>> archs()
  span(sm80, sm121)

title: FP8 tensor cores
summary: Whether vLLM takes the GPU to have FP8 arithmetic, which Triton's and PyTorch's FP8 kernels need.
revisions:
  - since: 0.31.0
    source:
      path: vllm/platforms/cuda.py
      symbol: CudaPlatformBase.supports_fp8
      quote: ["has_device_capability(89)"]
    rules:
      - {when: cc >= 89, then: true}
      - {then: false, note: Needs Ada or newer.}
messages:
  - text: ["type fp8e4nv not supported in this architecture"]
    cause: >-
      A Triton FP8 kernel ran on a GPU older than Ada, where Triton has no e4m3 type. For experts that happens
      when `--moe-backend triton` is forced.
    fix: >-
      Use `--moe-backend marlin`, which is weight-only, or leave the backend unset. With an FP8 KV cache, use
      `--kv-cache-dtype auto`.
    when: not gate("fp8-hardware")
    url: https://github.com/vllm-project/vllm/issues/54318
expect: |
  >>> archs()
  span(sm89, sm121)

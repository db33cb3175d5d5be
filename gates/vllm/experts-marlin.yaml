title: Marlin experts
summary: Whether Marlin takes quantized experts, with 16-bit activations.
revisions:
  - since: 0.31.0
    source:
      path: vllm/model_executor/layers/fused_moe/experts/marlin_moe.py
      symbol: MarlinExpertsBase._supports_current_device
      quote: ["has_device_capability((7, 5))"]
    rules:
      - {when: cc >= 75, then: true}
      - {then: false, note: Needs Turing or newer.}
messages:
  - text: ["the provided PTX was compiled with an unsupported toolchain"]
    cause: >-
      The driver is older than the CUDA toolkit of the wheel, so it cannot compile a kernel that ships as PTX. From
      Hopper on, Marlin is such a kernel.
    fix: >-
      Upgrade the driver, use the CUDA compatibility libraries (`VLLM_ENABLE_CUDA_COMPATIBILITY=1`), or build vLLM
      on this host.
    when: major >= 9
    url: https://github.com/vllm-project/vllm/issues/38619
  - text: ["is not divisible by b_scales.size"]
    cause: Tensor parallelism cut the layer in the middle of a scale group, so Marlin's scales do not fit the shard.
    fix: >-
      Choose a tensor-parallel size whose shard is a multiple of the group size (16 for NVFP4), or use expert
      parallelism.
    when: vendor == "nvidia"
    url: https://github.com/vllm-project/vllm/issues/49949
expect: |
  >>> archs()
  span(sm75, sm121)

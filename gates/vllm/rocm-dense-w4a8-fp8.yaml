title: Dense W4A8, FP8 activations, on ROCm
summary: The kernel for linear layers with INT4 weights and FP8 activations, on AMD GPUs.
vendors: [amd]
route:
  layer: dense
  formats: [w4a8-fp8]
  methods: [compressed-tensors]
revisions:
  - since: 0.31.0
    source:
      path: vllm/model_executor/kernels/linear/__init__.py
      symbol: _POSSIBLE_KERNELS
      quote: ["PlatformEnum.ROCM"]
    rules:
      - {then: refused, note: "Only CUTLASS, on NVIDIA's Hopper, takes this format."}
expect: |
  >>> archs("refused")
  amd

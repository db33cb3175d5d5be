title: BF16 activations
summary: Whether vLLM runs models in BF16 on the GPU. Marlin has kernels for MXFP4 and MXFP8 in BF16 only.
revisions:
  - since: 0.31.0
    source:
      path: vllm/platforms/cuda.py
      symbol: CudaPlatformBase.supported_dtypes
      quote: ["has_device_capability(80)"]
      probe:
        value: len(result) == 3
        bind: {torch.bfloat16: '"bf16"', torch.float16: '"fp16"', torch.float32: '"fp32"'}
    rules:
      - {when: cc >= 80, then: true}
      - {then: false, note: Needs Ampere or newer.}
messages:
  - text: ["Bfloat16 is only supported on GPUs with compute capability of at least 8.0"]
    cause: The GPU is older than Ampere and has no BF16.
    fix: Pass `--dtype half`.
    when: not gate("bf16")
  - text: ["Unsupported shapes: MNK =", "Turing only support FP16 activation"]
    cause: On Turing, Marlin runs in FP16 only, and its MXFP4 and MXFP8 kernels exist in BF16 only.
    fix: Use an NVFP4, AWQ or GPTQ checkpoint, with `--dtype half`.
    when: built and not gate("bf16")
  - text: ["Unsupported shapes: MNK ="]
    cause: Marlin has no kernel compiled for this layer's mix of types, group size and tile.
    fix: Try another `--dtype` or tensor-parallel size, or another kernel with `--linear-backend` or `--moe-backend`.
    when: gate("bf16")
expect: |
  >>> archs()
  span(sm80, sm121)

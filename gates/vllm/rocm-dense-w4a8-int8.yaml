title: Dense W4A8, INT8 activations, on ROCm
summary: The kernel for linear layers with packed INT4 weights that ask for INT8 activations, on AMD GPUs.
vendors: [amd]
route:
  layer: dense
  formats: [w4a8-int8]
  methods: [compressed-tensors]
  switch: "`--linear-backend` picks another kernel, and `VLLM_DISABLED_KERNELS` skips one by name."
revisions:
  - since: 0.31.0
    source:
      path: vllm/model_executor/kernels/linear/__init__.py
      symbol: _POSSIBLE_KERNELS
      quote: ["PlatformEnum.ROCM"]
    rules:
      - when: not built
        then: unknown
        note: No official build has code for this GPU, and source builds are not traced.
        switch: A source build can name it in `PYTORCH_ROCM_ARCH`, unless it is gfx1031 or gfx1032.
      - when: gate("rocm-gfx1100")
        then: weight-only
        kernel: RDNA3W4A16LinearKernel
        runs: W4A16
        note: No kernel for ROCm reads the request for INT8 activations.
      - when: gate("rocm-rdna")
        then: weight-only
        kernel: RDNAHybridW4A16LinearKernel
        runs: W4A16
        note: No kernel for ROCm reads the request for INT8 activations.
      - then: weight-only
        kernel: TritonW4A16LinearKernel
        runs: W4A16
        note: No kernel for ROCm reads the request for INT8 activations.
expect: |
  >>> archs(kernel="TritonW4A16LinearKernel") - archs("unknown")
  span(gfx90a, gfx950) | {gfx1250}
  >>> archs("weight-only") - archs("unknown")
  {gfx90a, gfx942, gfx950, gfx1100, gfx1101, gfx1150, gfx1151, gfx1200, gfx1201, gfx1250}

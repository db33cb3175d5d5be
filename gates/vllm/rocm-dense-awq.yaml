title: Dense AWQ on ROCm
summary: The kernel for linear layers with asymmetric 4-bit integer weights, on AMD GPUs.
vendors: [amd]
route:
  layer: dense
  formats: [awq]
  methods: [awq, compressed-tensors]
  switch: >-
    `--linear-backend` picks another kernel, and `VLLM_DISABLED_KERNELS` skips one by name. Before 0.36.0, method
    `awq` ignores both.
revisions:
  - since: 0.31.0
    source:
      path: vllm/model_executor/kernels/linear/__init__.py
      symbol: _POSSIBLE_KERNELS
      quote: ["PlatformEnum.ROCM"]
      also:
        - path: vllm/model_executor/layers/quantization/auto_awq.py
          symbol: AutoAWQConfig.get_quant_method
          quote: ["current_platform.is_cuda()"]
    rules:
      - when: not built
        then: unknown
        note: No official build has code for this GPU, and source builds are not traced.
        switch: A source build can name it in `PYTORCH_ROCM_ARCH`, unless it is gfx1031 or gfx1032.
      - when: method == "awq"
        then: native
        kernel: AutoAWQLinearMethod
        runs: W4A16
        note: A Triton kernel takes small batches. From 256 tokens on, the weights are expanded first.
      - {when: gate("rocm-rdna"), then: native, kernel: RDNAHybridW4A16LinearKernel, runs: W4A16}
      - {then: native, kernel: TritonW4A16LinearKernel, runs: W4A16}
  - since: 0.36.0
    note: Method `awq` joins the common order of kernels.
    source:
      also:
        - path: vllm/model_executor/layers/quantization/auto_awq.py
          symbol: AutoAWQConfig.get_quant_method
          quote: ["current_platform.is_cuda_alike()"]
    rules:
      - when: not built
        then: unknown
        note: No official build has code for this GPU, and source builds are not traced.
        switch: A source build can name it in `PYTORCH_ROCM_ARCH`, unless it is gfx1031 or gfx1032.
      - {when: gate("rocm-rdna"), then: native, kernel: RDNAHybridW4A16LinearKernel, runs: W4A16}
      - {then: native, kernel: TritonW4A16LinearKernel, runs: W4A16}
expect: |
  >>> archs(kernel="TritonW4A16LinearKernel", method="awq") - archs("unknown", method="awq")
  span(gfx90a, gfx950) | {gfx1250}
  >>> archs(kernel="AutoAWQLinearMethod", method="awq", release="0.35.0") - archs("unknown", method="awq", release="0.35.0")
  {gfx90a, gfx942, gfx950, gfx1100, gfx1101, gfx1150, gfx1151, gfx1200, gfx1201, gfx1250}
  >>> archs("unknown", method="awq")
  {gfx906, gfx908, gfx1102, gfx1103, gfx1152} | span(gfx1030, gfx1032)

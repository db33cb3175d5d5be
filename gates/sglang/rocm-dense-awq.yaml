title: Dense AWQ on ROCm
summary: The kernel for AWQ linear layers, which have no Marlin on AMD GPUs.
vendors: [amd]
route: {layer: dense, formats: [awq], methods: [awq], assumes: [A model in float16; BF16 is refused.]}
revisions:
  - since: 0.5.23
    source:
      path: sglang/srt/layers/quantization/awq/awq.py
      symbol: AWQMarlinConfig.is_awq_marlin_compatible
      quote: ["not _is_cuda"]
      also:
        - {path: sglang/srt/hardware_backend/gpu/quantization/awq_kernels.py, quote: ["awq_dequantize(qweight, scales, qzeros)"]}
    rules:
      - when: not (gate("is-gfx942") or gate("is-gfx95"))
        then: unknown
        note: Only the MI300 and MI350 families are traced.
      - {then: dequantized, kernel: awq_dequantize, runs: W16A16, note: Each layer is expanded anew for every forward pass.}
expect: |
  >>> cell(gfx942)
  "dequantized"

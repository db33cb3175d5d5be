title: AWQ, expanded
summary: Expands AWQ weights to 16 bits, and leaves the product to PyTorch.
vendors: [nvidia, amd]
revisions:
  - since: 0.5.20
    name: awq_dequantize
    source:
      path: sglang/srt/hardware_backend/gpu/quantization/awq_kernels.py
      symbol: AWQLinearKernel
      quote: ["awq_dequantize(qweight, scales, qzeros)"]
    rules:
      - {include: official-build}
      - when: not whole_groups or n_align < 8
        then: refused
        note: The layer's sizes on one GPU do not hold whole groups and packed words.
      - {include: weights-fit}
      - {then: dequantized, runs: W16A16, note: Each layer is expanded anew for every forward pass.}
expect: |
  >>> cell(sm90, n_align=8) != cell(sm90, n_align=4) == "refused"
  >>> cell(sm90, n_align=7)
  "refused"

title: Triton experts, Quark MXFP4
summary: The `triton_kernels` package, which gives an MI300 a weight-only path for Quark's MXFP4.
vendors: [amd]
revisions:
  - since: 1.0.1
    name: triton_kernels
    source:
      path: sglang/srt/layers/quantization/quark/schemes/quark_w4a4_mxfp4_moe.py
      symbol: _use_triton_w4a16
      quote: [_arch == "gfx942"]
    rules:
      - {when: not gate("is-gfx942"), then: declines}
      - {when: 'activation in ("gelu", "relu2")', then: refused, note: An assertion wants SiLU.}
      - {include: weights-fit}
      - {then: weight-only, runs: W4A16}
expect: |
  >>> archs("weight-only")
  {gfx942}

title: OpenAI's Triton experts
summary: The `triton_kernels` package, on MXFP4 weights with 16-bit activations.
kernel: {asked_by: [triton_kernel]}
revisions:
  - since: 0.5.20
    name: triton_kernel
    source:
      path: sglang/srt/layers/quantization/mxfp4.py
      symbol: Mxfp4MoEMethod.__init__
      quote: [use_triton_kernels]
    rules:
      - {include: official-build}
      - when: gate("is-blackwell")
        then: unknown
        note: "`triton_kernel` is selected; whether it runs on this GPU is not known."
      - {include: weights-fit}
      - {then: native, runs: W4A16}
  - {since: 1.0.1, removed: true}
expect: |
  >>> archs("native", release="0.5.23") - archs("unknown", release="0.5.23")
  {sm80, sm86, sm89, sm90}

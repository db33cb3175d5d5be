title: AITER experts, MXFP4
summary: AITER's fused kernel for MXFP4 experts, on the MI350 family.
vendors: [amd]
kernel: {asked_by: [aiter]}
revisions:
  - since: 0.5.20
    name: aiter
    source:
      path: sglang/srt/layers/quantization/mxfp4.py
      symbol: Mxfp4MoEMethod.create_moe_runner
      quote: [MoeRunnerBackend.AITER]
    rules:
      - {when: not gate("is-gfx95"), then: declines}
      - {include: weights-fit}
      - when: format == "mxfp4"
        then: native
        runs: W4A16
        note: From 256 tokens, as in most prefills, AITER quantizes the activations to MXFP8.
      - {then: native, runs: W4A4}
expect: |
  >>> archs("native", format="mxfp4")
  {gfx950}

title: Triton experts, FP8
summary: SGLang's fused Triton kernel for FP8 experts, which it takes without a look at the GPU.
vendors: [nvidia, amd]
kernel: {asked_by: [triton]}
revisions:
  - since: 0.5.20
    name: triton
    source:
      path: sglang/srt/layers/moe/moe_runner/triton.py
      symbol: TritonRunnerCore
    rules:
      - when: vendor == "nvidia" and gate("triton-fp8-experts") == "crashes"
        then: crashes
        note: Triton has no e4m3 type before Ada, as users report, and experts have no Marlin fallback.
      - when: vendor == "amd" and format == "mxfp8" and gate("is-gfx95")
        then: crashes
        note: On this GPU its MXFP8 kernel takes only MiniMax-M3's layout of experts, and says so at the first forward pass.
      - {include: runs-block-fp8}
expect: |
  >>> archs("crashes", format="fp8-block") - archs("unknown", format="fp8-block")
  span(sm60, sm87)

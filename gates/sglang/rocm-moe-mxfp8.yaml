title: MoE MXFP8 on ROCm
summary: The runner for MXFP8 experts; an MI300 runs them as block FP8.
vendors: [amd]
route: {layer: moe, formats: [mxfp8], methods: [modelopt, mxfp8, compressed-tensors], assumes: [A model like Qwen3-MoE.]}
revisions:
  - since: 0.5.20
    source:
      path: sglang/srt/layers/quantization/fp8.py
      symbol: Fp8MoEMethod.process_weights_after_loading_block_quant
      quote: [self.convert_mxfp8_to_block]
    rules:
      - {include: official-build}
      - {when: method == "compressed-tensors", then: refused, note: No compressed-tensors scheme takes MXFP8 experts.}
      - when: gate("mxfp8-to-block-fp8") and n_align < 128
        then: unknown
        note: Requantizing experts that do not hold whole blocks is not traced.
      - {include: experts-fp8-order}
expect: |
  >>> cell(gfx950, method="mxfp8")
  "crashes"
  >>> cell(gfx942, method="mxfp8")
  "converted"
  >>> cell(gfx950, method="mxfp8", aiter=False)
  "crashes"
  >>> cell(gfx942, method="mxfp8", n_align=128)
  "converted"
  >>> cell(gfx942, method="mxfp8", n_align=127)
  unknown
history:
  - date: 2027-01-02
    kind: corrected
    was: Without AITER, Triton runs MXFP8 experts on the MI350 family.
    now: That kernel takes only MiniMax-M3's layout of experts, so other models fail.
    check: |
      >>> cell(gfx950, method="mxfp8", aiter=False)
      "crashes"

title: MoE AWQ
summary: The runner for experts with 4-bit weights and zero points. Those from compressed-tensors fail to load.
route:
  layer: moe
  formats: [awq]
  methods: [awq, compressed-tensors]
  assumes: ["A model like Qwen3-MoE, on the default runner; other families have their own defaults on the B200 family."]
revisions:
  - since: 0.5.20
    source:
      path: sglang/srt/layers/moe/fused_moe_triton/layer.py
      symbol: FusedMoE._weight_loader_impl
      quote: ['"zero" not in weight_name']
    rules:
      - {include: experts-int-order}
issues:
  - url: https://github.com/sgl-project/sglang/pull/39510
    summary: The zero points of compressed-tensors experts are neither transposed nor unpacked in their own order; this pull request proposes to mend both.
    fix: Use a symmetric checkpoint, or one of method `awq`.
    when: method == "compressed-tensors" and gate("marlin")
expect: |
  >>> archs("native", method="awq", built=True) & span(sm80, sm121)
  span(sm80, sm121)
  >>> archs("refused", method="awq", release="0.5.23") & span(sm89, sm121)
  {sm100, sm103, sm107}
  >>> archs("crashes", method="compressed-tensors", built=True) - {sm75}
  span(sm80, sm121)
  >>> archs("crashes", method="compressed-tensors", built=True, release="0.5.23") - {sm75}
  span(sm80, sm121)

title: b12x MoE
summary: Whether FlashInfer's b12x kernel takes NVFP4 experts, with FlashInfer installed and no expert parallelism.
revisions:
  - since: pinned-files
    commit: 29c0516aff38c6a2bfd1429d847db2b746e808be
    source:
      path: tensorrt_llm/_torch/moe/fused_moe/fused_moe_cute_dsl_b12x.py
      symbol: CuteDslB12xFusedMoE
      quote: ["_SUPPORTED_SM_VERSIONS = frozenset({120, 121})"]
    rules:
      - when: cc in (120, 121)
        then: true
      - {then: false, note: Needs sm120 or sm121.}
expect: |
  >>> archs()
  {sm120, sm121}

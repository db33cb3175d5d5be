title: NVFP4 MoE, CUTLASS
summary: Whether FlashInfer declares its CUTLASS kernel for NVFP4 experts on the GPU.
revisions:
  - since: 0.7.0.post1
    source:
      path: flashinfer/fused_moe/api.py
      symbol: CutlassNvfp4Config.supported
      quote: ["arch in _CUTLASS_NVFP4_ARCHS"]
      probe: {args: {arch: cc}}
      also:
        - {path: flashinfer/fused_moe/api.py, symbol: _CUTLASS_NVFP4_ARCHS, quote: ["(100, 103, 107, 110, 120, 121)"]}
    rules:
      - when: cc in (100, 103, 107, 110, 120, 121)
        then: true
      - then: false
        note: FlashInfer lists only Blackwell and Rubin.
expect: |
  >>> archs()
  span(sm100, sm121)

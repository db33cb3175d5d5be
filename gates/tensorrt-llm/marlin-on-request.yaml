title: Marlin for W4A4 NVFP4
summary: Whether a checkpoint with FP4 activations is run through Marlin as W4A16, which happens only on request.
revisions:
  - since: pinned-files
    commit: 4a3782ddad174561b09d0d04b98457e30bacaba3
    source:
      path: tensorrt_llm/_torch/modules/linear.py
      symbol: _uses_marlin_nvfp4_backend
      quote: ['"marlin" in allowed_backends and 89 <= get_sm_version() < 100']
      also:
        - path: tensorrt_llm/_torch/moe/fused_moe/marlin/eligibility.py
          symbol: check_marlin_capabilities
          quote: ["not is_nvfp4_marlin_supported_sm(d.env.sm)"]
          commit: b744e0a52a48450e1b2da435494f602fcd45a1b3
    rules:
      - {when: not gate("marlin-nvfp4"), then: false, note: Needs Ada or Hopper.}
      - {when: marlin, then: true}
      - {then: false, note: Runs only on request.}
expect: |
  >>> not archs()
  >>> archs(marlin=True)
  {sm89, sm90}

title: Experts for AITER's fused kernel
summary: Whether AITER is on, and its fused kernel takes the experts' activation.
vendors: [amd]
watches:
  - {path: docker/Dockerfile.rocm_base, lines: ["ARG AITER_BRANCH=*"]}
revisions:
  - since: 0.20.0
    source:
      path: vllm/model_executor/layers/fused_moe/rocm_aiter_fused_moe.py
      symbol: AiterExperts._supports_activation
      quote: [MoEActivation.GELU]
      unproved: The proofs of the kernels that call it cover it.
    rules:
      - {when: not gate("aiter"), then: false}
      - when: gate("experts-activation") in ("silu", "gelu", "swigluoai")
        then: true
      - when: gate("experts-activation") == "relu2_no_mul" and format in ("mxfp4", "mxfp4-w4a4")
        then: unknown
        since: 0.36.0
        note: Whether the pinned AITER has the squared ReLU is not traced.
      - {when: gate("experts-activation") == "swigluoai_uninterleave", then: true, since: 0.25.0}
      - {when: gate("experts-activation") == "situ", then: true, since: 0.28.0}
      - {then: false, note: AITER's fused kernel lacks this activation.}
  - {since: 0.21.0, source: {path: vllm/model_executor/layers/fused_moe/experts/rocm_aiter_moe.py}}
  - since: 0.33.0
    source:
      also: [{path: vllm/model_executor/layers/fused_moe/experts/rocm_aiter_moe.py, symbol: AiterMxfp4Experts}]
expect: |
  >>> cell(gfx942, VLLM_ROCM_USE_AITER=True, format="fp8-block", method="fp8")
  >>> cell(gfx942, VLLM_ROCM_USE_AITER=True, format="fp8-block", method="fp8", experts_activation="gelu_tanh")
  False
  >>> not archs(format="fp8-block", method="fp8")

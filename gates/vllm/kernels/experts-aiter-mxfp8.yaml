title: AITER experts, MXFP8
summary: AITER's fused kernel for experts with MXFP8 weights and activations.
vendors: [amd]
kernel:
  asked_by: [aiter]
watches:
  - {path: docker/Dockerfile.rocm_base, lines: ["ARG AITER_BRANCH=*"]}
revisions:
  - since: 0.25.0
    source: {path: vllm/model_executor/layers/fused_moe/experts/aiter_mxfp8_moe.py, symbol: AiterMxfp8Experts}
    rules:
      - {when: not gate("rocm-mx"), then: declines}
      - when: gate("experts-activation") != "swigluoai_uninterleave"
        then: declines
        since: 0.27.0
        until: 0.32.0
        note: This release fixes its activation to that of MiniMax-M3.
      - {then: unknown, until: 0.30.0, note: Whether this release's AITER holds the kernel is not traced.}
      - {when: not gate("aiter"), then: declines, since: 0.31.0}
      - when: gate("experts-activation") not in ("silu", "swigluoai_uninterleave")
        then: declines
        since: 0.33.0
        note: AITER's MXFP8 kernel lacks this activation.
      - {then: native, runs: W8A8, since: 0.31.0}
expect: |
  >>> archs("native", format="mxfp8", method="modelopt", VLLM_ROCM_USE_AITER=True)
  {gfx950, gfx1250}

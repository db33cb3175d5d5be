title: MoE MXFP4 (gpt-oss)
summary: The kernel for the MXFP4 experts of gpt-oss.
route:
  layer: moe
  formats: [mxfp4]
  methods: [mxfp4]
  assumes: [The model is gpt-oss.]
revisions:
  - since: pinned-files
    commit: 00458fc23dafc82f8201bdff8867ed4da9c9d8c8
    source:
      path: tensorrt_llm/_torch/moe/fused_moe/moe_resolution.py
      symbol: resolve_moe_impl
      quote: ["_candidates_for(requested)", "eligible[0] if eligible else None"]
    rules:
      - {when: not gate("oldest-arch"), then: refused, note: "In any build, attention rejects GPUs older than Ampere at warm-up."}
      - {when: not built, then: unknown, note: Builds for Jetson are not traced.}
      - when: gate("sm100-family") and gate("moe-backend", quant_algo="W4A8_MXFP4_MXFP8", gpt_oss=True) == "TRTLLM"
        then: converted
        kernel: TrtllmTrtllmGenW4a8Mxfp4Mxfp8Impl
        runs: W4A8 (MXFP8)
        note: The activations are quantized, so that the weights go to the tensor cores as FP4.
        switch: "`OVERRIDE_QUANT_ALGO=W4A16_MXFP4` keeps 16-bit activations."
      - when: gate("triton-moe") and gate("moe-backend", quant_algo="W4A16_MXFP4", gpt_oss=True) == "TRITON"
        then: native
        kernel: TritonFusedMoE
        runs: W4A16
        switch: "`moe_config.backend: CUTLASS` also serves it."
      - when: gate("mxfp4-activations") and gate("cutlass-moe", quant_algo="W4A8_MXFP4_MXFP8")
        then: converted
        kernel: TrtllmCutlassW4a8Mxfp4Mxfp8Impl
        runs: W4A8 (MXFP8)
        note: The activations are quantized, so that the weights go to the tensor cores as FP4.
      - {then: refused, note: MXFP4 experts need Hopper or Blackwell.}
expect: |
  >>> archs(kernel="TrtllmTrtllmGenW4a8Mxfp4Mxfp8Impl") - archs("unknown")
  {sm100, sm103, sm107}
  >>> archs("native") - archs("unknown")
  {sm90}
  >>> archs(kernel="TrtllmCutlassW4a8Mxfp4Mxfp8Impl") - archs("unknown")
  {sm120, sm121}
  >>> archs("refused") - archs("unknown") - span(sm60, sm75)
  {sm80, sm86, sm89}

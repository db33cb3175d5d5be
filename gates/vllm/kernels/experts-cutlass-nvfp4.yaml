title: CUTLASS experts, NVFP4
summary: vLLM's own CUTLASS kernel for experts with NVFP4 weights and activations.
kernel:
  asked_by: [cutlass]
  symbols: ["*<BlockScaled GroupProblemShape * float_e2m1 float_ue4m3>", "vllm::cvt_fp16_to_fp4"]
revisions:
  - since: 0.20.0
    source:
      path: vllm/model_executor/layers/fused_moe/experts/cutlass_moe.py
      symbol: CutlassExpertsFp4
      probe:
        accepts: [_supports_current_device, _supports_quant_scheme, _supports_activation]
        given: {format: "nvfp4, nvfp4-w4a16", method: compressed-tensors, experts_model: other, enable_expert_parallel: false}
    rules:
      - {include: experts-traced-activation}
      - {when: not gate("experts-cutlass-nvfp4"), then: declines}
      - {when: gate("expert-parallel"), then: declines, until: 0.31.0, note: This release's kernel lacks expert parallelism.}
      - {when: format != "nvfp4", then: declines, note: CUTLASS needs FP4 activations with NVFP4 weights.}
      - when: gate("experts-activation") == "gelu_tanh"
        then: declines
        since: 0.21.0
        until: 0.22.0
        note: This release's CUTLASS NVFP4 experts lack the approximate GELU.
      - when: gate("experts-activation") in ("swigluoai_uninterleave", "situ")
        then: declines
        since: 0.24.0
        until: 0.27.0
        note: This release's CUTLASS NVFP4 experts lack this activation.
      - {include: experts-without-bias}
      - when: gate("cutlass-fp4-moe-dispatch") == "raises"
        then: crashes
        note: The gate ignores the build flags, and this build has no FP4 kernel for the GPU.
      - when: not gate("experts-nvfp4-tiles")
        then: crashes
        note: CUTLASS is selected, and raises while it loads gated experts that need padding.
      - {include: experts-nvfp4-cut-groups}
      - when: arch == sm110
        then: unknown
        selected: true
        until: 0.33.0
        note: vLLM selects `CutlassExpertsFp4`, but 0.34.0 withdrew it from Thor as a kernel for sm100 only.
        switch: "`--moe-backend marlin` runs with 16-bit activations."
      - {then: native, runs: W4A4}
expect: |
  >>> archs("native", format="nvfp4", method="modelopt")
  span(sm100, sm121) - {sm110}

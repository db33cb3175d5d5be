title: CUTLASS experts, MXFP4
summary: vLLM's own CUTLASS kernel for experts with MXFP4 weights and activations.
kernel:
  asked_by: [cutlass]
  symbols: ["*<BlockScaled GroupProblemShape * float_e2m1 float_ue8m0>"]
revisions:
  - since: 0.20.0
    source:
      path: vllm/model_executor/layers/fused_moe/experts/cutlass_moe.py
      symbol: CutlassExpertsMxfp4
      probe:
        accepts: [_supports_current_device, _supports_quant_scheme, _supports_activation]
        given: {format: mxfp4-w4a4, method: compressed-tensors, experts_model: other, experts_activation: silu, enable_expert_parallel: false}
    rules:
      - {include: experts-traced-activation}
      - {when: not gate("experts-cutlass-mxfp4"), then: declines}
      - when: gate("expert-parallel")
        then: unknown
        until: 0.31.0
        note: This release's kernel lacks expert parallelism, but compressed-tensors selects it without asking.
      - {include: experts-without-bias}
      - when: arch == sm110
        then: unknown
        selected: true
        since: 0.24.0
        note: >-
          vLLM selects `CutlassExpertsMxfp4`, but it is built like the NVFP4 kernel that 0.34.0 withdrew from Thor as
          one for sm100 only.
      - when: method == "quark"
        then: unknown
        selected: true
        note: vLLM selects `CutlassExpertsMxfp4`, but whether Quark's weights are laid out for it is not traced.
      - {when: format == "mxfp4-w4a4", then: native, runs: W4A4}
      - then: converted
        runs: W4A4
        note: The activations are quantized to FP4, although the checkpoint does not ask for that.
expect: |
  >>> cell(sm100, format="mxfp4", method="compressed-tensors")
  'converted'

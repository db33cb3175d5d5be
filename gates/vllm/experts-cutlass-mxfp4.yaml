title: CUTLASS MXFP4 experts
summary: Whether vLLM's own CUTLASS kernel takes experts with MXFP4 weights and activations.
revisions:
  - since: 0.31.0
    source:
      path: vllm/model_executor/layers/fused_moe/experts/cutlass_moe.py
      symbol: CutlassExpertsMxfp4._supports_current_device
      quote: ["mxfp4_experts_quant_supported("]
    rules:
      - {when: gate("cutlass-mxfp4-quant"), then: true}
      - {then: false, note: "Needs the 10.x family or Thor, and CUDA 12.9."}
expect: |
  >>> archs()
  span(sm100, sm110)

title: Experts for the TensorRT-LLM MXFP4 kernel
summary: Whether FlashInfer's TensorRT-LLM kernel takes the GPU and the activation of MXFP4 experts.
refines: [vllm/experts-trtllm-mxfp4]
watches:
  - {path: vllm/*/trtllm_mxfp4_moe.py, code: ["*._supports_quant_scheme"]}
revisions:
  - since: 0.20.0
    source:
      path: vllm/model_executor/layers/fused_moe/experts/trtllm_mxfp4_moe.py
      symbol: TrtLlmMxfp4ExpertsBase._supports_activation
      quote: [MoEActivation.SWIGLUOAI]
      unproved: The proofs of the kernels that call it cover it.
    rules:
      - {when: not gate("experts-trtllm-mxfp4"), then: false}
      - when: gate("experts-activation") in ("silu", "swigluoai")
        then: true
      - {when: gate("experts-activation") == "relu2_no_mul", then: true, since: 0.36.0}
      - {when: gate("experts-activation") == "situ", then: true, since: 0.27.0}
      - {then: false, note: The TensorRT-LLM MXFP4 kernel lacks this activation.}
expect: |
  >>> archs(method="compressed-tensors", experts_activation="relu2_no_mul")
  span(sm100, sm107)
  >>> cell(sm100, method="compressed-tensors", experts_activation="relu2_no_mul", release="0.35.0")
  False

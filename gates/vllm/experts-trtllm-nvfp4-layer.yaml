title: Experts for the TensorRT-LLM NVFP4 kernel
summary: Whether FlashInfer's TensorRT-LLM kernel takes the GPU, the scheme and the activation of NVFP4 experts.
refines: [vllm/experts-trtllm-nvfp4]
watches:
  - {path: vllm/*/trtllm_nvfp4_moe.py, code: ["*.is_supported_config", "*._supports_quant_scheme"]}
revisions:
  - since: 0.20.0
    source:
      path: vllm/model_executor/layers/fused_moe/experts/trtllm_nvfp4_moe.py
      symbol: TrtLlmNvFp4ExpertsBase._supports_activation
      quote: [MoEActivation.RELU2_NO_MUL]
      unproved: The proofs of the kernels that call it cover it.
    rules:
      - {when: not gate("experts-trtllm-nvfp4"), then: false}
      - {when: format != "nvfp4", then: false, note: The TensorRT-LLM kernel needs FP4 activations with NVFP4 weights.}
      - when: gate("experts-activation") in ("silu", "relu2_no_mul")
        then: true
      - {when: gate("experts-activation") == "gelu", then: true, since: 0.21.0}
      - {when: gate("experts-activation") == "gelu_tanh", then: true, since: 0.24.0}
      - {when: gate("experts-activation") == "swigluoai_uninterleave", then: true, since: 0.25.0}
      - {when: gate("experts-activation") == "swiglustep", then: true, since: 0.34.0}
      - {when: gate("experts-activation") == "situ", then: true, since: 0.27.0}
      - {then: false, note: The TensorRT-LLM NVFP4 kernel lacks this activation.}
expect: |
  >>> archs(format="nvfp4", method="modelopt", experts_activation="gelu_tanh")
  span(sm100, sm107)
  >>> cell(sm100, format="nvfp4", method="modelopt", experts_activation="gelu_tanh", release="0.23.0")
  False
  >>> cell(sm100, format="nvfp4-w4a16", method="modelopt")
  False

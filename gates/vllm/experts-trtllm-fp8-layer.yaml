title: Experts for the TensorRT-LLM FP8 kernel
summary: Whether FlashInfer's TensorRT-LLM kernel takes the GPU, the scheme and the activation of FP8 or MXFP8 experts.
refines: [vllm/experts-trtllm-fp8]
watches:
  - {path: vllm/*/trtllm_fp8_moe.py, code: ["*.is_supported_config", "*._supports_quant_scheme"]}
revisions:
  - since: 0.20.0
    source:
      path: vllm/model_executor/layers/fused_moe/experts/trtllm_fp8_moe.py
      symbol: TrtLlmFp8ExpertsBase._supports_activation
      quote: [MoEActivation.RELU2_NO_MUL]
      unproved: The proofs of the kernels that call it cover it.
    rules:
      - {when: not gate("experts-trtllm-fp8"), then: false}
      - when: gate("experts-activation") not in ("silu", "swigluoai_uninterleave", "relu2_no_mul")
        then: false
        note: The TensorRT-LLM FP8 kernel lacks this activation.
      - when: gate("experts-activation") == "swigluoai_uninterleave"
        then: false
        since: 0.24.0
        until: 0.24.0
        note: This release does not hand the TensorRT-LLM FP8 kernel MiniMax-M3's activation.
      - {when: format == "mxfp8", then: true}
      - when: gate("experts-fp8-scheme") not in ("block", "tensor-static")
        then: false
        note: The TensorRT-LLM FP8 kernel takes blocks of 128, or static scales per tensor.
      - when: clamped_experts and format == "fp8-block"
        then: false
        since: 0.29.0
        until: 0.29.0
        note: This release clamps the SwiGLU with MXFP8 only.
      - when: clamped_experts and format != "fp8-block"
        then: false
        since: 0.29.0
        note: It clamps the SwiGLU with scales in blocks only.
      - {then: true}
  - since: 0.29.0
    source:
      also:
        - path: vllm/model_executor/layers/fused_moe/experts/trtllm_fp8_moe.py
          symbol: TrtLlmFp8ExpertsBase.is_supported_config
          quote: [moe_config.swiglu_limit is not None]
expect: |
  >>> archs(format="fp8-block", method="fp8") == archs(format="mxfp8", method="modelopt") == span(sm100, sm107)
  >>> cell(sm100, format="fp8-block", method="fp8", clamped_experts=True, release="0.30.0")
  >>> cell(sm100, format="fp8-block", method="fp8", clamped_experts=True, release="0.29.0")
  False
  >>> cell(sm100, format="fp8-channel", method="compressed-tensors")
  False

title: Order of kernels for MXFP4 experts
summary: The order made for gpt-oss. Kernels for the checkpoint's own activations go first, then those for 16 bits.
vendors: [nvidia, amd]
order: true
chosen_by: moe_backend
watches:
  - path: vllm/*/oracle/mxfp4.py
    selects: [select_mxfp4_*]
    probe:
      args: {config: flagged_experts}
      bind: {vllm.config.get_current_vllm_config(): obj(model_config=obj(quantization_config=None))}
      given: {format: "mxfp4, mxfp4-w4a4", clamped_experts: false, experts_routing: softmax}
      omits: ["*Batched*", "*CPU*", "XPU*"]
  - {path: vllm/*/fused_humming_moe.py, code: [get_humming_moe_gemm_type]}   # which variant of Humming declines
revisions:
  - since: 0.20.0
    source:
      path: vllm/model_executor/layers/fused_moe/oracle/mxfp4.py
      symbol: _get_priority_backends_for_gpt_oss
      quote: ["Mxfp4MoeBackend.FLASHINFER_TRTLLM_MXFP4_BF16", "Mxfp4MoeBackend.TRITON", "Mxfp4MoeBackend.MARLIN"]
      probe:
        value: "[k for b in result if _backend_activation_key(b) is None for k in backend_to_kernel_cls(b)]"
        omits: ["*Batched*", "*CPU*", "XPU*", "Zentorch*", HummingGroupedExperts, OAITritonExperts,
          TrtLlmMxfp4Mxfp8ExpertsModular]
        given: {enable_expert_parallel: false, format: mxfp4, method: mxfp4, mxfp4_with_fp8: false}
    rules:
      - when: moe_backend == "cutlass"
        then: refused
        until: 0.35.0
        note: This release has no flag for CUTLASS's MXFP4 kernel.
      - when: moe_backend != "auto" and moe_backend not in offered
        then: refused
        note: "`--moe-backend` names no kernel for MXFP4 experts on one machine."
      - {try: experts-aiter-mxfp4, when: format == "mxfp4-w4a4", since: 0.22.0}
      - try: experts-aiter-triton-w4a4
        when: moe_backend == "aiter_triton_mxfp4_mxfp4" or (format == "mxfp4-w4a4" and moe_backend != "auto")
      - {try: experts-aiter-triton-w4a8, when: gate("experts-mxfp4-activations") == "fp8"}
      - {try: experts-cutlass-mxfp4, when: format == "mxfp4-w4a4" or moe_backend != "auto", since: 0.32.0}
      - try: experts-mxfp4-emulation
        when: method == "quark" and gate("experts-mxfp4-activations") != "unquantized"
        since: 0.25.0
      - when: method == "quark" and gate("experts-mxfp4-activations") != "unquantized"
        then: refused
        until: 0.31.0
        note: No kernel runs this checkpoint's activations here, and this release does not fall back to 16 bits.
      - {try: experts-trtllm-mxfp4}
      - {try: experts-trtllm-mxfp4-modular}
      - {try: experts-aiter-mxfp4-mxfp8}
      - {try: experts-aiter-mxfp4}
      - {try: experts-aiter-triton-w4a16}
      - {try: experts-oai-triton, when: vendor == "amd" or gate("mxfp4-triton-first")}
      - {try: experts-flashinfer}
      - try: experts-humming-grouped
        when: gate("expert-parallel") and vendor == "nvidia" and gate("humming-first")
        since: 0.32.0
      - {try: experts-humming, when: vendor == "nvidia" and gate("humming-first"), since: 0.32.0}
      - {try: experts-marlin}
      - {try: experts-oai-triton}
      - try: experts-humming-grouped
        when: gate("expert-parallel") and moe_backend != "auto"
        since: 0.30.0
        until: 0.31.0
      - {try: experts-humming, when: moe_backend != "auto", until: 0.31.0}
      - {try: experts-humming-grouped, when: gate("expert-parallel"), since: 0.32.0}
      - {try: experts-humming, since: 0.32.0}
      - {try: experts-mxfp4-emulation, until: 0.21.0}
      - {try: experts-mxfp4-emulation, when: moe_backend != "auto", since: 0.22.0, until: 0.24.0}
      - {try: experts-mxfp4-emulation, since: 0.25.0}
      - try: experts-deep-gemm-fp4
        when: >-
          moe_backend != "auto" and (method == "compressed-tensors" or gate("experts-mxfp4-activations") ==
          "unquantized")
      - {try: experts-oai-triton-unfused, when: moe_backend != "auto"}
      - {try: experts-b12x, when: moe_backend != "auto"}

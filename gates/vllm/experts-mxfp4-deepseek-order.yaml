title: Order of kernels for DeepSeek-V4's MXFP4 experts
summary: The order for MXFP4 experts that are made for FP8 activations, and for the `mxfp4` method outside gpt-oss.
vendors: [nvidia, amd]
order: true
chosen_by: moe_backend
watches:
  - path: vllm/*/oracle/mxfp4.py
    selects: [select_deepseek_*]
    probe:
      args: {config: flagged_experts}
      bind: {vllm.config.get_current_vllm_config(): obj(model_config=obj(quantization_config=None))}
      given: {clamped_experts: false, experts_routing: "softmax, sqrt-softplus"}
      omits: ["*Batched*", "*CPU*", "XPU*"]
  - {path: vllm/models/deepseek_v4*, code: ["*MoEMethod.__init__"]}
  - {path: vllm/*/fused_humming_moe.py, code: [get_humming_moe_gemm_type]}   # which variant of Humming declines
revisions:
  - since: 0.20.0
    source:
      path: vllm/model_executor/layers/fused_moe/oracle/mxfp4.py
      symbol: _get_priority_backends
      quote: ["Mxfp4MoeBackend.FLASHINFER_TRTLLM_MXFP4_MXFP8", "Mxfp4MoeBackend.DEEPGEMM_MXFP4"]
      probe:
        value: "[k for b in result for k in backend_to_kernel_cls(b)]"
        omits: ["*Batched*", HummingGroupedExperts]
        outcomes: {TrtLlmMxfp4ExpertsModular: experts-trtllm-mxfp4-mxfp8}
        given: {enable_expert_parallel: false, experts_routing: softmax-renormalized}
    rules:
      - when: moe_backend != "auto" and moe_backend not in offered
        then: refused
        note: "`--moe-backend` names no kernel for these MXFP4 experts on one machine."
      - {when: vendor == "amd", then: unknown, until: 0.22.0, note: This release's order on ROCm is not traced.}
      - {try: experts-aiter-mxfp4-mxfp8}
      - {try: experts-aiter-mxfp4, when: vendor == "amd", since: 0.21.0}
      - {try: experts-aiter-triton-w4a16, when: vendor == "amd", until: 0.29.0}
      - {try: experts-aiter-triton-w4a16, when: moe_backend != "auto", since: 0.30.0}
      - {try: experts-aiter-triton-w4a4, when: moe_backend != "auto"}
      - try: experts-oai-triton-unfused
        when: moe_backend != "auto" or (vendor == "amd" and experts_routing == "sqrt-softplus")
      - try: experts-mxfp4-emulation
        when: moe_backend != "auto" or (vendor == "amd" and experts_routing != "sqrt-softplus")
        since: 0.27.0
      - {try: experts-trtllm-mxfp4}
      - {try: experts-trtllm-mxfp4-mxfp8, when: moe_backend == "auto"}
      - {try: experts-trtllm-mxfp4-modular, when: moe_backend != "auto"}
      - {try: experts-deep-gemm-fp4}
      - try: experts-humming-grouped
        when: gate("expert-parallel") and vendor == "nvidia" and gate("humming-first")
        since: 0.32.0
      - {try: experts-humming, when: vendor == "nvidia" and gate("humming-first"), since: 0.32.0}
      - try: experts-marlin-deferring
        when: method == "fp8" and experts_routing == "sqrt-softplus" and arch in (sm80, sm90)
      - {try: experts-marlin, until: 0.20.0}
      - {try: experts-marlin, when: vendor == "nvidia", since: 0.21.0}
      - try: experts-humming-grouped
        when: gate("expert-parallel") and moe_backend != "auto"
        since: 0.30.0
        until: 0.31.0
      - {try: experts-humming, when: moe_backend != "auto", until: 0.31.0}
      - {try: experts-humming-grouped, when: gate("expert-parallel"), since: 0.32.0}
      - {try: experts-humming, since: 0.32.0}
      - {try: experts-flashinfer, when: moe_backend != "auto"}
      - {try: experts-cutlass-mxfp4, when: moe_backend != "auto", since: 0.36.0}
      - {try: experts-b12x, when: moe_backend != "auto"}

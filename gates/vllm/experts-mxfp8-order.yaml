title: Order of kernels for MXFP8 experts
summary: The kernels for experts with MXFP8 weights and activations.
vendors: [nvidia, amd]
order: true
chosen_by: moe_backend
watches:
  - path: vllm/*/oracle/mxfp8.py
    selects: [select_*]
    probe:
      args: {config: flagged_experts}
      given: {clamped_experts: false, experts_routing: softmax}
      omits: ["*Batched*", "*CPU*", "XPU*"]
  - {path: vllm/*/quantization/*, checks: ["*Mxfp8MoEMethod", ModelOptMxFp8FusedMoE]}
  - {path: vllm/*/fused_humming_moe.py, code: [get_humming_moe_gemm_type]}   # which variant of Humming declines
revisions:
  - since: 0.20.0
    source:
      path: vllm/model_executor/layers/fused_moe/oracle/mxfp8.py
      symbol: _SUPPORTED_BACKENDS
      quote: [Fp8MoeBackend.MARLIN]
      probe:
        value: "[k for b in result for k in backend_to_kernel_cls(b)]"
        omits: ["XPU*"]
    rules:
      - {include: experts-checks}
      - when: method == "modelopt"
        then: refused
        until: 0.21.0
        note: In this release ModelOpt's method raises while it creates the weights of MXFP8 experts.
      - when: method == "modelopt"
        then: unknown
        since: 0.22.0
        until: 0.22.0
        note: This release's ModelOpt method calls FlashInfer itself for MXFP8 experts, which is not traced.
      - when: method in ("modelopt", "mxfp8") and n_align < 32
        then: refused
        note: One GPU's share of an MXFP8 expert must be a multiple of 32.
      - when: n_align < 32
        then: unknown
        note: One GPU's share of an expert ends inside a group of 32, and what this method makes of that is not traced.
      - when: moe_backend == "triton"
        then: refused
        until: 0.24.0
        note: This release has no flag for Triton's MXFP8 kernel.
      - when: moe_backend == "triton"
        then: unknown
        since: 0.25.0
        until: 0.26.0
        note: In this release the flag's kernel depends on the GPU, which is not traced.
      - when: moe_backend != "auto" and moe_backend not in offered
        then: refused
        note: "`--moe-backend` names no kernel for MXFP8 experts on one machine."
      - {include: unbuilt}
      - {try: experts-trtllm-fp8}
      - {try: experts-trtllm-fp8-modular}
      - {try: experts-deep-gemm-mxfp8}
      - try: experts-humming-grouped
        when: gate("expert-parallel") and vendor == "nvidia" and gate("humming-first")
        since: 0.32.0
      - {try: experts-humming, when: vendor == "nvidia" and gate("humming-first"), since: 0.32.0}
      - {try: experts-marlin}
      - {try: experts-aiter-mxfp8}
      - {try: experts-aiter-triton-mxfp8}
      - {try: experts-humming-grouped, when: gate("expert-parallel"), since: 0.30.0}
      - {try: experts-humming, since: 0.25.0}
      - {try: experts-triton-mxfp8, when: vendor == "amd" and gate("rocm-mx"), until: 0.26.0}
      - {try: experts-triton-mxfp8, since: 0.27.0}
      - {try: experts-mxfp8-emulation, when: vendor == "amd" and not gate("rocm-mx"), until: 0.26.0}
      - {try: experts-mxfp8-emulation, since: 0.27.0}
      - {then: refused, note: No kernel takes these MXFP8 experts on this GPU.}
  - since: 0.24.0
    note: ROCm falls back to Triton, outside the list.
    source:
      probe:
        value: >-
          [k for b in result for k in _mxfp8_backend_to_kernel_cls(b)]
          + ([_select_rocm_mxfp8_backend()[1]] if current_platform.is_rocm() else [])
        omits: ["*Batched*", "XPU*", HummingGroupedExperts]
        given: {enable_expert_parallel: false}
  - since: 0.27.0
    source:
      symbol: select_mxfp8_moe_backend
      quote: [_SUPPORTED_BACKENDS]
      probe:
        loop: "*[sS]"
        args: {config: experts_config}
        value: "[k for b in result for k in _mxfp8_backend_to_kernel_cls(b)]"
        omits: ["*Batched*", "XPU*", HummingGroupedExperts]
        given: {enable_expert_parallel: false}

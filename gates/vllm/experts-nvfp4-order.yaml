title: Order of kernels for NVFP4 experts
summary: The kernels for experts with NVFP4 weights, with FP4 or 16-bit activations.
vendors: [nvidia, amd]
order: true
chosen_by: moe_backend
watches:
  - path: vllm/*/oracle/nvfp4.py
    selects: [select_*]
    probe:
      args: {config: flagged_experts}
      bind: {vllm.envs.is_set(name): "False"}
      given: {format: "nvfp4, nvfp4-w4a16", experts_routing: softmax}
      omits: ["*Batched*", "*CPU*", "XPU*"]
  - {path: vllm/*/quantization/*, checks: ["*Nvfp4MoEMethod", ModelOptNvFp4FusedMoE], code: [ModelOptNvFp4FusedMoE.__init__]}
  - {path: vllm/*/fused_humming_moe.py, code: [get_humming_moe_gemm_type]}   # which variant of Humming declines
revisions:
  - since: 0.20.0
    source:
      path: vllm/model_executor/layers/fused_moe/oracle/nvfp4.py
      symbol: select_nvfp4_moe_backend
      quote: ["NvFp4MoeBackend.VLLM_CUTLASS", "NvFp4MoeBackend.MARLIN"]
      probe:
        loop: AVAILABLE_BACKENDS
        args: {config: experts_config}
        bind: {vllm.envs.is_set(name): "False"}
        value: "[k for b in result for k in backend_to_kernel_cls(b)]"
        omits: ["*Batched*", "*CPU*", "XPU*", HummingGroupedExperts]
        given: {enable_expert_parallel: false, format: nvfp4, clamped_experts: false}
    rules:
      - {include: experts-checks}
      - when: format == "nvfp4-w4a16" and method == "modelopt"
        then: unknown
        until: 0.21.0
        note: This release has no method for ModelOpt's NVFP4 experts with 16-bit activations.
      - when: moe_backend != "auto" and moe_backend not in offered
        then: refused
        note: "`--moe-backend` names no kernel for NVFP4 experts on one machine."
      - {include: unbuilt, when: format == "nvfp4" or (vendor == "nvidia" and gate("experts-marlin"))}
      - {try: experts-trtllm-nvfp4}
      - {try: experts-trtllm-nvfp4-modular}
      - when: clamped_experts
        then: refused
        since: 0.22.0
        until: 0.23.0
        note: In this release only the TensorRT-LLM kernel clamps the SwiGLU of NVFP4 experts.
      - {try: experts-cutedsl-nvfp4, when: gate("experts-nvfp4-any-kernel")}
      - {try: experts-flashinfer}
      - {try: experts-cutlass-nvfp4, when: gate("experts-nvfp4-any-kernel")}
      - try: experts-humming-grouped
        when: gate("expert-parallel") and vendor == "nvidia" and gate("humming-first")
        since: 0.32.0
      - {try: experts-humming, when: vendor == "nvidia" and gate("humming-first"), since: 0.32.0}
      - {try: experts-marlin}
      - try: experts-humming-grouped
        when: gate("expert-parallel") and gate("experts-nvfp4-any-kernel")
        since: 0.30.0
      - {try: experts-humming, when: gate("experts-nvfp4-any-kernel"), since: 0.25.0}
      - {try: experts-nvfp4-emulation, when: gate("experts-nvfp4-any-kernel")}
      - {try: experts-flashinfer-b12x, when: moe_backend != "auto" and not clamped_experts}
      - {try: experts-b12x, when: moe_backend != "auto"}
      - when: moe_backend != "auto"
        then: refused
        note: The kernel that `--moe-backend` names does not take these NVFP4 experts.
      - when: vendor == "amd" and format == "nvfp4-w4a16"
        then: refused
        note: Marlin and Humming need an NVIDIA GPU, and the emulation takes W4A4 only.
      - {then: refused, note: No kernel takes these NVFP4 experts on this GPU.}

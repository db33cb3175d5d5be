title: Order of kernels for integer experts
summary: The kernels for experts with integer weights and 16-bit activations.
details: AITER's INT4 kernel is left out, since it takes the weights of none of these methods.
vendors: [nvidia, amd]
order: true
chosen_by: moe_backend
watches:
  - {path: vllm/*/oracle/int_wna16.py, code: [select_*, map_*, "*backend_to_kernel_cls", "*_reason"]}
  - {path: vllm/*/fused_humming_moe.py, code: [get_humming_moe_gemm_type]}   # which variant of Humming declines
revisions:
  - since: 0.25.0
    source:
      path: vllm/model_executor/layers/fused_moe/oracle/int_wna16.py
      symbol: _get_priority_backends
      quote: ["WNA16MoEBackend.MARLIN"]
      probe:
        value: "[k for b in result for k in backend_to_kernel_cls(b)]"
        omits: ["*Batched*", "*CPU*", "XPU*", HummingGroupedExperts, AiterInt4Experts, Rdna3Int4Int8Experts]
        given: {enable_expert_parallel: false}
    rules:
      - when: moe_backend != "auto" and moe_backend not in offered
        then: refused
        note: "`--moe-backend` names no kernel for integer experts."
      - {try: experts-rdna3-int8, when: moe_backend != "auto"}
      - {try: experts-rdna3}
      - {try: experts-rdna-hybrid}
      - {try: experts-trtllm-int4}
      - try: experts-humming-grouped
        when: gate("expert-parallel") and vendor == "nvidia" and gate("humming-first")
        since: 0.32.0
      - {try: experts-humming, when: vendor == "nvidia" and gate("humming-first"), since: 0.32.0}
      - {try: experts-marlin}
      - {try: experts-triton-wna16, since: 0.27.0}
      - {try: experts-humming-grouped, when: gate("expert-parallel"), since: 0.30.0}
      - {try: experts-humming}
      - {try: experts-int4-emulation}
      - when: moe_backend != "auto"
        then: refused
        note: The kernel that `--moe-backend` names does not take these integer experts.

title: Order of kernels for INT8 experts
summary: The kernels for experts with INT8 weights and activations.
vendors: [nvidia, amd]
order: true
chosen_by: moe_backend
watches:
  - path: vllm/*/oracle/int8.py
    selects: [select_*]
    probe:
      args: {config: flagged_experts}
      given: {format: int8, clamped_experts: false, experts_routing: softmax}
      omits: ["*Batched*", "*CPU*", "XPU*"]
  - {path: vllm/*/quantization/*, checks: ["*W8A8Int8MoEMethod"]}
  - {path: vllm/*/fused_humming_moe.py, code: [get_humming_moe_gemm_type]}   # which variant of Humming declines
revisions:
  - since: 0.20.0
    source:
      path: vllm/model_executor/layers/fused_moe/oracle/int8.py
      symbol: _get_priority_backends
      quote: ["Int8MoeBackend.TRITON"]
      probe:
        args: {moe_config: experts_config}
        value: "[k for b in result for k in backend_to_kernel_cls(b)]"
        omits: ["*Batched*", "*CPU*", "XPU*", HummingGroupedExperts]
        given: {enable_expert_parallel: false}
    rules:
      - {include: experts-checks}
      - when: >-
          method == "compressed-tensors" and (gate("static-activations") or not channel_scales or not matching_scales)
        then: refused
        note: >-
          compressed-tensors takes INT8 experts with weight scales per channel and dynamic activation scales per token
          only.
      - when: gate("static-activations")
        then: unknown
        until: 0.34.0
        note: Quark's INT8 experts with static scales are not traced in this release.
      - when: not gate("static-activations") and not matching_scales
        then: unknown
        note: Quark's INT8 experts are not traced with this pairing of scales.
      - when: moe_backend != "auto" and moe_backend not in offered
        then: refused
        note: "`--moe-backend` names no kernel for INT8 experts."
      - {include: unbuilt, when: vendor == "amd" or gate("experts-triton-int8")}
      - {try: experts-triton}
      - {try: experts-humming-grouped, when: gate("expert-parallel"), since: 0.30.0}
      - {try: experts-humming, since: 0.25.0}
      - {then: refused, note: No kernel takes these INT8 experts on this GPU.}

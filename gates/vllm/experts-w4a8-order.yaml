title: Order of kernels for W4A8 experts
summary: The kernels for experts with INT4 weights and FP8 activations.
vendors: [nvidia, amd]
order: true
chosen_by: moe_backend
watches:
  - path: vllm/*/oracle/w4a8.py
    selects: [select_*]
    probe:
      args: {config: flagged_experts}
      given: {format: w4a8-fp8, clamped_experts: false, experts_routing: softmax}
      omits: ["*Batched*"]
  - {path: vllm/*/compressed_tensors/*moe_w4a8_fp8.py, checks: ["*"]}
  - {path: vllm/*/fused_humming_moe.py, code: [get_humming_moe_gemm_type]}   # which variant of Humming declines
revisions:
  - since: 0.22.0
    source:
      path: vllm/model_executor/layers/fused_moe/oracle/w4a8.py
      symbol: select_w4a8_moe_backend
      quote: [W4A8MoeBackend.CUTLASS]
    rules:
      - {include: experts-checks}
      - {when: vendor == "amd", then: refused, note: CUTLASS and Humming both need an NVIDIA GPU.}
      - {when: cc != 90, then: refused, until: 0.30.0, note: This release takes W4A8 experts on Hopper only.}
      - when: not symmetric or group_size != 128
        then: refused
        note: W4A8 experts must be symmetric, in groups of 128.
      - when: k_align < 256 or n_align < 256
        then: refused
        note: Both sizes of a W4A8 expert must be multiples of 256 on each GPU.
      - {when: act_order, then: refused, until: 0.29.0, note: W4A8 experts cannot follow an activation order.}
      - when: moe_backend != "auto" and moe_backend not in offered
        then: refused
        since: 0.31.0
        note: "`--moe-backend` names no kernel for W4A8 experts."
      - {include: unbuilt, when: vendor == "nvidia" and gate("experts-humming")}
      - {try: experts-cutlass-w4a8}
      - {try: experts-humming-grouped, when: gate("expert-parallel"), since: 0.31.0}
      - {try: experts-humming, since: 0.31.0}
      - {then: refused, note: No kernel takes these W4A8 experts on this GPU.}
  - since: 0.31.0
    source:
      probe:
        loop: backends
        args: {config: experts_config}
        value: "[k for b in result for k in backend_to_kernel_cls(b)]"
        omits: ["*Batched*", HummingGroupedExperts]
        given: {enable_expert_parallel: false}

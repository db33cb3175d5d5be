title: Order of kernels for FP8 experts
summary: The kernels for experts with FP8 weights and activations, scaled per tensor, channel or block.
details: The kernels that take experts in batches serve other values of `--all2all-backend` only, and are left out.
vendors: [nvidia, amd]
order: true
chosen_by: moe_backend
watches:
  - path: vllm/*/oracle/fp8.py     # the order itself is proved, so this is for the flag
    selects: [select_fp8_*]
    probe:
      args: {config: flagged_experts, allow_vllm_cutlass: method == "compressed-tensors"}
      bind: {vllm.envs.is_set(name): "False", vllm.config.get_current_vllm_config(): obj(model_config=None)}
      given: {format: fp8-block, clamped_experts: false, experts_routing: softmax, enable_expert_parallel: false}
      omits: ["*Batched*", "*CPU*", "XPU*"]
  - path: vllm/*/oracle/fp8.py     # and this for the inputs that the proof holds still
    selects: [select_fp8_*]
    probe:
      args: {config: flagged_experts}
      bind: {vllm.envs.is_set(name): "False", vllm.config.get_current_vllm_config(): deep_gemm_config}
      given:
        format: fp8-tensor, fp8-channel, fp8-block
        method: fp8
        activation_scheme: usual
        moe_backend: auto
        clamped_experts: false
        experts_routing: softmax
        deep_gemm_model: other, qwen3.5
      omits: ["*Batched*", "*CPU*", "XPU*"]
  - {path: vllm/*/compressed_tensors/*moe_w8a8_fp8.py, checks: ["*"]}
  - path: vllm/*/quantization/*
    checks: [Fp8MoEMethod, ModelOptFp8MoEMethod, QuarkW8A8Fp8MoEMethod]
    code: [Fp8MoEMethod.__init__, ModelOptMixedPrecisionConfig.get_quant_method]
    never: ["isinstance(layer, (LinearBase, ParallelLMHead))", "isinstance(layer, VocabParallelEmbedding)"]
  - {path: vllm/*/fused_humming_moe.py, code: [get_humming_moe_gemm_type]}   # which variant of Humming declines
revisions:
  - since: 0.20.0
    source:
      path: vllm/model_executor/layers/fused_moe/oracle/fp8.py
      symbol: select_fp8_moe_backend
      quote: ['envs.is_set("VLLM_USE_DEEP_GEMM")', not allow_vllm_cutlass]
      probe:
        loop: AVAILABLE_BACKENDS
        args: {config: experts_config, allow_vllm_cutlass: method == "compressed-tensors"}
        bind: {vllm.envs.is_set(name): "False", vllm.config.get_current_vllm_config(): obj(model_config=None)}
        value: "[k for b in result for k in backend_to_kernel_cls(b)]"
        omits: ["*Batched*", "*CPU*", "XPU*", HummingGroupedExperts]
        given:
          format: fp8-tensor, fp8-block
          method: fp8, compressed-tensors
          activation_scheme: usual
          n_align: 256
          group_size: 128
          block_rows: 128
          deep_gemm_model: other
          deep_gemm_stated: false
          enable_expert_parallel: false
          VLLM_ROCM_USE_AITER: false
    rules:
      - {include: experts-checks}
      - when: method == "modelopt" and format == "fp8-block" and not mixed_precision
        then: unknown
        note: >-
          Outside mixed precision, ModelOpt's method creates FP8 experts with scales per tensor. What it makes of a
          checkpoint's block scales is not traced.
      - when: method == "modelopt" and format == "fp8-block"
        then: unknown
        until: 0.29.0
        note: This release has no method for block FP8 experts in ModelOpt's mixed precision.
      - when: >-
          method in ("compressed-tensors", "quark") and format != "fp8-block" and (not matching_scales or (format ==
          "fp8-channel" and gate("static-activations")))
        then: refused
        note: FP8 experts need weights and activations both scaled per tensor, or per channel and per token.
      - when: gate("experts-fp8-blocks") == "cut"
        then: refused
        note: One GPU's share of an expert ends inside a block of 128, which this method cannot load.
      - when: moe_backend != "auto" and moe_backend not in offered
        then: refused
        note: "`--moe-backend` names no kernel for FP8 experts."
      - when: moe_backend == "cutlass" and method != "compressed-tensors"
        then: refused
        note: vLLM allows its CUTLASS kernel for FP8 experts from compressed-tensors only.
      - {include: unbuilt, when: gate("experts-marlin") if vendor == "nvidia" else gate("rocm-fp8")}
      - {include: experts-fp8-demanded, when: moe_backend == "auto"}
      - try: experts-flashinfer
        when: >-
          vendor == "nvidia" and gate("experts-fp8-scheme") == "block" and gate("block-fp8-triton-first")
          and gate("expert-parallel")
        note: With expert parallelism, FlashInfer goes first on Hopper.
      - try: experts-triton
        when: >-
          vendor == "nvidia" and gate("experts-fp8-scheme") == "block" and gate("block-fp8-triton-first")
          and not gate("expert-parallel")
        note: Without expert parallelism, Triton goes first on Hopper.
      - {try: experts-aiter-fp8-block}
      - {try: experts-aiter-fp8-tensor}
      - {try: experts-aiter-fp8-channel}
      - {try: experts-trtllm-fp8}
      - {try: experts-trtllm-fp8-modular}
      - {try: experts-flashinfer}
      - {try: experts-deep-gemm, until: 0.32.0}
      - try: experts-deep-gemm
        when: moe_backend != "auto" or vendor == "amd" or gate("deep-gemm-model")
        since: 0.33.0
      - {try: experts-cutlass-fp8, when: method == "compressed-tensors"}
      - {try: experts-triton}
      - try: experts-humming-grouped
        when: gate("expert-parallel") and vendor == "nvidia" and gate("humming-first")
        since: 0.32.0
      - {try: experts-humming, when: vendor == "nvidia" and gate("humming-first"), since: 0.32.0}
      - {try: experts-marlin}
      - {try: experts-humming-grouped, when: gate("expert-parallel"), since: 0.30.0}
      - {try: experts-humming, since: 0.25.0}
      - {try: experts-hpc}
      - when: moe_backend != "auto"
        then: refused
        note: The kernel that `--moe-backend` names does not take these FP8 experts.
      - {then: refused, note: No kernel takes these FP8 experts on this GPU.}

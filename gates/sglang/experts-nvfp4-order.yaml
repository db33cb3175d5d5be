title: Order for NVFP4 experts
summary: The runners for NVFP4 experts on NVIDIA GPUs, with or without a scheme for activations.
order: true
watches:
  - {path: sglang/*/quantization/*, checks: [ModelOptNvFp4FusedMoEMethod, CompressedTensorsW4A*Nvfp4MoE]}
revisions:
  - since: 0.5.20
    source:
      path: sglang/srt/layers/quantization/modelopt_quant.py
      symbol: ModelOptNvFp4FusedMoEMethod.__init__
      quote: [not use_marlin_fallback]
      also:
        - path: sglang/srt/layers/quantization/compressed_tensors/schemes/compressed_tensors_w4a4_nvfp4_moe.py
          symbol: CompressedTensorsW4A4Nvfp4MoE.create_moe_runner
          quote: [MoeRunnerBackend.FLASHINFER_CUTLASS]
    rules:
      - {when: n_align < 16, then: unknown, note: Experts that do not hold whole groups of 16 are not traced.}
      - when: method == "compressed-tensors" and (format == "nvfp4-w4a16" or not gate("ct-nvfp4-floor"))
        then: refused
        until: 0.5.21
        note: Compressed-tensors runs NVFP4 experts with 16-bit activations from 0.5.22.
      - try: experts-trtllm-nvfp4
        when: >-
          method == "compressed-tensors" and format == "nvfp4" and gate("ct-nvfp4-floor") and gate("moe-runner") ==
          "flashinfer_trtllm"
      - {include: ignores-runner, when: method == "compressed-tensors"}
      - when: method == "compressed-tensors" and format == "nvfp4" and gate("ct-nvfp4-floor") and model == "llama4"
        then: crashes
        note: Llama 4 weights the experts' input, which an assertion forbids for this kernel, at the first forward pass.
      - try: experts-flashinfer-nvfp4
        when: method == "compressed-tensors" and format == "nvfp4" and gate("ct-nvfp4-floor")
      - {try: experts-marlin-fp4, when: method == "compressed-tensors"}
      - try: experts-marlin-fp4
        when: gate("moe-runner") == "marlin" or gate("moe-runner") == "auto" and gate("nvfp4-moe-backend") == "marlin"
      - {when: not gate("is-blackwell"), then: refused, note: "Before Blackwell, NVFP4 experts run only on Marlin."}
      - when: >-
          mixed_precision and format == "nvfp4-w4a16" and not side_file and (model == "nemotron_h" or model in
          ("qwen3_moe", "qwen3_vl_moe", "qwen3_next") and gate("is-sm100"))
        then: refused
        note: This model's defaults allow only Marlin for weight-only experts.
      - try: experts-trtllm-nvfp4
        when: gate("moe-runner") == "auto" and gate("flashinfer/fp4-moe-trtllm")
        then: crashes
        until: 0.5.23
        note: "`auto` picks this runner without preparing the weights for it."
      - try: experts-flashinfer-nvfp4
        when: >-
          gate("moe-runner") == "flashinfer_cutlass" or gate("moe-runner") == "auto" and gate("nvfp4-moe-backend") ==
          "flashinfer_cutlass"
      - {try: experts-trtllm-nvfp4, when: 'gate("moe-runner") in ("auto", "flashinfer_trtllm")'}
      - {try: experts-trtllm-routed, when: gate("moe-runner") == "flashinfer_trtllm_routed"}
      - when: gate("moe-runner") == "cutlass"
        then: refused
        note: The CUTLASS runner of sglang-kernel does not take NVFP4.
      - when: gate("moe-runner") in ("triton", "deep_gemm")
        then: crashes
        note: This runner has no NVFP4 kernel, which shows at the first forward pass.
      - {then: unknown, note: This runner is not traced for NVFP4 experts.}
expect: |
  >>> kernel(sm100, method="modelopt", format="nvfp4", model="minimax_m2", n_align=16)
  "flashinfer_trtllm_routed"
  >>> cell(sm100, method="modelopt", format="nvfp4", n_align=15)
  unknown

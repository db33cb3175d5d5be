title: Order for FP8 experts of compressed-tensors and Quark
summary: The runners of these tools' FP8 schemes. AITER takes only experts that are scaled per channel.
vendors: [nvidia, amd]
order: true
watches:
  - {path: sglang/*/quantization/*, checks: [CompressedTensorsW8A8Fp8MoE, QuarkW8A8FP8MoE]}
revisions:
  - since: 0.5.20
    source:
      path: sglang/srt/layers/quantization/compressed_tensors/schemes/compressed_tensors_w8a8_fp8_moe.py
      symbol: CompressedTensorsW8A8Fp8MoE.create_moe_runner
      quote: [moe_runner_backend = MoeRunnerBackend.TRITON]
      also:
        - path: sglang/srt/layers/quantization/compressed_tensors/schemes/compressed_tensors_w8a8_fp8_moe.py
          symbol: CompressedTensorsW8A8Fp8MoE.__init__
          quote: [per_tensor or per_channel]
        - path: sglang/srt/layers/quantization/quark/schemes/quark_w8a8_fp8_moe.py
          symbol: QuarkW8A8FP8MoE.create_moe_runner
          quote: [MoeRunnerBackend.TRITON]
    rules:
      - {include: official-build, when: vendor == "amd"}
      - when: method == "quark" and format == "fp8-block"
        then: refused
        until: 0.5.20
        note: Quark's block FP8 experts are known from 0.5.21.
      - when: method == "quark" and format == "fp8-block" and (vendor == "amd" or gate("triton-fp8"))
        then: unknown
        since: 0.5.21
        note: >-
          It depends on the model. The loader of Qwen3-MoE drops Quark's block scales, so the output is wrong; a few,
          such as DeepSeek's, load them and are not traced.
      - {include: ignores-runner, when: method == "quark"}
      - when: method == "quark" and vendor == "amd" and format == "fp8-channel"
        then: unknown
        until: 0.5.20
        note: How this release hands Quark's experts to AITER is not traced.
      - when: method == "quark" and activation_scheme != "usual"
        then: unknown
        note: Quark's FP8 experts are traced only with the usual scales for activations.
      - when: >-
          method == "compressed-tensors" and (activation_scheme in ("static", "token") or format == "fp8-channel" and
          activation_scheme == "tensor")
        then: refused
        note: Weights and activations must both be scaled per tensor, or per channel and per token.
      - when: >-
          method == "compressed-tensors" and format == "fp8-block" and n_align < 128 and gate("moe-runner") !=
          "flashinfer_trtllm"
        then: refused
        note: The experts on one GPU do not hold whole blocks of 128.
      - try: experts-aiter-fp8
        when: >-
          format == "fp8-channel" and (gate("moe-runner") in ("auto", "aiter") or method == "quark" and
          gate("moe-runner") != "triton")
      - when: vendor == "amd" and format == "fp8-channel" and gate("uses-aiter")
        then: unknown
        note: With AITER on, the weights may be shuffled although Triton reads them.
      - {try: experts-triton-fp8, when: 'method == "quark" or gate("moe-runner") in ("auto", "triton")'}
      - {try: experts-trtllm-fp8, when: format == "fp8-block" and gate("moe-runner") == "flashinfer_trtllm"}
      - when: gate("moe-runner") in ("marlin", "cutlass", "deep_gemm", "flashinfer_cutlass", "flashinfer_mxfp4")
        then: refused
        since: 1.0.1
        note: The FP8 scheme of compressed-tensors does not take this runner.
      - {then: unknown, note: This runner is not traced for the FP8 scheme of compressed-tensors.}
expect: |
  >>> cell(sm90, method="compressed-tensors", format="fp8-block", n_align=64) == "refused" != cell(sm90, method="compressed-tensors", format="fp8-block", n_align=128)
  >>> cell(sm90, method="compressed-tensors", format="fp8-block", n_align=127)
  "refused"

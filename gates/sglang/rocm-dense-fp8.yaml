title: Dense FP8 on ROCm
summary: The kernel for FP8 linear layers that are scaled per tensor or per channel.
vendors: [amd]
route: {layer: dense, formats: [fp8-tensor, fp8-channel], methods: [compressed-tensors, quark]}
revisions:
  - since: 0.5.23
    source:
      path: sglang/srt/layers/quantization/fp8_utils.py
      symbol: apply_fp8_linear
      quote: ["use_aiter_bpreshuffle_gemm(weight.shape[1])", "per_tensor_weights and per_tensor_activations"]
      also:
        - {path: sglang/srt/layers/quantization/fp8_utils.py, symbol: apply_fp8_ptpc_linear, quote: [gemm_a8w8_bpreshuffle]}
        - path: sglang/srt/layers/quantization/compressed_tensors/schemes/compressed_tensors_w8a8_fp8.py
          symbol: CompressedTensorsW8A8Fp8.process_weights_after_loading
          quote: ["requantize_with_max_scale(", "is_fp8_fnuz()"]
    rules:
      - when: not (gate("is-gfx942") or gate("is-gfx95"))
        then: unknown
        note: Only the MI300 and MI350 families are traced.
      - {when: format == "fp8-channel" and aiter, then: native, kernel: gemm_a8w8_bpreshuffle, runs: W8A8, note: From AITER.}
      - when: format == "fp8-tensor" and method == "compressed-tensors" and gate("is-gfx942")
        then: native
        kernel: torch._scaled_mm
        runs: W8A8
        note: Fused layers are requantized before they are rescaled for this GPU's FP8 type, which clips their largest weights.
      - {then: native, kernel: torch._scaled_mm, runs: W8A8}
expect: |
  >>> kernel(gfx942, format="fp8-channel", method="quark")
  "gemm_a8w8_bpreshuffle"
  >>> kernel(gfx950, format="fp8-channel", method="quark", aiter=False)
  "torch._scaled_mm"

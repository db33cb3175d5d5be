title: Humming experts
summary: Humming compiles a kernel for nearly any weight format, mostly with 16-bit activations.
kernel:
  asked_by: [humming]
watches:
  - {path: vllm/*/quantization/utils/humming*, code: ["*_schema*", "*input_quant_key"]}
revisions:
  - since: 0.21.0
    source:
      path: vllm/model_executor/layers/fused_moe/fused_humming_moe.py
      symbol: HummingIndexedExperts
      probe:
        accepts: [_supports_current_device, _supports_quant_scheme, _supports_activation]
        given:
          format: nvfp4-w4a16, mxfp4, w4a8-fp8
          method: compressed-tensors
          experts_model: other
          experts_activation: silu
    rules:
      - {include: experts-traced-activation}
      - {when: not gate("experts-humming"), then: declines}
      - when: format in ("mxfp4", "mxfp4-w4a4")
        then: unknown
        until: 0.21.0
        note: This release does not install Humming.
      - when: gate("experts-activation") in ("swigluoai_uninterleave", "situ")
        then: declines
        since: 0.25.0
        until: 0.27.0
        note: This release's Humming lacks this activation.
      - when: format == "int8" and not channel_scales
        then: declines
        note: Humming takes INT8 weights scaled per channel only.
      - when: format == "int8" and gate("static-activations")
        then: refused
        note: Quark asks for a kernel that keeps its static INT8 scales, and Humming does not.
      - when: format == "fp8-block" and gate("experts-fp8-scheme") == "small-block"
        then: declines
        since: 0.29.0
        note: Humming takes blocks of 128 by 128 only.
      - when: format == "fp8-tensor" and gate("experts-fp8-scheme") == "tensor-dynamic"
        then: declines
        until: 0.34.0
        note: This release's Humming does not list dynamic activation scales per tensor.
      - when: >-
          format in ("awq", "gptq") and group_size == 32 and (method == "compressed-tensors" or not
          gate("experts-marlin-fits"))
        then: declines
        until: 0.28.0
        note: This release's Humming does not list groups of 32.
      - when: >-
          method == "compressed-tensors" and ((format == "awq" and group_size != 32) or (format == "int8-w8a16" and not
          symmetric))
        then: declines
        note: From compressed-tensors, Humming takes zero points with 4-bit weights in groups of 32 only.
      - {include: experts-nvfp4-cut-groups}
      - when: format in ("awq", "gptq", "nvfp4-w4a16")
        then: native
        runs: W4A16
      - {when: format == "int8-w8a16", then: native, runs: W8A16}
      - {when: format == "int-other", then: native, runs: WnA16}
      - when: format == "w4a8-fp8" and not gate("fp8-hardware")
        then: crashes
        note: >-
          Humming is selected, but must use FP8 activations here, and raises while it loads the weights on a GPU older
          than Ada.
      - {when: format == "w4a8-fp8", then: native, runs: W4A8 (FP8)}
      - {when: format == "nvfp4", then: weight-only, runs: W4A16}
      - when: format not in ("mxfp4", "mxfp4-w4a4")
        then: weight-only
        runs: W8A16
      - {when: gate("experts-mxfp4-activations") == "unquantized", then: native, runs: W4A16}
      - {when: format == "mxfp4-w4a4" and cc >= 100 and method != "quark", then: native, runs: W4A4, since: 0.36.0}
      - {when: format == "mxfp4-w4a4" or method == "quark", then: weight-only, runs: W4A16}
      - {when: method == "fp8", then: weight-only, runs: W4A16, until: 0.32.0, note: "Humming is given 16-bit activations here."}
      - {when: cc >= 90, then: native, runs: W4A8 (FP8), since: 0.32.0}
      - then: unknown
        selected: true
        note: >-
          vLLM hands Humming FP8 activations with no fallback, and what it makes of them before Hopper is not traced.
  - {since: 0.22.0, source: {path: vllm/model_executor/layers/fused_moe/experts/fused_humming_moe.py}}
expect: |
  >>> cell(sm90, format="awq", method="compressed-tensors", group_size=32)
  'native'
  >>> cell(sm90, format="awq", method="compressed-tensors", group_size=64) == cell(sm90, format="gptq", method="compressed-tensors", group_size=32, release="0.28.0") == "declines"
  >>> archs("native", format="mxfp4-w4a4", method="compressed-tensors")
  span(sm100, sm121)
  >>> archs("unknown", format="mxfp4", method="fp8")
  span(sm75, sm89)

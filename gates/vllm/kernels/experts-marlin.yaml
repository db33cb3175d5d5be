title: Marlin experts
summary: Marlin unpacks integer, FP8 or FP4 weights inside the product, and leaves activations in 16 bits.
vendors: [nvidia, amd]
kernel:
  asked_by: [marlin]
  symbols: ["marlin_moe_wna16::Marlin", "marlin::*_marlin_repack_kernel"]
watches:
  - {path: vllm/*/quantization/utils/marlin_utils*, code: [prepare_*moe_layer_for_marlin]}
revisions:
  - since: 0.20.0
    source:
      path: vllm/model_executor/layers/fused_moe/fused_marlin_moe.py
      symbol: MarlinExperts
      probe:
        accepts: [_supports_current_device, _supports_quant_scheme, _supports_activation]
        args: {activation_key: None}
        given:
          format: fp8-tensor, fp8-channel, fp8-block, mxfp8, nvfp4
          method: compressed-tensors
          experts_model: other
          n_align: 256
          group_size: 128
          block_rows: 128
          experts_activation: silu
    rules:
      - {include: experts-traced-activation}
      - when: vendor == "amd" and format in ("mxfp4", "mxfp4-w4a4") and gate("experts-mxfp4-fixed")
        then: crashes
        until: 0.35.0
        note: Marlin is taken without a test of the GPU, and ROCm builds do not have it.
      - {when: vendor == "amd", then: declines, note: Marlin needs an NVIDIA GPU.}
      - {when: not gate("experts-marlin"), then: declines}
      - when: format == "int-other" or (format == "int8-w8a16" and not symmetric)
        then: declines
        note: Marlin takes 4-bit integers, and symmetric 8-bit ones.
      - when: format in ("awq", "gptq", "int8-w8a16") and not gate("experts-marlin-fits")
        then: declines
      - when: format == "fp8-block" and gate("experts-fp8-scheme") == "small-block"
        then: declines
        since: 0.29.0
        note: Marlin takes blocks of 128 by 128 only.
      - when: format in ("mxfp4", "mxfp4-w4a4", "mxfp8") and gate("run-dtype") == "float16"
        then: crashes
        note: Marlin has this kernel in BF16 only, and the model runs in FP16, as all do on Turing.
      - when: format in ("nvfp4", "nvfp4-w4a16") and n_align < 16
        then: crashes
        note: One GPU's share of an expert ends inside a group of 16, so Marlin gets too few scales, and raises.
      - when: format in ("nvfp4", "nvfp4-w4a16") and n_align < 64
        then: unknown
        selected: true
        until: 0.23.0
        note: This release does not pad FP4 experts to Marlin's tiles of 64, and the outcome is not traced.
      - when: format in ("fp8-tensor", "fp8-channel", "mxfp8") and n_align < 64
        then: unknown
        selected: true
        until: 0.24.0
        note: This release does not pad FP8 experts to Marlin's tiles of 64, and the outcome is not traced.
      - when: format in ("fp8-tensor", "fp8-channel", "fp8-block", "mxfp8")
        then: weight-only
        runs: W8A16
      - {when: format == "nvfp4", then: weight-only, runs: W4A16}
      - when: format in ("mxfp4", "mxfp4-w4a4") and gate("experts-mxfp4-activations") != "unquantized"
        then: weight-only
        runs: W4A16
        note: No kernel before Marlin takes these experts here, and Marlin leaves activations in 16 bits.
      - {when: format == "int8-w8a16", then: native, runs: W8A16}
      - {then: native, runs: W4A16}
  - {since: 0.21.0, source: {path: vllm/model_executor/layers/fused_moe/experts/marlin_moe.py}}
expect: |
  >>> cell(sm86, format="nvfp4", method="modelopt", n_align=16)
  'weight-only'
  >>> cell(sm86, format="nvfp4", method="modelopt", n_align=8)
  'crashes'
  >>> cell(sm86, format="nvfp4", method="modelopt", n_align=64, release="0.23.0")
  'weight-only'
  >>> cell(sm86, format="nvfp4", method="modelopt", n_align=32, release="0.23.0")
  unknown
  >>> cell(sm86, format="fp8-tensor", method="fp8", n_align=64, release="0.24.0")
  'weight-only'
  >>> cell(sm86, format="fp8-tensor", method="fp8", n_align=32, release="0.24.0")
  unknown
  >>> cell(sm86, format="mxfp4", method="compressed-tensors", dtype="float16")
  'crashes'

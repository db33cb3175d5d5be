title: Marlin experts, FP4 weights
summary: Marlin's fused kernel for NVFP4 or MXFP4 experts, with 16-bit activations.
kernel: {asked_by: [marlin]}
revisions:
  - since: 0.5.20
    name: marlin
    source:
      path: sglang/srt/layers/quantization/marlin_utils_fp4.py
      symbol: prepare_moe_nvfp4_layer_for_marlin
      also:
        - path: sglang/srt/layers/moe/utils.py
          symbol: MoeRunnerBackend
    rules:
      - {when: not gate("marlin"), then: crashes, note: "Nothing checks that the GPU has Marlin, which needs Ampere."}
      - {include: official-build}
      - when: format == "mxfp4" and not (gate("is-sm90") or gate("is-sm100") or gate("is-sm120"))
        then: refused
        note: Marlin takes MXFP4 experts only on Hopper, and on Blackwell other than Thor.
      - when: method == "compressed-tensors" and (n_align < 64 or k_align < 128)
        then: refused
        note: This scheme wants a width that 128 divides, and experts whose size on one GPU 64 divides.
      - when: format != "mxfp4" and activation != "relu2" and (n_align < 64 or k_align < 128)
        then: unknown
        selected: true
        note: >-
          Only experts without a gate are padded to Marlin's tiles, and whether others run at these sizes is not traced.
      - {include: weights-fit}
      - when: format == "nvfp4" or method == "fp8"
        then: weight-only
        runs: W4A16
        note: Marlin leaves the experts' activations at 16 bits.
      - {then: native, runs: W4A16}
expect: |
  >>> cell(sm90, format="nvfp4", method="compressed-tensors", n_align=63) == cell(sm90, format="nvfp4", method="compressed-tensors", k_align=127) == "refused"
  >>> cell(sm90, format="nvfp4", method="compressed-tensors", n_align=64, k_align=128)
  "weight-only"
  >>> cell(sm90, format="nvfp4", method="modelopt", n_align=64, k_align=128)
  "weight-only"
  >>> cell(sm90, format="nvfp4", method="modelopt", k_align=127)
  unknown
  >>> cell(sm90, format="nvfp4", method="modelopt", n_align=63)
  unknown

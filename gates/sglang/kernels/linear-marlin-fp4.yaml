title: Marlin, FP4 weights
summary: Multiplies NVFP4 or MXFP4 weights by 16-bit activations, after padding them to its tiles.
kernel: {asked_by: [marlin]}
revisions:
  - since: 0.5.20
    name: marlin
    source:
      path: sglang/srt/layers/quantization/marlin_utils_fp4.py
      symbol: prepare_nvfp4_layer_for_marlin
      also:
        - path: sglang/srt/layers/quantization/fp4_utils.py
          symbol: Fp4GemmRunnerBackend
    rules:
      - {when: not gate("marlin"), then: declines}
      - {include: official-build}
      - when: format in ("mxfp4", "mxfp4-w4a4") and gate("run-dtype") != "bfloat16"
        then: refused
        note: Marlin takes MXFP4 only in a BF16 model.
      - {include: weights-fit}
      - {when: 'format in ("mxfp4", "nvfp4-w4a16")', then: native, runs: W4A16}
      - {then: weight-only, runs: W4A16, note: Marlin keeps the weights small and leaves activations at 16 bits.}
expect: |
  >>> archs("weight-only", format="nvfp4", method="modelopt", built=True)
  span(sm80, sm121)

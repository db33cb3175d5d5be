title: How FlashInfer's NVFP4 runners run
summary: They quantize activations to FP4, whether the checkpoint asks for that or not.
order: true
revisions:
  - since: 0.5.20
    source:
      path: sglang/srt/layers/quantization/modelopt_quant.py
      symbol: ModelOptNvFp4FusedMoEMethod.apply
    rules:
      - {include: weights-fit}
      - when: format == "nvfp4-w4a16"
        then: converted
        runs: W4A4
        note: This runner quantizes the activations to FP4, although the checkpoint does not ask for that.
        switch: "`--moe-runner-backend marlin` keeps 16-bit activations."
      - {then: native, runs: W4A4}
expect: |
  >>> cell(sm100, format="nvfp4-w4a16")
  "converted"

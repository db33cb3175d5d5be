title: MoE MXFP4 (DeepSeek-V4)
summary: The runner for the FP4 experts of a checkpoint of method `fp8`, whose activations are meant to be FP8.
route: {layer: moe, formats: [mxfp4], methods: [fp8], precision: W4A8, rare: true}
revisions:
  - since: 0.5.20
    source:
      path: sglang/srt/layers/quantization/fp8.py
      symbol: Fp8Config.get_quant_method
      quote: [self.is_fp4_experts]
    rules:
      - when: model not in ("ideal", "deepseek_v4")
        then: unknown
        note: Such experts are traced only for DeepSeek-V4.
      - {try: experts-flashinfer-mxfp4, when: gate("moe-runner") == "flashinfer_mxfp4"}
      - {try: experts-marlin-fp4, when: gate("moe-runner") == "marlin"}
      - when: gate("moe-runner") in ("auto", "triton")
        then: crashes
        since: 1.0.1
        note: Triton's runner takes the packed experts for FP8 ones, and an assertion on their size fails.
      - {then: unknown, note: This runner is not traced for these experts.}
expect: |
  >>> archs("native") - archs("unknown")
  span(sm100, sm121) - {sm110}

title: MoE NVFP4, weights only
summary: The runner for weight-only NVFP4 experts. On Blackwell, those from ModelOpt get FP4 activations that they did not ask for.
route:
  layer: moe
  formats: [nvfp4-w4a16]
  methods: [modelopt, compressed-tensors]
  assumes:
    - A model like Qwen3-MoE with one scheme throughout; on the B200 family a mixed-precision one gets Marlin.
    - One global scale for the gate and up projections of each expert. Otherwise most runners refuse them or lose accuracy.
revisions:
  - since: 0.5.23
    source:
      path: sglang/srt/layers/quantization/modelopt_quant.py
      symbol: ModelOptFp4Config.get_quant_method
      quote: ["Moe=ModelOptNvFp4FusedMoEMethod"]
      also:
        - {path: sglang/srt/layers/quantization/compressed_tensors/schemes/compressed_tensors_w4a16_nvfp4_moe.py, symbol: CompressedTensorsW4A16Nvfp4MoE.create_moe_runner, quote: [MoeRunnerBackend.MARLIN]}
    rules:
      - {when: method == "modelopt" and not gate("modelopt-fp4-floor"), then: refused, note: Needs Ampere or newer.}
      - {when: not gate("supported-gpu"), then: refused, note: Needs Turing or newer.}
      - {when: not gate("marlin"), then: crashes, kernel: marlin, note: "Marlin needs Ampere or newer, which is checked only for linear layers."}
      - {when: not built, then: unknown, note: "No official build has code for this GPU, and source builds are not traced."}
      - when: method == "compressed-tensors" and nvfp4_moe_backend != "auto"
        then: unknown
        note: Only the default runner is traced for compressed-tensors.
      - {when: method == "compressed-tensors" or gate("nvfp4-moe-backend") == "marlin", then: native, kernel: marlin, runs: W4A16}
      - {when: not gate("is-blackwell"), then: refused, note: FlashInfer's FP4 runners need Blackwell.}
      - when: gate("nvfp4-moe-backend") == "flashinfer_cutlass"
        then: converted
        kernel: flashinfer_cutlass
        runs: W4A4
        note: This runner quantizes the activations to FP4, although the checkpoint does not ask for that.
        switch: "`--moe-runner-backend marlin` keeps 16-bit activations."
      - when: gate("flashinfer/fp4-moe-trtllm")
        then: converted
        kernel: flashinfer_trtllm
        runs: W4A4
        note: This runner quantizes the activations to FP4, although the checkpoint does not ask for that.
        switch: "`--moe-runner-backend marlin` keeps 16-bit activations."
      - then: crashes
        kernel: flashinfer_trtllm
        note: This runner is only for the B200 family.
        switch: "`--moe-runner-backend marlin` runs here."
expect: |
  >>> archs("converted", method="modelopt", built=True)
  span(sm100, sm121)
  >>> archs("native", method="modelopt", built=True) == archs("sglang/keeps-16-bit-activations")
  >>> archs("native", method="compressed-tensors", built=True)
  span(sm80, sm121)

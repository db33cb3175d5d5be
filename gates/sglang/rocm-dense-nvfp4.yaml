title: Dense NVFP4 on ROCm
summary: SGLang refuses ModelOpt NVFP4 checkpoints on AMD GPUs, and sends those of compressed-tensors to Marlin, which is not there.
details: >-
  It has a method for NVFP4 on AMD, `petit_nvfp4`, which claims checkpoints of method `modelopt`. By then the method has been
  renamed `modelopt_fp4`, which is not on the list for ROCm.
vendors: [amd]
route: {layer: dense, formats: [nvfp4, nvfp4-w4a16], methods: [modelopt, compressed-tensors]}
revisions:
  - since: 0.5.23
    source:
      path: sglang/srt/configs/model_config.py
      symbol: ModelConfig._verify_quantization
      quote: ["self.quantization not in rocm_supported_quantization"]
      also:
        - {path: sglang/srt/layers/quantization/petit.py, symbol: PetitNvFp4Config.is_petit_nvfp4_compatible, quote: ['quant_method == "modelopt"']}
    rules:
      - {when: method == "modelopt", then: refused, note: ModelOpt NVFP4 is not on SGLang's list for ROCm.}
      - when: not (gate("is-gfx942") or gate("is-gfx95"))
        then: unknown
        note: Only the MI300 and MI350 families are traced.
      - {then: crashes, kernel: marlin, note: "Marlin is imported only for CUDA, so preparing the weights fails."}
expect: |
  >>> archs("refused", format="nvfp4", method="modelopt") == amd
  >>> cell(gfx942, format="nvfp4", method="compressed-tensors")
  "crashes"

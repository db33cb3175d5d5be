title: MoE NVFP4 on ROCm
summary: NVFP4 experts do not run on AMD GPUs, as [[sglang/rocm-dense-nvfp4|for dense models]].
vendors: [amd]
route: {layer: moe, formats: [nvfp4, nvfp4-w4a16], methods: [modelopt, compressed-tensors]}
revisions:
  - since: 0.5.23
    source:
      path: sglang/srt/configs/model_config.py
      symbol: ModelConfig._verify_quantization
      quote: ["self.quantization not in rocm_supported_quantization"]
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

title: MoE NVFP4 on ROCm
summary: SGLang refuses ModelOpt NVFP4 checkpoints on AMD GPUs, as [[sglang/rocm-dense-nvfp4|for dense models]].
vendors: [amd]
route: {layer: moe, formats: [nvfp4, nvfp4-w4a16], methods: [modelopt]}
revisions:
  - since: 0.5.23
    source:
      path: sglang/srt/configs/model_config.py
      symbol: ModelConfig._verify_quantization
      quote: ["self.quantization not in rocm_supported_quantization"]
    rules:
      - {then: refused, note: ModelOpt NVFP4 is not on SGLang's list for ROCm.}
expect: |
  >>> archs("refused", format="nvfp4") == amd

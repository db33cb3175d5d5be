title: Order for experts with integer weights
summary: The runners for experts with integer weights and 16-bit activations.
vendors: [nvidia, amd]
order: true
watches:
  - {path: sglang/*/quantization/*, checks: [AWQ*MoE*, GPTQ*MoE*, MoeWNA16*]}
revisions:
  - since: 0.5.20
    source:
      path: sglang/srt/layers/quantization/compressed_tensors/compressed_tensors.py
      symbol: CompressedTensorsConfig.get_moe_scheme
      quote: [use_blackwell_triton]
      also:
        - path: sglang/srt/layers/quantization/compressed_tensors/schemes/compressed_tensors_wNa16_moe.py
          symbol: CompressedTensorsWNA16MoE.__init__
          quote: [CompressionFormat.pack_quantized.value]
        - path: sglang/srt/layers/quantization/awq/awq.py
          symbol: AWQMarlinConfig.get_quant_method
          quote: [check_moe_marlin_supports_layer(]
        - path: sglang/srt/layers/quantization/gptq/gptq.py
          symbol: GPTQMarlinConfig.get_quant_method
          quote: [GPTQMarlinMoEMethod(self)]
    rules:
      - when: >-
          method in ("awq", "gptq") and model == "ideal" and quantization == "auto" and vendor == "nvidia" and
          gate("is-sm100")
        then: refused
        until: 0.5.23
        note: The defaults for Qwen3-MoE name the plain method, which has nothing for experts on this GPU.
      - when: gate("loader-method") == "gptq"
        then: refused
        note: Method `gptq` has no kernel for experts but Marlin, which is only for CUDA.
      - when: gate("loader-method") == "awq"
        then: crashes
        note: Plain `awq` has no method for experts and builds them unquantized, so their packed weights do not load.
      - {include: experts-int-schemes-order, when: method == "compressed-tensors"}
      - when: other_packing or format == "int-other" or format == "int8-w8a16" and not symmetric
        then: unknown
        note: These experts of AutoRound are not traced.
      - when: method == "auto-round" and vendor == "amd"
        then: unknown
        note: AutoRound's experts are not traced on ROCm.
      - when: >-
          vendor == "nvidia" and gate("moe-runner") != "auto" and (method == "gptq" or gate("marlin-experts") and model
          != "llama4")
        then: refused
        note: An assertion wants the runner left at `auto`, although the method runs on Marlin.
      - {include: ignores-runner}
      - {try: experts-marlin, when: gate("moe-runner") == "auto"}
      - {try: experts-triton-int}
  - since: 1.0.1
    source:
      symbol: CompressedTensorsConfig._get_moe_scheme_from_dict
expect: |
  >>> kernel(sm90, method="awq", format="awq", n_align=32)
  "triton"

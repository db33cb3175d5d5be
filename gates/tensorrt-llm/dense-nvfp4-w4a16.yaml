title: Dense NVFP4, weights only
summary: The kernel for linear layers with NVFP4 weights and 16-bit activations.
route:
  layer: dense
  formats: [nvfp4-w4a16]
  methods: [modelopt, compressed-tensors]
revisions:
  - since: pinned-files
    commit: 4a3782ddad174561b09d0d04b98457e30bacaba3
    source:
      path: tensorrt_llm/_torch/modules/linear.py
      symbol: Linear.get_quant_method
      quote: ["MarlinNVFP4LinearMethod.is_enabled(self)"]
      also:
        - path: tensorrt_llm/models/quant_config_utils.py
          symbol: update_quant_config_from_compressed_tensors
          quote: ['weights_quant_config["num_bits"] == 8', 'inputs_quant_config["strategy"]']
          commit: 7ed07f0691dff2c1c89196adee670ce9f4f15f67
        - path: tensorrt_llm/_torch/moe/fused_moe/triton_dequant_nvfp4.py
          symbol: _dequant_nvfp4_linear_kernel
          quote: [tl.float8e4nv]
          commit: 0adcf8f34a96a7c3ab97a4bf6d600f1983b42852
    rules:
      - {when: not gate("oldest-arch"), then: refused, note: "In any build, attention rejects GPUs older than Ampere at warm-up."}
      - {when: not built, then: unknown, note: Builds for Jetson are not traced.}
      - when: method == "compressed-tensors"
        then: unknown
        note: The pinned reader of compressed-tensors stops with a `TypeError`. A merged change may add the scheme, and is not traced.
        switch: Use a checkpoint exported by ModelOpt.
      - when: family == "Ampere"
        then: unknown
        note: A Triton kernel expands the weights, with an FP8 type that Triton may not compile before Ada.
      - {when: gate("marlin-linear"), then: native, kernel: MarlinNVFP4LinearMethod, runs: W4A16}
      - then: dequantized
        kernel: W4A16NVFP4LinearMethod
        runs: W16A16
        note: The weights are expanded on every forward pass.
        switch: On Ada and Hopper, list `marlin` in `nvfp4_gemm_config.allowed_backends` to keep them packed.
issues:
  - url: https://github.com/NVIDIA/TensorRT-LLM/pull/16511
    summary: The change that brought this format to sm120 says that it also reads compressed-tensors.
    fix: If the reader stops with a `TypeError`, use ModelOpt's export.
    when: method == "compressed-tensors" and gate("oldest-arch")
expect: |
  >>> archs("native", method="modelopt") - archs("unknown", method="modelopt")
  {sm120, sm121}
  >>> archs("dequantized", method="modelopt") - archs("unknown", method="modelopt")
  {sm89, sm90, sm100, sm103, sm107}
  >>> kernel(sm90, method="modelopt", marlin=True)
  'MarlinNVFP4LinearMethod'
  >>> archs("unknown", method="modelopt")
  {sm80, sm86, sm87, sm110}
  >>> archs("unknown", method="compressed-tensors")
  span(sm80, sm121)

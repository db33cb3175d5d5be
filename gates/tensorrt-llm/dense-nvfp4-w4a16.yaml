title: Dense NVFP4, weights only
summary: The kernel for linear layers with NVFP4 weights and 16-bit activations.
route:
  layer: dense
  formats: [nvfp4-w4a16]
  methods: [modelopt, compressed-tensors]
revisions:
  - since: pinned-files
    commit: 30d2c50cffa7cb02284d339c0caa335431df007b
    source:
      path: tensorrt_llm/_torch/modules/linear.py
      symbol: Linear.get_quant_method
      quote: ["MarlinNVFP4LinearMethod.is_enabled(self)"]
      also:
        - path: tensorrt_llm/models/quant_config_utils.py
          symbol: update_quant_config_from_compressed_tensors
          quote: ['weights_quant_config["num_bits"] == 8', 'inputs_quant_config["strategy"]']
          commit: 7ed07f0691dff2c1c89196adee670ce9f4f15f67
    rules:
      - {when: not gate("oldest-arch"), then: refused, note: The build has no code for GPUs older than Ampere.}
      - {when: not built, then: unknown, note: Builds for Jetson are not traced.}
      - {when: method == "compressed-tensors", then: refused, note: Its reader fails on a scheme without activations.}
      - when: not gate("fp4-linear-check")
        then: unknown
        note: The layer can expand its weights or use Marlin here, but the pinned start-up check turns it down first.
      - {when: gate("marlin-linear"), then: native, kernel: MarlinNVFP4LinearMethod, runs: W4A16}
      - then: dequantized
        kernel: W4A16NVFP4LinearMethod
        runs: W16A16
        note: The weights are expanded on every forward pass.
expect: |
  >>> archs("native", method="modelopt") - archs("unknown", method="modelopt")
  {sm120, sm121}
  >>> archs("dequantized", method="modelopt") - archs("unknown", method="modelopt")
  {sm100, sm103}
  >>> cell(sm120, method="compressed-tensors")
  'refused'

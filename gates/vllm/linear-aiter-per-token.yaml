title: Scales that AITER's FP8 kernels take
summary: Whether the layer's scales are per channel and per token, under the keys that AITER's kernels look for.
vendors: [amd]
watches:
  - {path: vllm/*/quantization/quark/schemes/*, code: [QuarkW8A8Fp8.__init__]}
revisions:
  - since: 0.20.0
    source:
      path: vllm/model_executor/layers/quantization/utils/quant_utils.py
      symbol: GroupShape.is_per_channel
      unproved: Each method builds these keys in its own constructor.
    rules:
      - when: gate("linear-fp8-scales") != "per-row"
        then: false
        note: AITER needs FP8 scales per channel and per token.
      - when: method == "modelopt"
        then: false
        until: 0.35.0
        note: Before 0.36.0, ModelOpt labels its weight scales as per token.
      - when: method == "quark"
        then: false
        until: 0.23.0
        note: Before 0.24.0, Quark labels its weight scales as per token.
      - {then: true}
  - since: 0.30.0
    source:
      also:
        - {path: vllm/model_executor/layers/quantization/modelopt.py, symbol: resolve}
expect: |
  >>> cell(gfx942, format="fp8-channel", method="modelopt")
  >>> not cell(gfx942, format="fp8-channel", method="modelopt", release="0.35.0")

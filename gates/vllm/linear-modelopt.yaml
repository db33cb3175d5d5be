title: ModelOpt's algorithms
summary: >-
  Which of ModelOpt's algorithms a release knows. In a mixed checkpoint it takes a layer of any other for unquantized.
vendors: [nvidia, amd]
order: true
watches:
  - {path: vllm/*/quantization/modelopt.py, checks: ["*Linear*", K*, resolve]}
  - path: vllm/*/quantization/modelopt.py
    code: [ModelOptMixedPrecisionConfig.get_quant_method]
    never: ["isinstance(layer, RoutedExperts)"]
revisions:
  - since: 0.20.0
    source:
      path: vllm/model_executor/layers/quantization/modelopt.py
      symbol: QUANT_ALGOS
      unproved: It joins checks that stand in several methods' classes. The orders that it includes are proved.
    rules:
      - when: format in ("fp8-w8a16", "int8-w8a16") and not mixed_precision and not gate("linear-modelopt-known")
        then: refused
        note: This release does not know ModelOpt's algorithm for weights alone.
      - when: mixed_precision and not gate("linear-modelopt-known")
        then: unknown
        note: This release builds the layer unquantized, and how loading its quantized weights ends is not traced.
      - when: format in ("nvfp4", "nvfp4-w4a16") and k_align % 16 != 0
        then: refused
        note: ModelOpt's NVFP4 needs an input size that 16 divides on each GPU.
      - when: format == "fp8-block" and k_align % 128 != 0
        then: refused
        note: ModelOpt's block FP8 needs an input size that 128 divides on each GPU.
      - when: format == "fp8-block" and n_align % 128 != 0
        then: refused
        until: 0.28.0
        note: Before 0.29.0, ModelOpt's block FP8 needs an output size that 128 divides.
  - since: 0.30.0
    source:
      symbol: LINEAR_ALGOS
expect: |
  >>> cell(sm90, format="fp8-block", k_align=64) == cell(sm90, format="nvfp4", k_align=8) == "refused"
  >>> cell(sm90, format="fp8-block", n_align=64, release="0.28.0")
  "refused"
  >>> cell("vllm/dense-fp8-block", sm90, method="modelopt", k_align=128, n_align=128, release="0.28.0")
  "native"
  >>> cell(sm90, format="fp8-block", mixed_precision=True, release="0.28.0")
  unknown

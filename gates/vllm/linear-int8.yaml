title: Linear INT8 layers
summary: From a method's INT8 layer to its order of kernels.
vendors: [nvidia, amd]
order: true
watches:
  - {path: vllm/*/quantization/*, checks: ["*W8A8Int8"]}
revisions:
  - since: 0.20.0
    source:
      path: vllm/model_executor/layers/quantization/compressed_tensors/schemes/compressed_tensors_w8a8_int8.py
      symbol: CompressedTensorsW8A8Int8.get_min_capability
      unproved: It joins checks that stand in several methods' classes. The orders that it includes are proved.
    rules:
      - {include: before-linear}
      - {when: vendor == "nvidia" and not gate("floor-ct-int8"), then: refused, note: INT8 layers need Turing or newer.}
      - {when: not symmetric, then: refused, note: vLLM has no scheme for INT8 activations with asymmetric weights.}
      - {include: unbuilt}
      - {include: rocm-linear-order-int8, when: vendor == "amd"}
      - {include: linear-order-int8}
expect: |
  >>> cell(sm70, format="int8", method="quark")
  "refused"

title: Linear NVFP4 layers
summary: From a method's NVFP4 layer to its order of kernels.
vendors: [nvidia, amd]
order: true
watches:
  - path: vllm/*/quantization/*
    checks: [CompressedTensorsW4A*Fp4]
    code: [CompressedTensorsW4A*Fp4.get_min_capability]
revisions:
  - since: 0.20.0
    source:
      path: vllm/model_executor/layers/quantization/utils/quant_utils.py
      symbol: kNvfp4Dynamic
      unproved: It joins checks that stand in several methods' classes. The orders that it includes are proved.
    rules:
      - {include: before-linear}
      - {when: vendor == "nvidia" and not gate("marlin-nvfp4"), then: refused, note: NVFP4 layers need Turing or newer.}
      - {include: unbuilt}
      - {include: rocm-linear-order-nvfp4, when: vendor == "amd"}
      - {include: linear-order-nvfp4}
expect: |
  >>> cell(sm70, format="nvfp4", method="quark")
  "refused"

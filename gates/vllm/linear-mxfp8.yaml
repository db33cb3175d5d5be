title: Linear MXFP8 layers
summary: From a method's MXFP8 layer to its order of kernels.
vendors: [nvidia, amd]
order: true
watches:
  - path: vllm/*/quantization/*
    checks: [CompressedTensorsW8A8Mxfp8]
    code: [CompressedTensorsW8A8Mxfp8.get_min_capability]
revisions:
  - since: 0.20.0
    source:
      path: vllm/model_executor/layers/quantization/utils/quant_utils.py
      symbol: kMxfp8Dynamic
      unproved: It joins checks that stand in several methods' classes. The orders that it includes are proved.
    rules:
      - {include: before-linear}
      - when: vendor == "nvidia" and not gate("linear-marlin-mxfp8")
        then: refused
        note: MXFP8 layers need Turing or newer.
      - when: method != "compressed-tensors" and k_align % 32 != 0
        then: refused
        note: Tensor parallelism splits an MXFP8 group of 32.
      - {when: batched, then: unknown, note: "A batched MXFP8 layer has an order of its own, which is not traced."}
      - {include: unbuilt}
      - {include: rocm-linear-order-mxfp8, when: vendor == "amd"}
      - {include: linear-order-mxfp8}
expect: |
  >>> cell(sm100, format="mxfp8", method="modelopt", k_align=16)
  "refused"

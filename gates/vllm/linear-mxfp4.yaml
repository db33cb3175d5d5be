title: Linear MXFP4 layers
summary: From a method's MXFP4 layer, with FP4 or 16-bit activations, to its order of kernels.
vendors: [nvidia, amd]
order: true
watches:
  - path: vllm/*/quantization/*
    code: [CompressedTensorsW4A*Mxfp4.__init__, CompressedTensorsW4A*Mxfp4.get_min_capability, QuarkOCP_MX.__init__]
revisions:
  - since: 0.20.0
    source:
      path: vllm/model_executor/layers/quantization/utils/quant_utils.py
      symbol: kMxfp4Dynamic
      unproved: It joins checks that stand in several methods' classes. The orders that it includes are proved.
    rules:
      - {include: before-linear}
      - when: method == "compressed-tensors" and vendor == "nvidia" and not gate("floor-ct-mxfp4")
        then: refused
        note: The MXFP4 scheme of compressed-tensors needs Ampere or newer.
      - when: method == "quark" and mxfp4_with_fp8
        then: unknown
        note: Quark's scheme for MXFP4 weights with FP8 activations is not traced.
      - when: mxfp4_with_fp8
        then: unknown
        since: 0.32.0
        note: The choice for MXFP4 weights with FP8 activations is not traced.
      - when: method == "quark" and k_align % 32 != 0
        since: 0.29.0
        then: refused
        note: Quark's MXFP4 needs whole groups of 32 in each GPU's share of the inputs.
      - when: method != "quark" and vendor == "amd"
        then: refused
        since: 0.22.0
        until: 0.26.0
        note: ROCm has an order of MXFP4 kernels from 0.27.0.
      - {include: unbuilt}
      - {try: linear-quark-mxfp4, when: method == "quark", until: 0.26.0}
      - {try: linear-ct-mxfp4-w4a16, until: 0.21.0}
      - {include: rocm-linear-order-mxfp4, when: vendor == "amd", since: 0.27.0}
      - {include: linear-order-mxfp4, since: 0.22.0}
expect: |
  >>> cell(gfx950, format="mxfp4-w4a4", method="compressed-tensors", release="0.26.0")
  "refused"
  >>> cell(sm100, format="mxfp4-w4a4", method="compressed-tensors", release="0.21.0")
  "weight-only"
history:
  - date: 2027-01-04
    kind: corrected
    release: 0.29.0
    was: Quark's MXFP4 layers start where tensor parallelism cuts through a group.
    now: They are refused from 0.29.0.
    check: |
      >>> cell(sm90, format="mxfp4-w4a4", method="quark", k_align=16)
      "refused"

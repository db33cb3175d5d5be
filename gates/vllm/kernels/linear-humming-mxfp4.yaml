title: Humming MXFP4
summary: Humming's kernel for MXFP4 weights. It picks the type of the activations by the GPU.
kernel:
  asked_by: [humming]
watches:
  - {path: vllm/*/quantization/utils/humming*, code: ["*_schema*", "*input_quant_key"]}
revisions:
  - since: 0.25.0
    source:
      path: vllm/model_executor/kernels/linear/mxfp4/humming.py
      symbol: HummingMxFp4LinearKernel
      probe:
        accepts: [is_supported, can_implement]
        args:
          c: mxfp4_layer
          config: mxfp4_layer
        given: {format: "mxfp4, mxfp4-w4a4", method: quark}
        bind:
          "*.quant_key_to_input_schema(key)": None
    rules:
      - {when: cc < 75, then: declines, note: Humming's MXFP4 kernel needs Turing or newer.}
      - {include: linear-half-only}
      - {include: linear-runs-w4a16, until: 0.30.0}
      - {when: not gate("linear-mxfp4-activations"), then: native, runs: W4A16}
      - {include: linear-runs-mxfp4, when: major == 12}
      - include: linear-runs-w4a16
        when: major in (10, 11)
        since: 0.31.0
        until: 0.34.0
      - when: gate("fp8-hardware")
        then: converted
        runs: W4A8 (FP8)
        note: Humming quantizes the activations to FP8 per token.
      - then: converted
        runs: W4A8 (INT8)
        note: Without FP8 tensor cores, Humming quantizes the activations to INT8.
expect: |
  >>> archs("declines", format="mxfp4-w4a4", method="compressed-tensors")
  span(sm60, sm70)
  >>> archs("converted", format="mxfp4-w4a4", method="compressed-tensors")
  span(sm75, sm110)
  >>> archs("weight-only", format="mxfp4-w4a4", method="compressed-tensors", release="0.34.0")
  span(sm100, sm110)
  >>> cell(sm120, format="mxfp4-w4a4", method="compressed-tensors")
  "native"
  >>> cell(sm90, format="mxfp4-w4a4", method="compressed-tensors", release="0.30.0")
  "weight-only"

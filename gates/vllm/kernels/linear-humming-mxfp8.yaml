title: Humming MXFP8
summary: Humming's kernel for MXFP8 weights. It keeps the activations in FP8 only on Blackwell.
kernel:
  asked_by: [humming]
watches:
  - {path: vllm/*/quantization/utils/humming*, code: ["*_schema*", "*input_quant_key"]}
revisions:
  - since: 0.25.0
    source:
      path: vllm/model_executor/kernels/linear/mxfp8/humming.py
      symbol: HummingMxfp8LinearKernel
      probe:
        accepts: [is_supported, can_implement]
        args: {c: mxfp8_layer}
        given: {aligned: true}
    rules:
      - {when: cc < 75, then: declines, note: Humming's MXFP8 kernel needs Turing or newer.}
      - {include: linear-half-only}
      - when: gate("run-dtype") == "float16"
        then: unknown
        selected: true
        note: Whether Humming takes MXFP8's scales in FP16 is not traced.
      - {when: major == 12, then: native, runs: W8A8, since: 0.31.0, until: 0.34.0}
      - {when: cc >= 100, then: native, runs: W8A8, since: 0.35.0}
      - {include: linear-runs-mxfp8-weights}
expect: |
  >>> archs("weight-only") - {sm75}
  span(sm80, sm90)
  >>> archs("declines") - {sm75}
  span(sm60, sm70)
  >>> cell(sm75)
  unknown
  >>> archs("native", release="0.34.0") - {sm75}
  {sm120, sm121}

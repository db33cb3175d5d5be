title: Humming
summary: A kernel for integer weights of any width from 2 to 8 bits, compiled on first use.
kernel:
  asked_by: [humming]
watches:
  - {path: vllm/*/quantization/utils/humming*, code: ["*_schema*", "*input_quant_key"]}
revisions:
  - since: 0.23.0
    source:
      path: vllm/model_executor/kernels/linear/mixed_precision/humming.py
      symbol: HummingLinearKernel
      probe:
        accepts: [get_min_capability, can_implement]
        value: result[0] if isinstance(result, tuple) else cc >= result
        args: {c: integer_layer(obj(itemsize=2))}
        given:
          dtype: float16, bfloat16, float32
          aligned: true
          format: awq, gptq, int8-w8a16, int-other, w4a8-fp8
          group_size: 0, 16, 32, 64, 128, 256
    rules:
      - {when: cc < 75, then: declines, note: It needs Turing or newer.}
      - when: gate("run-dtype") == "float32" and format != "w4a8-fp8"
        then: declines
        since: 0.36.0
        note: Humming has no FP32 activations.
      - {when: act_order, then: declines, until: 0.29.0, note: Humming has no activation order.}
      - when: format == "awq" or (format in ("int8-w8a16", "int-other", "w4a8-int8") and not symmetric)
        then: declines
        until: 0.24.0
        note: Humming has zero points only from 0.25.0.
      - {include: linear-half-only}
      - when: gate("linear-weight-type") == "int4"
        then: unknown
        selected: true
        note: It accepts any layout, and what it makes of signed 4-bit weights is not traced.
      - when: format == "w4a8-int8" and group_size != 0
        then: weight-only
        runs: W4A16
        since: 0.31.0
        note: For weights in groups, Humming drops the request for INT8 activations.
        switch: "`VLLM_STRICT_QUANT_SCHEME=1`, which exists from 0.35.0, makes it keep them."
      - when: format == "w4a8-int8"
        then: unknown
        selected: true
        note: Humming reads the request for INT8 activations, and which type it settles on is not traced.
      - {include: linear-runs-wna16}
  - since: 0.36.0
    source:
      probe:
        accepts: [get_min_capability, can_implement]
        value: result[0] if isinstance(result, tuple) else cc >= result
        args: {c: integer_layer("float8_e4m3fn" if format == "w4a8-fp8" else dtype)}
        given:
          dtype: float16, bfloat16, float32
          aligned: true
          format: awq, gptq, int8-w8a16, int-other, w4a8-fp8
          group_size: 0, 16, 32, 64, 128, 256
expect: |
  >>> archs("native", format="gptq", group_size=32)
  span(sm75, sm121)
  >>> cell(sm90, format="w4a8-int8")
  "weight-only"
  >>> cell(sm90, format="w4a8-int8", group_size=0)
  unknown
  >>> cell(sm90, format="awq", release="0.24.0")
  "declines"

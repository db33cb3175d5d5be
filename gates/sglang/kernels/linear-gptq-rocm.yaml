title: GPTQ on ROCm
summary: A Triton kernel for 4-bit GPTQ weights.
vendors: [amd]
revisions:
  - since: 1.0.1
    name: gptq_w4a16_skinny_gemm
    source:
      path: sglang/srt/hardware_backend/gpu/quantization/gptq_triton_kernels.py
      symbol: GPTQTritonLinearKernel
    rules:
      - {when: 'format not in ("gptq", "awq")', then: declines, note: It takes only 4 bits.}
      - {include: official-build}
      - {when: not whole_groups, then: refused, note: The input size on one GPU does not hold whole groups.}
      - {when: act_order == "group", then: refused, note: It does not take `desc_act`.}
      - when: act_order != "none" or format == "awq" or group_size == 0
        then: unknown
        note: Only symmetric groups without an activation order are traced.
      - {include: weights-fit}
      - {then: native, runs: W4A16}
expect: |
  >>> archs("native", format="gptq") - archs("unknown", format="gptq")
  {gfx942, gfx950}
  >>> cell(gfx942, format="gptq", group_size=0)
  unknown

title: Humming NVFP4
summary: Humming's kernel for NVFP4 weights. It keeps the activations in FP4 only on the 12.x family.
kernel:
  asked_by: [humming]
watches:
  - {path: vllm/*/quantization/utils/humming*, code: ["*_schema*", "*input_quant_key"]}
revisions:
  - since: 0.25.0
    source:
      path: vllm/model_executor/kernels/linear/nvfp4/humming.py
      symbol: HummingNvFp4LinearKernel
      probe:
        accepts: [is_supported, can_implement]
        args: {config: obj(act_dtype=None)}
    rules:
      - {when: not gate("linear-humming-nvfp4"), then: declines}
      - {include: linear-half-only}
      - {when: format == "nvfp4" and major == 12, then: native, runs: W4A4, since: 0.31.0}
      - {include: linear-runs-w4a16}
expect: |
  >>> archs("weight-only", format="nvfp4")
  span(sm75, sm110)
  >>> archs("weight-only", format="nvfp4", release="0.30.0")
  span(sm75, sm121)

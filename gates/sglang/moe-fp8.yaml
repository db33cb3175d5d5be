title: MoE FP8
summary: The runner for FP8 experts that are scaled per tensor or per block. Unlike dense layers, they have no fallback on Ampere.
route:
  layer: moe
  formats: [fp8-tensor, fp8-block]
  methods: [fp8]
  assumes:
    - A model like Qwen3-MoE, on the default runner; other families have their own defaults on the B200 family.
    - Static activation scales for experts that are scaled per tensor. Without them `flashinfer_trtllm` fails at load.
  switch: "`--moe-runner-backend` picks another runner."
revisions:
  - since: 0.5.23
    source:
      path: sglang/srt/arg_groups/model_overrides/qwen3_moe.py
      symbol: _qwen3_moe_family_overrides
      quote: ["get_platform().is_sm100", 'overrides["moe_runner_backend"] = "flashinfer_trtllm"']
      also:
        - {path: sglang/srt/layers/quantization/fp8.py, symbol: Fp8MoEMethod.create_moe_runner}
    rules:
      - {when: not gate("fp8-floor"), then: refused, note: Needs Ampere or newer.}
      - {when: gate("is-sm100") and gate("flashinfer/fp8-moe-trtllm"), then: native, kernel: flashinfer_trtllm, runs: W8A8}
      - {when: gate("is-sm100"), then: unknown, note: "`flashinfer_trtllm` is selected, but the pinned FlashInfer does not declare it for this GPU."}
      - {then: gate("triton-fp8-experts")}
issues:
  - url: https://github.com/sgl-project/sglang/issues/12887
    summary: FP8 MoE models fail on Ampere, where users ask for a Marlin fallback.
    fix: Use an AWQ, GPTQ or NVFP4 checkpoint of the model.
    when: gate("marlin-fp8")
expect: |
  >>> archs(kernel="flashinfer_trtllm", format="fp8-block", built=True)
  {sm100, sm103, sm107}
  >>> archs("crashes", format="fp8-block", built=True)
  {sm80, sm86, sm87}
  >>> cell(sm107, format="fp8-block", release="0.5.23")
  unknown

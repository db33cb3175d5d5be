title: MoE NVFP4
summary: The kernel for experts with NVFP4 weights and activations.
route:
  layer: moe
  formats: [nvfp4]
  methods: [modelopt, compressed-tensors]
  assumes: [A model without a preference of its own in `resolve_moe_backend`.]
  switch: "`moe_config.backend` takes `TRTLLM` on the SM100 family, `CUTEDSL` there and on sm120, and `MARLIN` on Ada and Hopper."
revisions:
  - since: pinned-files
    commit: 00458fc23dafc82f8201bdff8867ed4da9c9d8c8
    source:
      path: tensorrt_llm/_torch/moe/fused_moe/moe_resolution.py
      symbol: resolve_moe_impl
      quote: ["_candidates_for(requested)", "eligible[0] if eligible else None"]
    rules:
      - {when: not gate("oldest-arch"), then: refused, note: The build has no code for GPUs older than Ampere.}
      - {when: not built, then: unknown, note: Builds for Jetson are not traced.}
      - {when: gate("marlin-on-request"), then: weight-only, kernel: MarlinCudaNvfp4Impl, runs: W4A16}
      - when: gate("cutlass-moe", quant_algo="NVFP4")
        then: native
        kernel: TrtllmCutlassNvfp4Impl
        runs: W4A4
      - when: gate("marlin-nvfp4")
        then: refused
        note: The GPU has no FP4 tensor cores, and nothing falls back by default.
        switch: Set `moe_config.backend` to `MARLIN` to run the weights as W4A16.
      - {then: refused, note: "The GPU has no FP4 tensor cores, and Marlin has no kernel for it either."}
issues:
  - url: https://github.com/NVIDIA/TensorRT-LLM/pull/14775
    summary: Nemotron-H has a fallback of its own on Hopper, which expands the weights on every forward pass.
    fix: For other models, request Marlin or use an FP8 checkpoint.
    when: family == "Hopper"
expect: |
  >>> archs("native") - archs("unknown")
  {sm100, sm103, sm107, sm120, sm121}
  >>> archs("refused") - archs("unknown") - span(sm60, sm75)
  {sm80, sm86, sm89, sm90}
  >>> archs("weight-only", marlin=True) - archs("unknown", marlin=True)
  {sm89, sm90}

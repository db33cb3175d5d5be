title: MoE FP8, block-scaled
summary: The kernel for experts with FP8 weights scaled per block of 128 by 128.
route:
  layer: moe
  formats: [fp8-block]
  methods: [fp8, modelopt, compressed-tensors]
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
      - when: gate("moe-backend", quant_algo="FP8_BLOCK_SCALES", gpt_oss=False) == "TRTLLM"
        then: native
        kernel: TrtllmTrtllmGenFp8BlockScalesImpl
        runs: W8A8
        switch: "`moe_config.backend: DEEPGEMM` also serves it here; `CUTLASS` does not."
      - when: not gate("cutlass-moe", quant_algo="FP8_BLOCK_SCALES")
        then: refused
        note: Block FP8 experts need Hopper or Blackwell; Ada has the dense kernel only.
      - {when: family == "Hopper", then: native, kernel: DeepgemmCudaHopperFp8BlockScalesImpl, runs: W8A8}
      - {then: native, kernel: TrtllmTritonFp8BlockScalesImpl, runs: W8A8}
messages:
  - text: ["fp8 blockscale gemm only support Hopper", "Unsupported SM version for FP8 block scaling MoEGEMM"]
    cause: Block FP8 experts went to the CUTLASS MoE backend, whose kernel for them is for Hopper only. Older releases pick it by default.
    fix: On B200 and B300 set `moe_config.backend` to `TRTLLM` or `DEEPGEMM`, or upgrade so that the default follows the format.
    when: family != "Hopper"
    url: https://github.com/NVIDIA/TensorRT-LLM/issues/5064
issues:
  - url: https://github.com/NVIDIA/TensorRT-LLM/issues/5064
    summary: In 0.21.0rc2 the default MoE backend was CUTLASS, whose block FP8 kernel is for Hopper only.
    fix: Set `moe_config.backend` to `TRTLLM` or `DEEPGEMM`, or upgrade.
    when: arch == sm100
expect: |
  >>> archs(kernel="TrtllmTrtllmGenFp8BlockScalesImpl") - archs("unknown")
  {sm100, sm103, sm107}
  >>> archs(kernel="DeepgemmCudaHopperFp8BlockScalesImpl") - archs("unknown")
  {sm90}
  >>> archs(kernel="TrtllmTritonFp8BlockScalesImpl") - archs("unknown")
  {sm120, sm121}
  >>> archs("refused") - archs("unknown") - span(sm60, sm75)
  {sm80, sm86, sm89}

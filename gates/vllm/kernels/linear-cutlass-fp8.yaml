title: CUTLASS FP8
summary: vLLM's own kernel for FP8 layers that are scaled per tensor or per channel.
kernel:
  asked_by: [cutlass]
  symbols: ["*<enable_sm89_to_sm90 float_e4m3>|*<cutlass_3x_gemm_sm90_fp8 *|*<MainloopSm1?0 *enable_sm1* float_e4m3>"]
revisions:
  - since: 0.20.0
    source:
      path: vllm/model_executor/kernels/linear/scaled_mm/cutlass.py
      symbol: CutlassFP8ScaledMMLinearKernel
      probe:
        accepts: [is_supported, can_implement]
        args: {c: obj()}
    rules:
      - {when: not gate("cutlass-fp8"), then: declines, since: 0.31.0}
      - when: not gate("cutlass-fp8")
        then: crashes
        until: 0.30.0
        note: Before 0.31.0 it is selected on any NVIDIA GPU, also one without FP8 tensor cores.
      - {when: arch == sm110, then: crashes, until: 0.20.0, note: The wheel of 0.20.0 has no CUTLASS FP8 code for Thor.}
      - when: gate("cutlass-dispatch") in ("c2x-sm80", "raises")
        then: crashes
        note: The gate lets it through, but this build has no FP8 kernel for the GPU.
      - {include: linear-half-only}
      - {then: native, runs: W8A8}
  - since: 0.36.0
    source:
      path: vllm/model_executor/kernels/linear/fp8/cutlass.py
      symbol: CutlassFp8LinearKernel
expect: |
  >>> archs("native")
  span(sm89, sm121)
  >>> cell(sm86, release="0.30.0")
  "crashes"

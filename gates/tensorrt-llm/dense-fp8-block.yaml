title: Dense FP8, block-scaled
summary: The kernel for linear layers with FP8 weights scaled per block of 128 by 128.
route:
  layer: dense
  formats: [fp8-block]
  methods: [fp8, modelopt, compressed-tensors]
revisions:
  - since: pinned-files
    commit: 30d2c50cffa7cb02284d339c0caa335431df007b
    source:
      path: tensorrt_llm/_torch/modules/linear.py
      symbol: FP8BlockScalesLinearMethod.apply
      quote: ["is_sm_100f()", torch.ops.trtllm.fp8_swap_ab_gemm, "sm_version == 120"]
    rules:
      - {when: not gate("oldest-arch"), then: refused, note: The build has no code for GPUs older than Ampere.}
      - {when: not built, then: unknown, note: Builds for Jetson are not traced.}
      - when: gate("sm100-family")
        then: native
        kernel: fp8_swap_ab_gemm
        runs: W8A8
        note: This is DeepGEMM, with the scales turned into powers of two.
        switch: "`use_cute_dsl_blockscaling_mm` picks a CuTe DSL kernel."
      - when: arch == sm121
        then: unknown
        note: The layer prepares integer scales for sm120 only, while the pinned GEMM expects them on sm121 too.
      - {when: gate("fp8-block-gemm"), then: native, kernel: fp8_block_scaling_gemm, runs: W8A8}
      - {then: crashes, kernel: fp8_block_scaling_gemm, note: "The layer is built, and then has no kernel for this GPU."}
expect: |
  >>> archs("native") - archs("unknown")
  {sm89, sm90, sm100, sm103, sm107, sm120}
  >>> archs(kernel="fp8_swap_ab_gemm") - archs("unknown")
  {sm100, sm103, sm107}
  >>> archs("crashes") - archs("unknown")
  {sm80, sm86}

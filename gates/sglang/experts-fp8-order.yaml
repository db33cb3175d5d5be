title: Order for FP8 experts
summary: The runners of SGLang's own FP8 method, which also takes MXFP8.
vendors: [nvidia, amd]
order: true
watches:
  - {path: sglang/*/quantization/fp8.py, checks: [Fp8MoEMethod]}
revisions:
  - since: 0.5.20
    source:
      path: sglang/srt/layers/quantization/fp8.py
      symbol: Fp8MoEMethod.create_moe_runner
      also:
        - path: sglang/srt/layers/quantization/fp8.py
          symbol: Fp8MoEMethod.create_fp8_moe_weight_
          quote: [intermediate_size_per_partition % block_n != 0]
    rules:
      - {include: official-build, when: vendor == "amd"}
      - {try: experts-trtllm-fp8, when: gate("moe-runner") == "flashinfer_trtllm"}
      - try: experts-aiter-fp8
        when: vendor == "amd" and gate("moe-runner") in ("auto", "aiter") and (format != "fp8-block" or n_align >= 128)
      - try: experts-aiter-fp8
        when: >-
          vendor == "amd" and gate("moe-runner") in ("auto", "aiter") and format == "fp8-block" and gate("uses-aiter")
        note: The experts are padded to whole blocks.
      - when: format == "fp8-block" and n_align < 128 and vendor == "amd" and gate("uses-aiter")
        then: unknown
        note: With AITER on, the padding for another runner is not traced.
      - try: experts-triton-fp8
        when: >-
          format == "fp8-block" and 32 <= n_align < 128 and whole_expert_blocks and (gate("moe-runner") in ("auto",
          "triton") or gate("moe-runner") == "flashinfer_cutlass" and vendor == "nvidia")
        since: 1.0.1
        note: Tensor parallelism cuts through the blocks, so their scales are repeated for smaller ones.
      - when: >-
          format == "fp8-block" and 32 <= n_align < 128 and whole_expert_blocks and gate("moe-runner") == "deep_gemm" and
          vendor == "nvidia" and gate("is-blackwell")
        then: unknown
        since: 1.0.1
        note: DeepGEMM may get smaller blocks here, which is not traced.
      - when: format == "fp8-block" and n_align < 128 and gate("moe-runner") != "flashinfer_trtllm_routed"
        then: refused
        note: The experts' size on one GPU must be a multiple of the block's 128.
      - {try: experts-triton-fp8, when: 'gate("moe-runner") in ("auto", "triton")'}
      - try: experts-triton-fp8
        when: gate("moe-runner") == "flashinfer_cutlass" and vendor == "nvidia"
        since: 1.0.1
        note: The runner that was asked for has no kernel for this method.
      - {try: experts-deep-gemm, when: gate("moe-runner") == "deep_gemm"}
      - {try: experts-cutlass-fp8, when: gate("moe-runner") == "cutlass"}
      - when: gate("moe-runner") == "marlin"
        then: crashes
        note: This method has no Marlin runner, which shows at the first forward pass.
      - when: vendor == "amd" and gate("moe-runner") == "aiter" and not gate("uses-aiter")
        then: crashes
        since: 1.0.1
        note: AITER's runner was asked for while AITER is off, which shows at the first forward pass.
      - {then: unknown, note: This runner is not traced for FP8 experts.}
expect: |
  >>> cell(gfx950, method="fp8", format="fp8-block", n_align=32, moe_runner_backend="triton")
  unknown
  >>> kernel(sm90, method="fp8", format="fp8-block", n_align=127)
  "triton"
  >>> cell(sm90, method="fp8", format="fp8-block", n_align=64, release="0.5.23") == "refused" != cell(sm90, method="fp8", format="fp8-block", n_align=128, release="0.5.23")
  >>> cell(sm90, method="fp8", format="fp8-block", n_align=31) == "refused" != cell(sm90, method="fp8", format="fp8-block", n_align=32)
  >>> cell(sm90, method="fp8", format="fp8-block", n_align=127, whole_expert_blocks=False)
  "refused"
  >>> kernel(gfx942, method="fp8", format="fp8-block", n_align=64)
  "aiter"
  >>> cell(sm90, method="fp8", format="fp8-block", n_align=127, release="0.5.23")
  "refused"

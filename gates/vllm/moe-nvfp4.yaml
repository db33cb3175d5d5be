title: NVFP4 experts
summary: The kernel for experts with NVFP4 weights and activations.
route:
  layer: moe
  formats: [nvfp4]
  methods: [modelopt, compressed-tensors]
  switch: "`--moe-backend` picks another kernel."
  assumes:
    - Experts with SiLU and top-k routing, as in Qwen3, without expert parallelism.
revisions:
  - since: 0.31.0
    source:
      path: vllm/model_executor/layers/fused_moe/oracle/nvfp4.py
      symbol: select_nvfp4_moe_backend
      quote: ["NvFp4MoeBackend.VLLM_CUTLASS", "NvFp4MoeBackend.MARLIN"]
    rules:
      - {when: not gate("floor"), then: refused, note: The GPU is older than the checkpoint's method allows.}
      - {when: not built, then: unknown, note: "No official build has code for this GPU, and source builds are not traced."}
      - {when: gate("experts-trtllm-nvfp4"), then: native, kernel: TrtLlmNvFp4ExpertsMonolithic, runs: W4A4}
      - when: gate("experts-flashinfer") and gate("experts-flashinfer-nvfp4")
        then: native
        kernel: FlashInferExperts
        runs: W4A4
      - when: gate("experts-cutlass-nvfp4") and gate("cutlass-fp4-moe-dispatch") == "raises"
        then: crashes
        kernel: CutlassExpertsFp4
        note: The gate ignores the build flags, and this build has no FP4 kernel for the GPU.
      - when: gate("experts-cutlass-nvfp4") and arch == sm110
        then: unknown
        kernel: CutlassExpertsFp4
        note: vLLM selects `CutlassExpertsFp4`, but 0.34.0 withdrew it from Thor as a kernel for sm100 only.
        switch: "`--moe-backend marlin` runs with 16-bit activations."
      - {when: gate("experts-cutlass-nvfp4"), then: native, kernel: CutlassExpertsFp4, runs: W4A4}
      - {when: gate("experts-marlin"), then: weight-only, kernel: MarlinExperts, runs: W4A16}
      - {then: unknown, note: Source builds for GPUs older than Turing are not traced.}
  - since: 0.32.0
    note: Humming goes ahead of Marlin on Hopper.
    source:
      quote: ["NvFp4MoeBackend.VLLM_CUTLASS", "NvFp4MoeBackend.MARLIN", "prioritize_humming("]
    rules:
      - {when: not gate("floor"), then: refused, note: The GPU is older than the checkpoint's method allows.}
      - {when: not built, then: unknown, note: "No official build has code for this GPU, and source builds are not traced."}
      - {when: gate("experts-trtllm-nvfp4"), then: native, kernel: TrtLlmNvFp4ExpertsMonolithic, runs: W4A4}
      - when: gate("experts-flashinfer") and gate("experts-flashinfer-nvfp4")
        then: native
        kernel: FlashInferExperts
        runs: W4A4
      - when: gate("experts-cutlass-nvfp4") and gate("cutlass-fp4-moe-dispatch") == "raises"
        then: crashes
        kernel: CutlassExpertsFp4
        note: The gate ignores the build flags, and this build has no FP4 kernel for the GPU.
      - when: gate("experts-cutlass-nvfp4") and arch == sm110
        then: unknown
        kernel: CutlassExpertsFp4
        note: vLLM selects `CutlassExpertsFp4`, but 0.34.0 withdrew it from Thor as a kernel for sm100 only.
        switch: "`--moe-backend marlin` runs with 16-bit activations."
      - {when: gate("experts-cutlass-nvfp4"), then: native, kernel: CutlassExpertsFp4, runs: W4A4}
      - when: gate("humming-first") and gate("experts-humming")
        then: weight-only
        kernel: HummingIndexedExperts
        runs: W4A16
      - {when: gate("experts-marlin"), then: weight-only, kernel: MarlinExperts, runs: W4A16}
      - {then: unknown, note: Source builds for GPUs older than Turing are not traced.}
  - since: 0.34.0
    note: Thor loses the CUTLASS kernel, and falls to Marlin.
    rules:
      - {when: not gate("floor"), then: refused, note: The GPU is older than the checkpoint's method allows.}
      - {when: not built, then: unknown, note: "No official build has code for this GPU, and source builds are not traced."}
      - {when: gate("experts-trtllm-nvfp4"), then: native, kernel: TrtLlmNvFp4ExpertsMonolithic, runs: W4A4}
      - when: gate("experts-flashinfer") and gate("experts-flashinfer-nvfp4")
        then: native
        kernel: FlashInferExperts
        runs: W4A4
      - when: gate("experts-cutlass-nvfp4") and gate("cutlass-fp4-moe-dispatch") == "raises"
        then: crashes
        kernel: CutlassExpertsFp4
        note: The gate ignores the build flags, and this build has no FP4 kernel for the GPU.
      - {when: gate("experts-cutlass-nvfp4"), then: native, kernel: CutlassExpertsFp4, runs: W4A4}
      - when: gate("humming-first") and gate("experts-humming")
        then: weight-only
        kernel: HummingIndexedExperts
        runs: W4A16
      - {when: gate("experts-marlin"), then: weight-only, kernel: MarlinExperts, runs: W4A16}
      - {then: unknown, note: Source builds for GPUs older than Turing are not traced.}
issues:
  - url: https://github.com/vllm-project/vllm/issues/49949
    summary: >-
      On eight H100s, tensor parallelism cut an expert through a scale group, and Marlin failed with `is not
      divisible by b_scales.size(1)`.
    fix: Choose a tensor-parallel size whose shard is a multiple of 16.
    when: arch == sm90
expect: |
  >>> archs(kernel="TrtLlmNvFp4ExpertsMonolithic", method="modelopt")
  span(sm100, sm107)
  >>> archs(kernel="FlashInferExperts", method="modelopt")
  {sm120, sm121}
  >>> archs("unknown", method="modelopt", release="0.31.0") == archs("unknown", method="modelopt", release="0.33.0") == {sm110}
  >>> archs("weight-only", method="modelopt", release="0.34.0")
  span(sm75, sm90) | {sm110}
  >>> archs(kernel="HummingIndexedExperts", method="modelopt")
  {sm90}
  >>> archs(kernel="CutlassExpertsFp4", method="modelopt", nvcc=False)
  span(sm100, sm121) - {sm110}

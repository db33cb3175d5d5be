title: MXFP8 experts
summary: The kernel for experts with MXFP8 weights and activations.
route:
  layer: moe
  formats: [mxfp8]
  methods: [modelopt, compressed-tensors]
  switch: "`--moe-backend` picks another kernel."
  assumes:
    - Experts with SiLU and top-k routing, as in Qwen3, without expert parallelism.
revisions:
  - since: 0.31.0
    source:
      path: vllm/model_executor/layers/fused_moe/oracle/mxfp8.py
      symbol: _SUPPORTED_BACKENDS
      quote: ["Fp8MoeBackend.FLASHINFER_TRTLLM", "Fp8MoeBackend.MARLIN"]
    rules:
      - {when: not gate("floor"), then: refused, note: The GPU is older than the checkpoint's method allows.}
      - {when: not built, then: unknown, note: "No official build has code for this GPU, and source builds are not traced."}
      - when: gate("experts-trtllm-fp8") and not gate("flashinfer/fp8-moe-trtllm")
        then: unknown
        kernel: TrtLlmFp8ExpertsMonolithic
        note: >-
          vLLM selects `TrtLlmFp8ExpertsMonolithic`, but the pinned FlashInfer does not list this GPU for its
          FP8 experts.
      - {when: gate("experts-trtllm-fp8"), then: native, kernel: TrtLlmFp8ExpertsMonolithic, runs: W8A8}
      - when: gate("deep-gemm") and gate("experts-deep-gemm-mxfp8")
        then: crashes
        kernel: DeepGemmExperts
        note: DeepGEMM compiles its kernels with the host's nvcc, and this release does not check for one.
        switch: "`VLLM_USE_DEEP_GEMM=0` passes it over."
      - {when: gate("bf16"), then: weight-only, kernel: MarlinExperts, runs: W8A16}
      - when: gate("experts-marlin")
        then: crashes
        kernel: MarlinExperts
        note: Marlin has this kernel in BF16 only, and Turing runs FP16.
      - {then: unknown, note: Source builds for GPUs older than Turing are not traced.}
  - since: 0.32.0
    note: Humming goes ahead of Marlin on Hopper.
    rules:
      - {when: not gate("floor"), then: refused, note: The GPU is older than the checkpoint's method allows.}
      - {when: not built, then: unknown, note: "No official build has code for this GPU, and source builds are not traced."}
      - when: gate("experts-trtllm-fp8") and not gate("flashinfer/fp8-moe-trtllm")
        then: unknown
        kernel: TrtLlmFp8ExpertsMonolithic
        note: >-
          vLLM selects `TrtLlmFp8ExpertsMonolithic`, but the pinned FlashInfer does not list this GPU for its
          FP8 experts.
      - {when: gate("experts-trtllm-fp8"), then: native, kernel: TrtLlmFp8ExpertsMonolithic, runs: W8A8}
      - when: gate("deep-gemm") and gate("experts-deep-gemm-mxfp8")
        then: crashes
        kernel: DeepGemmExperts
        note: DeepGEMM compiles its kernels with the host's nvcc, and this release does not check for one.
        switch: "`VLLM_USE_DEEP_GEMM=0` passes it over."
      - when: gate("humming-first") and gate("experts-humming")
        then: weight-only
        kernel: HummingIndexedExperts
        runs: W8A16
      - {when: gate("bf16"), then: weight-only, kernel: MarlinExperts, runs: W8A16}
      - when: gate("experts-marlin")
        then: crashes
        kernel: MarlinExperts
        note: Marlin has this kernel in BF16 only, and Turing runs FP16.
      - {then: unknown, note: Source builds for GPUs older than Turing are not traced.}
  - since: 0.33.0
    rules:
      - {when: not gate("floor"), then: refused, note: The GPU is older than the checkpoint's method allows.}
      - {when: not built, then: unknown, note: "No official build has code for this GPU, and source builds are not traced."}
      - {when: gate("experts-trtllm-fp8"), then: native, kernel: TrtLlmFp8ExpertsMonolithic, runs: W8A8}
      - when: gate("deep-gemm") and gate("experts-deep-gemm-mxfp8")
        then: crashes
        kernel: DeepGemmExperts
        note: DeepGEMM compiles its kernels with the host's nvcc, and this release does not check for one.
        switch: "`VLLM_USE_DEEP_GEMM=0` passes it over."
      - when: gate("humming-first") and gate("experts-humming")
        then: weight-only
        kernel: HummingIndexedExperts
        runs: W8A16
      - {when: gate("bf16"), then: weight-only, kernel: MarlinExperts, runs: W8A16}
      - when: gate("experts-marlin")
        then: crashes
        kernel: MarlinExperts
        note: Marlin has this kernel in BF16 only, and Turing runs FP16.
      - {then: unknown, note: Source builds for GPUs older than Turing are not traced.}
  - since: 0.34.0
    note: DeepGEMM, second in the order, now needs nvcc, and with nvcc FlashInfer comes first.
    rules:
      - {when: not gate("floor"), then: refused, note: The GPU is older than the checkpoint's method allows.}
      - {when: not built, then: unknown, note: "No official build has code for this GPU, and source builds are not traced."}
      - {when: gate("experts-trtllm-fp8"), then: native, kernel: TrtLlmFp8ExpertsMonolithic, runs: W8A8}
      - when: gate("humming-first") and gate("experts-humming")
        then: weight-only
        kernel: HummingIndexedExperts
        runs: W8A16
      - {when: gate("bf16"), then: weight-only, kernel: MarlinExperts, runs: W8A16}
      - when: gate("experts-marlin")
        then: crashes
        kernel: MarlinExperts
        note: Marlin has this kernel in BF16 only, and Turing runs FP16.
      - {then: unknown, note: Source builds for GPUs older than Turing are not traced.}
expect: |
  >>> archs("native", method="compressed-tensors") & span(sm75, sm121)
  span(sm100, sm107)
  >>> archs("weight-only", method="compressed-tensors") & span(sm75, sm121)
  span(sm80, sm90) | span(sm110, sm121)
  >>> archs(kernel="HummingIndexedExperts", method="compressed-tensors") & span(sm75, sm121)
  {sm90}
  >>> archs("crashes", method="compressed-tensors") & span(sm75, sm121)
  {sm75}
  >>> archs(kernel="DeepGemmExperts", method="compressed-tensors", nvcc=False, release="0.33.0") & span(sm75, sm121)
  span(sm100, sm107)

title: MXFP4 experts (gpt-oss)
summary: The kernel for the MXFP4 experts of gpt-oss, with BF16 activations.
route:
  layer: moe
  formats: [mxfp4]
  methods: [mxfp4]
  switch: "`--moe-backend` picks another kernel."
  assumes:
    - The experts of gpt-oss, without expert parallelism.
revisions:
  - since: 0.31.0
    source:
      path: vllm/model_executor/layers/fused_moe/oracle/mxfp4.py
      symbol: _get_priority_backends_for_gpt_oss
      quote: ["Mxfp4MoeBackend.FLASHINFER_TRTLLM_MXFP4_BF16", "Mxfp4MoeBackend.TRITON", "Mxfp4MoeBackend.MARLIN"]
    rules:
      - {when: not gate("floor"), then: refused, note: The GPU is older than the checkpoint's method allows.}
      - {when: not built, then: unknown, note: "No official build has code for this GPU, and source builds are not traced."}
      - {when: gate("experts-trtllm-mxfp4"), then: native, kernel: TrtLlmMxfp4ExpertsMonolithic, runs: W4A16}
      - when: gate("experts-triton-mxfp4") and gate("mxfp4-triton-first") and arch == sm110
        then: unknown
        kernel: OAITritonMxfp4ExpertsMonolithic
        note: >-
          vLLM selects `OAITritonMxfp4ExpertsMonolithic`, but without the settings that 0.34.0 added to keep Thor clear of
          a code generation bug in it.
        switch: "`--moe-backend marlin` passes Triton over."
      - when: gate("experts-triton-mxfp4") and gate("mxfp4-triton-first")
        then: native
        kernel: OAITritonMxfp4ExpertsMonolithic
        runs: W4A16
      - {when: gate("experts-marlin"), then: native, kernel: MarlinExperts, runs: W4A16}
expect: |
  >>> archs("native")
  span(sm80, sm121)
  >>> archs(kernel="TrtLlmMxfp4ExpertsMonolithic")
  span(sm100, sm107)
  >>> archs(kernel="OAITritonMxfp4ExpertsMonolithic", release="0.31.0")
  {sm90}
  >>> archs("unknown", release="0.32.0") == archs("unknown", release="0.33.0") == {sm110}
  >>> archs(kernel="OAITritonMxfp4ExpertsMonolithic", release="0.34.0")
  {sm90}

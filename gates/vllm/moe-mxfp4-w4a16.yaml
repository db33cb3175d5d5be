title: MXFP4 experts, weights only
summary: The kernel for experts with MXFP4 weights and 16-bit activations in compressed-tensors.
route:
  layer: moe
  formats: [mxfp4]
  methods: [compressed-tensors]
  switch: "`--moe-backend` picks another kernel; before 0.36.0 it ignores most names, such as `marlin`."
  assumes:
    - Experts with SiLU and top-k routing, as in Qwen3, without expert parallelism.
revisions:
  - since: 0.31.0
    source:
      path: vllm/model_executor/layers/quantization/compressed_tensors/compressed_tensors_moe/compressed_tensors_moe.py
      symbol: CompressedTensorsMoEMethod.get_moe_method
      quote: ["_is_mxfp4(weight_quant)"]
    rules:
      - {when: not gate("floor"), then: refused, note: The GPU is older than the checkpoint's method allows.}
      - {when: not built, then: unknown, note: "No official build has code for this GPU, and source builds are not traced."}
      - when: gate("experts-cutlass-mxfp4") and arch == sm110
        then: unknown
        kernel: CutlassExpertsMxfp4
        note: >-
          vLLM selects `CutlassExpertsMxfp4`, but it is built like the NVFP4 kernel that 0.34.0 withdrew from Thor as one
          for sm100 only.
      - when: gate("experts-cutlass-mxfp4")
        then: converted
        kernel: CutlassExpertsMxfp4
        runs: W4A4
        note: The activations are quantized to FP4, although the checkpoint does not ask for that.
      - {when: gate("bf16"), then: native, kernel: MarlinExperts, runs: W4A16}
      - when: gate("experts-marlin")
        then: crashes
        kernel: MarlinExperts
        note: Marlin has this kernel in BF16 only, and Turing runs FP16.
      - {then: unknown, note: Source builds for GPUs older than Turing are not traced.}
  - since: 0.36.0
    note: Weight-only checkpoints keep their 16-bit activations, and take the order that gpt-oss uses.
    source:
      quote: ["_is_mxfp4(weight_quant)", "PackedMxfp4MoEMethod(layer.moe_config)"]
      also:
        - path: vllm/model_executor/layers/fused_moe/oracle/mxfp4.py
          symbol: _get_priority_backends_for_gpt_oss
          quote: ["Mxfp4MoeBackend.FLASHINFER_CUTLASS_MXFP4_BF16"]
    rules:
      - {when: not gate("floor"), then: refused, note: The GPU is older than the checkpoint's method allows.}
      - {when: not built, then: unknown, note: "No official build has code for this GPU, and source builds are not traced."}
      - {when: gate("experts-trtllm-mxfp4"), then: native, kernel: TrtLlmMxfp4ExpertsMonolithic, runs: W4A16}
      - when: gate("experts-flashinfer") and gate("experts-flashinfer-mxfp4")
        then: native
        kernel: FlashInferExperts
        runs: W4A16
      - when: gate("humming-first") and gate("experts-humming")
        then: native
        kernel: HummingIndexedExperts
        runs: W4A16
      - {when: gate("bf16"), then: native, kernel: MarlinExperts, runs: W4A16}
      - when: gate("experts-marlin")
        then: crashes
        kernel: MarlinExperts
        note: Marlin has this kernel in BF16 only, and Turing runs FP16.
      - {then: unknown, note: Source builds for GPUs older than Turing are not traced.}
expect: |
  >>> archs("converted", release="0.35.0") - {sm70, sm110}
  span(sm100, sm107)
  >>> archs("native") - {sm70}
  span(sm80, sm121)
  >>> archs(kernel="TrtLlmMxfp4ExpertsMonolithic") - {sm70}
  span(sm100, sm107)
  >>> archs("unknown")
  {sm70}
  >>> archs("unknown", release="0.35.0")
  {sm70, sm110}

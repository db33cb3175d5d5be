title: NVFP4 experts, weights only
summary: The kernel for experts with NVFP4 weights and 16-bit activations.
route:
  layer: moe
  formats: [nvfp4-w4a16]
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
      - when: not built and gate("experts-marlin")
        then: unknown
        note: No official build has code for this GPU, and source builds are not traced.
      - {when: gate("experts-marlin"), then: native, kernel: MarlinExperts, runs: W4A16}
      - {then: refused, note: No kernel takes it below Turing.}
  - since: 0.32.0
    note: Humming goes ahead of Marlin on Hopper.
    source:
      quote: ["NvFp4MoeBackend.VLLM_CUTLASS", "NvFp4MoeBackend.MARLIN", "prioritize_humming("]
    rules:
      - {when: not gate("floor"), then: refused, note: The GPU is older than the checkpoint's method allows.}
      - when: not built and gate("experts-marlin")
        then: unknown
        note: No official build has code for this GPU, and source builds are not traced.
      - when: gate("humming-first") and gate("experts-humming")
        then: native
        kernel: HummingIndexedExperts
        runs: W4A16
      - {when: gate("experts-marlin"), then: native, kernel: MarlinExperts, runs: W4A16}
      - {then: refused, note: No kernel takes it below Turing.}
expect: |
  >>> archs(kernel="HummingIndexedExperts", method="modelopt")
  {sm90}
  >>> archs(kernel="MarlinExperts", method="modelopt", release="0.31.0")
  span(sm75, sm121)

title: AWQ experts
summary: The kernel for experts with asymmetric 4-bit integer weights.
route:
  layer: moe
  formats: [awq]
  methods: [awq, compressed-tensors]
  switch: "`--moe-backend` picks another kernel."
  assumes:
    - Experts with SiLU and top-k routing, as in Qwen3, without expert parallelism.
revisions:
  - since: 0.31.0
    source:
      path: vllm/model_executor/layers/fused_moe/oracle/int_wna16.py
      symbol: _get_priority_backends
      quote: ["WNA16MoEBackend.MARLIN"]
    rules:
      - {when: not gate("floor"), then: refused, note: The GPU is older than the checkpoint's method allows.}
      - {when: not built, then: unknown, note: "No official build has code for this GPU, and source builds are not traced."}
      - {when: gate("experts-marlin"), then: native, kernel: MarlinExperts, runs: W4A16}
      - {then: unknown, note: Source builds for GPUs older than Turing are not traced.}
  - since: 0.32.0
    note: Humming goes ahead of Marlin on Hopper, but declines the asymmetric groups of 128 of compressed-tensors.
    source:
      quote: ["WNA16MoEBackend.MARLIN", "prioritize_humming("]
      also:
        - path: vllm/model_executor/layers/fused_moe/experts/fused_humming_moe.py
          symbol: _is_supported_wna16_weight_key
          quote: ["group_shape.col > 0"]
    rules:
      - {when: not gate("floor"), then: refused, note: The GPU is older than the checkpoint's method allows.}
      - {when: not built, then: unknown, note: "No official build has code for this GPU, and source builds are not traced."}
      - when: method == "awq" and gate("humming-first") and gate("experts-humming")
        then: native
        kernel: HummingIndexedExperts
        runs: W4A16
      - {when: gate("experts-marlin"), then: native, kernel: MarlinExperts, runs: W4A16}
      - {then: unknown, note: Source builds for GPUs older than Turing are not traced.}
expect: |
  >>> archs(kernel="HummingIndexedExperts", method="awq")
  {sm90}
  >>> archs(kernel="MarlinExperts", method="awq", release="0.31.0")
  span(sm75, sm121)
  >>> kernel(sm90, method="compressed-tensors") == kernel(sm90, method="compressed-tensors", release="0.32.0") == "MarlinExperts"
  >>> archs("unknown", method="compressed-tensors")
  {sm70}

title: INT8 experts
summary: The kernel for experts with INT8 weights and activations.
route:
  layer: moe
  formats: [int8]
  methods: [compressed-tensors]
  switch: "`--moe-backend` picks another kernel."
  assumes:
    - Experts with SiLU and top-k routing, as in Qwen3, without expert parallelism.
contrasts: [vllm/dense-int8]
revisions:
  - since: 0.31.0
    source:
      path: vllm/model_executor/layers/fused_moe/oracle/int8.py
      symbol: _get_priority_backends
      quote: ["Int8MoeBackend.TRITON"]
    rules:
      - {when: not gate("floor"), then: refused, note: The GPU is older than the checkpoint's method allows.}
      - when: not built and gate("experts-triton-int8")
        then: unknown
        note: No official build has code for this GPU, and source builds are not traced.
      - when: gate("experts-triton-int8")
        then: native
        kernel: TritonExperts
        runs: W8A8 (INT8)
        note: Dense INT8 layers in the same model have a route of their own, and fail from Blackwell on.
      - {then: refused, note: No kernel takes it below Turing.}
expect: |
  >>> archs("native")
  span(sm75, sm121)

title: FP8 experts, per channel
summary: The kernel for experts with FP8 weights scaled per channel and activations per token.
route:
  layer: moe
  formats: [fp8-channel]
  methods: [compressed-tensors]
  switch: "`--moe-backend` picks another kernel."
  assumes:
    - Experts with SiLU and top-k routing, as in Qwen3, without expert parallelism.
revisions:
  - since: 0.31.0
    source:
      path: vllm/model_executor/layers/fused_moe/oracle/fp8.py
      symbol: _get_priority_backends
      quote: ["Fp8MoeBackend.FLASHINFER_TRTLLM", "Fp8MoeBackend.TRITON", "Fp8MoeBackend.MARLIN"]
    rules:
      - {when: not gate("floor"), then: refused, note: The GPU is older than the checkpoint's method allows.}
      - when: not built and gate("experts-marlin")
        then: unknown
        note: No official build has code for this GPU, and source builds are not traced.
      - {when: gate("experts-cutlass-fp8"), then: native, kernel: TritonOrCutlassExperts, runs: W8A8}
      - {when: gate("fp8-hardware"), then: native, kernel: TritonExperts, runs: W8A8}
      - {when: gate("experts-marlin"), then: weight-only, kernel: MarlinExperts, runs: W8A16}
      - {then: refused, note: No kernel takes it below Turing.}
issues:
  - url: https://github.com/vllm-project/vllm/issues/54318
    summary: On an A100, FP8 experts fail with `type fp8e4nv not supported` when Triton's kernel is used.
    fix: Use `--moe-backend marlin`, the default here.
    when: family == "Ampere"
expect: |
  >>> archs(kernel="TritonOrCutlassExperts")
  span(sm90, sm107)
  >>> archs(kernel="TritonExperts")
  {sm89} | span(sm110, sm121)
  >>> archs("weight-only")
  span(sm75, sm87)

title: MoE FP8 on ROCm
summary: The runner for FP8 experts of method `fp8`.
vendors: [amd]
route: {layer: moe, formats: [fp8-tensor, fp8-block], methods: [fp8], assumes: ["A batch of more than 48 tokens: on an MI350, smaller ones keep 16-bit activations on a few block-scaled shapes."]}
revisions:
  - since: 0.5.23
    source:
      path: sglang/srt/layers/quantization/fp8.py
      symbol: Fp8MoEMethod.create_moe_runner
      quote: [MoeRunnerBackend.AITER]
    rules:
      - when: not (gate("is-gfx942") or gate("is-gfx95"))
        then: unknown
        note: Only the MI300 and MI350 families are traced.
      - when: aiter and format == "fp8-tensor" and gate("is-gfx95")
        then: unknown
        note: The weights are shuffled but not marked so, which some versions of AITER reject on this GPU. 1.0.1 marks them.
      - {when: aiter, then: native, kernel: aiter, runs: W8A8}
      - {then: native, kernel: triton, runs: W8A8}
  - since: 1.0.1
    source:
      symbol: Fp8MoEMethod._resolve_moe_runner_backend
      also:
        - {path: sglang/srt/layers/quantization/fp8.py, symbol: Fp8MoEMethod.process_weights_hip_scale_padding, quote: ["layer.w13_weight.is_shuffled = True"]}
    rules:
      - when: not (gate("is-gfx942") or gate("is-gfx95"))
        then: unknown
        note: Only the MI300 and MI350 families are traced.
      - {when: aiter, then: native, kernel: aiter, runs: W8A8}
      - {then: native, kernel: triton, runs: W8A8}
expect: |
  >>> kernel(gfx942, format="fp8-block")
  "aiter"
  >>> kernel(gfx950, format="fp8-block", aiter=False)
  "triton"
  >>> archs("unknown", format="fp8-tensor", release="0.5.23") == amd - {gfx942}
  >>> kernel(gfx950, format="fp8-tensor")
  "aiter"

title: MoE MXFP4 on ROCm, W4A4
summary: The runner for MXFP4 experts from AMD's Quark.
vendors: [amd]
route:
  layer: moe
  formats: [mxfp4-w4a4]
  methods: [quark]
  assumes: ["A batch of more than 40 tokens: on an MI350, smaller ones keep 16-bit activations on a few shapes."]
revisions:
  - since: 0.5.23
    source:
      path: sglang/srt/layers/quantization/quark/schemes/quark_w4a4_mxfp4_moe.py
      symbol: QuarkW4A4MXFp4MoE.create_moe_runner
      quote: [MoeRunnerBackend.AITER]
    rules:
      - {when: gate("is-gfx95") and aiter, then: native, kernel: aiter, runs: W4A4}
      - {then: unknown, note: Only the MI350 family with AITER is traced.}
  - since: 1.0.1
    note: An MI300 gains a weight-only kernel.
    source:
      also:
        - {path: sglang/srt/layers/quantization/quark/schemes/quark_w4a4_mxfp4_moe.py, symbol: _use_triton_w4a16, quote: ['_arch == "gfx942"']}
    rules:
      - {when: gate("is-gfx95"), then: native, kernel: aiter, runs: W4A4}
      - {when: gate("is-gfx942"), then: weight-only, kernel: triton_kernels, runs: W4A16}
      - {then: unknown, note: Only the MI300 and MI350 families are traced.}
expect: |
  >>> cell(gfx950) == cell(gfx950, release="0.5.23") == "native"
  >>> cell(gfx942)
  "weight-only"

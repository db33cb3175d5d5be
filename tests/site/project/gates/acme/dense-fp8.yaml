title: Dense FP8
summary: The kernel for FP8 linear layers.
route: {layer: dense, formats: [fp8-tensor], methods: [fp8, modelopt]}
revisions:
  - since: 1.0.0
    source: {path: acme/select.py, symbol: choose_fp8_kernel}
    rules:
      - {when: gate("fp8"), then: native, kernel: Fp8Gemm, runs: W8A8}
      - {when: method == "fp8", then: weight-only, kernel: Marlin, runs: W8A16}
      - {then: refused, note: ModelOpt checkpoints have no fallback.}
messages:
  - text: ["FP8 is unobtainable on SM..."]
    cause: The GPU is older than Ada.
    fix: Use a checkpoint of method `fp8`.
issues:
  - url: https://example.org/acme/acme/issues/7
    summary: The default tile exceeds this GPU's shared memory.
    fix: Supply a smaller tile.
    when: arch == sm89

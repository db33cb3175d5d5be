title: Dense FP8, per channel
summary: The kernel for linear layers with FP8 weights scaled per channel, which the vendor calls rowwise.
route:
  layer: dense
  formats: [fp8-channel]
  methods: [modelopt, compressed-tensors]
revisions:
  - since: pinned-files
    commit: 4a3782ddad174561b09d0d04b98457e30bacaba3
    source:
      path: tensorrt_llm/_torch/modules/linear.py
      symbol: FP8RowwiseLinearMethod.apply
      quote: [torch.ops.trtllm.fp8_rowwise_gemm]
    rules:
      - {when: not gate("oldest-arch"), then: refused, note: "In any build, attention rejects GPUs older than Ampere at warm-up."}
      - {when: not built, then: unknown, note: Builds for Jetson are not traced.}
      - {when: gate("fp8-rowwise-gemm") != "throws", then: native, kernel: FP8RowwiseLinearMethod, runs: W8A8}
      - when: gate("sm100-family")
        then: unknown
        note: The pinned GEMM has no branch for this GPU. Later code has an sm100 kernel, whose dispatch is not traced.
      - {then: crashes, kernel: FP8RowwiseLinearMethod, note: "The layer is built, and its GEMM then throws for lack of FP8."}
expect: |
  >>> archs("native") - archs("unknown")
  {sm89, sm90, sm120, sm121}
  >>> archs("crashes") - archs("unknown")
  {sm80, sm86}

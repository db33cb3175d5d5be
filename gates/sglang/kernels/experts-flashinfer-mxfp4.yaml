title: FlashInfer experts, MXFP4
summary: FlashInfer's TensorRT-LLM kernel on the B200 family, and its CUTLASS kernel on Hopper and the sm120 family.
kernel: {asked_by: [flashinfer_mxfp4]}
revisions:
  - since: 0.5.20
    name: flashinfer_mxfp4
    source:
      path: sglang/srt/layers/quantization/mxfp4.py
      symbol: Mxfp4MoEMethod.__init__
      quote: [self._fi_kernel = "trtllm_sm100", self._fi_kernel = "cutlass_sm120"]
    rules:
      - when: not (gate("is-sm90") or gate("is-sm100") or gate("is-sm120"))
        then: declines
        note: It needs Hopper, or Blackwell other than Thor.
      - {include: weights-fit}
      - when: gate("is-sm90") and method == "fp8"
        then: weight-only
        runs: W4A16
        note: Hopper has no FP4 tensor cores.
      - {when: gate("is-sm90"), then: native, runs: W4A16}
      - {when: method == "fp8", then: native, runs: W4A8 (MXFP8)}
      - when: gate("is-sm100")
        then: converted
        runs: W4A8 (MXFP8)
        note: FlashInfer's TensorRT-LLM kernel.
        switch: "`--flashinfer-mxfp4-moe-precision bf16` keeps 16-bit activations."
      - then: converted
        runs: W4A8 (MXFP8)
        note: FlashInfer's CUTLASS kernel.
        switch: "`--moe-runner-backend marlin` keeps 16-bit activations."
expect: |
  >>> archs("converted", method="mxfp4")
  span(sm100, sm121) - {sm110}

title: TensorRT-LLM experts, FP8
summary: FlashInfer's TensorRT-LLM kernel for FP8 and MXFP8 experts, which also routes the tokens.
kernel: {asked_by: [flashinfer_trtllm]}
revisions:
  - since: 0.5.20
    name: flashinfer_trtllm
    source:
      path: sglang/srt/layers/moe/moe_runner/flashinfer_trtllm.py
      symbol: fused_experts_none_to_flashinfer_trtllm_fp8
      quote: [_SUPPORTED_FP8_ACTIVATIONS]
    rules:
      - {when: not gate("is-sm100"), then: crashes, note: FlashInfer has this FP8 runner only for the B200 family.}
      - when: not gate("flashinfer/fp8-moe-trtllm")
        then: unknown
        note: "`flashinfer_trtllm` is selected, but the pinned FlashInfer does not declare it for this GPU."
      - when: activation == "gelu"
        then: crashes
        note: An assertion wants SiLU or squared ReLU, at the first forward pass.
      - when: format == "fp8-tensor" and activation_scheme != "usual"
        then: crashes
        note: It needs static scales for the activations, and fails at load without them.
      - when: n_align < 128 and format != "fp8-tensor"
        then: unknown
        selected: true
        note: The experts are padded to a multiple of 128, and whether their block scales then load is not traced.
      - {include: trtllm-routing}
      - {include: weights-fit}
      - {then: native, runs: W8A8}
expect: |
  >>> cell(sm100, format="fp8-block", method="fp8", n_align=128)
  "native"
  >>> cell(sm100, format="fp8-block", method="fp8", n_align=127)
  unknown

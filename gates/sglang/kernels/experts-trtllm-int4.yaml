title: TensorRT-LLM experts, INT4
summary: FlashInfer's TensorRT-LLM kernel for symmetric 4-bit integers in groups of 32.
kernel: {asked_by: [flashinfer_trtllm]}
revisions:
  - since: 0.5.20
    name: flashinfer_trtllm
    source:
      path: sglang/srt/layers/quantization/compressed_tensors/schemes/compressed_tensors_w4a4_mxint4_moe.py
      symbol: CompressedTensorsMxInt4MoE
    rules:
      - {when: not gate("is-sm100"), then: crashes, note: FlashInfer has this INT4 runner only for the B200 family.}
      - {when: model != "deepseek", then: unknown, note: This runner is traced only with DeepSeek's routing.}
      - {include: trtllm-routing}
      - {include: weights-fit}
      - {then: native, runs: W4A16}
expect: |
  >>> archs("native", model="deepseek", method="compressed-tensors") == archs("sglang/is-sm100")

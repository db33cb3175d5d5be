title: TensorRT-LLM, NVFP4
summary: FlashInfer's `mm_fp4` on its TensorRT-LLM backend.
kernel: {asked_by: [flashinfer_trtllm]}
revisions:
  - since: 0.5.20
    name: flashinfer_trtllm
    source:
      path: sglang/srt/layers/quantization/fp4_utils.py
      symbol: Fp4GemmRunnerBackend
    rules:
      - when: not gate("flashinfer/fp4-gemm-trtllm")
        then: crashes
        note: FlashInfer does not list this GPU for its TensorRT-LLM backend.
      - when: gate("run-dtype") != "bfloat16"
        then: unknown
        selected: true
        note: Whether this backend writes FP16 is not traced.
      - {include: weights-fit}
      - {then: native, runs: W4A4}
expect: |
  >>> cell(sm120, method="modelopt")
  "crashes"

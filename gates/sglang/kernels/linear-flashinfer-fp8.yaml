title: FlashInfer FP8, per tensor
summary: FlashInfer's cuBLAS backend, for ModelOpt's FP8 layers.
revisions:
  - since: 0.5.20
    name: bmm_fp8
    source:
      path: sglang/srt/layers/quantization/modelopt_quant.py
      symbol: ModelOptFp8LinearMethod._can_use_flashinfer_bmm
      probe:
        args:
          self: obj(enable_flashinfer_bmm=flashinfer_per_tensor_fp8_supported())
          layer: obj(input_scale=1.0, weight=obj(shape=(k_align, n_align)))
      also:
        - path: sglang/srt/layers/quantization/modelopt_quant.py
          symbol: ModelOptFp8LinearMethod.apply
          quote: [layer.use_flashinfer_bmm]
        - path: sglang/srt/layers/quantization/fp8_utils.py
          symbol: apply_fp8_linear_bmm_flashinfer
    rules:
      - {when: not gate("flashinfer-fp8"), then: declines}
      - {when: k_align < 16 or n_align < 16, then: declines, note: It takes only sizes that 16 divides.}
      - {include: weights-fit}
      - {then: native, runs: W8A8, note: On the sm120 family a kernel of SGLang's own takes some shapes first.}
expect: |
  >>> cell(sm90, k_align=16, n_align=16)
  "native"
  >>> cell(sm90, k_align=15)
  "declines"
  >>> cell(sm90, n_align=15)
  "declines"

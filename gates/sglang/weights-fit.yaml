title: Whether the weights fit the layer
summary: SGLang can select a kernel for a layer that the checkpoint stores otherwise.
vendors: [nvidia, amd]
order: true
revisions:
  - since: 0.5.20
    source:
      path: sglang/srt/model_loader/loader.py
      symbol: _get_quantization_config
      quote: [packed_modules_mapping, hf_to_sglang_mapper]
    rules:
      - when: misread == "otherwise"
        then: crashes
        note: >-
          The config exempts this layer or gives it another scheme, under a name that SGLang's class for the model does
          not match. The weights do not load, or the output is wrong.
expect: |
  >>> cell(sm90, misread="otherwise")
  "crashes"

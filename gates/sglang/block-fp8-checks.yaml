title: Checks of block FP8 layers
summary: What stops a linear layer with FP8 blocks on any GPU.
vendors: [nvidia, amd]
order: true
revisions:
  - since: 0.5.20
    source:
      path: sglang/srt/layers/quantization/fp8.py
      symbol: Fp8LinearMethod.validate_block_quant_shapes
    rules:
      - {when: method == "quark", then: refused, until: 0.5.20, note: Quark's block FP8 is known from 0.5.21.}
      - {when: not whole_blocks, then: refused, note: Splitting or fusing the layer cuts through a block of weights.}
      - when: model in ("nemotron_h", "granite_hybrid", "qwen3_next") and n_align < 128
        then: unknown
        note: A recurrent layer's input projection is refused if one of its parts cuts a block. Its parts are not modelled.
      - when: method == "quark"
        then: unknown
        since: 0.5.21
        note: >-
          It depends on the model. Llama's loader drops Quark's block scales, so the output is wrong, and Qwen3's fails
          on them; a few, such as DeepSeek's, load them and are not traced.
expect: |
  >>> cell(sm90, method="fp8", model="nemotron_h", n_align=127)
  unknown
  >>> cell(sm90, method="fp8", model="nemotron_h", n_align=128)
  "none"
  >>> cell(sm90, method="fp8", whole_blocks=False)
  "refused"

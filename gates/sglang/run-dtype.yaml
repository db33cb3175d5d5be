title: Type of the activations
summary: The dtype in which the model runs, from `--dtype`, the checkpoint and the GPU.
vendors: [nvidia, amd]
outcomes: [bfloat16, float16, float32]
revisions:
  - since: 0.5.20
    source:
      path: sglang/srt/configs/model_config.py
      symbol: _get_and_verify_dtype
      quote: [dtype == "auto"]
      unproved: The model's defaults and the loader each rewrite the type in turn.
    rules:
      - {when: vendor == "nvidia" and major < 8, then: float16, note: GPUs before Ampere have no BF16.}
      - {when: method == "mxfp4" or method_is_mxfp4, then: bfloat16, note: The defaults for gpt-oss override the flag.}
      - {when: dtype != "auto", then: dtype}
      - {then: checkpoint_dtype}
expect: |
  >>> archs("float16", method="fp8")
  span(sm60, sm75)

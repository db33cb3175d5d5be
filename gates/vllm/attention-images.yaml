title: Attention over images
summary: Who computes the two-way attention within an image, in models that have it.
details: >-
  With `triton`, vLLM pairs its usual backend with Triton's and logs the pair as `TRITON_FLASH_ATTN` or
  `TRITON_FLASHINFER`. Triton takes the batches that hold images. Answers name the usual backend, which takes all others.
vendors: [nvidia, amd]
outcomes: [none, triton, backend]
watches:
  - {path: vllm/platforms/cuda.py, code: [_get_backend_priorities]}
revisions:
  - since: 0.20.0
    source:
      path: vllm/transformers_utils/model_arch_config_convertor.py
      symbol: ModelArchConfigConvertorBase.is_mm_prefix_lm
      unproved: The model's config, its layers and the order of backends each decide a part.
    rules:
      - {when: not image_prefix, then: none}
      - when: attention_model != "gemma4"
        until: 0.24.0
        then: none
        note: Gemma 3's layers see only the config of its language model, which does not mention images.
      - {when: language_model_only, since: 0.27.0, then: none}
      - when: attention_model == "gemma4" and not sliding_window
        since: 0.36.0
        then: none
        note: Gemma 4's full-attention layers are causal.
      - {when: attention_backend == "auto" and vendor == "nvidia" and gate("attention-pair"), since: 0.30.0, then: triton}
      - {then: backend}
expect: |
  >>> archs("triton", image_prefix=True, head_size=256, format="unquantized")
  span(sm90, sm107)
  >>> cell(sm90, image_prefix=True, language_model_only=True, format="unquantized")
  "none"
  >>> cell(sm90, image_prefix=True, language_model_only=True, format="unquantized", release="0.26.0")
  "backend"
  >>> cell(sm90, image_prefix=True, format="unquantized", release="0.24.0")
  "none"

title: Checks before any layer
summary: What SGLang checks of the GPU, the method, the dtype and the flags before it builds a layer.
vendors: [nvidia, amd]
order: true
watches:
  - path: sglang/*/quantization/*
    checks: ["*.*"]
    code: [BASE_QUANTIZATION_METHODS, "*.get_supported_act_dtypes", "*.override_quantization_method"]
revisions:
  - since: 0.5.20
    source:
      path: sglang/srt/configs/model_config.py
      symbol: ModelConfig._verify_quantization
      quote: [self.quantization not in supported_quantization, self.quantization not in rocm_supported_quantization]
      also:
        - path: sglang/srt/model_loader/loader.py
          symbol: _get_quantization_config
          quote: [model_config.dtype not in supported_dtypes]
        - path: sglang/srt/arg_groups/moe_hook.py
          symbol: handle_moe_kernel_config
        - {path: sglang/srt/arg_groups/validation_hook.py, symbol: check_server_args}
        - {path: sglang/srt/models/llava.py, symbol: LlavaForConditionalGeneration._get_sgl_model_cls}
    rules:
      - {include: backend-values}
      - {when: vendor == "nvidia" and not gate("supported-gpu"), then: refused, note: Needs Turing or newer.}
      - when: model == "other"
        then: unknown
        note: This architecture is not traced. Where SGLang has no class for one, it tries that of Transformers.
      - when: dp_size > 1 and nnodes > 1
        then: refused
        note: Without DP attention, `--dp-size` works only on one machine.
      - {include: allreduce-fusion, when: enable_flashinfer_allreduce_fusion}
      - {include: expert-parallel, when: ep_size > 1}
      - {when: not splits_evenly, then: refused, note: Tensor parallelism does not divide the model's heads or sizes.}
      - when: llava_tower == "clip"
        then: crashes
        until: 0.5.23
        note: Before 1.0.1, SGLang has no class for LLaVA's CLIP tower, and fails as it builds one through Transformers.
      - {when: llava_tower == "other", then: unknown, note: This vision tower of LLaVA is not traced.}
      - when: lists_need == "newest-matching"
        then: unknown
        until: 0.5.23
        note: >-
          Before 1.0.1, SGLang matches this config's lists to other modules, mostly for want of a fused layer's parts.
          That is not modelled.
      - when: lists_need == "single-experts"
        then: unknown
        until: 0.5.20
        note: Before 0.5.21, Quark's lists do not reach a fused layer by its own name, or by a single expert's.
      - {include: method-checks, when: gate("loader-method") != "none"}
      - {when: quantization != "auto" and not quantized, then: unknown, note: Quantization at load is not traced.}
expect: |
  >>> cell(sm90, method="fp8", format="fp8-block", splits_evenly=False)
  "refused"
  >>> cell(sm90, method="fp8", format="fp8-block", ep_size=2)
  "refused"
  >>> cell(sm90, method="fp8", format="fp8-block", llava_tower="clip", release="0.5.23")
  "crashes"
  >>> cell(sm90, method="fp8", format="fp8-block", llava_tower="other")
  unknown
  >>> cell(sm90, method="fp8", format="fp8-block", dp_size=2, nnodes=2)
  "refused"
  >>> cell(sm90, method="fp8", format="fp8-block", dp_size=2) == cell(sm90, method="fp8", format="fp8-block", nnodes=2) == "none"

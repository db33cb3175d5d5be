title: MoE runner
summary: >-
  What `--moe-runner-backend` is once the model's defaults have rewritten it. Where `auto` is left, each method picks.
vendors: [nvidia, amd]
outcomes:
  [auto, triton, marlin, flashinfer_cutlass, flashinfer_trtllm, flashinfer_trtllm_routed, flashinfer_mxfp4, aiter,
   deep_gemm, cutlass, triton_kernel, other]
watches:
  - path: sglang/srt/arg_groups/model_overrides/*
    code: [_deepseek*, _qwen3_moe*, _gpt_oss*, _llama4*, _nemotron_h*, _glm4*]
  - {path: sglang/srt/arg_groups/overrides.py, code: ["*moe_runner*"]}
revisions:
  - since: 0.5.20
    source:
      path: sglang/srt/arg_groups/overrides.py
      symbol: _moe_runner_backend_quant_constraints
      quote: [view.quantization == "mxfp8", view.quantization == "modelopt_fp4"]
      also:
        - path: sglang/srt/arg_groups/model_overrides/deepseek_v4.py
          symbol: _deepseek_v4_overrides
          quote: ['"flashinfer_mxfp4"']
        - path: sglang/srt/arg_groups/model_overrides/nemotron_h.py
          symbol: _nemotron_h_overrides
          quote: [has_w4a16_moe_layers]
      unproved: Each family of models has a function of its own.
    rules:
      - {when: 'format in ("nvfp4", "nvfp4-w4a16") and nvfp4_moe_backend != "auto"', then: nvfp4_moe_backend}
      - when: >-
          gate("loader-method") == "mxfp8" and vendor == "nvidia" and (gate("server-names-method") or model == "ideal")
          and moe_runner_backend not in ("cutlass", "deep_gemm", "flashinfer_trtllm_routed", "flashinfer_megamoe")
        then: flashinfer_trtllm
        note: A runner that has no MXFP8 kernel is replaced.
      - when: >-
          moe_runner_backend in ("triton", "marlin", "flashinfer_cutlass", "flashinfer_trtllm",
          "flashinfer_trtllm_routed", "flashinfer_mxfp4", "aiter", "deep_gemm", "cutlass")
        then: moe_runner_backend
      - {when: moe_runner_backend == "triton_kernel", then: triton_kernel, until: 0.5.23}
      - {when: moe_runner_backend != "auto", then: other}
      - when: vendor == "amd" and quantization == "mxfp8"
        then: '"triton" if gate("is-gfx95") else "flashinfer_trtllm"'
      - {when: vendor == "amd", then: auto}
      - when: >-
          method == "mxfp4" and model in ("ideal", "gpt_oss") and (quantization == "auto" or gate("is-sm100") or
          gate("is-sm120"))
        then: gate("gpt-oss-backend")
      - {when: method == "mxfp4", then: other}
      - when: model == "deepseek_v4" and format == "nvfp4"
        then: flashinfer_trtllm_routed
        note: The defaults for DeepSeek-V4 name `flashinfer_trtllm_routed`, whatever the GPU.
      - when: format == "mxfp4" and method == "fp8" and (gate("is-sm90") or gate("is-sm100") or gate("is-sm120"))
        then: flashinfer_mxfp4
      - {when: model == "nemotron_h" and mixed_precision and format == "nvfp4-w4a16", then: marlin}
      - when: model == "nemotron_h" and method == "modelopt" and not gate("is-sm100")
        then: '"marlin" if format != "fp8-tensor" and not gate("is-blackwell") else "flashinfer_cutlass"'
      - {when: quantization == "modelopt_fp4" and gate("is-sm120"), then: flashinfer_cutlass}
      - {when: quantization == "modelopt_fp4" and major == 11, then: flashinfer_cutlass, since: 0.5.22}
      - {when: gate("is-sm100"), then: gate("b200-moe-runner")}
      - {then: auto, note: "For this checkpoint and GPU, the defaults leave `--moe-runner-backend` at `auto`."}
expect: |
  >>> archs("flashinfer_trtllm", method="fp8", format="fp8-block") == archs("sglang/is-sm100")
  >>> archs("flashinfer_mxfp4", method="fp8", format="mxfp4", model="deepseek_v4")
  span(sm90, sm121) - {sm110}
  >>> cell(sm89, method="modelopt", format="fp8-tensor", model="nemotron_h")
  "flashinfer_cutlass"
  >>> cell(sm110, method="modelopt", format="nvfp4", quantization="modelopt_fp4")
  "flashinfer_cutlass"

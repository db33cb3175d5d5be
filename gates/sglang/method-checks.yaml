title: Checks of the method
summary: What SGLang checks of a checkpoint's method, for linear layers and experts alike.
vendors: [nvidia, amd]
order: true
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
    rules:
      - when: >-
          quantization != "auto" and quantization != gate("loader-method") and not (quantization == "modelopt" and
          gate("loader-method") in ("modelopt_fp8", "modelopt_fp4"))
        then: unknown
        note: >-
          `--quantization` is traced only where it names the method that the loader would pick, such as `modelopt_fp4`.
      - {when: gate("loader-method") == "unlisted", then: refused, note: SGLang has no such quantization method.}
      - when: gate("loader-method") == "modelopt" and side_file
        then: crashes
        note: >-
          SGLang does not know this ModelOpt algorithm, and builds the model unquantized. The weights do not load, or
          the output is wrong.
      - when: gate("loader-method") == "modelopt"
        then: refused
        note: Of ModelOpt's FP8 algorithms, SGLang takes only the one that is scaled per tensor.
      - when: >-
          gate("loader-method") == "gptq" and vendor == "nvidia" and gate("marlin-symmetric") and gate("marlin-groups")
        then: refused
        note: Plain `gptq` is named, by the flag or by the model's defaults, and SGLang does not have it on NVIDIA GPUs.
        switch: "`--quantization gptq_marlin` restores Marlin."
      - when: gate("loader-method") == "gptq" and vendor == "nvidia"
        then: refused
        note: >-
          Marlin is the only kernel for GPTQ. It needs Ampere or newer, and symmetric weights of 4 or 8 bits in groups
          of 32, 64 or 128.
      - when: gate("loader-method") == "gptq"
        then: refused
        until: 0.5.23
        note: GPTQ is on SGLang's list for ROCm from 1.0.1.
      - when: vendor == "amd" and method == "mxfp4" and not gate("is-gfx95")
        then: refused
        note: Among AMD GPUs the method exists only for the MI350 family.
      - when: vendor == "amd" and gate("loader-method") == "modelopt_fp8" and not gate("rocm-modelopt-fp8")
        then: refused
        note: On ROCm, ModelOpt FP8 needs the MI350 family and SGLang 1.0.1.
      - when: >-
          vendor == "amd" and gate("loader-method") in ("modelopt_fp4", "modelopt_mixed", "gguf", "w4afp8",
          "bitsandbytes")
        then: refused
        note: The method is not on SGLang's list for ROCm.
      - when: vendor == "nvidia" and not gate("floor")
        then: refused
        note: The GPU is older than the checkpoint's method allows.
      - when: method == "awq" and format not in ("awq", "gptq")
        then: refused
        note: The AWQ method takes only 4 bits.
      - when: >-
          gate("loader-method") in ("awq", "gptq") and gate("run-dtype") != "float16" and (model != "ideal" or dtype !=
          "auto")
        then: refused
        note: Without Marlin, AWQ and GPTQ run only in FP16.
      - when: method in ("w4afp8", "mxfp4") and gate("run-dtype") != "bfloat16"
        then: refused
        note: The method runs only in BF16.
      - when: method not in ("bitsandbytes", "gguf") and gate("run-dtype") == "float32"
        then: refused
        note: The method does not run in FP32.
      - when: >-
          moe_runner_backend == "flashinfer_cutlass" and gate("server-names-method") and method not in ("modelopt",
          "mxfp8")
        then: refused
        note: This runner is allowed only with ModelOpt's methods.
      - when: >-
          moe_runner_backend == "flashinfer_trtllm" and gate("server-names-method") and method not in ("modelopt",
          "mxfp8", "fp8", "compressed-tensors")
        then: refused
        note: This runner is allowed only with FP8, MXFP8, ModelOpt and compressed-tensors.
      - when: >-
          quantization == "modelopt" and model != "nemotron_h" and moe_runner_backend in ("flashinfer_cutlass",
          "flashinfer_trtllm")
        then: refused
        note: These runners want the full name of the method, such as `modelopt_fp4`.
      - when: model == "mixtral" and gate("loader-method") in ("awq", "gptq")
        then: unknown
        note: With this method, SGLang builds each of Mixtral's experts from linear layers, which is not traced.
      - when: misread == "untargeted"
        then: refused
        note: >-
          The config neither targets nor ignores this layer, under the name that SGLang's class for the model gives it.
      - when: misread == "unquantized"
        then: crashes
        note: >-
          The checkpoint quantizes this layer, and SGLang's class for the model builds it unquantized. The weights do
          not load, or the output is wrong.
      - when: fused_parts_differ and model == "gemma4"
        then: unknown
        note: The config treats a fused layer's parts differently, and some of Gemma 4's layers lack a part.
      - when: fused_parts_differ
        then: refused
        note: SGLang fuses these projections into one layer, and the config quantizes them differently.
      - {include: glm4-shared-experts, when: is_linear and fuses_shared != "never"}
      - when: role == "other"
        then: unknown
        note: Whether SGLang quantizes a router or a vision tower depends on the model, and is not traced.
      - when: role == "head" and misread == "none" and not (method == "modelopt" and model in ("nemotron_h", "qwen3_next"))
        then: unknown
        note: A quantized output head is traced only for ModelOpt, in Nemotron-H and from Qwen3-Next on.
      - when: role == "head" and misread == "none"
        then: unknown
        until: 0.5.23
        note: A quantized output head is not traced in this release.
      - {include: linear-batched-order, when: role == "batched"}
      - {when: not usual_blocks, then: unknown, note: Only blocks of 128 by 128 are traced.}
expect: |
  >>> archs("refused", method="torchao", format="torchao") == nvidia | amd
  >>> cell(gfx942, method="awq", format="awq", model="llama")
  "refused"
  >>> cell(gfx942, method="awq", format="awq", model="llama", dtype="float16")
  "none"

tensor_parallel_size:
  type: number
  values: [1, 2, 4, 8]
  default: 1
  set_by: user
  label: tensor parallelism
  about: "`--tensor-parallel-size`, the number of GPUs over which each layer is split."
data_parallel_size:
  type: number
  values: [1, 2, 4, 8]
  default: 1
  set_by: user
  label: data parallelism
  about: "`--data-parallel-size`, the number of copies of the model. They share the experts, which are split over all their GPUs."
dtype:
  type: choice
  values: [auto, float16, bfloat16, float32]
  aliases: {half: float16, float: float32}
  default: auto
  set_by: user
  about: "`--dtype`, the type of the activations and of unquantized weights."
quantization:
  type: choice
  values: [
    auto, awq, awq_marlin, gptq, gptq_marlin, fp8, compressed-tensors, modelopt, modelopt_fp4, modelopt_mixed, mxfp4, quark,
    bitsandbytes, other]
  aliases: {
    none: auto, modelopt_mxfp8: other, modelopt_int8: other,
    auto_awq: other, auto_gptq: other, marlin: other, moe_wna16: other, inc: other, humming: other, torchao: other,
    gguf: other, w4afp8: other, fbgemm_fp8: other, fp_quant: other, experts_int8: other, gpt_oss_mxfp4: other,
    deepseek_v4_fp8: other, online: other, fp8_per_tensor: other, fp8_per_block: other, fp8_per_channel: other,
    int8_per_channel_weight_only: other, nvfp4_per_token: other, nvfp4_weight_only: other, mxfp8: other}
  default: auto
  set_by: user
  about: "`--quantization` names the checkpoint's method, which vLLM otherwise reads from the config."
enable_expert_parallel:
  default: false
  set_by: user
  about: "`--enable-expert-parallel` gives each GPU whole experts, and no slice of each."
VLLM_ROCM_USE_AITER: {default: false, set_by: user, about: "`VLLM_ROCM_USE_AITER=1` turns on AMD's AITER kernels."}

checkpoint_dtype:
  type: choice
  values: [bfloat16, float16, float32]
  default: bfloat16
  set_by: model
  label: the checkpoint's dtype
  from: checkpoint_dtype
unstable_in_float16:
  default: false
  set_by: model
  label: a model that overflows in FP16
  about: vLLM never runs Gemma 2, Gemma 3 or the dense GLM-4 in FP16.
  from: (model_type if outer_model_type == "" else outer_model_type) in ("gemma2", "gemma3", "gemma3_text", "glm4")
splits_evenly:
  default: true
  set_by: model
  label: heads and sizes that tensor parallelism divides
  from: splits_evenly
only_experts_uneven:
  default: false
  set_by: model
  label: a remainder in the routed experts alone
  from: only_experts_uneven
narrow_linear:
  default: false
  set_by: model
  label: a linear layer whose sizes change with tensor parallelism
  about: One GPU's share of a linear layer is less aligned than the whole layer, so the two could get different kernels.
  from: layer == "dense" and (align(k) != align(full_k) or align(n) != align(full_n))
whole_shared_expert:
  default: false
  set_by: model
  label: Qwen2-MoE
  about: From 0.35.0, vLLM builds this model through Transformers, and each GPU holds its whole shared expert.
  from: model_type == "qwen2_moe"
declared_method:
  type: choice
  values: [awq, gptq, fp8, compressed-tensors, modelopt, mxfp4, quark, bitsandbytes, other]
  aliases: {modelopt_fp4: modelopt, modelopt_mixed: modelopt}
  default: other
  set_by: model
  label: the config's method
  about: The `quant_method` to which `--quantization` is compared.
  from: quant_method
has_experts: {default: true, set_by: model, label: a model with experts, from: has_experts}

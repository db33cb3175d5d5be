# What SGLang decides by the model. The defaults describe the ideal model of each route.
model:
  type: choice
  values:
    [ideal, plain, llama, qwen3_moe, qwen3_vl, qwen3_vl_moe, qwen3_next, deepseek, deepseek_v4, glm4_moe, gpt_oss,
     llama4, gemma4, mimo_v2, minimax_m2, nemotron_h, olmo2, exaone4, step3, granite_hybrid, mixtral, other]
  default: ideal
  set_by: model
  label: model
  about: >-
    The architectures that share SGLang's adjustments. `plain` ones have none, and `other` ones are not traced.
  from: '"plain" if architecture == "" else architecture'
  aliases:
    LlamaForCausalLM: llama
    MistralForCausalLM: llama
    Qwen3MoeForCausalLM: qwen3_moe
    Qwen3VLForConditionalGeneration: qwen3_vl
    Qwen3VLMoeForConditionalGeneration: qwen3_vl_moe
    Qwen3NextForCausalLM: qwen3_next
    Qwen3_5ForConditionalGeneration: qwen3_next
    Qwen3_5MoeForConditionalGeneration: qwen3_next
    DeepseekV3ForCausalLM: deepseek
    DeepseekV32ForCausalLM: deepseek
    GlmMoeDsaForCausalLM: deepseek
    KimiK25ForConditionalGeneration: deepseek
    DeepseekV4ForCausalLM: deepseek_v4
    Glm4MoeForCausalLM: glm4_moe
    GptOssForCausalLM: gpt_oss
    Llama4ForCausalLM: llama4
    Llama4ForConditionalGeneration: llama4
    Gemma4ForCausalLM: gemma4
    Gemma4ForConditionalGeneration: gemma4
    Gemma4UnifiedForConditionalGeneration: gemma4
    MiMoV2FlashForCausalLM: mimo_v2
    MiniMaxM2ForCausalLM: minimax_m2
    NemotronHForCausalLM: nemotron_h
    Olmo2ForCausalLM: olmo2
    Olmo3ForCausalLM: olmo2
    Exaone4ForCausalLM: exaone4
    Step3p5ForCausalLM: step3
    Step3p7ForConditionalGeneration: step3
    GraniteMoeHybridForCausalLM: granite_hybrid
    ApertusForCausalLM: plain
    ArceeForCausalLM: plain
    CohereForCausalLM: plain
    Cohere2ForCausalLM: plain
    DeciLMForCausalLM: plain
    DeepseekV2ForCausalLM: plain
    Ernie4_5_MoeForCausalLM: plain
    GemmaForCausalLM: plain
    Gemma2ForCausalLM: plain
    Gemma3ForCausalLM: plain
    Gemma3ForConditionalGeneration: plain
    Glm4ForCausalLM: plain
    Glm4MoeLiteForCausalLM: plain
    Glm4vForConditionalGeneration: plain
    Glm4vMoeForConditionalGeneration: plain
    GraniteForCausalLM: plain
    GraniteMoeForCausalLM: plain
    HunYuanDenseV1ForCausalLM: plain
    InternLM2ForCausalLM: plain
    InternLM3ForCausalLM: plain
    InternVLChatModel: plain
    LlavaForConditionalGeneration: plain
    MiMoForCausalLM: plain
    Ministral3ForCausalLM: plain
    Mistral3ForConditionalGeneration: plain
    MixtralForCausalLM: mixtral
    OlmoForCausalLM: plain
    Phi3ForCausalLM: plain
    PhiMoEForCausalLM: plain
    Qwen2ForCausalLM: plain
    Qwen2MoeForCausalLM: plain
    Qwen2VLForConditionalGeneration: plain
    Qwen2_5_VLForConditionalGeneration: plain
    Qwen3ForCausalLM: plain
    Ernie4_5ForCausalLM: plain
    SeedOssForCausalLM: plain
    SmolLM3ForCausalLM: plain
    Starcoder2ForCausalLM: plain
llama_loader:
  default: false
  set_by: model
  label: a linear layer that Llama's class loads
  from: >-
    layer == "dense" and (
    architecture in ("LlamaForCausalLM", "Llama4ForCausalLM", "MistralForCausalLM", "Ministral3ForCausalLM",
    "Phi3ForCausalLM", "InternLM3ForCausalLM")
    or architecture in ("LlavaForConditionalGeneration", "Mistral3ForConditionalGeneration")
    and model_type in ("llama", "mistral", "ministral3"))
llava_tower:
  type: choice
  values: [none, clip, other]
  default: none
  set_by: model
  label: LLaVA's vision tower
  about: It is `none` for any other model, and for Pixtral's tower, for which SGLang has a class.
  from: >-
    "none" if architecture != "LlavaForConditionalGeneration" or tower_type == "pixtral"
    else "clip" if tower_type in ("", "clip_vision_model") else "other"
checkpoint_dtype:
  type: choice
  values: [bfloat16, float16]
  default: bfloat16
  set_by: model
  label: the checkpoint's dtype
  about: SGLang takes FP32, or a config without a dtype, for FP16. In a Gemma it takes them for BF16.
  from: >-
    checkpoint_dtype if checkpoint_dtype != "float32" and (declares_dtype or architecture == "")
    else "bfloat16" if model_type in ("gemma", "gemma2", "gemma3_text", "gemma4_text", "gemma4_unified_text")
    else "float16"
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
experts_align:
  type: number
  values: [0, 1, 2, 4, 8, 16, 32, 64, 128, 256]
  default: 0
  set_by: model
  label: number of experts divisible by
  about: Attention stands in for unquantized experts. It is 0 for any other layer but a checkpoint's experts.
  from: align(experts) if experts > 0 else 0
role:
  type: choice
  values: [usual, head, batched, other]
  default: usual
  set_by: model
  label: kind of linear layer
  from: '"usual" if role == "" else role'
activation:
  type: choice
  values: [silu, gelu, relu2, other]
  aliases: {gelu_tanh: gelu}
  default: silu
  set_by: model
  label: the experts' activation
  from: activation
unquantized_experts:
  default: false
  set_by: model
  label: unquantized experts
  from: unquantized_experts

# Attention
attention:
  type: choice
  values: [standard, mla, sparse-mla, other]
  default: standard
  set_by: model
  label: attention
  from: '"standard" if attention == "" else attention'
head_size:
  type: choice
  values: [usual, multiple-of-64, small, other]
  default: usual
  set_by: model
  label: head size
  about: The usual sizes are 64, 128, 256 and 512. Small ones are multiples of 8 below 128.
  from: >-
    "usual" if head_size in (0, 64, 128, 256, 512) else "multiple-of-64" if head_size == 192
    else "small" if head_size < 128 and head_size % 8 == 0 else "other"
multimodal:
  default: false
  set_by: model
  label: a model that takes images
  from: layer == "kv" and outer_model_type != model_type
fuses_allreduce:
  default: false
  set_by: model
  label: a model whose all-reduce SGLang fuses by default
  from: >-
    architecture in ("DeepseekV3ForCausalLM", "DeepseekV32ForCausalLM", "GlmMoeDsaForCausalLM", "Glm4MoeForCausalLM",
    "GptOssForCausalLM", "KimiK25ForConditionalGeneration", "NemotronHForCausalLM", "Qwen3MoeForCausalLM",
    "Qwen3NextForCausalLM", "Qwen3VLMoeForConditionalGeneration", "Qwen3_5ForConditionalGeneration",
    "Qwen3_5MoeForConditionalGeneration")
own_draft:
  default: false
  set_by: model
  label: draft layers of its own
  about: DeepSeek-V3 and its kin, and GLM-4.5 and later, in the formats that their makers publish.
  from: >-
    layer == "kv" and outer_model_type in ("deepseek_v3", "deepseek_v32", "glm_moe_dsa", "glm4_moe")
    and quant_method in ("", "fp8") and draft_layers != 0
aiter_heads:
  default: true
  set_by: model
  label: 16 or 128 heads on each GPU
  from: heads in (16, 128)
glm5:
  default: false
  set_by: model
  label: GLM-5
  from: architecture == "GlmMoeDsaForCausalLM"
declares_fp8_cache:
  default: false
  set_by: model
  label: a checkpoint that declares an FP8 cache
  from: cache_scheme == "fp8" and quant_method != "quark"
mamba:
  default: true
  set_by: model
  label: Mamba layers
  about: Read only for Granite 4.
  from: hybrid or architecture != "GraniteMoeHybridForCausalLM"
method_is_mxfp4:
  default: false
  set_by: model
  label: attention in a checkpoint of method `mxfp4`
  from: layer == "kv" and quant_method == "mxfp4"
quantized:
  default: true
  set_by: model
  label: a quantized checkpoint
  from: quant_method != ""

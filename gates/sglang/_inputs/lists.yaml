# How SGLang's reading of a config's lists compares with what the checkpoint holds.
misread:
  type: choice
  values: [none, unquantized, untargeted, otherwise]
  default: none
  set_by: model
  label: how SGLang misreads the config's lists
  about: >-
    It leaves a quantized layer `unquantized`, finds a layer `untargeted`, or quantizes one `otherwise` than the
    checkpoint does.
  from: '"none" if misread == "" else misread'
fused_parts_differ:
  default: false
  set_by: model
  label: a fused layer whose parts differ
  from: fused_parts_differ
lists_need:
  type: choice
  values: [any-release, single-experts, newest-matching]
  default: any-release
  set_by: model
  label: what the config's lists need of the release
  from: >-
    "newest-matching" if not relies_on <= {"single-experts"} else "single-experts" if "single-experts" in relies_on
    else "any-release"
shared_expert:
  type: choice
  values: [none, alike, alone, apart]
  default: none
  set_by: model
  label: the shared expert's scheme
  about: >-
    The shared and the routed experts are quantized `apart`. Otherwise the shared one is `alone` among the linear layers
    with its scheme, or `alike`.
  from: '"none" if shared_expert == "" else shared_expert'
fuses_shared:
  type: choice
  values: [never, deepseek, glm4, glm4v, glm4-lite, qwen3-next, qwen3-5]
  default: never
  set_by: model
  label: the class that may fuse a shared expert into the routed ones
  from: >-
    "never" if shared_expert == ""
    else "glm4" if architecture == "Glm4MoeForCausalLM"
    else "glm4v" if architecture == "Glm4vMoeForConditionalGeneration"
    else "glm4-lite" if architecture == "Glm4MoeLiteForCausalLM"
    else "qwen3-next" if architecture == "Qwen3NextForCausalLM"
    else "qwen3-5" if model_type == "qwen3_5_moe_text"
    else "deepseek" if architecture in ("DeepseekV3ForCausalLM", "GlmMoeDsaForCausalLM") and experts in (0, 256)
    else "deepseek" if model_type == "kimi_k2" and method == "quark"
    else "never"
is_linear:
  default: true
  set_by: model
  label: a linear layer
  about: Read only for a model with shared experts.
  from: layer == "dense" or shared_expert == ""

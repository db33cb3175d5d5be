# The keys of `--speculative-config`, and what else bears on them.
speculative_method:
  type: choice
  values: [none, mtp, ngram, ngram_gpu, suffix, eagle, eagle3, draft_model, dflash, dspark, other]
  aliases: {
    deepseek_mtp: mtp, glm4_moe_mtp: mtp, qwen3_next_mtp: mtp, qwen3_5_mtp: mtp,
    bailing_hybrid_mtp: other, bailing_hybrid_v3_mtp: other, dots3_note_mtp: other, ernie_mtp: other,
    exaone4_5_mtp: other, exaone_moe_mtp: other, gemma4_mtp: other, glm4_moe_lite_mtp: other, glm5_next_mtp: other,
    glm_ocr_mtp: other, hy_v3_mtp: other, hy_v4_mtp: other, inkling_mtp: other, kimi_k3_mtp: other,
    longcat_flash_mtp: other, mimo_mtp: other, mimo_v2_mtp: other, minimax_m3_mtp: other, nemotron_h_mtp: other,
    nemotron3_5_transcribe_mtp: other, nemotron_shortcut_mtp: other, pangu_ultra_moe_mtp: other, qwen4_exp_mtp: other,
    step3p5_mtp: other, step5_mtp: other, custom_class: other, dfly: other, double_forward: other,
    extract_hidden_states: other, medusa: other, mlp_speculator: other, single_forward: other}
  default: none
  set_by: user
  option: --speculative-config.method
  about: The `method` in `--speculative-config`, by which tokens are drafted.
num_speculative_tokens:
  type: number
  values: [3]
  default: 3
  set_by: user
  option: --speculative-config.num-speculative-tokens
  about: The `num_speculative_tokens` in `--speculative-config`, the length of a draft.
method_stated: {default: false, set_by: user, stated: speculative_method, label: a speculative method given}
draft_tokens_stated: {default: false, set_by: user, stated: num_speculative_tokens, label: a draft's length given}
async_scheduling:
  default: false
  set_by: user
  about: "`--async-scheduling` demands what vLLM otherwise turns on where it can. It changes no kernel."
pipeline_parallel_size:
  type: number
  values: [1, 2]
  default: 1
  set_by: user
  label: pipeline parallelism
  about: It changes no kernel, but limits speculative decoding.

own_draft:
  type: choice
  values: [traced, absent, other]
  default: other
  set_by: model
  label: the model's own MTP layer
  about: >-
    `traced` is the one layer of DeepSeek-V3 to V4, GLM-4.5 to GLM-5 and Qwen3.5, unquantized or of the method `fp8`. With FP8, the
    model's width must split into whole blocks on eight GPUs, and all its experts be quantized, so that they speak for the
    draft's. `absent` is an architecture for which vLLM has no such layer.
  from: >-
    "absent" if outer_model_type in ("llama", "mistral", "mixtral", "qwen2", "qwen3", "qwen3_moe", "gpt_oss", "minimax_m2")
    else "traced" if draft_layers == 1 and (quant_method == "" or quant_method == "fp8" and hidden_size % 1024 == 0
    and not unquantized_experts and not unquantized_shared_expert)
    and outer_model_type in ("deepseek_v3", "deepseek_v32", "deepseek_v4", "glm_moe_dsa", "glm4_moe", "qwen3_5", "qwen3_5_moe")
    else "other"

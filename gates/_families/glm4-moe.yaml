title: GLM-4.5 to GLM-4.7
model_types: [glm4_moe, glm4v_moe_text, Glm4vMoe_text]
architectures: [Glm4MoeForCausalLM]
like: shared-experts
facts:
  draft_layers: number("num_nextn_predict_layers") if given("num_nextn_predict_layers") else -1

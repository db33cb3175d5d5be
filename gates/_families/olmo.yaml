title: OLMo
model_types: [olmo, olmo2, olmo3]
architectures: [OlmoForCausalLM, Olmo2ForCausalLM, Olmo3ForCausalLM]
like: llama

title: StableLM
model_types: [stablelm]
architectures: [StableLmForCausalLM]
like: decoder
values: {input_bias: flag("use_qkv_bias")}

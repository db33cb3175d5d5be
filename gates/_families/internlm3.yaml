title: InternLM3
model_types: [internlm3]
architectures: [InternLM3ForCausalLM]
like: llama
values: {input_bias: flag("qkv_bias"), output_bias: flag("bias")}

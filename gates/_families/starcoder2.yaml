title: StarCoder2
model_types: [starcoder2]
architectures: [Starcoder2ForCausalLM]
like: decoder
values:
  tied: true
  input_bias: flag("use_bias", default=true)
  output_bias: input_bias
modules:
  mlp: {when: false}
  mlp.c_fc: {k: hidden_size, n: split(intermediate_size), facts: {bias: input_bias}}
  mlp.c_proj: {k: split(intermediate_size), n: hidden_size, facts: {bias: input_bias}}

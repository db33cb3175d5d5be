title: Phi-1.5 and Phi-2
model_types: [phi]
architectures: [PhiForCausalLM]
like: decoder
values: {input_bias: true}
modules:
  self_attn.o_proj: {when: false}
  self_attn.dense: {k: split(hidden_size), n: hidden_size, facts: {bias: true}}
  mlp: {when: false}
  mlp.fc1: {k: hidden_size, n: split(intermediate_size), facts: {bias: true}}
  mlp.fc2: {k: split(intermediate_size), n: hidden_size, facts: {bias: true}}

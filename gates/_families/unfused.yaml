title: A decoder whose projections stay apart, as in Transformers
values:
  size: number("head_dim", default=hidden_size // num_attention_heads)
  keys: share(number("num_key_value_heads", default=num_attention_heads)) * size
modules:
  self_attn.qkv_proj: {when: false}
  self_attn.q_proj: {k: hidden_size, n: split(num_attention_heads) * size}
  self_attn.k_proj: {k: hidden_size, n: keys}
  self_attn.v_proj: {k: hidden_size, n: keys}
  mlp.gate_up_proj: {when: false}
  mlp.gate_proj: {k: hidden_size, n: split(intermediate_size)}
  mlp.up_proj: {k: hidden_size, n: split(intermediate_size)}
unmodelled:
  more GPUs than key heads in a model of Transformers: ranks > number("num_key_value_heads", default=num_attention_heads)

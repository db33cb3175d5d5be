title: ChatGLM and the first GLM-4, whose checkpoints come fused
model_types: [chatglm]
architectures: [ChatGLMModel, ChatGLMForConditionalGeneration]
layers_at: transformer.encoder.layers
head_at: transformer.output_layer
defaults: {num_hidden_layers: num_layers}
values:
  tied: false
  kv_heads: multi_query_group_num if flag("multi_query_attention") else num_attention_heads
  head_size: hidden_size // num_attention_heads
modules:
  self_attention: {block: attention}
  self_attention.qkv_proj: {when: false}
  self_attention.o_proj: {when: false}
  self_attention.query_key_value:
    k: hidden_size
    n: (split(num_attention_heads) + 2 * share(kv_heads)) * head_size
    facts: {bias: flag("add_qkv_bias")}
  self_attention.dense: {k: split(num_attention_heads) * head_size, n: hidden_size}
  mlp.dense_h_to_4h: {k: hidden_size, n: 2 * split(ffn_hidden_size)}
  mlp.dense_4h_to_h: {k: split(ffn_hidden_size), n: hidden_size}
unmodelled:
  GLM-4V's vision tower: given("vision_config")

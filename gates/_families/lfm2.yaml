title: LFM2
model_types: [lfm2]
architectures: [Lfm2ForCausalLM]
renames: {.conv.: .short_conv.}
defaults: {block_ff_dim: intermediate_size, block_multiple_of: 256}
values:
  tied: true
  sparse: false
  scaled_width: number("block_ffn_dim_multiplier", default=1, times=2 * block_ff_dim // 3)
  width: >-
    (scaled_width + block_multiple_of - 1) // block_multiple_of * block_multiple_of
    if flag("block_auto_adjust_ff_dim", default=true) else block_ff_dim
per_layer:
  attends: text("layer_types", layer) == "full_attention" if given("layer_types") else listed(layer, "full_attn_idxs")
modules:
  self_attn: {block: attention, when: attends}
  self_attn.o_proj: {when: false}
  self_attn.out_proj: {when: attends, k: split(hidden_size), n: hidden_size}
  short_conv.in_proj: {when: not attends, k: hidden_size, n: 3 * split(hidden_size)}
  short_conv.out_proj: {when: not attends, k: split(hidden_size), n: hidden_size}
  feed_forward.w13: {when: not sparse, k: hidden_size, parts: {w1: split(width), w3: split(width)}}
  feed_forward.w2: {when: not sparse, k: split(width), n: hidden_size}
facts: {hybrid: true}

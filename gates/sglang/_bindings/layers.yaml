# The layers that SGLang's dispatch functions are asked about.
python:
  torch.float16: '"float16"'
  torch.bfloat16: '"bfloat16"'
  torch.float32: '"float32"'
  torch.float8_e4m3fn: '"float8_e4m3fn"'
  torch.int32: '"int32"'

  # A linear layer of FP8 blocks, on a batch too large for the kernels that take a few tokens
  batch_of(k, dtype): "obj(shape=(4096, k), dtype=dtype, view=lambda *sizes: obj(shape=(4096, k), dtype=dtype))"
  block_weights: obj(shape=(n_align, k_align), ndim=2, T=None)
  "*._use_fp8_block_gemv(*arguments)": "False"
  "*.sglang_per_token_group_quant_fp8(*arguments, **options)": (None, None)
  "*.sglang_per_token_group_quant_fp8_row_padded(*arguments)": (None, None)

  # A model without sinks, whose heads all have one size of the class that `head_size` names
  head_dim: '{"usual": 128, "multiple-of-64": 192, "small": 96, "other": 160}[head_size]'
  plain_model: >-
    obj(hf_config=obj(architectures=["LlamaForCausalLM"]), has_asymmetric_kv=False, has_attention_sinks=False,
    head_dim=head_dim, v_head_dim=head_dim, swa_head_dim=head_dim, swa_v_head_dim=head_dim,
    get_num_kv_heads=lambda parts: 16 if aiter_heads else 8)

# What a format's name leaves open. The defaults are those of the usual checkpoint.
group_size:
  type: number
  values: [0, 16, 32, 64, 128, 256]
  default: 128
  set_by: model
  label: group size
  about: The inputs that share a scale. It is 0 where a whole channel or tensor shares one.
  from: group_size
usual_blocks:
  default: true
  set_by: model
  label: blocks of 128 by 128
  from: format != "fp8-block" or group_size == 128 and block_rows == 128
block_scales:
  default: false
  set_by: model
  label: a scale for each block
  about: Read only for weight-only FP8.
  from: weight_scales == "block"
symmetric:
  default: true
  set_by: model
  label: weights without zero points
  about: Read only where the format does not say. `awq` has zero points and `gptq` has none.
  from: symmetric
act_order:
  type: choice
  values: [none, weight, group]
  default: none
  set_by: model
  label: activation order
  from: '"group" if act_order else "weight" if any_act_order else "none"'
activation_scheme:
  type: choice
  values: [usual, static, token, tensor]
  default: usual
  set_by: model
  label: activation scales
  about: Read only for FP8, where the usual scales are static per tensor, and otherwise dynamic per token or group.
  from: >-
    "usual" if static_activations and format == "fp8-tensor" else "static" if static_activations
    else "tensor" if activation_scales == "tensor" else "token" if format == "fp8-tensor" else "usual"
packed:
  default: true
  set_by: model
  label: the format `pack-quantized`
  about: Read only for integer experts from compressed-tensors, where the whole config must have that format.
  from: outer_packing == "pack-quantized"
other_packing:
  default: false
  set_by: model
  label: an unusual packing
  about: AutoRound usually packs weights with zero points as AWQ does, and others as GPTQ does.
  from: method == "auto-round" and packing != ("auto_round:auto_gptq" if symmetric else "auto_round:auto_awq")
mixed_precision:
  default: false
  set_by: model
  label: ModelOpt's mixed precision
  from: mixed_precision
side_file:
  default: false
  set_by: model
  label: quantization described outside config.json
  from: side_file

# The sizes of a layer on one GPU.
k_align:
  type: number
  values: [1, 2, 4, 8, 16, 32, 64, 128, 256]
  default: 256
  set_by: model
  label: input size divisible by
  from: align(k)
n_align:
  type: number
  values: [1, 2, 4, 8, 16, 32, 64, 128, 256]
  default: 256
  set_by: model
  label: output size divisible by
  from: align(n)
few_inputs:
  default: false
  set_by: model
  label: fewer than 256 inputs
  from: layer == "dense" and k < 256
whole_groups:
  default: true
  set_by: model
  label: whole groups on each GPU
  from: true if group_size == 0 else (n if layer == "moe" else k) % group_size == 0
whole_blocks:
  default: true
  set_by: model
  label: whole blocks on each GPU
  from: whole_blocks and whole_part_blocks
whole_expert_blocks:
  default: true
  set_by: model
  label: experts of whole blocks before they are split
  from: format != "fp8-block" or layer != "moe" or full_n % 128 == 0 and k % 128 == 0

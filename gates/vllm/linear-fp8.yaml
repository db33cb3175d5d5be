title: Linear FP8 layers
summary: From a method's FP8 layer, of any kind of scale, to its order of kernels.
vendors: [nvidia, amd]
order: true
watches:
  - {path: vllm/*/quantization/*, checks: [Fp8LinearMethod, CompressedTensorsW8A*Fp8]}
  - {path: vllm/models/deepseek_v4/*, lines: ["def _pad_shared_*"]}   # which classes pad a layer
revisions:
  - since: 0.20.0
    source:
      path: vllm/model_executor/layers/quantization/utils/fp8_utils.py
      symbol: validate_fp8_block_shape
      also:
        - {path: vllm/model_executor/kernels/linear/__init__.py, symbol: _POSSIBLE_WFP8A16_KERNELS}
      unproved: It joins checks that stand in several methods' classes. The orders that it includes are proved.
    rules:
      - {include: before-linear}
      - {when: vendor == "nvidia" and not gate("floor-fp8"), then: refused, note: FP8 layers need Turing or newer.}
      - when: (format == "fp8-block" or block_scales) and method != "modelopt" and not whole_blocks
        then: refused
        note: Tensor parallelism, or the fusing of projections, splits a block of this layer.
      - when: padded and vendor == "amd"
        then: refused
        note: Tensor parallelism splits a block of this layer, which only the class for NVIDIA GPUs pads.
      - when: padded
        then: refused
        until: 0.23.0
        note: Tensor parallelism splits a block of this layer, which is padded from 0.24.0.
      - when: format == "fp8-block" and gate("static-activations")
        then: refused
        note: Block FP8 needs dynamic activation scales.
      - when: format == "fp8-block" and (group_size != block_rows or group_size == 32)
        then: unknown
        note: Blocks of this shape are not traced.
      - when: vendor == "amd" and format == "fp8-w8a16"
        then: refused
        until: 0.35.0
        note: ROCm has a kernel for weight-only FP8 from 0.36.0.
      - include: unbuilt
        when: vendor == "nvidia" or format in ("fp8-block", "fp8-w8a16") or gate("rocm-fp8-units")
      - {include: unbuilt, until: 0.28.0}
      - {include: rocm-linear-order-fp8-w8a16, when: vendor == "amd" and format == "fp8-w8a16", since: 0.36.0}
      - {include: rocm-linear-order-fp8-block, when: vendor == "amd" and format == "fp8-block"}
      - {include: rocm-linear-order-fp8, when: vendor == "amd"}
      - {include: linear-order-fp8-w8a16, when: format == "fp8-w8a16"}
      - include: linear-order-fp8-w8a16
        when: method == "compressed-tensors" and not gate("floor-ct-fp8")
        note: Below Ada, compressed-tensors swaps in its weight-only scheme, which has an order of its own.
      - {include: linear-order-fp8-block, when: format == "fp8-block"}
      - {include: linear-order-fp8}
history:
  - date: 2027-01-02
    kind: corrected
    release: 0.24.0
    was: DeepSeek-V4-Pro is refused on 16 GPUs, since that splits a block of its shared expert.
    now: On NVIDIA GPUs vLLM pads that expert to whole blocks.
    check: |
      >>> cell(sm90, format="fp8-block", method="fp8", padded=True)
      "native"
expect: |
  >>> cell(sm90, format="fp8-block", method="fp8", whole_blocks=False)
  "refused"
  >>> cell(sm89, format="fp8-block", method="fp8", group_size=32, block_rows=32, linear_backend="triton")
  unknown
  >>> kernel_id(sm90, format="fp8-block", method="fp8", group_size=64, block_rows=64, linear_backend="triton")
  "linear-triton-fp8-block"

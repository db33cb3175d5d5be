title: Triton experts, integer weights
summary: SGLang's fused Triton kernel for experts with integer weights and 16-bit activations.
vendors: [nvidia, amd]
kernel: {asked_by: [triton]}
revisions:
  - since: 0.5.20
    name: triton
    source:
      path: sglang/srt/layers/quantization/compressed_tensors/schemes/compressed_tensors_wNa16_moe.py
      symbol: CompressedTensorsWNA16TritonMoE
      also:
        - path: sglang/srt/layers/quantization/moe_wna16.py
          symbol: MoeWNA16Method.create_moe_runner
    rules:
      - {include: official-build}
      - when: method != "compressed-tensors" and activation in ("gelu", "relu2")
        then: crashes
        since: 1.0.1
        note: An assertion in this fallback wants SiLU, at the first forward pass.
      - when: method != "compressed-tensors" and activation != "silu"
        then: unknown
        note: This fallback is traced only for SiLU.
      - when: method != "compressed-tensors" and n_align < 32 and group_size != 0
        then: refused
        note: An assertion wants experts whose size on one GPU 32 divides.
      - when: n_align < 32 or group_size == 0 or act_order == "group"
        then: unknown
        note: The Triton kernel is traced for whole groups of 32 or more, without an index.
      - when: format == "int8-w8a16" and method == "compressed-tensors"
        then: unknown
        note: This scheme's Triton runner is traced only for 4 bits.
      - {include: weights-fit}
      - {when: format == "int8-w8a16", then: native, runs: W8A16}
      - {then: native, runs: W4A16}
expect: |
  >>> cell(sm90, format="gptq", method="auto-round", n_align=16, group_size=0)
  unknown
  >>> cell(sm90, format="awq", method="awq", n_align=31) == "refused" != cell(sm90, format="awq", method="awq", n_align=32)
  >>> cell(sm100, format="gptq", method="compressed-tensors", n_align=32, group_size=32)
  "native"
  >>> cell(sm100, format="gptq", method="compressed-tensors", n_align=31)
  unknown
  >>> cell(sm100, format="gptq", method="compressed-tensors", group_size=0)
  unknown

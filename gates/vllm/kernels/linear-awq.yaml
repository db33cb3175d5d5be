title: Plain AWQ
summary: >-
  The AWQ method's own kernel, for layers that it does not hand to the common order. It ignores `--linear-backend`.
vendors: [nvidia, amd]
kernel:
  symbols: ["vllm::awq::gemm_forward_4bit*", "vllm::awq::dequantize_weights"]
revisions:
  - since: 0.20.0
    source:
      path: vllm/model_executor/layers/quantization/awq.py
      symbol: AWQLinearMethod
      unproved: The method has no test of acceptance. Its checks stand where it creates the weights.
    rules:
      - when: not whole_groups or (group_size == 0 and split_inputs) or n_align % 8 != 0
        then: refused
        note: One GPU's share of this layer ends inside a group of scales or a packed word.
      - when: vendor == "nvidia" and gate("run-dtype") != "float16"
        then: crashes
        note: On NVIDIA this kernel reads its tensors as FP16.
      - when: vendor == "nvidia" and group_size % 32 != 0
        then: crashes
        note: On NVIDIA it needs groups of a multiple of 32.
      - when: vendor == "nvidia"
        then: native
        runs: W4A16
        note: From 256 tokens on, the weights are expanded first.
      - when: not gate("linear-marlin-groups")
        then: unknown
        selected: true
        note: Which other group sizes the Triton kernel takes is not traced.
      - then: native
        runs: W4A16
        note: A Triton kernel takes small batches. From 256 tokens on, the weights are expanded first.
  - since: 0.24.0
    source:
      path: vllm/model_executor/layers/quantization/auto_awq.py
      symbol: AutoAWQLinearMethod
expect: |
  >>> cell(gfx942) == cell(sm80, dtype="float16") == "native"
  >>> cell(sm80) == cell(sm75, group_size=16) == "crashes"
  >>> cell(gfx942, whole_groups=False) == cell(gfx942, group_size=0, split_inputs=True) == "refused"

title: Linear AWQ layers
summary: The AWQ method hands a layer to the common order if Marlin could run it, and otherwise uses its own kernel.
vendors: [nvidia, amd]
order: true
watches:
  - {path: vllm/*/quantization/*awq*, checks: ["*Linear*", "*Config"]}
revisions:
  - since: 0.20.0
    source:
      path: vllm/model_executor/layers/quantization/awq_marlin.py
      symbol: AWQMarlinConfig.get_quant_method
      unproved: It joins checks that stand in several methods' classes. The orders that it includes are proved.
    rules:
      - {include: unbuilt}
      - {try: linear-awq, when: format != "awq" or not gate("linear-marlin-groups") or not whole_groups}
      - {try: linear-awq, when: quantization == "awq", until: 0.23.0, note: "`--quantization awq` asks for the plain method."}
      - {try: linear-awq, when: vendor == "amd", since: 0.24.0, until: 0.35.0}
      - {try: linear-awq, when: not gate("linear-marlin-tiles"), until: 0.23.0}
      - when: group_size == 0 and split_inputs
        then: refused
        since: 0.36.0
        note: AWQ with a scale for each channel cannot be split along its inputs.
      - {include: linear-wna16}
  - since: 0.24.0
    source:
      path: vllm/model_executor/layers/quantization/auto_awq.py
      symbol: AutoAWQConfig.get_quant_method
      quote: ["current_platform.is_cuda()"]
  - since: 0.36.0
    note: On ROCm too, the method joins the common order of kernels.
    source:
      quote: ["current_platform.is_cuda_alike()"]
expect: |
  >>> kernel_id(gfx942, format="awq", release="0.35.0") == kernel_id(sm90, format="awq", group_size=256) == "linear-awq"
  >>> kernel_id(gfx942, format="awq", release="0.23.0")
  "linear-triton-w4a16"
  >>> cell(sm90, format="awq", group_size=0, split_inputs=True)
  "refused"

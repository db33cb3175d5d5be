title: Plain GPTQ
summary: >-
  The GPTQ method's own Exllama kernel, for checkpoints that Marlin cannot take. It also takes zero points, and 2 or 3
  bits.
vendors: [nvidia, amd]
kernel:
  symbols: ["vllm::gptq::gemm_half_q_half_gptq_*"]
revisions:
  - since: 0.20.0
    source:
      path: vllm/model_executor/layers/quantization/gptq.py
      symbol: GPTQLinearMethod
      unproved: The method has no test of acceptance. Its checks stand where it creates the weights.
    rules:
      - when: not whole_groups or n_align % 8 != 0
        then: refused
        note: One GPU's share of this GPTQ layer ends inside a group of scales or a packed word.
      - when: gate("run-dtype") != "float16"
        then: unknown
        selected: true
        note: The kernel is written for FP16, and what it does with another dtype is not traced.
      - {include: linear-runs-wna16}
  - since: 0.22.0
    removed: true
    note: The kernel is removed, and with it the variants that only it took.
expect: |
  >>> cell(gfx942, format="gptq", dtype="float16", release="0.21.0")
  "native"

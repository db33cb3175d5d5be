title: Linear GPTQ layers
summary: >-
  The GPTQ method takes only what Marlin could run, on ROCm too. Up to 0.21.0 it had a kernel of its own for the rest.
vendors: [nvidia, amd]
order: true
watches:
  - {path: vllm/*/quantization/*gptq*, checks: ["*Linear*", "*Config"]}
revisions:
  - since: 0.20.0
    source:
      path: vllm/model_executor/layers/quantization/gptq_marlin.py
      symbol: GPTQMarlinLinearMethod.__init__
      quote: ["verify_marlin_supported("]
      unproved: It joins checks that stand in several methods' classes. The orders that it includes are proved.
    rules:
      - {include: unbuilt, when: not gate("gptq-marlin"), until: 0.21.0}
      - {try: linear-gptq, when: not gate("gptq-marlin"), until: 0.21.0}
      - when: not gate("linear-marlin-groups")
        then: refused
        since: 0.22.0
        note: The GPTQ method takes groups of 32, 64 or 128, or whole channels.
      - {include: linear-wna16}
  - since: 0.22.0
    source:
      path: vllm/model_executor/layers/quantization/auto_gptq.py
      symbol: AutoGPTQLinearMethod.__init__
expect: |
  >>> cell(gfx942, format="gptq", group_size=16)
  "refused"
  >>> kernel_id(gfx942, format="gptq", dtype="float16", release="0.21.0")
  "linear-gptq"

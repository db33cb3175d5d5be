title: GPTQ handed to Marlin
summary: >-
  Whether a GPTQ checkpoint is handed to Marlin's method. The plain method, which takes the rest, runs only in FP16.
vendors: [nvidia, amd]
revisions:
  - since: 0.20.0
    source:
      path: vllm/model_executor/layers/quantization/gptq_marlin.py
      symbol: GPTQMarlinConfig.is_gptq_marlin_compatible
      quote: ["check_marlin_supported("]
      unproved: It reads the checkpoint's config as a dictionary.
    rules:
      - {when: quantization == "gptq", then: false, note: "`--quantization gptq` asks for the plain method."}
      - when: vendor == "amd" or not gate("linear-marlin-int4")
        then: false
        note: Marlin's method needs an NVIDIA GPU from Turing on.
      - when: gate("linear-weight-type") not in ("uint4b8", "uint8b128")
        then: false
        note: Marlin's method needs symmetric weights of 4 or 8 bits.
      - {then: gate("linear-marlin-groups")}
  - since: 0.22.0
    removed: true
    note: The two methods become one.
expect: |
  >>> archs(format="gptq", release="0.21.0")
  span(sm75, sm121)

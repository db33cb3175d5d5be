title: Next after Conch for INT4
summary: Which kernel is tried on AWQ and GPTQ layers that Machete, Marlin and Conch all refuse.
outcomes: [exllama, humming]
refines: [vllm/dense-gptq]
revisions:
  - since: 0.31.0
    source:
      path: vllm/model_executor/kernels/linear/__init__.py
      symbol: _POSSIBLE_KERNELS
      quote: ["ExllamaLinearKernel"]
      probe:
        value: result[PlatformEnum.CUDA][4]
        outcomes: {"Exllama*": exllama, "Humming*": humming}
    rules:
      - {then: exllama}
  - since: 0.36.0
    source:
      quote: ["HummingLinearKernel"]
    rules:
      - {then: humming}
expect: |
  >>> archs("exllama", release="0.35.0")
  nvidia
  >>> archs("humming", release="0.36.0")
  nvidia

title: Dense GPTQ
summary: The kernel for linear layers with symmetric 4-bit integer weights.
route:
  layer: dense
  formats: [gptq]
  methods: [gptq, compressed-tensors]
  switch: "`--linear-backend` picks another kernel, and `VLLM_DISABLED_KERNELS` skips one by name."
revisions:
  - since: 0.31.0
    source:
      path: vllm/model_executor/kernels/linear/__init__.py
      symbol: _POSSIBLE_KERNELS
      quote: ["MacheteLinearKernel", "MarlinLinearKernel"]
    rules:
      - {when: not gate("floor"), then: refused, note: The GPU is older than the checkpoint's method allows.}
      - when: not built and gate("linear-marlin-int4")
        then: unknown
        note: No official build has code for this GPU, and source builds are not traced.
      - {when: gate("linear-machete"), then: native, kernel: MacheteLinearKernel, runs: W4A16}
      - {when: gate("linear-marlin-int4"), then: native, kernel: MarlinLinearKernel, runs: W4A16}
      - then: refused
        note: Needs Turing or newer. Triton would take older GPUs, but both methods check the GPU first.
  - since: 0.36.0
    note: Exllama is removed, and Humming moves ahead of Triton. Both stand behind Marlin, so no default changes.
expect: |
  >>> archs(kernel="MacheteLinearKernel", method="gptq")
  {sm90}
  >>> archs(kernel="MarlinLinearKernel", method="gptq")
  span(sm75, sm121) - {sm90}

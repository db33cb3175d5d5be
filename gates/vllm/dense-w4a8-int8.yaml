title: Dense W4A8, INT8 activations
summary: The kernel for linear layers with packed INT4 weights that ask for INT8 activations.
route:
  layer: dense
  formats: [w4a8-int8]
  methods: [compressed-tensors]
  switch: "`--linear-backend` picks another kernel, and `VLLM_DISABLED_KERNELS` skips one by name."
  assumes:
    - The `pack-quantized` layout.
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
      - when: gate("linear-machete")
        then: weight-only
        kernel: MacheteLinearKernel
        runs: W4A16
        note: Only Humming reads the request for INT8 activations, and it stands further down.
        switch: >-
          `--linear-backend humming` reads it, but for weights in groups only with `VLLM_STRICT_QUANT_SCHEME=1`,
          which exists from 0.35.0.
      - when: gate("linear-marlin-int4")
        then: weight-only
        kernel: MarlinLinearKernel
        runs: W4A16
        note: Only Humming reads the request for INT8 activations, and it stands further down.
        switch: >-
          `--linear-backend humming` reads it, but for weights in groups only with `VLLM_STRICT_QUANT_SCHEME=1`,
          which exists from 0.35.0.
      - {then: refused, note: The scheme needs Turing or newer.}
expect: |
  >>> archs(kernel="MacheteLinearKernel")
  {sm90}
  >>> archs(kernel="MarlinLinearKernel")
  span(sm75, sm121) - {sm90}
  >>> archs("weight-only")
  span(sm75, sm121)

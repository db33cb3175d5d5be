title: Dense layers of AutoRound
summary: >-
  The kernel for linear layers of a checkpoint from Intel's AutoRound, which hands most of them to GPTQ's or AWQ's
  method.
vendors: [nvidia, amd]
route:
  layer: dense
  formats: [awq, gptq, int8-w8a16, int-other, fp8-block, mxfp8, mxfp4-w4a4, nvfp4]
  methods: [auto-round]
  rare: true
watches:
  - {path: vllm/*/quantization/inc/*, checks: ["*Linear*", "*Scheme", "*Config"]}
  - {path: vllm/*/quantization/*awq*, checks: ["*Linear*"]}
revisions:
  - since: 0.20.0
    source:
      path: vllm/model_executor/layers/quantization/inc.py
      symbol: INCConfig.apply_gptq_quant_layer
      unproved: The method's checks read the checkpoint's files. The orders that it includes are proved.
    rules:
      - {when: format == "nvfp4", then: refused, note: AutoRound's method does not read NVFP4.}
      - when: format in ("mxfp8", "mxfp4-w4a4")
        then: refused
        until: 0.26.0
        note: AutoRound's MX formats are known from 0.27.0.
      - {when: format == "fp8-block", then: refused, until: 0.28.0, note: AutoRound's block FP8 is known from 0.29.0.}
      - {include: before-linear}
      - when: >-
          (format == "int-other" and weight_bits > 3) or (format in ("int-other", "int8-w8a16") and not usual_packing)
        then: refused
        until: 0.21.0
        note: AutoRound's layers must have 2, 3, 4 or 8 bits, and 4 in AWQ's packing.
      - {include: linear-gptq, when: format == "awq" and not usual_packing, until: 0.21.0}
      - when: format == "int-other"
        then: refused
        since: 0.22.0
        until: 0.29.0
        note: Before 0.30.0, AutoRound's layers must have 4 or 8 bits.
      - when: vendor == "amd" and format == "int-other"
        then: refused
        note: On ROCm, AutoRound's layers must have 4 or 8 bits.
      - when: (format == "awq" and not usual_packing) or (format == "int8-w8a16" and not (usual_packing and symmetric))
        then: refused
        since: 0.22.0
        note: Zero points need AWQ's packing, and that packing needs 4 bits.
      - {include: unbuilt}
      - {include: linear-fp8, when: format == "fp8-block"}
      - {include: linear-mxfp8, when: format == "mxfp8"}
      - {include: linear-mxfp4, when: format == "mxfp4-w4a4"}
      - {try: linear-humming-method, when: format == "int-other", since: 0.30.0}
      - try: linear-awq
        when: (format == "gptq" and not usual_packing) or (format == "awq" and not gate("linear-marlin-groups"))
      - when: format == "awq" and (not whole_groups or (group_size == 0 and split_inputs))
        then: refused
        since: 0.36.0
        note: AWQ's packing needs whole groups on each GPU.
      - {include: linear-wna16, when: format == "awq"}
      - {include: linear-gptq}
  - since: 0.24.0
    source:
      path: vllm/model_executor/layers/quantization/inc/schemes/factory.py
      symbol: resolve_scheme
      also:
        - {path: vllm/model_executor/layers/quantization/inc/schemes/inc_wna16_linear.py, symbol: INCWNA16LinearScheme}
expect: |
  >>> kernel(sm90, format="gptq")
  "MacheteLinearKernel"
  >>> kernel(sm86, format="int-other", weight_bits=2)
  "HummingLinearMethod"
  >>> cell(sm90, format="awq", group_size=0, split_inputs=True) == cell(sm90, format="int-other", weight_bits=4, release="0.21.0") == "refused"
  >>> kernel(sm75, format="int-other", weight_bits=3, release="0.21.0")
  "GPTQLinearMethod"
  >>> cell(gfx942, format="gptq", release="0.27.0") == cell(sm90, format="awq", usual_packing=False) == "refused"

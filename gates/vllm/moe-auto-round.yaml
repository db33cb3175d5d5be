title: AutoRound experts
summary: The kernel for experts that Intel's AutoRound quantized.
vendors: [nvidia, amd]
route:
  layer: moe
  formats: [gptq, awq, int8-w8a16, int-other, mxfp4, mxfp4-w4a4, mxfp8]
  methods: [auto-round]
  rare: true
watches:
  - {path: vllm/*/quantization/inc/*, checks: ["*MoE*.__init__", "*MoE*.create_weights", "*Scheme"]}
revisions:
  - since: 0.20.0
    source: {path: vllm/model_executor/layers/quantization/inc.py, symbol: INCConfig.apply_gptq_quant_layer}
    rules:
      - when: >-
          format in ("gptq", "awq", "int8-w8a16") and (not usual_packing or (format == "int8-w8a16" and not symmetric))
        then: unknown
        note: AutoRound's experts are traced in GPTQ's packing without zero points, and in AWQ's with them.
      - include: experts-integer
        when: format in ("gptq", "awq", "int8-w8a16")
      - include: experts-mxfp4
        when: format in ("mxfp4", "mxfp4-w4a4")
        since: 0.27.0
      - {include: experts-mxfp8-order, when: format == "mxfp8", since: 0.29.0}
      - {include: experts-checks}
      - {include: unbuilt}
      - try: experts-humming-grouped
        when: gate("expert-parallel") and format == "int-other" and group_size != 0 and whole_expert_groups
        since: 0.30.0
      - {try: experts-humming, when: format == "int-other" and group_size != 0 and whole_expert_groups, since: 0.30.0}
      - when: format == "int-other" and vendor == "amd"
        then: refused
        since: 0.27.0
        note: On ROCm, AutoRound's integer experts must have 4 or 8 bits.
      - {then: unknown, note: AutoRound's experts are not traced in this format and release.}
  - since: 0.24.0
    source: {path: vllm/model_executor/layers/quantization/inc/schemes/factory.py, symbol: resolve_scheme}
expect: |
  >>> kernel(sm86, format="gptq", release="0.20.0")
  'MarlinExperts'
  >>> kernel(sm86, format="gptq") == "MarlinExperts" and kernel(sm86, format="int-other") == "HummingIndexedExperts"
  >>> kernel(sm86, format="gptq", n_align=32, group_size=32)
  'TritonWNA16Experts'
  >>> cell(gfx942, format="int-other")
  'refused'
  >>> cell(sm86, format="int-other", group_size=16)
  'native'
  >>> cell(sm86, format="int-other", group_size=0)
  unknown
  >>> cell(sm86, format="int-other", group_size=0, tensor_parallel_size=2, enable_expert_parallel=True)
  unknown

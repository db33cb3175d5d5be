title: Humming experts, grouped
summary: Humming's experts in the variant for expert parallelism, which first sorts the tokens by expert.
kernel:
  asked_by: [humming]
revisions:
  - since: 0.30.0
    source:
      path: vllm/model_executor/layers/fused_moe/experts/fused_humming_moe.py
      symbol: HummingGroupedExperts
      also:
        - path: vllm/model_executor/layers/fused_moe/experts/fused_humming_moe.py
          symbol: get_humming_moe_gemm_type
          quote: ["moe_parallel_config.use_ep"]
      unproved: It shares its tests with the indexed variant, which is proved.
    rules:
      - {then: gate("kernels/experts-humming")}
expect: |
  >>> cell(sm90, format="gptq", method="gptq")
  'native'

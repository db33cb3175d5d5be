title: Experts with MXFP4 weights
summary: Which of vLLM's ways to a kernel serves MXFP4 experts, by the checkpoint's method.
vendors: [nvidia, amd]
order: true
watches:
  - path: vllm/*/quantization/*
    code: ["*Mxfp4MoEMethod.__init__", QuarkOCP_MX_MoEMethod.__init__, Mxfp4Config.get_quant_method]
revisions:
  - since: 0.20.0
    source:
      path: vllm/model_executor/layers/quantization/mxfp4.py
      symbol: GptOssMxfp4Config.override_quantization_method
      quote: ['model_type != "gpt_oss"']
      unproved: The method's class is looked up from the checkpoint's files.
    rules:
      - {include: experts-checks}
      - {include: unbuilt, when: vendor == "nvidia" or not gate("experts-mxfp4-fixed")}
      - when: >-
          gate("experts-activation") == "situ" and arch == gfx950 and gate("aiter") and gate("experts-mxfp4-deepseek")
        then: unknown
        since: 0.27.0
        note: With AITER, Kimi K3's experts take a way of their own on an MI350, which is not traced.
      - when: >-
          gate("experts-activation") == "situ" and arch == gfx942 and gate("aiter") and gate("experts-mxfp4-deepseek")
        then: unknown
        since: 0.32.0
        until: 0.34.0
        note: With AITER, this release can turn Kimi K3's experts into INT4 on an MI300, which is not traced.
      - when: vendor == "nvidia" and gate("experts-mxfp4-fixed") and n_align < 128
        then: unknown
        note: This method does not pad one GPU's share of an expert to a multiple of 128, and the outcome is not traced.
      - {try: experts-cutlass-mxfp4, when: gate("experts-mxfp4-fixed")}
      - {try: experts-marlin, when: gate("experts-mxfp4-fixed")}
      - {include: experts-mxfp4-deepseek-order, when: gate("experts-mxfp4-deepseek")}
      - {include: experts-mxfp4-order, when: not gate("experts-mxfp4-deepseek")}
      - try: experts-oai-triton-unfused
        when: vendor == "amd" and moe_backend == "auto" and not gate("experts-mxfp4-deepseek")
        since: 0.24.0
        until: 0.26.0
      - when: moe_backend != "auto"
        then: refused
        note: The kernel that `--moe-backend` names does not take these MXFP4 experts.
      - {then: refused, note: No kernel takes these MXFP4 experts on this GPU.}

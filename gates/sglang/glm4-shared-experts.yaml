title: A shared expert's linear layers
summary: >-
  A shared expert is answered as linear layers, although SGLang may fuse it into the routed experts. Where that answer
  would differ from those of the other linear layers, the fusion decides.
vendors: [nvidia, amd]
order: true
revisions:
  - since: 0.5.20
    source:
      path: sglang/srt/models/glm4_moe.py
      symbol: Glm4MoeSparseMoeBlock.__init__
      quote: [is_packed_weight]
    rules:
      - when: gate("fuses-shared-expert") and (shared_expert != "alike" or k_align < 128 or n_align < 128)
        then: unknown
        note: SGLang fuses this shared expert into the routed ones, so it has their kernel and no answer of its own.
      - when: >-
          not gate("fuses-shared-expert") and fuses_shared in ("glm4", "glm4v") and (method == "gptq" or method ==
          "auto-round" and format != "awq" or method == "compressed-tensors" and format in ("gptq", "awq", "int8-w8a16",
          "nvfp4", "nvfp4-w4a16", "mxfp4", "mxfp4-w4a4"))
        then: crashes
        note: GLM-4.5 reads the `weight` of a shared expert that is not fused, and this packed scheme has none.
expect: |
  >>> cell(sm90, fuses_shared="glm4", shared_expert="alike", method="gptq", format="gptq", disable_shared_experts_fusion=True)
  "crashes"
  >>> cell(sm90, fuses_shared="glm4", shared_expert="alike", method="gptq", format="gptq", k_align=128, n_align=128)
  "none"
  >>> cell(sm90, fuses_shared="glm4", shared_expert="alike", method="gptq", format="gptq", k_align=127)
  unknown
  >>> cell(sm90, fuses_shared="glm4", shared_expert="alike", method="gptq", format="gptq", n_align=127)
  unknown

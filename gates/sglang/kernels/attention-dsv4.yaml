title: DeepSeek-V4 attention
summary: The backend for DeepSeek-V4's compressed and sparse attention.
vendors: [nvidia, amd]
revisions:
  - since: 0.5.20
    name: dsv4
    source:
      path: sglang/srt/layers/attention/attention_registry.py
      symbol: create_dsv4_backend
    rules:
      - when: vendor == "nvidia" and major < 9
        then: crashes
        note: It runs on FlashMLA, which has no code before Hopper, and SGLang does not check.
      - when: vendor == "nvidia" and not (gate("is-sm90") or gate("is-sm100") or gate("is-sm120")) or format != "fp8"
        then: unknown
        selected: true
        note: It is traced only for an FP8 cache, and not on Thor.
      - {include: attention-runs}
expect: |
  >>> cell(sm89, format="fp8", method="fp8")
  "crashes"
  >>> (archs("native", format="fp8", method="fp8") - archs("unknown", format="fp8", method="fp8")) & nvidia
  span(sm90, sm121) - {sm110}

title: FlashInfer's all-reduce fusion
summary: Where `--enable-flashinfer-allreduce-fusion` asks for what SGLang does without it. It decides nothing there.
vendors: [nvidia, amd]
order: true
revisions:
  - since: 0.5.20
    source:
      path: sglang/srt/arg_groups/overrides.py
      symbol: _flashinfer_allreduce_fusion_auto_enable
      quote: [model_arch in _FLASHINFER_ALLREDUCE_FUSION_ARCHS, view.tp_size > 1, view.nnodes == 1]
      unproved: It marks where the records stop.
    rules:
      - when: >-
          not (fuses_allreduce and tensor_parallel_size > 1 and vendor == "nvidia"
          and (gate("is-sm90") and nnodes == 1 or gate("is-sm100")))
        until: 0.5.23
        then: unknown
        note: "`--enable-flashinfer-allreduce-fusion` is traced only where SGLang would turn the fusion on by itself."
      - {since: 1.0.1, then: refused, note: "`--enable-flashinfer-allreduce-fusion` is gone from 1.0.1."}
expect: |
  >>> nvidia - archs("unknown", fuses_allreduce=True, tensor_parallel_size=2, release="0.5.23")
  span(sm90, sm107)
  >>> nvidia - archs("unknown", fuses_allreduce=True, tensor_parallel_size=2, nnodes=2, release="0.5.20")
  span(sm100, sm107)
  >>> cell(sm90, fuses_allreduce=True, release="0.5.23")
  unknown
  >>> cell(sm90, tensor_parallel_size=2, release="0.5.23")
  unknown
  >>> cell(sm90, fuses_allreduce=True, tensor_parallel_size=2)
  "refused"

title: Limits of Marlin's FP8 and FP4 kernels
summary: How these kernels fail after they have accepted a layer.
order: true
watches:
  - {path: vllm/*/quantization/utils/marlin_utils*, code: ["prepare_fp?_layer_for_marlin"]}
revisions:
  - since: 0.20.0
    source:
      path: vllm/model_executor/layers/quantization/utils/marlin_utils.py
      symbol: GPTQ_MARLIN_MIN_THREAD_N
      unproved: It holds what several kernels do once they are selected.
    rules:
      - {include: linear-half-only}
      - when: k_align % 64 != 0 or n_align % 64 != 0
        then: crashes
        until: 0.23.0
        note: Before 0.24.0, Marlin does not pad a layer whose sizes 64 does not divide.
expect: |
  >>> cell(sm80, n_align=32, release="0.23.0") == cell(sm80, k_align=32, release="0.23.0") == "crashes"

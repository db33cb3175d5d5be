title: CuTe DSL, NVFP4 weights
summary: FlashInfer's `mm_bf16_fp4`, which keeps activations in BF16.
kernel: {asked_by: [flashinfer_cutedsl]}
revisions:
  - since: 0.5.22
    name: flashinfer_cutedsl
    source:
      path: sglang/srt/layers/quantization/compressed_tensors/schemes/compressed_tensors_w4a16_nvfp4.py
      symbol: _use_flashinfer_bf16_fp4
      quote: [backend.is_flashinfer_cutedsl()]
      probe:
        args: {params_dtype: gate("run-dtype")}
        bind:
          get_fp4_gemm_runner_backend(): sglang.srt.layers.quantization.fp4_utils.Fp4GemmRunnerBackend.FLASHINFER_CUTEDSL
          get_platform(): obj(is_blackwell=True)
          _warn_once: ignored
    rules:
      - {when: gate("run-dtype") != "bfloat16", then: declines, note: It takes only BF16 activations.}
      - when: not gate("flashinfer/bf16-fp4-gemm-cute-dsl")
        then: crashes
        note: FlashInfer does not list this GPU for `mm_bf16_fp4`.
      - {include: weights-fit}
      - then: native
        runs: W4A16
        note: FlashInfer's `mm_bf16_fp4`.
        switch: "`--fp4-gemm-backend marlin` picks Marlin."
expect: |
  >>> cell(sm100, method="compressed-tensors", dtype="float16")
  "declines"

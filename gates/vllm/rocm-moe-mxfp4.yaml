title: MXFP4 experts (gpt-oss) on ROCm
summary: The kernel for the MXFP4 experts of gpt-oss, on AMD GPUs.
vendors: [amd]
route:
  layer: moe
  formats: [mxfp4]
  methods: [mxfp4]
  switch: "`VLLM_ROCM_USE_AITER=1` puts AITER kernels first on an MI300 or later."
  assumes:
    - AITER is off, as it is by default.
    - The experts of gpt-oss, without expert parallelism.
revisions:
  - since: 0.31.0
    source:
      path: vllm/model_executor/layers/fused_moe/oracle/mxfp4.py
      symbol: _get_priority_backends_for_gpt_oss
      quote: ["Mxfp4MoeBackend.TRITON", "Mxfp4MoeBackend.EMULATION"]
    rules:
      - when: not built
        then: unknown
        note: No official build has code for this GPU, and source builds are not traced.
        switch: A source build can name it in `PYTORCH_ROCM_ARCH`, unless it is gfx1031 or gfx1032.
      - {when: gate("experts-triton-mxfp4"), then: native, kernel: OAITritonMxfp4ExpertsMonolithic, runs: W4A16}
      - then: dequantized
        kernel: OCP_MXQuantizationEmulationTritonExperts
        runs: W16A16
        note: >-
          The weights are expanded on every call, which is slow. The activations are rounded to FP4, although the
          checkpoint does not ask for that.
expect: |
  >>> archs("dequantized") - archs("unknown")
  {gfx1250}

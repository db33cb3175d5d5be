title: Dense NVFP4
summary: The kernel for linear layers with NVFP4 weights and activations.
details: >-
  The layer makes no arch check, so without FP4 tensor cores the weights load and the first forward pass fails. A model
  with NVFP4 experts is refused before that, in [[tensorrt-llm/moe-nvfp4]].
route:
  layer: dense
  formats: [nvfp4]
  methods: [modelopt, compressed-tensors]
revisions:
  - since: pinned-files
    commit: 4a3782ddad174561b09d0d04b98457e30bacaba3
    source:
      path: tensorrt_llm/_torch/modules/linear.py
      symbol: Linear.get_quant_method
      quote: ["_uses_marlin_nvfp4_backend(self)"]
      also:
        - path: tensorrt_llm/_torch/custom_ops/torch_custom_ops.py
          symbol: NVFP4GemmUnifiedRunner.forward
          quote: ['tactic = ("cutlass", -1)']
          commit: 000af3a1e55b7bbb97b6c8849d916fbbd00678ee
    rules:
      - {when: not gate("oldest-arch"), then: refused, note: The build has no code for GPUs older than Ampere.}
      - {when: not built, then: unknown, note: Builds for Jetson are not traced.}
      - {when: gate("marlin-on-request"), then: weight-only, kernel: MarlinNVFP4LinearMethod, runs: W4A16}
      - when: gate("fp4-gemm-types", quant_algo="NVFP4") != "throws"
        then: native
        kernel: NVFP4LinearMethod
        runs: W4A4
        note: The autotuner picks among CUTLASS, cuBLASLt, CuTe DSL and CUDA cores, as far as each takes the GPU and the shape.
        switch: "`nvfp4_gemm_config.allowed_backends` lists the candidates."
      - when: gate("marlin-nvfp4")
        then: crashes
        kernel: NVFP4LinearMethod
        note: The layer is built, and then fails for lack of FP4 tensor cores. Nothing falls back by default.
        switch: List `marlin` in `nvfp4_gemm_config.allowed_backends` to run the weights as W4A16.
      - then: crashes
        kernel: NVFP4LinearMethod
        note: The layer is built, and then fails for lack of FP4 tensor cores. Marlin has no kernel for this GPU either.
issues:
  - url: https://github.com/NVIDIA/TensorRT-LLM/pull/14775
    summary: Nemotron-H has a fallback of its own on Hopper, which expands the weights on every forward pass.
    fix: For other models, request Marlin or use an FP8 checkpoint.
    when: family == "Hopper"
  - url: https://github.com/NVIDIA/TensorRT-LLM/issues/5018
    summary: TensorRT-LLM 0.19 has no FP4 kernel for GeForce Blackwell.
    fix: Use 0.20 or later.
    when: arch == sm120
expect: |
  >>> archs("native") - archs("unknown")
  {sm100, sm103, sm107, sm120, sm121}
  >>> archs("crashes") - archs("unknown")
  {sm80, sm86, sm89, sm90}
  >>> archs("weight-only", marlin=True) - archs("unknown", marlin=True)
  {sm89, sm90}
  >>> archs("unknown")
  {sm87, sm110}

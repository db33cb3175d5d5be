title: Dense NVFP4
summary: The kernel for linear layers with NVFP4 weights and activations.
details: >-
  Marlin on request follows the op and the layer's own choice. The start-up check in [[tensorrt-llm/fp4-linear-check]] has no
  exception for it at its pin, so a build of exactly that commit refuses it too.
route:
  layer: dense
  formats: [nvfp4]
  methods: [modelopt, compressed-tensors]
  switch: "`nvfp4_gemm_config.allowed_backends` lists the candidates. On Ada and Hopper, `marlin` runs the weights as W4A16."
revisions:
  - since: pinned-files
    commit: 30d2c50cffa7cb02284d339c0caa335431df007b
    source:
      path: tensorrt_llm/_torch/modules/linear.py
      symbol: Linear.get_quant_method
      quote: ["_uses_marlin_nvfp4_backend(self)"]
      also:
        - path: tensorrt_llm/_torch/custom_ops/torch_custom_ops.py
          symbol: nvfp4_gemm
          quote: ['allowed_backends: str = "cutlass,cublaslt,cuda_core"']
          commit: 000af3a1e55b7bbb97b6c8849d916fbbd00678ee
    rules:
      - {when: not gate("oldest-arch"), then: refused, note: The build has no code for GPUs older than Ampere.}
      - {when: not built, then: unknown, note: Builds for Jetson are not traced.}
      - {when: gate("marlin-on-request"), then: weight-only, kernel: MarlinNVFP4LinearMethod, runs: W4A16}
      - when: gate("fp4-linear-check") and gate("cutlass-nvfp4")
        then: native
        kernel: NVFP4LinearMethod
        runs: W4A4
        note: The autotuner picks CUTLASS, cuBLASLt or, for up to 8 tokens, CUDA cores.
      - when: gate("fp4-gemm-types", quant_algo="NVFP4") != "throws"
        then: unknown
        note: The later GEMM takes this GPU, but the start-up check at the same commit does not.
      - {then: refused, note: "The GPU has no FP4 tensor cores, and nothing falls back by default."}
issues:
  - url: https://github.com/NVIDIA/TensorRT-LLM/issues/5018
    summary: TensorRT-LLM 0.19 has no FP4 kernel for GeForce Blackwell.
    fix: Use 0.20 or later.
    when: arch == sm120
expect: |
  >>> archs("native") - archs("unknown")
  {sm100, sm103, sm120, sm121}
  >>> archs("refused") - archs("unknown") - span(sm60, sm75)
  {sm80, sm86, sm89, sm90}
  >>> archs("weight-only", marlin=True) - archs("unknown", marlin=True)
  {sm89, sm90}
  >>> archs("unknown")
  {sm87, sm107, sm110}

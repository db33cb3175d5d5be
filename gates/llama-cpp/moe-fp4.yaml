title: MoE GGUF, FP4 types
summary: The kernel for the experts of an MoE layer in MXFP4 or NVFP4.
details: >-
  Only MMQ on sm120 and sm121 multiplies FP4 as FP4. Every other quantized path looks the values up as INT8, which
  counts as `converted`. The weights take the same memory either way.
vendors: [nvidia, amd]
route:
  layer: moe
  formats: [gguf-mxfp4, gguf-nvfp4]
  methods: [gguf]
  assumes: [Each token goes to four or more experts.]
  switch: The build options `GGML_CUDA_FORCE_MMQ` and `GGML_CUDA_FORCE_CUBLAS` choose between MMQ and cuBLAS.
revisions:
  - since: 2026-08-21
    source:
      path: src/ggml-cuda/ggml-cuda.cu
      symbol: ggml_cuda_mul_mat_id
      quote: [get_mmvq_mmid_max_batch, ggml_cuda_should_use_mmq]
    rules:
      - {when: not built, then: unknown, note: Upstream does not name this arch; it would be taken for RDNA4.}
      - {when: not gate("has-code"), then: crashes, note: CUDA 13 builds have no code for this GPU.}
      - when: gate("moe-mmvq", type=format)
        then: converted
        kernel: MMVQ
        runs: W4A8 (INT8)
        note: The kernel for generating tokens has no FP4 path on any GPU.
      - when: gate("use-mmq", type=format) and gate("blackwell-mma") and gate("compiled-arch") != cc
        then: unknown
        note: The host code picks the FP4 kernel, which CUDA 12.8 builds for sm120 alone. Build with CUDA 12.9 or later.
      - when: gate("native-fp4", type=format) and gate("use-mmq", type=format)
        then: native
        kernel: MMQ FP4
        runs: W4A4
        note: This is prompt processing. Generating tokens takes MMVQ, which runs as W4A8 (INT8).
      - when: gate("use-mmq", type=format)
        then: converted
        kernel: MMQ
        runs: W4A8 (INT8)
        note: The FP4 values are widened to INT8 inside the kernel. Generating tokens takes MMVQ, also as INT8.
      - when: gate("use-mmq", type=format, experts=0, batch=1)
        then: unknown
        note: Each expert runs as a dense layer of its own, in MMQ if it gets few tokens and expanded if it gets many.
      - when: 4 * batch <= 8 * experts
        then: unknown
        note: Each expert runs as a dense layer of its own, in MMVQ if it gets at most 8 tokens and expanded if it gets more.
      - {then: gate("blas")}
issues:
  - url: https://github.com/defilantech/LLMKube/pull/1381
    summary: A project withdrew its advice to build for `100a-real`, since llama.cpp has no FP4 kernel for the B200.
    fix: No build option helps. For native FP4 on this GPU, use vLLM, SGLang or TensorRT-LLM.
    when: arch in (sm100, sm103)
expect: |
  >>> archs("native", format="gguf-mxfp4") - archs("unknown", format="gguf-mxfp4")
  {sm120, sm121}
  >>> cell(sm121, format="gguf-nvfp4")
  'native'
  >>> kernel(sm100, format="gguf-mxfp4")
  'MMQ'
  >>> kernel(sm120, format="gguf-mxfp4", batch=1)
  'MMVQ'
  >>> archs("dequantized", format="gguf-mxfp4") - archs("unknown", format="gguf-mxfp4")
  {sm60}
  >>> archs("unknown", format="gguf-mxfp4", experts=32)
  {sm70, gfx908, gfx90a, gfx950, gfx1250}
  >>> cell(sm60, format="gguf-mxfp4", batch=64, experts=32)
  unknown
  >>> cell(sm60, format="gguf-mxfp4", batch=16)
  unknown

title: MoE GGUF, integer types
summary: The kernel for the experts of an MoE layer in a legacy quant, a k-quant or an i-quant.
details: >-
  These types are made to be unpacked to INT8 inside the kernel and multiplied with INT8 activations, so MMQ and MMVQ
  count as `native`. The ternary types stay on the CPU, which counts as `converted`.
vendors: [nvidia, amd]
route:
  layer: moe
  formats:
    [gguf-q1-0, gguf-q2-0, gguf-q4-0, gguf-q4-1, gguf-q5-0, gguf-q5-1, gguf-q8-0, gguf-q2-k, gguf-q3-k, gguf-q4-k,
     gguf-q5-k, gguf-q6-k, gguf-iq1-s, gguf-iq1-m, gguf-iq2-xxs, gguf-iq2-xs, gguf-iq2-s, gguf-iq3-xxs, gguf-iq3-s,
     gguf-iq4-nl, gguf-iq4-xs, gguf-tq1-0, gguf-tq2-0]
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
      - when: gate("weight-type", type=format) and gate("moe-mmvq", type=format)
        then: native
        kernel: MMVQ
        runs: WNA8 (INT8)
      - when: gate("use-mmq", type=format)
        then: native
        kernel: MMQ
        runs: WNA8 (INT8)
        note: It uses INT8 matrix cores where the GPU has them. Generating tokens takes MMVQ, also as INT8.
      - when: gate("use-mmq", type=format, experts=0, batch=1)
        then: unknown
        note: Each expert runs as a dense layer of its own, in MMQ if it gets few tokens and expanded if it gets many.
      - when: gate("weight-type", type=format) and 4 * batch <= 8 * experts
        then: unknown
        note: Each expert runs as a dense layer of its own, in MMVQ if it gets at most 8 tokens and expanded if it gets more.
      - when: gate("weight-type", type=format)
        then: gate("blas")
      - then: converted
        kernel: CPU backend
        runs: on the CPU
        note: The GPU backend has no kernel for this type, so these tensors stay on the CPU.
        switch: Use a file of another type, such as Q2_0.
expect: |
  >>> archs("dequantized", format="gguf-q4-k") - archs("unknown", format="gguf-q4-k")
  {sm60}
  >>> archs("unknown", format="gguf-q4-k")
  {sm70, gfx1250}
  >>> (nvidia | amd) - {gfx1250} <= archs("native", format="gguf-q4-k", batch=1) & archs("dequantized", format="gguf-iq1-m")
  >>> kernel(gfx950, format="gguf-q8-0")
  'MMQ'
  >>> kernel(sm86, format="gguf-q3-k", batch=6)
  'MMQ'
  >>> kernel(sm89, format="gguf-tq1-0")
  'CPU backend'
  >>> cell(sm86, format="gguf-iq1-m", batch=64, experts=32)
  unknown
  >>> cell(sm86, format="gguf-iq1-m", batch=64, experts=8)
  'dequantized'

title: MMVF for unquantized tensors
summary: Whether a small batch of an unquantized tensor, such as a router's, takes the matrix-vector kernel.
details: The rules are for an aligned matrix of two dimensions.
vendors: [nvidia, amd]
revisions:
  - since: 2026-08-21
    source:
      path: src/ggml-cuda/mmvf.cu
      symbol: ggml_cuda_should_use_mmvf
      quote: [src0_small && ne11 == 1, ampere_mma_available(cc)]
      probe:
        args: {type: '"GGML_TYPE_" + float_type.upper()'}
        bind:
          ampere_mma_available(cc): gate("ampere-mma")
          ggml_type_size(type): '2'
          src0_ne[]: '4096'
          src0_ne[2]: '1'
          src0_ne[3]: '1'
          src0_nb[]: '8192'
          src0_nb[0]: '2'
    rules:
      - {when: float_type == "f32" and vendor == "nvidia", then: batch <= (4 if cc >= 750 and not gate("ampere-mma") else 3)}
      - {when: float_type == "f32", then: batch <= (3 if 0x1000908 <= cc < 0x1001010 else 8)}
      - {when: gate("ampere-mma"), then: batch == 1}
      - {when: float_type == "bf16", then: batch <= (3 if gate("bf16-mma-hardware") else 8)}
      - {when: not gate("fp16-mma-hardware"), then: batch <= 8}
      - {then: batch <= (5 if cc >= 0x1001200 else 3 if vendor == "nvidia" or cc >= 0x1001100 else 2)}
expect: |
  >>> archs(float_type="f32", batch=3) == archs(batch=1) == nvidia | amd
  >>> archs(float_type="f32", batch=4) & nvidia
  {sm75}
  >>> not archs(float_type="f32", batch=5) & nvidia
  >>> archs(False, float_type="f32", batch=4) & amd == archs(False, float_type="f32", batch=8) & amd == span(gfx908, gfx950)
  >>> not archs(float_type="f32", batch=9) | archs(float_type="bf16", batch=9) | archs(batch=9)
  >>> archs(False, batch=2) == archs(False, float_type="bf16", batch=3) == span(sm80, sm121)
  >>> archs(float_type="bf16", batch=4) == archs(float_type="bf16", batch=8) == archs("llama-cpp/bf16-mma-hardware", False)
  >>> archs(False, batch=3)
  span(sm80, sm121) | span(gfx908, gfx950)
  >>> archs(batch=6) == archs(batch=8) == archs("llama-cpp/fp16-mma-hardware", False)
  >>> archs(batch=4) == archs(batch=5) == archs(batch=8) | span(gfx1200, gfx1250)

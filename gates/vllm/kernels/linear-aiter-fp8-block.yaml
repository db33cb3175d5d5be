title: AITER block FP8
summary: AITER's kernel for FP8 weights that are scaled per block.
vendors: [amd]
kernel:
  asked_by: [aiter]
watches:
  - {path: vllm/_aiter_ops.py, code: ["*.is_*linear*_enabled"]}
revisions:
  - since: 0.20.0
    source:
      path: vllm/model_executor/kernels/linear/scaled_mm/aiter.py
      symbol: AiterFp8BlockScaledMMKernel
      probe:
        accepts: [is_supported, can_implement]
        args: {config: block_fp8_layer}
        given: {dtype: "float16, bfloat16, float32", aligned: true, group_size: "64, 128"}
        bind:
          vllm._aiter_ops.rocm_aiter_ops: aiter_linear_ops
    rules:
      - {include: linear-blocks-of-128}
      - {when: gate("linear-aiter"), then: native, runs: W8A8}
      - when: not (VLLM_ROCM_USE_AITER and VLLM_ROCM_USE_AITER_LINEAR)
        then: declines
        note: AITER's linear kernels are off.
      - include: linear-aiter-tuned
        when: arch in (gfx1200, gfx1201)
        since: 0.28.0
        until: 0.33.0
      - {include: linear-aiter-tuned, when: gate("rocm-rdna"), since: 0.34.0}
      - {then: declines, note: AITER has no block FP8 kernel for this GPU.}
  - since: 0.36.0
    source:
      path: vllm/model_executor/kernels/linear/fp8/aiter.py
      symbol: AiterFp8BlockLinearKernel
expect: |
  >>> cell(gfx942, VLLM_ROCM_USE_AITER=True)
  "native"
  >>> cell(gfx942) == cell(gfx90a, VLLM_ROCM_USE_AITER=True) == "declines"
  >>> cell(gfx1201, VLLM_ROCM_USE_AITER=True)
  unknown

title: Dense FP8, block-scaled, on ROCm
summary: The kernel for linear layers with FP8 weights scaled per block, on AMD GPUs.
vendors: [amd]
route:
  layer: dense
  formats: [fp8-block]
  methods: [fp8, compressed-tensors, modelopt]
  switch: "`VLLM_ROCM_USE_AITER=1` puts AITER kernels first on an MI300 or later."
  assumes:
    - AITER is off, as it is by default.
revisions:
  - since: 0.31.0
    source:
      path: vllm/model_executor/kernels/linear/__init__.py
      symbol: _POSSIBLE_FP8_BLOCK_KERNELS
      quote: ["PlatformEnum.ROCM"]
      also:
        - path: vllm/model_executor/layers/quantization/utils/fp8_utils.py
          symbol: w8a8_triton_block_scaled_mm
          quote: ["if _on_gfx1250:", "B.to(torch.float32)"]
    rules:
      - when: not built
        then: unknown
        note: No official build has code for this GPU, and source builds are not traced.
        switch: A source build can name it in `PYTORCH_ROCM_ARCH`, unless it is gfx1031 or gfx1032.
      - when: arch == gfx1250
        then: dequantized
        kernel: TritonFp8BlockScaledMMKernel
        runs: W32A32
        note: >-
          To avoid a NaN bug on this GPU, every call expands the weights and the FP8 activations to FP32 and
          multiplies them in PyTorch, which is slow.
      - {when: gate("rocm-torch-fp8"), then: native, kernel: TritonFp8BlockScaledMMKernel, runs: W8A8}
      - then: unknown
        kernel: TritonFp8BlockScaledMMKernel
        note: >-
          vLLM selects `TritonFp8BlockScaledMMKernel`, but the GPU has no FP8 matrix units, and what Triton
          makes of the kernel there is not traced.
  - since: 0.36.0
    rules:
      - when: not built
        then: unknown
        note: No official build has code for this GPU, and source builds are not traced.
        switch: A source build can name it in `PYTORCH_ROCM_ARCH`, unless it is gfx1031 or gfx1032.
      - when: arch == gfx1250
        then: dequantized
        kernel: TritonFp8BlockLinearKernel
        runs: W32A32
        note: >-
          To avoid a NaN bug on this GPU, every call expands the weights and the FP8 activations to FP32 and
          multiplies them in PyTorch, which is slow.
      - {when: gate("rocm-torch-fp8"), then: native, kernel: TritonFp8BlockLinearKernel, runs: W8A8}
      - then: unknown
        kernel: TritonFp8BlockLinearKernel
        note: >-
          vLLM selects `TritonFp8BlockLinearKernel`, but the GPU has no FP8 matrix units, and what Triton
          makes of the kernel there is not traced.
expect: |
  >>> archs("native", method="fp8") - archs("unknown", method="fp8")
  {gfx942, gfx950, gfx1200, gfx1201}
  >>> archs("unknown", method="fp8")
  span(gfx906, gfx90a) | span(gfx1030, gfx1152)
history:
  - date: 2027-01-02
    kind: corrected
    was: Dense block FP8 runs natively on gfx1250.
    now: Triton's kernel class is selected, but on that GPU it multiplies in FP32.
    check: |
      >>> cell(gfx1250, method="fp8") == cell(gfx1250, method="fp8", release="0.31.0") == "dequantized"

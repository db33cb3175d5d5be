title: SGLang
summary: A serving engine that picks its kernels in Python, mostly by GPU family, and takes many of them from FlashInfer.
repository: https://github.com/sgl-project/sglang
package: {name: sglang, kind: wheel, directory: python}
encoding:
  nvidia: 10 * major + minor
  amd: 10 * major + minor
inputs:
  cuda:
    type: version
    label: CUDA
    values: [12.0, 12.4, 12.8, 13.0]
    default: 13.0
    about: The CUDA version that PyTorch was built with, not that of the driver or of nvcc.
  flashinfer:
    label: FlashInfer
    default: true
    set_by: host
    about: FlashInfer is installed, as the wheel requires, and `SGLANG_IS_FLASHINFER_AVAILABLE` is not off.
  deep_gemm:
    label: DeepGEMM
    default: true
    set_by: host
    about: The pinned DeepGEMM is installed, as the wheel requires, and `SGLANG_ENABLE_JIT_DEEPGEMM` is not off.
  aiter:
    label: AITER
    default: false
    set_by: user
    about: "`SGLANG_USE_AITER` is set, which hands many layers to AMD's AITER library."
  fp8_gemm_backend:
    type: choice
    label: --fp8-gemm-backend
    values: [auto, cutlass, deep_gemm, triton]
    default: auto
    set_by: user
  fp4_gemm_backend:
    type: choice
    label: --fp4-gemm-backend
    values: [auto, flashinfer_cutedsl, flashinfer_cutlass, flashinfer_trtllm, marlin]
    default: auto
    set_by: user
  moe_runner_backend:
    type: choice
    label: --moe-runner-backend
    values: [auto, flashinfer_cutlass, flashinfer_trtllm, marlin]
    default: auto
    set_by: user
assumes:
  - One GPU, BF16 activations, aligned shapes and no `--quantization` flag.
  - The pinned packages, and on NVIDIA an nvcc that can target the GPU, since many kernels are compiled on first use.
releases:
  - name: 0.5.23
    commit: none
    tag: v0.5.23
    date: 2026-10-30
    note: >-
      The wheel names no commit. The x86-64 arches are those of the code in sglang-kernel 0.4.10; the others come from
      its build files at commits whose release is not known.
    pins: {flashinfer: 0.7.2}
    builds:
      - {name: x86-64 wheel, arches: [sm80, sm86, sm89, sm90, sm100, sm103, sm107, sm120]}
      - {name: aarch64 wheel, arches: [sm90, sm100, sm103, sm107, sm110, sm120, sm121]}
      - {name: ROCm build, arches: [gfx942, gfx950, gfx1250]}
  - name: 1.0.1
    commit: none
    tag: v1.0.1
    date: 2026-12-19
    note: The wheel names no commit. Its sglang-kernel 0.4.12 was not read, so the arches are taken to be as before.
    pins: {flashinfer: 0.7.7}
    builds:
      - {name: x86-64 wheel, arches: [sm80, sm86, sm89, sm90, sm100, sm103, sm107, sm120], inputs: {cuda: 13.2}}
      - {name: aarch64 wheel, arches: [sm90, sm100, sm103, sm107, sm110, sm120, sm121], inputs: {cuda: 13.2}}
      - {name: ROCm build, arches: [gfx942, gfx950, gfx1250]}

title: vLLM
summary: >-
  A serving engine that walks a fixed list of kernels for each quantized layer and takes the first that accepts the GPU
  and the layer.
repository: https://github.com/vllm-project/vllm
position: 1
package: {name: vllm, kind: sdist}
cache_format: attention-cache-format
before_routes: before-routes
encoding:
  nvidia: 10 * major + minor
  amd: 10 * major + minor     # gfx942 is 94 and gfx1200 is 120, so these numbers collide with NVIDIA's
inputs:
  cuda:
    type: version
    label: CUDA
    values: [11.8, 12.0, 12.4, 12.8, 12.9, 13.0]
    default: 13.0
    about: The CUDA version that vLLM was built with, which is also that of its runtime.
  ENABLE_SCALED_MM_C2X: {default: true, about: "The CUTLASS 2.x GEMMs for Turing, Ampere and Ada are compiled in."}
  ENABLE_SCALED_MM_SM89: {default: true, about: Ada's FP8 GEMM is compiled in. The flag exists from 0.36.0.}
  ENABLE_SCALED_MM_SM90: {default: true, about: Hopper's FP8 and INT8 GEMMs are compiled in.}
  ENABLE_SCALED_MM_SM100: {default: true, about: The FP8 GEMMs for 10.x and 11.0 are compiled in.}
  ENABLE_SCALED_MM_SM120: {default: true, about: The FP8 GEMMs for 12.x are compiled in.}
  ENABLE_CUTLASS_MOE_SM90: {default: true, about: Hopper's grouped FP8 GEMM is compiled in.}
  ENABLE_CUTLASS_MOE_SM100: {default: true, about: The grouped FP8 GEMM for 10.x is compiled in.}
  ENABLE_NVFP4_SM100: {default: true, about: The FP4 kernels for 10.x and 11.0 are compiled in.}
  ENABLE_NVFP4_SM120: {default: true, about: The FP4 kernels for 12.x are compiled in.}
  nvcc:
    default: true
    set_by: host
    label: nvcc on the host
    about: The host has nvcc and ninja, with which FlashInfer and DeepGEMM compile their kernels on first use.
  nvcc_version:
    type: version
    values: [12.8, 13.0]
    default: 13.0
    set_by: host
    label: host nvcc
    about: The version of the host's nvcc, which can differ from the build's.
  flashinfer_cubin:
    default: false
    set_by: host
    label: flashinfer-cubin installed
    about: FlashInfer's precompiled kernels are installed, as in the official images or after `vllm download-kernels`.
  VLLM_USE_DEEP_GEMM: {default: true, set_by: user, about: "`VLLM_USE_DEEP_GEMM=0` turns DeepGEMM off."}
assumes:
  - Options and variables that have no input here are at their defaults, and vLLM's dependencies are installed.
  - Triton, DeepGEMM and Humming can compile their kernels for a GPU that vLLM hands them, unless a route says otherwise.
unwatched:                    # other devices, and features that no input turns on
  - "*XPU*"
  - "*CPU*"
  - "*Online*"
  - "*MetadataBuilder"
  - "*.get_builder_cls"
  - "*.workspace_shapes"
  - "*warmup*"
  - "*hisparse*"
  - "*.input_quant_key"
  - "*Backend.customize_spec"
  - "*.supports_batch_invariance"
  - "*.supports_eplb"
  - "*.supports_partial_expert_execution"
  - "*.supports_routing_replay_capture"
releases:
  # Commits are from `vllm/_version.py`, and dates are those on which the source distributions were built.
  # An arch list of 10.0 and 12.0 gives family targets under CUDA 13, which also cover 10.3, 10.7 and 12.1.
  # Rubin is listed under the nightly image made for it, whose toolkit can name it.
  # Up to 0.25.0, the wheels depend on flashinfer-cubin.
  - name: 0.20.0
    commit: b8160878f
    date: 2026-04-27
    pins: {flashinfer: 0.6.8.post1}
    builds:
      - name: x86-64 wheel
        arches: [sm75, sm80, sm86, sm89, sm90, sm100, sm103, sm120]
        inputs: {cuda: 13.0, flashinfer_cubin: true}
      - name: aarch64 wheel
        arches: [sm80, sm87, sm89, sm90, sm100, sm103, sm110, sm120, sm121]
        inputs: {cuda: 13.0, flashinfer_cubin: true}
      - name: ROCm image
        arches: [gfx90a, gfx942, gfx950, gfx1100, gfx1101, gfx1150, gfx1151, gfx1200, gfx1201]
  - {name: 0.21.0, commit: 9da56fd18, date: 2026-05-14, pins: {flashinfer: 0.6.8.post1}}
  - {name: 0.22.0, commit: 0b3ba88f1, date: 2026-05-29, pins: {flashinfer: 0.6.11.post2}}
  - {name: 0.23.0, commit: 91df0fad4, date: 2026-06-13, pins: {flashinfer: 0.6.12}}
  - {name: 0.24.0, commit: ee0da84ab, date: 2026-06-30, pins: {flashinfer: 0.6.12}}
  - {name: 0.25.0, commit: dd10e03f9, date: 2026-07-11, pins: {flashinfer: 0.6.13}}
  - name: 0.26.0
    commit: f2654939e
    date: 2026-07-25
    pins: {flashinfer: 0.6.14}
    builds:
      - name: x86-64 wheel
        arches: [sm75, sm80, sm86, sm89, sm90, sm100, sm103, sm120]
        inputs: {cuda: 13.0}
      - name: aarch64 wheel
        arches: [sm80, sm87, sm89, sm90, sm100, sm103, sm110, sm120, sm121]
        inputs: {cuda: 13.0}
      - name: ROCm image
        arches: [gfx90a, gfx942, gfx950, gfx1100, gfx1101, gfx1150, gfx1151, gfx1200, gfx1201]
  - name: 0.27.0
    commit: 4bdc8a788
    date: 2026-08-10
    pins: {flashinfer: 0.6.16.post3}
    builds:
      - name: x86-64 wheel
        arches: [sm75, sm80, sm86, sm89, sm90, sm100, sm103, sm120]
        inputs: {cuda: 13.0}
      - name: aarch64 wheel
        arches: [sm80, sm87, sm89, sm90, sm100, sm103, sm110, sm120, sm121]
        inputs: {cuda: 13.0}
      - name: ROCm image
        arches: [gfx90a, gfx942, gfx950, gfx1100, gfx1101, gfx1150, gfx1151, gfx1200, gfx1201]
      - name: ROCm Dockerfile for gfx1250
        arches: [gfx1250]
  - {name: 0.28.0, commit: 2cf0a6915, date: 2026-08-26, pins: {flashinfer: 0.6.16.post3}}
  - {name: 0.29.0, commit: 98dff2a81, date: 2026-09-09, pins: {flashinfer: 0.6.18}}
  - {name: 0.30.0, commit: ced6857af, date: 2026-09-22, pins: {flashinfer: 0.6.18.post1}}
  - name: 0.31.0
    commit: db9527a46
    date: 2026-10-05
    pins: {flashinfer: 0.7.0.post1}
    builds:
      - name: x86-64 wheel
        arches: [sm75, sm80, sm86, sm89, sm90, sm100, sm103, sm120]
        inputs: {cuda: 13.0}
      - name: aarch64 wheel
        arches: [sm80, sm87, sm89, sm90, sm100, sm103, sm110, sm120, sm121]
        inputs: {cuda: 13.0}
      - name: Rubin image
        arches: [sm75, sm80, sm86, sm89, sm90, sm100, sm103, sm107, sm120]
        inputs: {cuda: 13.4, nvcc_version: 13.4}
      - name: ROCm image
        arches: [gfx90a, gfx942, gfx950, gfx1100, gfx1101, gfx1150, gfx1151, gfx1200, gfx1201]
      - name: ROCm Dockerfile for gfx1250
        arches: [gfx1250]
  - {name: 0.32.0, commit: 5df63a720, date: 2026-10-18, pins: {flashinfer: 0.7.0.post1}}
  - {name: 0.33.0, commit: 4ba787ec9, date: 2026-11-02, pins: {flashinfer: 0.7.2.post1}}
  - {name: 0.34.0, commit: 62d4bc3c7, date: 2026-11-16, pins: {flashinfer: 0.7.3}}
  - name: 0.35.0
    commit: 4cc0dd4cb
    date: 2026-12-08
    pins: {flashinfer: 0.7.6.post1}
    builds:
      - name: x86-64 wheel
        arches: [sm75, sm80, sm86, sm89, sm90, sm100, sm103, sm120]
        inputs: {cuda: 13.2}
      - name: aarch64 wheel
        arches: [sm80, sm87, sm89, sm90, sm100, sm103, sm110, sm120, sm121]
        inputs: {cuda: 13.2}
      - name: Rubin image
        arches: [sm75, sm80, sm86, sm89, sm90, sm100, sm103, sm107, sm120]
        inputs: {cuda: 13.5, nvcc_version: 13.5}
      - name: ROCm image
        arches: [gfx90a, gfx942, gfx950, gfx1100, gfx1101, gfx1150, gfx1151, gfx1200, gfx1201]
      - name: ROCm Dockerfile for gfx1250
        arches: [gfx1250]
  - {name: 0.36.0, commit: 770a0d5ea, date: 2026-12-25, pins: {flashinfer: 0.7.6.post1}}

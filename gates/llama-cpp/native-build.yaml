title: Native build
summary: Whether the build holds code for exactly this GPU, in place of the portable list of targets.
details: >-
  A toolkit that cannot target the GPU can only give it a portable build, so that is what the gates describe then.
  CMake must be 3.24 or later.
revisions:
  - since: 2026-08-21
    source:
      path: src/ggml-cuda/CMakeLists.txt
      symbol: CMAKE_CUDA_ARCHITECTURES
      quote: [GGML_NATIVE AND CUDAToolkit_VERSION VERSION_GREATER_EQUAL "11.6"]
      unproved: CMake decides it, together with the targets that each version of nvcc knows.
    rules:
      - {when: not GGML_NATIVE or cuda < "11.6", then: false, note: The build is portable.}
      - {when: cc < 750, then: cuda < "13.0", note: CUDA 13 dropped Pascal and Volta.}
      - {when: cc < 890, then: true}
      - {when: cc < 1000, then: cuda >= "11.8"}
      - {when: cc == 1070, then: cuda >= "13.4"}
      - {when: cc == 1100, then: cuda >= "13.0"}
      - {when: cc == 1030 or cc == 1210, then: cuda >= "12.9"}
      - {then: cuda >= "12.8"}
  - since: 2026-10-05
    note: Taken to be unchanged.
expect: |
  >>> archs() == nvidia and not archs(GGML_NATIVE=False) and not archs(cuda="11.5")
  >>> archs(cuda="11.6") == archs(cuda="11.7") == span(sm60, sm87)
  >>> archs(cuda="11.8") == archs(cuda="12.7") == span(sm60, sm90)
  >>> archs(cuda="12.8") == span(sm60, sm100) | {sm120}
  >>> archs(cuda="12.9") == archs(cuda="12.10") == nvidia - {sm107, sm110}
  >>> archs(cuda="13.0") == archs(cuda="13.3") == span(sm75, sm121) - {sm107}

title: Highest compiled arch
summary: The newest target in the build that is not above the GPU, or -1. Most kernels are chosen by it, not by the GPU.
details: >-
  In a [[llama-cpp/native-build|native build]] it is the GPU itself. A portable build has a fixed list of targets that
  grows with the CUDA version. It has none from 10.0 to 11.0, so a B200 runs Hopper's code, and a P100 runs Maxwell's.
numeric: true
revisions:
  - since: 2026-08-21
    source:
      path: src/ggml-cuda/common.cuh
      symbol: ggml_cuda_highest_compiled_arch
      quote: ["ggml_cuda_highest_compiled_arch_impl(arch, 0, __CUDA_ARCH_LIST__)"]
      also:
        - path: src/ggml-cuda/CMakeLists.txt
          symbol: CMAKE_CUDA_ARCHITECTURES
          quote: [50-virtual 61-virtual 70-virtual, 75-virtual 80-virtual 86-real, 89-real 90-virtual, 120a-real, 121a-real]
    rules:
      - {when: gate("native-build"), then: cc}
      - {when: cc >= 1210 and cuda >= "12.9", then: 1210}
      - {when: cc >= 1200 and cuda >= "12.8", then: 1200}
      - {when: cc >= 890 and cuda >= "11.8", then: 900 if cc >= 900 else 890}
      - {when: cc >= 860, then: 860}
      - {when: cc >= 750, then: 800 if cc >= 800 else 750}
      - {when: cc < 500 or cuda >= "13.0", then: -1, note: CUDA 13 dropped Pascal and Volta.}
      - {then: 700 if cc >= 700 else 610 if cc >= 610 else 500}
  - since: 2026-10-05
    note: Taken to be unchanged.
expect: |
  >>> cell(sm60)
  600
  >>> cell(sm100)
  1000
  >>> cell(sm121)
  1210
  >>> cell(sm60, GGML_NATIVE=False)
  500
  >>> cell(sm61, GGML_NATIVE=False)
  610
  >>> cell(sm70, GGML_NATIVE=False)
  700
  >>> cell(sm75, GGML_NATIVE=False)
  750
  >>> cell(sm80, GGML_NATIVE=False)
  800
  >>> cell(sm86, GGML_NATIVE=False)
  860
  >>> archs(860, GGML_NATIVE=False)
  {sm86, sm87}
  >>> not archs(-1, GGML_NATIVE=False, cuda="12.10")
  >>> archs(900, GGML_NATIVE=False)
  span(sm90, sm110)
  >>> cell(sm89, cuda="11.7")
  860
  >>> cell(sm89, cuda="11.8", GGML_NATIVE=False)
  890
  >>> cell(sm120, cuda="12.7")
  900
  >>> cell(sm120, cuda="12.8", GGML_NATIVE=False)
  1200
  >>> cell(sm120, GGML_NATIVE=False)
  1200
  >>> cell(sm121, cuda="12.8")
  1200
  >>> cell(sm121, cuda="12.9", GGML_NATIVE=False)
  1210
  >>> archs(-1, cuda="13.0")
  span(sm60, sm70)

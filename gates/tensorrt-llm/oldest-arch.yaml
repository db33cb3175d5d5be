title: Oldest arch with kernels
summary: Whether the GPU is at least as new as the oldest arch that the build has kernels for, which is sm80.
details: The build holds no PTX, so the driver cannot compile a kernel for another arch later.
revisions:
  - since: pinned-files
    commit: 0c7608dca5c26f58eb913576db272114110f7a52
    source:
      path: cpp/cmake/modules/cuda_configuration.cmake
      symbol: setup_cuda_architectures
      quote: ['set(ARCHITECTURES_WITH_KERNELS "80" "86" "89" "90" "100" "120")']
    rules:
      - {when: cc >= 80, then: true}
      - {then: false, note: Needs Ampere or newer.}
expect: |
  >>> archs()
  span(sm80, sm121)

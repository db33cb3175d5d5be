title: Code for the GPU
summary: Whether the build holds any kernels that this GPU can load.
vendors: [nvidia, amd]
revisions:
  - since: 2026-08-21
    source:
      path: src/ggml-cuda/CMakeLists.txt
      symbol: CMAKE_CUDA_ARCHITECTURES
      quote: [CUDAToolkit_VERSION VERSION_LESS "13"]
      unproved: The driver decides it, from the targets that CMake chose.
    rules:
      - {when: vendor == "nvidia" and gate("compiled-arch") == -1, then: false, note: CUDA 13 dropped Pascal and Volta.}
      - {then: true}
messages:
  - text: ["no kernel image is available"]
    cause: llama.cpp was built with CUDA 13, which has no code for Pascal or Volta.
    fix: Take a CUDA 12 binary, or build with CUDA 12.9 or earlier.
    when: not gate("has-code", cuda="13.0")
  - text:
      - "no kernel image is available"
      - "has no device code compatible with CUDA arch ... ggml-cuda.cu was compiled for"
    cause: llama.cpp was built natively on a machine with another GPU, or for a list of targets that leaves this one out.
    fix: Build on this machine, add the GPU to `CMAKE_CUDA_ARCHITECTURES`, or pass `-DGGML_NATIVE=OFF`.
    when: vendor == "nvidia"
  - text: ["ROCm error: invalid device function", "HIP kernel ... has no device code compatible with HIP arch"]
    cause: llama.cpp was built for other gfx targets than this GPU's.
    fix: Build with `-DGPU_TARGETS=` and the name that `rocminfo` prints.
    when: vendor == "amd"
expect: |
  >>> archs() == nvidia | amd
  >>> archs(False, cuda="13.0")
  span(sm60, sm70)

# The whole engine.
- text:
    - failed to load model
    - failed to create context with model
    - exiting due to model loading error
    - llama runner process has terminated
    - llama runner terminated
    - model runner has unexpectedly stopped
  severity: consequence
  printed_by: llama.cpp's own code, outside ggml
  cause: This only says that loading failed, or that the process died. The reason stands earlier in the log.
  fix: Paste the whole log. Under Ollama, that is the server's.
- text: ["MiB on device ... cudaMalloc failed: out of memory", "cudaMalloc failed: out of memory", "CUDA error: out of memory", "ROCm error: out of memory"]
  cause: The layers on the GPU, with their KV cache and working memory, do not fit it.
  fix: >-
    Lower `--ctx-size`, `--ubatch-size` or `--n-gpu-layers`, keep experts on the CPU with `--n-cpu-moe`, or use a smaller
    file. Under Ollama, lower `num_ctx` or `num_gpu`.
- text: [unknown model architecture, unknown pre-tokenizer type, unknown projector type, "has invalid ggml type"]
  cause: The GGUF file is newer than this build of llama.cpp, or was written for a fork. The GPU plays no part.
  fix: Upgrade llama.cpp, or the program that embeds it.
- text:
    - "wrong number of tensors; expected"
    - "error loading model ... missing tensor"
    - "tensor ... has wrong shape; expected"
    - key not found in model
  printed_by: llama.cpp's own code, outside ggml
  cause: >-
    The GGUF file does not hold the tensors or keys that this build expects of the model. It was converted by a newer
    or older llama.cpp, or wrongly. The GPU plays no part.
  fix: Upgrade llama.cpp, or the program that embeds it. If that is the newest, take a newer conversion of the model.
- text: ["elements per row, not a multiple of block size", "tensor ... has offset ... expected"]
  cause: A tensor's type has another layout in this build than in the program that wrote the file, most often a fork. The GPU plays no part.
  fix: Upgrade llama.cpp, use the fork that the file was made for, or take a file of a common type.
- text: ["CUDA error: out of memory"]
  printed_by: CUDA
  with: [cuMemAddressReserve]
  cause: The pool for working memory could not reserve its addresses, as on Jetson or under a limit on virtual memory. The GPU's memory need not be full.
  fix: Build with `-DGGML_CUDA_NO_VMM=ON`, or lift `ulimit -v`.
- text: [data is not within the file bounds]
  printed_by: llama.cpp's own code, outside ggml
  cause: The GGUF file is cut short or damaged. The GPU plays no part.
  fix: Download it again, and compare its size with the hub's.
- text: ["cache type ... with block size ... does not divide n_embd_head"]
  printed_by: llama.cpp's own code, outside ggml
  cause: A quantized cache stores whole blocks, of 32 values for most types, and this model's head size is no multiple of that.
  fix: Leave `--cache-type-k` and `--cache-type-v` at `f16`. Under Ollama, unset `OLLAMA_KV_CACHE_TYPE`.
- text: [no usable GPU found]
  severity: warning
  printed_by: llama.cpp's own code, outside ggml
  cause: The build has no GPU backend, or that backend did not load or found no device, so the model runs on the CPU.
  fix: Build with `-DGGML_CUDA=ON` or `-DGGML_HIP=ON`, or take such a binary with its runtime libraries. Look above for a failed start of CUDA.

# Single gates and kernels.
- gate: moe-mmvq-batch
  text: ["CUDA error: invalid argument"]
  printed_by: CUDA
  with: [MUL_MAT_ID failed]
  cause: >-
    In a build for `61-virtual;80-virtual`, as advised for the GTX 16 series, a Turing card runs Pascal's code. The
    batch limit of MMVQ for experts follows the real GPU, and is too high for that code.
  fix: Build for the card's own target, with `-DCMAKE_CUDA_ARCHITECTURES=75`, or apply llama.cpp's pull request 28578.
  when: arch == sm75
  url: https://github.com/ggml-org/llama.cpp/issues/28018
- gate: blackwell-mma
  text: ["Instruction 'mma with block scale' not supported on .target"]
  printed_by: nvcc
  cause: The build targets plain `sm_120` or `sm_121`, and the FP4 instruction needs a target with the suffix `a` or `f`.
  fix: >-
    Pass `-DCMAKE_CUDA_ARCHITECTURES=120a-real` (`121a-real` on a DGX Spark) or `-DGGML_NATIVE=OFF`. Newer versions
    add the suffix themselves.
  when: gate("blackwell-mma")
  url: https://github.com/ggml-org/llama.cpp/issues/18425
- gate: has-code
  text: ["no kernel image is available"]
  printed_by: CUDA
  cause: llama.cpp was built with CUDA 13, which has no code for Pascal or Volta.
  fix: Take a CUDA 12 binary, or build with CUDA 12.9 or earlier.
  when: not gate("has-code", cuda="13.0")
- gate: has-code
  text:
    - "no kernel image is available"
    - "has no device code compatible with CUDA arch ... ggml-cuda.cu was compiled for"
  cause: llama.cpp was built natively on a machine with another GPU, or for a list of targets that leaves this one out.
  fix: Build on this machine, add the GPU to `CMAKE_CUDA_ARCHITECTURES`, or pass `-DGGML_NATIVE=OFF`.
  when: vendor == "nvidia"
- gate: has-code
  text: ["ROCm error: invalid device function", "HIP kernel ... has no device code compatible with HIP arch"]
  cause: llama.cpp was built for other gfx targets than this GPU's.
  fix: Build with `-DGPU_TARGETS=` and the name that `rocminfo` prints.
  when: vendor == "amd"
- gate: kv-cache
  text:
    - but the Flash Attention tensor is assigned to device CPU
    - Flash Attention was auto, set to disabled
    - quantized V cache was requested, but this requires Flash Attention
  printed_by: llama.cpp's own code, outside ggml
  cause: The build has no GPU FlashAttention kernel for this cache type, or for K and V of different types.
  fix: Use `q8_0` or `q4_0` for both K and V. For any type but `iq4_nl`, a build with `-DGGML_CUDA_FA_ALL_QUANTS=ON` also helps.
- gate: kv-cache
  text:
    - Flash Attention was auto, set to disabled
    - quantized V cache was requested, but this requires Flash Attention
  printed_by: llama.cpp's own code, outside ggml
  cause: No FlashAttention kernel takes the model's head size, or a layer and its attention are on different devices.
  fix: Keep each layer whole on one GPU. If the head size is the cause, leave the V cache at `f16`.
- gate: kv-cache
  text: [V cache quantization requires flash_attn, quantized V cache requires flash_attn to be enabled]
  printed_by: llama.cpp's own code, outside ggml
  cause: FlashAttention is turned off, and only it can read a quantized V cache.
  fix: Pass `--flash-attn on`, or leave the V cache at `f16`.
- gate: turing-mma
  text: [will have suboptimal performance due to a lack of tensor cores]
  severity: warning
  cause: The GTX 16 series, MX450 and MX550 report Turing's capability but have no tensor cores.
  fix: Build with `-DCMAKE_CUDA_ARCHITECTURES="61-virtual;80-virtual"` and `-DGGML_CUDA_FORCE_MMQ=ON`, using CUDA 12.
  when: arch == sm75

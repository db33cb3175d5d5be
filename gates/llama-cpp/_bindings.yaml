include: [include, src]
aborts: [ggml_abort]
args:
  cc: cc
  arch: cc
  # gguf-q4-k is GGML_TYPE_Q4_K
  type: '"GGML_TYPE_" + type.removeprefix("gguf-").replace("-", "_").upper()'
  ne11: batch
  n_experts: experts
  J: '64'                     # a tile width that every configuration has
  fallback: 'False'
cpp:
  # The targets that src/ggml-cuda/CMakeLists.txt gives nvcc. HIP defines no such list.
  __CUDA_ARCH_LIST__: >-
    None if vendor == "amd" else
    [cc] if GGML_NATIVE and cuda >= "11.6" and (
      cuda < "13.0" if cc < 750 else True if cc < 890 else cuda >= "11.8" if cc < 1000 else
      cuda >= "13.4" if cc == 1070 else cuda >= "13.0" if cc == 1100 else
      cuda >= "12.9" if cc == 1030 or cc == 1210 else cuda >= "12.8")
    else ([500, 610, 700] if cuda < "13.0" else []) + [750, 800, 860] + ([890, 900] if cuda >= "11.8" else [])
      + ([1200] if cuda >= "12.8" else []) + ([1210] if cuda >= "12.9" else [])
  CUDART_VERSION: 1000 * cuda.major + 10 * cuda.minor
  GGML_USE_HIP: vendor == "amd"
  GGML_USE_MUSA: 'None'
  __cplusplus: '201703'
  GGML_COMMON_DECL_C: 'None'
  GGML_COMMON_DECL_CPP: 'None'
  GGML_COMMON_DECL_METAL: 'None'
  GGML_CUDA_NO_FA: 'None'
  GGML_HIP_NO_MMQ_MFMA: not GGML_HIP_MMQ_MFMA
  ggml_cuda_get_device(): '0'
  ggml_cuda_info(): '"info"'
  info.devices[].cc: cc
  info.devices[].smpbo: 64 * 1024   # shared memory for a block; no catalog GPU has under 48 KiB
  ggml_is_quantized(type): type not in ("GGML_TYPE_F32", "GGML_TYPE_F16", "GGML_TYPE_BF16")
  src0.type: '"GGML_TYPE_" + type.removeprefix("gguf-").replace("-", "_").upper()'
  # Only earlier versions read these.
  GGML_HIP_ROCWMMA_FATTN: 'None'
  ggml_backend_buft_is_cuda_split(): 'False'
